package mobwright.minestom;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.SYNC;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import mobwright.bridge.Json;

/** One file a player, replaced whole or not at all. Reads and writes keep their order. */
final class PlayerFiles {
    private static final int FORMAT = 1;

    private final Path folder;
    private final ExecutorService disk = Executors.newSingleThreadExecutor();

    PlayerFiles(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
    }

    Path fileOf(UUID player) {
        return folder.resolve(player + ".json");
    }

    /** An empty object for a new player. */
    CompletableFuture<Json> read(UUID player) {
        return CompletableFuture.supplyAsync(() -> {
            try {
                if (Files.notExists(fileOf(player))) return new Json();
                var saved = Json.parse(Files.readString(fileOf(player)));
                if (saved.count("format") != FORMAT) throw new IOException("its format is not " + FORMAT);
                return saved;
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
        }, disk);
    }

    CompletableFuture<Void> write(UUID player, Json saved) {
        return CompletableFuture.runAsync(() -> {
            var draft = folder.resolve(player + ".new");
            try {
                Files.writeString(draft, saved.with("format", FORMAT) + "\n", CREATE, TRUNCATE_EXISTING, WRITE, SYNC);
                Files.move(draft, fileOf(player), ATOMIC_MOVE);
            } catch (IOException error) {
                throw new UncheckedIOException(error);
            }
            syncFolder();
        }, disk);
    }

    private void syncFolder() {
        try (var channel = FileChannel.open(folder)) {
            channel.force(true);
        } catch (IOException notOnWindows) {
            // There the move is durable without it.
        }
    }

    /** Waits for all writes so far. */
    void flush() {
        CompletableFuture.runAsync(() -> {}, disk).join();
    }
}
