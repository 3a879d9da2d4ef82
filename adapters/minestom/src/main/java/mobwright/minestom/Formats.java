package mobwright.minestom;

import com.google.gson.JsonElement;
import java.util.HashMap;
import java.util.Locale;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import mobwright.anvil.States;
import mobwright.bridge.Json;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.serializer.gson.GsonComponentSerializer;
import net.minestom.server.coordinate.Point;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.instance.block.Block;

/** Names, places and text, between the bridge's forms and Minestom's. */
final class Formats {
    private static final Key NOTHING = Key.key("mobwright", "nothing");
    private static final Pattern PROPERTY = Pattern.compile("(\\w+)=(\\w+)");

    private Formats() {}

    /** For a name that no key could have, a key that nothing has. */
    static Key key(String name) {
        var lower = name.toLowerCase(Locale.ROOT);
        return Key.parseable(lower) ? Key.key(lower) : NOTHING;
    }

    static String name(Key key) {
        return key.value().toUpperCase(Locale.ROOT);
    }

    /** As in {@code SNOW[layers=4]}, with every property in the order of their names. */
    static String state(Block block) {
        if (block.properties().isEmpty()) return name(block.key());
        var pairs = block.properties().entrySet().stream().map(it -> it.getKey() + "=" + it.getValue());
        return pairs.sorted().collect(Collectors.joining(",", name(block.key()) + "[", "]"));
    }

    /** The field `material` with the properties in `data`, or null if it is no block. */
    static Block block(Json json) {
        var properties = new HashMap<String, String>();
        if (json.has("data")) PROPERTY.matcher(json.text("data")).results().forEach(it -> properties.put(it.group(1), it.group(2)));
        return States.named(json.text("material").toLowerCase(Locale.ROOT), properties);
    }

    static Vec vec(Json json) {
        return new Vec(json.number("x"), json.number("y"), json.number("z"));
    }

    static Pos pos(Json json) {
        return vec(json).asPos().withView((float) json.number("yaw"), (float) json.number("pitch"));
    }

    static Json json(Point point) {
        var json = new Json().with("x", point.x()).with("y", point.y()).with("z", point.z());
        return point instanceof Pos pos ? json.with("yaw", pos.yaw()).with("pitch", pos.pitch()) : json;
    }

    static Component text(JsonElement json) {
        return GsonComponentSerializer.gson().deserializeFromTree(json);
    }

    static Component text(Json json, String field) {
        return json.has(field) ? text(json.object().get(field)) : Component.empty();
    }
}
