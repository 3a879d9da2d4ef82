package mobwright.minestom;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import mobwright.bridge.Bridge;
import mobwright.bridge.Json;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.block.Block;

/** Sends the runtime the blocks that it asks about. */
final class Sections {
    private static final int MOST_A_TICK = 16;
    private static final int CELLS = 4096;

    private record Wanted(World world, int[] key, CompletableFuture<Chunk> chunk) {}

    private final Deque<Wanted> wanted = new ArrayDeque<>();
    private final Bridge bridge;

    Sections(Worlds worlds, Bridge bridge, Ops ops) {
        this.bridge = bridge;
        ops.on("sections_wanted", op -> {
            if (!(worlds.named(op) instanceof World world)) return;
            for (var section : op.list("sections")) {
                var key = Json.counts(section);
                wanted.add(new Wanted(world, key, world.instance.loadChunk(key[0], key[2])));
            }
        });
    }

    void forget() {
        wanted.clear();
    }

    void tick() {
        for (var sent = 0; sent < MOST_A_TICK && !wanted.isEmpty() && wanted.peek().chunk.isDone(); sent++) {
            var next = wanted.poll();
            if (!next.chunk.isCompletedExceptionally()) bridge.report(event(next));
        }
    }

    private static Json event(Wanted wanted) {
        var chunk = wanted.chunk.join();
        var y = wanted.key[1];
        var blocks = y >= chunk.getMinSection() && y < chunk.getMaxSection() ? chunk.getSection(y).blockPalette() : null;
        var palette = new LinkedHashMap<Integer, Integer>();
        List<Integer> runs = new ArrayList<>();
        var last = -1;
        for (var cell = 0; cell < CELLS; cell++) {
            var state = blocks == null ? Block.AIR.stateId() : blocks.get(cell & 15, cell >> 8, cell >> 4 & 15);
            if (state == last) {
                runs.set(runs.size() - 2, runs.get(runs.size() - 2) + 1);
            } else {
                palette.putIfAbsent(last = state, palette.size());
                runs.addAll(List.of(1, palette.get(state)));
            }
        }
        var names = palette.keySet().stream().map(state -> Formats.state(Block.fromStateId(state)));
        return Json.event("section_loaded").with("world", wanted.world.name)
                .with("section", wanted.key).with("palette", names.toList()).with("runs", runs);
    }
}
