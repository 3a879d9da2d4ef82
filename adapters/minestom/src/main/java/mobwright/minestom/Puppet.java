package mobwright.minestom;

import java.util.function.Supplier;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.Entity;
import net.minestom.server.entity.EntityType;
import net.minestom.server.entity.LivingEntity;
import net.minestom.server.instance.Instance;

/** An entity that does nothing by itself. */
final class Puppet {
    private Puppet() {}

    static Entity of(EntityType type) {
        Supplier<Entity> maker = () -> type.registry().defaultAttributes().isEmpty() ? new Thing(type) : new Body(type);
        var entity = type == EntityType.ENDER_DRAGON ? Dragons.withPartsReserved(maker) : maker.get();
        entity.setNoGravity(true);
        entity.setHasPhysics(false);
        return entity;
    }

    /** A client draws an ender dragon, and lays out its parts, with its tail where others have their face. */
    static Pos facing(Entity puppet, Pos pos) {
        return puppet.getEntityType() == EntityType.ENDER_DRAGON ? pos.withYaw(pos.yaw() + 180) : pos;
    }

    /** A move is dropped while the chunk of the last one loads; the next makes up for it. */
    static void move(Entity puppet, Instance instance, Pos pos) {
        if (puppet.getChunk() == null || puppet.isRemoved()) return;
        if (puppet.getInstance() != instance) puppet.setInstance(instance, pos);
        else if (instance.isChunkLoaded(pos)) puppet.refreshPosition(pos);
        else puppet.teleport(pos);
    }

    private static final class Thing extends Entity {
        Thing(EntityType type) {
            super(type);
        }

        @Override
        protected void movementTick() {}
    }

    private static final class Body extends LivingEntity {
        Body(EntityType type) {
            super(type);
        }

        @Override
        protected void movementTick() {}
    }
}
