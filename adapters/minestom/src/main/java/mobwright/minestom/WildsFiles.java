package mobwright.minestom;

import java.io.IOException;
import java.util.HashMap;
import java.util.Map;
import java.util.UUID;
import mobwright.bridge.Json;
import mobwright.journal.Journal;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.CoordConversion;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.ChunkLoader;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.block.Block;
import net.minestom.server.world.DimensionType;

/** Saves the wilds by making each change again in the stored chunk, so a temporary block is never saved. */
final class WildsFiles implements Journal.Part {
    private static final byte[] NO_LIGHT = {};

    private final World world;
    private final Regions regions;
    private final InstanceContainer pristine = new InstanceContainer(UUID.randomUUID(), DimensionType.OVERWORLD);
    private final Map<Long, Map<BlockVec, Block>> unwritten = new HashMap<>();

    WildsFiles(World world, Regions regions) {
        this.world = world;
        this.regions = regions;
        pristine.setChunkLoader(ChunkLoader.noop());
        pristine.setGenerator(new Wilds());
    }

    @Override
    public Json takeChanges() {
        var blocks = world.takeLastingChanges().stream()
                .map(it -> Formats.json(it).with("state", world.instance.getBlock(it).state())).toList();
        return blocks.isEmpty() ? null : new Json().with("blocks", blocks);
    }

    @Override
    public void apply(Json changes) {
        for (var change : changes.parts("blocks")) {
            var position = Formats.vec(change).asBlockVec();
            unwritten.computeIfAbsent(CoordConversion.chunkIndex(position), _ -> new HashMap<>())
                    .put(position, Block.fromState(change.text("state")));
        }
    }

    @Override
    public void write() throws IOException {
        unwritten.forEach((index, blocks) -> {
            var chunk = stored(CoordConversion.chunkIndexGetX(index), CoordConversion.chunkIndexGetZ(index));
            chunk.lockWriteLock();
            try {
                blocks.forEach(chunk::setBlock);
            } finally {
                chunk.unlockWriteLock();
            }
            for (var section : chunk.getSections()) {
                section.setSkyLight(NO_LIGHT);
                section.setBlockLight(NO_LIGHT);
            }
            regions.saveChunk(chunk);
        });
        regions.publish();
        unwritten.clear();
    }

    private Chunk stored(int x, int z) {
        if (regions.loadChunk(pristine, x, z) instanceof Chunk saved) return saved;
        var generated = pristine.loadChunk(x, z).join();
        var copy = generated.copy(pristine, x, z);
        pristine.unloadChunk(generated);
        return copy;
    }
}
