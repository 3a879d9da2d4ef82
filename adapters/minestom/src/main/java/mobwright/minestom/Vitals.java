package mobwright.minestom;

import java.util.HashMap;
import java.util.Map;
import mobwright.bridge.Json;
import net.minestom.server.entity.attribute.Attribute;

/** A player's hearts and speed. They only show the runtime's figures. */
final class Vitals {
    private static final double VANILLA_HEALTH = 20;
    private static final double MOST_HEALTH_SHOWN = 1024;
    /** At none the client would show its death screen, and it is the runtime that revives them. */
    private static final float LEAST_HEALTH_SHOWN = 0.01f;
    private static final double VANILLA_REACH = 3;
    private static final double VANILLA_ATTACK_SPEED = 4;

    private static final class Health {
        double points = VANILLA_HEALTH;
        double maximum = VANILLA_HEALTH;
        int hearts;
    }

    private final Map<Guest, Health> healths = new HashMap<>();

    Vitals(Guests guests) {
        guests.onLeaving(healths::remove);
        for (var name : new String[] {"damaged", "healed", "health_set"}) guests.onOp(name, "entity", this::setHealth);
        guests.onOp("appearance", "entity", (guest, op) -> {
            if (!op.part("traits").object().has("hearts")) return;
            healthOf(guest).hearts = op.part("traits").count("hearts");
            show(guest);
        });
        guests.onOp("player_tuned", "player", (guest, op) -> {
            guest.getAttribute(Attribute.MOVEMENT_SPEED).setBaseValue(op.number("speed"));
            guest.getAttribute(Attribute.ENTITY_INTERACTION_RANGE).setBaseValue(VANILLA_REACH + op.number("extra_reach"));
            // The held item's own modifier is in it already.
            var speed = guest.getAttribute(Attribute.ATTACK_SPEED);
            speed.setBaseValue(VANILLA_ATTACK_SPEED + op.number("extra_attack_speed"));
            guest.setAdditionalHearts((float) op.number("absorption"));
        });
    }

    void reset(Guest guest) {
        healths.remove(guest);
        if (guest.healthShare == 0) guest.healthShare = 1;
        show(guest);
    }

    private Health healthOf(Guest guest) {
        return healths.computeIfAbsent(guest, _ -> new Health());
    }

    private void setHealth(Guest guest, Json op) {
        healthOf(guest).points = op.number("health");
        if (op.has("max_health")) healthOf(guest).maximum = op.number("max_health");
        guest.healthShare = Math.clamp(healthOf(guest).points / healthOf(guest).maximum, 0, 1);
        show(guest);
    }

    private void show(Guest guest) {
        var health = healthOf(guest);
        var full = health.hearts > 0 ? 2 * health.hearts : Math.min(health.maximum, MOST_HEALTH_SHOWN);
        guest.getAttribute(Attribute.MAX_HEALTH).setBaseValue(full);
        guest.setHealth(Math.max(LEAST_HEALTH_SHOWN, (float) (full * guest.healthShare)));
    }
}
