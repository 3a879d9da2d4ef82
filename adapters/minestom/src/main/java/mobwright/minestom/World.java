package mobwright.minestom;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import mobwright.bridge.Json;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.entity.ItemEntity;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.InstanceContainer;

/** A Minestom instance, under the name by which the runtime knows it. */
final class World {
    enum Kind {
        HALL,
        /** Generated, open to building, and saved. */
        WILDS,
        /** An operator's own, which is never written to. */
        VISITED,
        COPY
    }

    final String name;
    final Kind kind;
    final InstanceContainer instance;
    final Pos spawn;
    final boolean allowsBuilding;
    private final Set<Chunk> changed = ConcurrentHashMap.newKeySet();

    World(String name, Kind kind, InstanceContainer instance, Pos spawn, boolean allowsBuilding) {
        this.name = name;
        this.kind = kind;
        this.instance = instance;
        this.spawn = spawn;
        this.allowsBuilding = allowsBuilding;
    }

    Json location(Point point) {
        return Formats.json(point).with("world", name);
    }

    void noteChange(Point point) {
        if (instance.getChunkAt(point) instanceof Chunk chunk) changed.add(chunk);
    }

    void save() {
        if (kind != Kind.WILDS) return;
        for (var chunk : changed) {
            changed.remove(chunk);
            instance.getChunkLoader().saveChunk(chunk);
        }
    }

    /** A changed chunk of a world that is not saved has to stay. */
    void unloadDeserted() {
        for (var chunk : instance.getChunks().toArray(Chunk[]::new)) {
            var deserted = chunk.getViewers().isEmpty() && !changed.contains(chunk)
                    && instance.getChunkEntities(chunk).stream().allMatch(ItemEntity.class::isInstance);
            if (deserted) instance.unloadChunk(chunk);
        }
    }
}
