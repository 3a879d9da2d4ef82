package mobwright.minestom;

import java.util.HashMap;
import java.util.Map;
import java.util.function.BiConsumer;
import mobwright.bridge.Json;
import net.minestom.server.component.DataComponents;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.tag.Tag;
import net.minestom.server.timer.TaskSchedule;

/** The runtime's mobs and projectiles, as entities that players can see and hit. */
final class Puppets {
    private static final Tag<String> ID = Tag.Transient("mobwright:id");
    private static final int LIGHTNING_TICKS = 10;

    private final Map<String, Entity> byId = new HashMap<>();
    private final Worlds worlds;
    private final Guests guests;
    private final Ops ops;

    Puppets(Worlds worlds, Guests guests, Ops ops) {
        this.worlds = worlds;
        this.guests = guests;
        this.ops = ops;
        ops.on("spawned", op -> spawn(op, false));
        ops.on("elite_spawned", op -> spawn(op, true));
        ops.on("removed", op -> remove(op.text("entity")));
        ops.on("entity_moved", this::move);
        ops.on("teleported", this::move);
        onOp("mounted", this::mount);
    }

    /** Null for what the runtime does not know. */
    static String idOf(Entity entity) {
        return entity instanceof Guest guest ? guest.id : entity.getTag(ID);
    }

    /** A puppet or a player, or null. */
    Entity find(String id) {
        return byId.get(id) instanceof Entity puppet ? puppet : guests.find(id);
    }

    /** For an op whose `entity` is a puppet or a player. */
    void onOp(String name, BiConsumer<Entity, Json> taker) {
        ops.on(name, op -> {
            if (find(op.text("entity")) instanceof Entity entity) taker.accept(entity, op);
        });
    }

    void removeAll() {
        byId.values().forEach(Entity::remove);
        byId.clear();
    }

    private void spawn(Json op, boolean named) {
        remove(op.text("entity"));
        var type = EntityType.fromKey(Formats.key(op.text("entity_type")));
        if (type == null || !(worlds.named(op.part("location")) instanceof World world)) return;
        var puppet = Puppet.of(type);
        puppet.setTag(ID, op.text("entity"));
        if (named) {
            puppet.set(DataComponents.CUSTOM_NAME, Formats.text(op, "name"));
            puppet.setCustomNameVisible(true);
        }
        if (op.has("looks")) Looks.apply(puppet, op.part("looks"));
        puppet.setInstance(world.instance, Puppet.facing(puppet, Formats.pos(op.part("location"))));
        byId.put(op.text("entity"), puppet);
    }

    private void remove(String id) {
        if (!(byId.remove(id) instanceof Entity puppet)) return;
        if (puppet.getEntityType() == EntityType.LIGHTNING_BOLT) {
            // The runtime removes it in the tick in which it strikes.
            puppet.scheduler().buildTask(puppet::remove).delay(TaskSchedule.tick(LIGHTNING_TICKS)).schedule();
        } else {
            puppet.remove();
        }
    }

    private void move(Json op) {
        if (byId.get(op.text("entity")) instanceof Entity puppet && worlds.named(op.part("location")) instanceof World world) {
            Puppet.move(puppet, world.instance, Puppet.facing(puppet, Formats.pos(op.part("location"))));
        }
    }

    private void mount(Entity rider, Json op) {
        if (rider.getVehicle() != null) rider.getVehicle().removePassenger(rider);
        if (find(op.text("vehicle")) instanceof Entity vehicle) vehicle.addPassenger(rider);
        // Their client has not been telling where it has them, so it is told.
        else if (rider instanceof Guest guest) guest.sendTo(guest.world(), guest.place());
    }
}
