package mobwright.minestom;

import java.util.Locale;
import java.util.UUID;
import mobwright.bridge.Json;

/** A player, whether here or not. The {@code id} is null for a name that has never joined. */
record Account(String id, String name) {
    private static final int OFFLINE_VERSION = 3;

    static Account of(Json row) {
        var id = row.has("uuid") ? row.text("uuid").strip().toLowerCase(Locale.ROOT) : null;
        return new Account(id, row.has("name") ? row.text("name").strip() : null);
    }

    static boolean isId(String word) {
        return word.matches("\\p{XDigit}{8}(-\\p{XDigit}{4}){3}-\\p{XDigit}{12}");
    }

    /** Minecraft's own rule. */
    static boolean isName(String word) {
        return word.matches("\\p{Graph}{1,16}");
    }

    /** Mojang gives a name to one account in every letter case. Offline, {@code ANA} is not {@code ana}. */
    boolean answersTo(String word) {
        if (word.equalsIgnoreCase(id) || word.equals(name)) return true;
        return word.equalsIgnoreCase(name) && (id == null || UUID.fromString(id).version() != OFFLINE_VERSION);
    }

    String key() {
        return id == null ? name : id;
    }

    String label() {
        return name == null ? id : name;
    }

    Json row() {
        return new Json().with("uuid", id).with("name", name);
    }
}
