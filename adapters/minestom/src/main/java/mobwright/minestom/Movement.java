package mobwright.minestom;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import mobwright.bridge.Bridge;
import net.minestom.server.ServerFlag;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.GameMode;
import net.minestom.server.item.ItemStack;

/** Tells the runtime, once a tick, what has changed of each player's place, pose and gear. */
final class Movement {
    private record Pose(World world, Pos pos, Vec velocity, boolean onGround, boolean sprinting, boolean sneaking) {}

    private static final class Told {
        Pose pose;
        List<ItemStack> gear;
        GameMode mode;
    }

    private final Map<Guest, Told> told = new HashMap<>();
    private final Guests guests;
    private final Bridge bridge;

    Movement(Guests guests, Bridge bridge) {
        this.guests = guests;
        this.bridge = bridge;
        guests.onLeaving(told::remove);
        guests.onOp("pushed", "player", (guest, op) ->
                guest.setVelocity(Formats.vec(op.part("velocity")).mul(ServerFlag.SERVER_TICKS_PER_SECOND)));
    }

    void forget() {
        told.clear();
    }

    void tick() {
        guests.all().forEach(this::catchUp);
    }

    /** Also called before a click is reported, which must be judged by the aim and the hand of its moment. */
    void catchUp(Guest guest) {
        var last = told.computeIfAbsent(guest, _ -> new Told());
        var gear = guest.gear();
        if (!gear.equals(last.gear)) bridge.report(guest.event("equipped").with("equipment", guest.equipment()));
        if (guest.getGameMode() != last.mode) {
            bridge.report(guest.event("game_mode_changed").with("game_mode", guest.getGameMode().name()));
        }
        last.gear = gear;
        last.mode = guest.getGameMode();
        last.pose = guest.isTravelling() ? null : move(guest, last.pose);
    }

    private Pose move(Guest guest, Pose last) {
        var pos = guest.getPosition();
        var velocity = last == null ? Vec.ZERO : pos.sub(last.pos).asVec();
        var pose = new Pose(guest.world(), pos, velocity, guest.isOnGround(), guest.isSprinting(), guest.isSneaking());
        if (pose.equals(last)) return last;
        if (last != null && last.onGround && !pose.onGround && velocity.y() > 0) bridge.report(guest.event("jumped"));
        bridge.report(guest.event("moved").with("location", pose.world.location(pos))
                .with("velocity", Formats.json(velocity)).with("on_ground", pose.onGround)
                .with("sprinting", pose.sprinting).with("sneaking", pose.sneaking));
        return pose;
    }
}
