package mobwright.minestom;

import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import mobwright.bridge.Json;
import net.minestom.server.coordinate.BlockVec;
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
    /** The chunks whose files lack a change, each with the number of its last. */
    private final Map<Chunk, Long> changed = new HashMap<>();
    private final Set<BlockVec> uncommitted = new HashSet<>();
    private long changes;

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

    /** A change that is {@code lasting} is saved, if this world is. */
    void noteChange(BlockVec position, boolean lasting) {
        if (instance.getChunkAt(position) instanceof Chunk chunk) changed.put(chunk, ++changes);
        if (lasting && kind == Kind.WILDS) uncommitted.add(position);
    }

    List<BlockVec> takeLastingChanges() {
        var taken = List.copyOf(uncommitted);
        uncommitted.clear();
        return taken;
    }

    /** Returns what to run once the changes so far are in the files. */
    Runnable beginSave() {
        var last = changes;
        return () -> changed.values().removeIf(it -> it <= last);
    }

    /** A changed chunk of a world that is not saved has to stay. */
    void unloadDeserted() {
        for (var chunk : instance.getChunks().toArray(Chunk[]::new)) {
            var deserted = chunk.getViewers().isEmpty() && !changed.containsKey(chunk)
                    && instance.getChunkEntities(chunk).stream().allMatch(ItemEntity.class::isInstance);
            if (deserted) instance.unloadChunk(chunk);
        }
    }
}
