package mobwright.journal;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParser;
import java.io.IOException;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Collectors;
import mobwright.bridge.Json;

/** Rows by key, in a file that is one JSON array. Any thread may use it. Never change a row in place. */
public final class Table implements Journal.Part {
    /** Stands for no row in a change, since a null would not be written. */
    private static final Json REMOVED = new Json();

    private final Path file;
    private final Function<Json, String> keyOf;
    private final Map<String, Json> rows = new LinkedHashMap<>();
    /** The rows as the journal has them, which only the files' thread uses. */
    private final Map<String, Json> committed = new LinkedHashMap<>();
    private Json changes;
    private boolean unwritten;

    public Table(Journal journal, Path file, Function<Json, String> keyOf) throws IOException {
        this.file = file;
        this.keyOf = keyOf;
        try {
            for (var element : JsonParser.parseString(Files.exists(file) ? Files.readString(file) : "[]").getAsJsonArray()) {
                var row = new Json(element.getAsJsonObject());
                if (keyOf.apply(row) == null) throw new IOException(file + " has a row that is not whole: " + row);
                committed.put(keyOf.apply(row), row);
            }
        } catch (RuntimeException | CharacterCodingException error) {
            throw new IOException(file + " is not a JSON list of rows in UTF-8, and is left as it is: " + error.getMessage(), error);
        }
        journal.add(file.getFileName().toString(), this);
        rows.putAll(committed);
    }

    /** Null if there is none. */
    public synchronized Json get(String key) {
        return rows.get(key);
    }

    public synchronized List<Json> all() {
        return List.copyOf(rows.values());
    }

    public synchronized void put(Json row) {
        var key = keyOf.apply(row);
        if (!row.equals(rows.put(key, row))) note(key, row);
    }

    /** Returns whether there was such a row. */
    public synchronized boolean remove(String key) {
        if (rows.remove(key) == null) return false;
        note(key, REMOVED);
        return true;
    }

    private void note(String key, Json row) {
        changes = Objects.requireNonNullElseGet(changes, Json::new).with(key, row);
    }

    @Override
    public synchronized Json takeChanges() {
        var taken = changes;
        changes = null;
        return taken;
    }

    @Override
    public void apply(Json changed) {
        for (var key : changed.object().keySet()) {
            if (changed.part(key).equals(REMOVED)) committed.remove(key);
            else committed.put(key, changed.part(key));
        }
        unwritten = true;
    }

    @Override
    public void write() throws IOException {
        if (!unwritten) return;
        var text = committed.values().stream().map(Json::toString).collect(Collectors.joining(",\n", "[\n", "\n]\n"));
        Durable.replace(file, text.getBytes(UTF_8));
        unwritten = false;
    }
}
