package mobwright.anvil;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import net.minestom.server.coordinate.CoordConversion;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.ChunkLoader;
import net.minestom.server.instance.DynamicChunk;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.light.LightCompute;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A folder of region files. A chunk that is absent, unfinished or damaged is solid barrier.
 *
 * <p>Minestom's own loader reads only the present format, opens files for writing, and takes no NBT from a caller.
 */
public final class SavedWorld implements ChunkLoader {
    private static final Logger LOG = LoggerFactory.getLogger(SavedWorld.class);
    /** Every instance of a dungeon reads the same files. */
    private static final Set<String> WARNED = ConcurrentHashMap.newKeySet();

    private final Path folder;

    public SavedWorld(Path folder) {
        this.folder = folder;
    }

    /** A file that cannot be read fails the load, so that the chunk is tried again. */
    @Override
    public Chunk loadChunk(Instance instance, int x, int z) {
        var file = folder.resolve("r." + CoordConversion.chunkToRegion(x) + "." + CoordConversion.chunkToRegion(z) + ".mca");
        try {
            if (read(file, instance, x, z) instanceof Chunk chunk) return chunk;
        } catch (Damage damage) {
            warnOnce(file + ": chunk " + x + "," + z + " " + damage.getMessage() + ". It is filled with barriers");
        } catch (IOException error) {
            throw new UncheckedIOException(file + ": " + error, error);
        }
        return barriers(instance, x, z);
    }

    @Override
    public void saveChunk(Chunk chunk) {
        throw new UnsupportedOperationException(folder + " is never written to");
    }

    @Override
    public boolean supportsParallelLoading() {
        return true;
    }

    private static Chunk read(Path file, Instance instance, int x, int z) throws IOException, Damage {
        if (!(RegionFile.read(file, x, z) instanceof byte[] bytes)) return null;
        var saved = new SavedChunk(Nbt.parse(bytes));
        if (!saved.isFinished()) return null;
        var chunk = instance.getChunkSupplier().createChunk(instance, x, z);
        chunk.lockWriteLock();
        try {
            saved.fill(chunk, name -> warnOnce(file + ": " + name + " is not a block. It is read as a barrier"));
        } finally {
            chunk.unlockWriteLock();
        }
        return chunk;
    }

    /** A plain chunk, since working out its light would make its neighbours light the whole sky too. */
    private static Chunk barriers(Instance instance, int x, int z) {
        var chunk = new DynamicChunk(instance, x, z);
        for (var section : chunk.getSections()) {
            section.blockPalette().fill(Block.BARRIER.stateId());
            if (instance.getCachedDimensionType().hasSkylight()) section.setSkyLight(LightCompute.CONTENT_FULLY_LIT);
        }
        return chunk;
    }

    private static void warnOnce(String warning) {
        if (WARNED.add(warning)) LOG.warn(warning);
    }
}
