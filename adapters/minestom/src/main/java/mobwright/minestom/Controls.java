package mobwright.minestom;

import java.util.Comparator;
import java.util.HashMap;
import java.util.Map;
import mobwright.bridge.Bridge;
import mobwright.bridge.Json;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.PlayerHand;
import net.minestom.server.event.entity.EntityAttackEvent;
import net.minestom.server.event.item.ItemDropEvent;
import net.minestom.server.event.player.PlayerBlockInteractEvent;
import net.minestom.server.event.player.PlayerCancelDiggingEvent;
import net.minestom.server.event.player.PlayerChangeHeldSlotEvent;
import net.minestom.server.event.player.PlayerEntityInteractEvent;
import net.minestom.server.event.player.PlayerFinishDiggingEvent;
import net.minestom.server.event.player.PlayerHandAnimationEvent;
import net.minestom.server.event.player.PlayerStabEvent;
import net.minestom.server.event.player.PlayerStartDiggingEvent;
import net.minestom.server.event.player.PlayerSwapItemEvent;
import net.minestom.server.event.player.PlayerUseItemEvent;

/** Keys, clicks and swings. Those that cast an ability are held back, as the runtime has asked. */
final class Controls {
    private static final double SPEAR_REACH = 4.5;
    private static final double AIM_STEP = 0.1;

    private static final class Hands {
        Json capture = new Json().with("swaps", "none");
        long windowEndTick = -1;
        /** One press makes several packets: a swing follows a hit, and a use follows a block's. */
        long swingExplainedTick = -1;
        long rightClickTick = -1;
        boolean rightClickHeld;
        boolean digging;
    }

    private final Map<Guest, Hands> hands = new HashMap<>();
    private final Movement movement;
    private final Bridge bridge;

    Controls(Guests guests, Movement movement, Bridge bridge) {
        this.movement = movement;
        this.bridge = bridge;
        guests.onOp("inputs_captured", "player", (guest, op) -> handsOf(guest).capture = op);
        guests.onLeaving(hands::remove);
        guests.on(PlayerSwapItemEvent.class, this::swap);
        guests.on(PlayerChangeHeldSlotEvent.class, this::pressHotbar);
        guests.on(PlayerHandAnimationEvent.class, (guest, _) -> swing(guest));
        guests.on(PlayerStabEvent.class, (guest, _) -> {
            if (aimedAt(guest, SPEAR_REACH) instanceof Entity target) attack(guest, target);
            else swing(guest);
        });
        guests.on(PlayerStartDiggingEvent.class, (guest, _) -> {
            swing(guest);
            handsOf(guest).digging = true;
        });
        guests.on(PlayerCancelDiggingEvent.class, (guest, _) -> handsOf(guest).digging = false);
        guests.on(PlayerFinishDiggingEvent.class, (guest, _) -> handsOf(guest).digging = false);
        guests.on(ItemDropEvent.class, (guest, _) -> handsOf(guest).swingExplainedTick = bridge.now());
        guests.on(PlayerUseItemEvent.class, (guest, event) -> event.setCancelled(rightClick(guest, event.getHand(), null)));
        guests.on(PlayerEntityInteractEvent.class, (guest, event) -> rightClick(guest, event.getHand(), event.getTarget()));
        guests.on(PlayerBlockInteractEvent.class, (guest, event) -> event.setBlockingItemUse(rightClick(guest, event.getHand(), null)));
        MinecraftServer.getGlobalEventHandler().addListener(EntityAttackEvent.class, event -> {
            if (event.getEntity() instanceof Guest guest) attack(guest, event.getTarget());
        });
    }

    /** The nearest of the runtime's entities along their line of sight, or null. */
    static Entity aimedAt(Guest guest, double reach) {
        var eyes = guest.getPosition().add(0, guest.getEyeHeight(), 0);
        var candidates = guest.getInstance().getNearbyEntities(eyes, reach + 8).stream()
                .filter(it -> !(it instanceof Guest) && Puppets.idOf(it) != null)
                .sorted(Comparator.comparingDouble(guest::getDistanceSquared)).toList();
        for (var distance = 0.0; distance <= reach; distance += AIM_STEP) {
            var point = eyes.add(eyes.direction().mul(distance));
            if (!guest.getInstance().isChunkLoaded(point) || guest.getInstance().getBlock(point).isSolid()) return null;
            for (var entity : candidates) {
                var offset = point.sub(entity.getPosition());
                var box = entity.getBoundingBox();
                var beside = Math.max(Math.abs(offset.x()), Math.abs(offset.z())) > box.width() / 2 + AIM_STEP;
                if (!beside && offset.y() >= 0 && offset.y() <= box.height()) return entity;
            }
        }
        return null;
    }

    void release(Guest guest) {
        hands.remove(guest);
    }

    private Hands handsOf(Guest guest) {
        return hands.computeIfAbsent(guest, _ -> new Hands());
    }

    private void report(Guest guest, Json event) {
        if (bridge.isStalled()) return;
        movement.catchUp(guest);
        bridge.report(event);
    }

    /** Returns whether it was open. */
    private boolean closeWindow(Hands hands) {
        var open = bridge.now() <= hands.windowEndTick;
        hands.windowEndTick = -1;
        return open;
    }

    private void swap(Guest guest, PlayerSwapItemEvent event) {
        var hands = handsOf(guest);
        var swaps = bridge.isStalled() ? "none" : hands.capture.text("swaps");
        event.setCancelled(swaps.equals("all") || (swaps.equals("upright") && !guest.isSneaking()));
        var cast = closeWindow(hands) && !guest.isSneaking();
        if (event.isCancelled() && !cast) hands.windowEndTick = bridge.now() + hands.capture.whole("window_ticks");
        report(guest, guest.event("hands_swapped").with("sneaking", guest.isSneaking()));
    }

    private void pressHotbar(Guest guest, PlayerChangeHeldSlotEvent event) {
        if (event.getNewSlot() == event.getOldSlot()) return;
        var hands = handsOf(guest);
        var key = event.getNewSlot() + 1;
        event.setCancelled(closeWindow(hands) && hands.capture.texts("keys").contains(String.valueOf(key)));
        report(guest, guest.event("hotbar_pressed").with("key", key));
    }

    private void attack(Guest guest, Entity target) {
        if (!(Puppets.idOf(target) instanceof String id)) return;
        handsOf(guest).swingExplainedTick = bridge.now();
        closeWindow(handsOf(guest));
        report(guest, Json.event("attacked").with("by", guest.id).with("target", id));
    }

    private void swing(Guest guest) {
        var hands = handsOf(guest);
        if (hands.digging || bridge.now() <= hands.swingExplainedTick + 1) return;
        hands.swingExplainedTick = bridge.now() - 1;
        closeWindow(hands);
        report(guest, guest.event("clicked").with("button", "left"));
    }

    /** Returns whether it is held back. */
    private boolean rightClick(Guest guest, PlayerHand hand, Entity target) {
        var hands = handsOf(guest);
        if (hands.rightClickTick == bridge.now()) return hands.rightClickHeld;
        hands.swingExplainedTick = hands.rightClickTick = bridge.now();
        hands.rightClickHeld = closeWindow(hands);
        report(guest, guest.event("clicked").with("button", "right").with("hand", Wielding.slotOf(hand))
                .with("entity", target == null ? null : Puppets.idOf(target)));
        return hands.rightClickHeld;
    }
}
