package mobwright.journal;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.channels.Channels;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import mobwright.bridge.Json;

/** The journal's numbered files. A line holds the records of one write. */
final class Segments {
    private static final int FORMAT = 1;
    private static final String SUFFIX = ".jsonl";

    private final Path folder;
    private long number;
    private long size;

    Segments(Path folder) throws IOException {
        this.folder = Files.createDirectories(folder);
        number = numbers().stream().reduce(0L, Math::max) + 1;
    }

    /** A crash can damage only the last line of a file, and nobody was shown what that held. */
    List<Json> read() throws IOException {
        var records = new ArrayList<Json>();
        for (var old : numbers()) {
            var lines = new String(Files.readAllBytes(fileOf(old)), UTF_8).lines().toList();
            for (var place = 0; place < lines.size(); place++) {
                try {
                    var line = Json.parse(lines.get(place));
                    if (line.count("format") != FORMAT) throw new IOException(fileOf(old) + " is from a newer release");
                    records.addAll(line.parts("records"));
                } catch (JsonParseException | IllegalStateException error) {
                    if (place < lines.size() - 1) throw new IOException(fileOf(old) + " is corrupt at line " + (place + 1), error);
                }
            }
        }
        return records;
    }

    /** Returns once they are on the disk. After a failure it may be called again. */
    void append(List<Json> records) throws IOException {
        var line = (new Json().with("format", FORMAT).with("records", records) + "\n").getBytes(UTF_8);
        try (var channel = FileChannel.open(fileOf(number), CREATE, WRITE)) {
            Channels.newOutputStream(channel.position(size)).write(line);
            channel.force(false);
        }
        if (size == 0) Durable.syncFolder(folder);
        size += line.length;
    }

    /** Later records go to a new file. Returns the number of the last one before it. */
    long roll() {
        size = 0;
        return number++;
    }

    /** The oldest first, since what is left must be the latest changes with no gap. */
    void deleteUpTo(long last) throws IOException {
        for (var old : numbers()) {
            if (old > last) return;
            Files.delete(fileOf(old));
            Durable.syncFolder(folder);
        }
    }

    private Path fileOf(long segment) {
        return folder.resolve(segment + SUFFIX);
    }

    private List<Long> numbers() throws IOException {
        try (var files = Files.list(folder)) {
            return files.map(it -> it.getFileName().toString()).filter(it -> it.matches("\\d+\\" + SUFFIX))
                    .map(it -> Long.valueOf(it.replace(SUFFIX, ""))).sorted().toList();
        }
    }
}
