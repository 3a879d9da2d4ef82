package mobwright.journal;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.TRUNCATE_EXISTING;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.File;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;

/** Writes that survive a power cut. */
public final class Durable {
    private Durable() {}

    /** The file is replaced whole or not at all. A backup relies on that, and skips the draft. */
    public static void replace(Path file, byte[] content) throws IOException {
        var draft = Files.createDirectories(file.getParent()).resolve(file.getFileName() + ".new");
        try (var channel = FileChannel.open(draft, CREATE, TRUNCATE_EXISTING, WRITE)) {
            Channels.newOutputStream(channel).write(content);
            channel.force(false);
        }
        Files.move(draft, file, ATOMIC_MOVE);
        syncFolder(file.getParent());
    }

    /** Windows cannot do this, and does not need to. */
    static void syncFolder(Path folder) throws IOException {
        if (File.separatorChar != '/') return;
        try (var channel = FileChannel.open(folder)) {
            channel.force(true);
        }
    }
}
