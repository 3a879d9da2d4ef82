package mobwright.minestom;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParseException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import mobwright.bridge.Json;
import mobwright.journal.Durable;
import mobwright.journal.Journal;

/** One file a player. A change has the same form, but lists only the slots that have changed. */
final class PlayerFiles implements Journal.Part {
    private static final int FORMAT = 1;

    private final Path folder;
    private final Journal journal;
    private final Supplier<Collection<Guest>> present;
    private final Map<String, Json> unwritten = new HashMap<>();

    PlayerFiles(Path folder, Journal journal, Supplier<Collection<Guest>> present) {
        this.folder = folder;
        this.journal = journal;
        this.present = present;
        journal.add("players", this);
    }

    Path fileOf(String player) {
        return folder.resolve(player + ".json");
    }

    /** An empty object for a new player. */
    CompletableFuture<Json> read(String player) {
        return journal.read(() -> latest(player));
    }

    @Override
    public Json takeChanges() {
        var changes = new Json();
        for (var guest : present.get()) {
            if (guest.takeChanges() instanceof Json change) changes.with(guest.id, change);
        }
        return changes.object().isEmpty() ? null : changes;
    }

    @Override
    public void apply(Json changes) {
        for (var player : changes.object().keySet()) unwritten.merge(player, changes.part(player), PlayerFiles::merged);
    }

    @Override
    public void write() throws IOException {
        for (var player : List.copyOf(unwritten.keySet())) {
            Durable.replace(fileOf(player), (latest(player).with("format", FORMAT) + "\n").getBytes(UTF_8));
            unwritten.remove(player);
        }
    }

    private Json latest(String player) throws IOException {
        var saved = unwritten.containsKey(player) ? merged(stored(player), unwritten.get(player)) : stored(player);
        return saved.has("items") ? saved.with("items", saved.parts("items").stream().filter(it -> it.has("item")).toList()) : saved;
    }

    private Json stored(String player) throws IOException {
        var file = fileOf(player);
        if (Files.notExists(file)) return new Json();
        try {
            var saved = Json.parse(Files.readString(file));
            if (saved.count("format") != FORMAT) throw new IOException("the format of " + file + " is not " + FORMAT);
            return saved;
        } catch (JsonParseException | IllegalStateException error) {
            throw new IOException(file + " is not a JSON object", error);
        }
    }

    private static Json merged(Json older, Json newer) {
        var slots = new TreeMap<Integer, Json>();
        for (var version : List.of(older, newer)) version.parts("items").forEach(it -> slots.put(it.count("slot"), it));
        return newer.without("items").with("items", List.copyOf(slots.values()));
    }
}
