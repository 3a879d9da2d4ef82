package mobwright.minestom;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.Set;
import mobwright.journal.Durable;
import net.minestom.server.coordinate.CoordConversion;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.ChunkLoader;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.anvil.AnvilLoader;

/**
 * The wilds' region files. Minestom's loader writes to what it reads, and in place, so it is
 * given a copy of each file as that is first needed.
 */
final class Regions implements ChunkLoader {
    private final Path source;
    private final Path scratch;
    private final AnvilLoader anvil;
    private final Set<String> copied = new HashSet<>();
    private final Set<String> unpublished = new HashSet<>();

    Regions(Path source, Path scratch) {
        this.source = source;
        this.scratch = scratch;
        anvil = new AnvilLoader(scratch);
    }

    @Override
    public synchronized Chunk loadChunk(Instance instance, int x, int z) {
        copy(fileName(x, z));
        return anvil.loadChunk(instance, x, z);
    }

    /** Into the copy, until {@link #publish}. */
    @Override
    public synchronized void saveChunk(Chunk chunk) {
        var name = fileName(chunk.getChunkX(), chunk.getChunkZ());
        copy(name);
        Faults.rethrowing(() -> anvil.saveChunk(chunk));
        unpublished.add(name);
    }

    @Override
    public synchronized void unloadChunk(Chunk chunk) {
        anvil.unloadChunk(chunk);
    }

    @Override
    public boolean supportsParallelLoading() {
        return true;
    }

    /** Replaces the files in which chunks were saved. Call it on the thread that saves. */
    void publish() throws IOException {
        for (var name : unpublished) Durable.replace(source.resolve(name), Files.readAllBytes(copyOf(name)));
        unpublished.clear();
    }

    private static String fileName(int x, int z) {
        return "r." + CoordConversion.chunkToRegion(x) + "." + CoordConversion.chunkToRegion(z) + ".mca";
    }

    private Path copyOf(String name) {
        return scratch.resolve("region").resolve(name);
    }

    private void copy(String name) {
        if (copied.contains(name)) return;
        try {
            if (!Files.notExists(source.resolve(name))) Folders.copy(source.resolve(name), copyOf(name));
        } catch (IOException error) {
            throw new UncheckedIOException(error);
        }
        copied.add(name);
    }
}
