package mobwright.minestom;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import mobwright.bridge.Bridge;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.entity.GameMode;
import net.minestom.server.entity.attribute.Attribute;
import net.minestom.server.event.player.PlayerMoveEvent;
import net.minestom.server.event.player.PlayerPacketEvent;
import net.minestom.server.item.enchant.Enchantment;
import net.minestom.server.network.packet.client.play.ClientPlayerPositionAndRotationPacket;
import net.minestom.server.network.packet.client.play.ClientPlayerPositionPacket;
import net.minestom.server.network.packet.client.play.ClientVehicleMovePacket;
import net.minestom.server.potion.PotionEffect;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Sets back a player whose client claims to have moved too quickly, or through a block. */
final class MoveChecks {
    private static final Logger LOG = LoggerFactory.getLogger(MoveChecks.class);
    /** Minecraft's own limit for one move. */
    private static final double LONGEST_MOVE_BLOCKS = 10;
    /** Over time. A player who sprints and jumps makes about 8, with the jumps' height. */
    private static final double BLOCKS_A_SECOND = 14;
    private static final double FLYING_BLOCKS_A_SECOND = 100;
    private static final double BLOCKS_A_SECOND_A_LEVEL_OF_LIFT = 2;
    /** So much may be saved up, for the moves that arrive together after a stall. */
    private static final double LAG_SECONDS = 3;
    private static final double WALKING_SPEED = 0.1;
    private static final double USUAL_FRICTION = 0.61;
    private static final double ICE_FACTOR = 2;
    /** Air keeps 0.91 of a speed each tick, so a push carries 11.1 times its first tick's way. */
    private static final double CARRY_TICKS = 12;
    private static final double GRAVITY = 0.08;
    private static final int PUSH_TICKS = 200;
    private static final int LOG_TICKS = 200;

    private static final class Push {
        private final double speed;
        private final long endTick;
        private double blocksLeft;

        Push(Vec velocity, long now) {
            var up = Math.max(0, velocity.y());
            speed = velocity.length();
            endTick = now + PUSH_TICKS;
            blocksLeft = CARRY_TICKS * velocity.withY(0).length() + up + up * up / (2 * GRAVITY);
        }
    }

    private static final class Mover {
        private final Allowance blocks = new Allowance();
        private final Deque<Push> pushes = new ArrayDeque<>();
        private long quietUntilTick;
    }

    private final Map<Guest, Mover> movers = new HashMap<>();
    private final Bridge bridge;

    MoveChecks(Guests guests, Bridge bridge) {
        this.bridge = bridge;
        guests.onLeaving(movers::remove);
        guests.onOp("pushed", "player", (guest, op) -> moverOf(guest).pushes.add(new Push(Formats.vec(op.part("velocity")), bridge.now())));
        guests.on(PlayerMoveEvent.class, this::check);
        guests.on(PlayerPacketEvent.class, (guest, event) -> {
            var packet = event.getPacket();
            var moves = packet instanceof ClientPlayerPositionPacket || packet instanceof ClientPlayerPositionAndRotationPacket;
            // It is the runtime that moves a steed, and its rider with it.
            if (packet instanceof ClientVehicleMovePacket || (moves && guest.getVehicle() != null)) event.setCancelled(true);
        });
    }

    private Mover moverOf(Guest guest) {
        var mover = movers.computeIfAbsent(guest, _ -> new Mover());
        while (!mover.pushes.isEmpty() && mover.pushes.peek().endTick < bridge.now()) mover.pushes.poll();
        return mover;
    }

    private void check(Guest guest, PlayerMoveEvent event) {
        var to = event.getNewPosition();
        if (!DoubleStream.of(to.x(), to.y(), to.z(), to.yaw(), to.pitch()).allMatch(Double::isFinite)) {
            event.setCancelled(true);
            guest.kick("Your client has sent a position that is no number.");
        } else if (!to.samePoint(guest.getPosition()) && faultOf(guest, to.asVec()) instanceof String fault) {
            event.setCancelled(true);
            var mover = moverOf(guest);
            if (bridge.now() < mover.quietUntilTick) return;
            mover.quietUntilTick = bridge.now() + LOG_TICKS;
            LOG.warn("{} moved {}, and is set back: from {} to {} in {}",
                    guest.getUsername(), fault, shown(guest.getPosition()), shown(to), guest.world().name);
        }
    }

    private static String shown(Point point) {
        return String.format(Locale.ROOT, "%.2f %.2f %.2f", point.x(), point.y(), point.z());
    }

    private String faultOf(Guest guest, Vec to) {
        var walls = new Walls(guest);
        if (!affords(moverOf(guest), to.sub(guest.getPosition()), paceOf(guest, walls))) return "too quickly";
        return guest.getGameMode() == GameMode.SPECTATOR || walls.letThrough(to) ? null : "through a block";
    }

    private static boolean affords(Mover mover, Vec move, double pace) {
        var pushed = mover.pushes.stream().mapToDouble(it -> it.speed).max().orElse(0);
        if (move.length() > LONGEST_MOVE_BLOCKS + pushed) return false;
        var unpaid = move.withY(Math.max(0, move.y())).length();
        if (mover.blocks.spend(unpaid, pace, pace * LAG_SECONDS)) return true;
        for (var push : mover.pushes) {
            var paid = Math.min(unpaid, push.blocksLeft);
            push.blocksLeft -= paid;
            unpaid -= paid;
        }
        return mover.blocks.spend(unpaid, pace, pace * LAG_SECONDS);
    }

    /** In blocks a second. */
    private static double paceOf(Guest guest, Walls walls) {
        var mayRiptide = Stream.of(guest.getItemInMainHand(), guest.getItemInOffHand())
                .anyMatch(it -> Items.level(it, Enchantment.RIPTIDE) > 0);
        if (guest.isAllowFlying() || mayRiptide || Items.isGlider(guest.getChestplate())) return FLYING_BLOCKS_A_SECOND;
        var feet = guest.getPosition().asVec();
        var slides = DoubleStream.of(0.5, 1.5).anyMatch(down -> walls.blockAt(feet.sub(0, down, 0)).registry().friction() > USUAL_FRICTION);
        var haste = Math.max(1, guest.getAttribute(Attribute.MOVEMENT_SPEED).getBaseValue() / WALKING_SPEED);
        // A level is -1 for an effect that they lack.
        var lift = guest.getEffectLevel(PotionEffect.LEVITATION) + guest.getEffectLevel(PotionEffect.JUMP_BOOST) + 2;
        return BLOCKS_A_SECOND * haste * (slides ? ICE_FACTOR : 1) + BLOCKS_A_SECOND_A_LEVEL_OF_LIFT * lift;
    }
}
