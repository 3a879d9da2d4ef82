package mobwright.bridge;

import com.google.gson.Gson;
import com.google.gson.JsonElement;
import com.google.gson.JsonObject;
import com.google.gson.JsonParser;
import java.util.List;

/** A frame, an event, an op, or an object within one. Null counts as missing. */
public record Json(JsonObject object) {
    private static final Gson GSON = new Gson();

    public Json() {
        this(new JsonObject());
    }

    public static Json parse(String text) {
        return new Json(JsonParser.parseString(text).getAsJsonObject());
    }

    public static Json event(String type) {
        return new Json().with("type", type);
    }

    public Json with(String name, Object value) {
        object.add(name, tree(value));
        return this;
    }

    /** A copy. */
    public Json without(String... names) {
        var copy = object.deepCopy();
        List.of(names).forEach(copy::remove);
        return new Json(copy);
    }

    public boolean has(String name) {
        return object.has(name) && !object.get(name).isJsonNull();
    }

    public String text(String name) {
        return has(name) ? object.get(name).getAsString() : null;
    }

    public double number(String name) {
        return has(name) ? object.get(name).getAsDouble() : 0;
    }

    public long whole(String name) {
        return has(name) ? object.get(name).getAsLong() : 0;
    }

    public int count(String name) {
        return Math.clamp(whole(name), Integer.MIN_VALUE, Integer.MAX_VALUE);
    }

    public boolean flag(String name) {
        return has(name) && object.get(name).getAsBoolean();
    }

    public Json part(String name) {
        return has(name) ? new Json(object.getAsJsonObject(name)) : null;
    }

    public List<JsonElement> list(String name) {
        return has(name) ? object.getAsJsonArray(name).asList() : List.of();
    }

    public List<Json> parts(String name) {
        return list(name).stream().map(it -> new Json(it.getAsJsonObject())).toList();
    }

    public List<String> texts(String name) {
        return list(name).stream().map(JsonElement::getAsString).toList();
    }

    public static int[] counts(JsonElement array) {
        return GSON.fromJson(array, int[].class);
    }

    @Override
    public String toString() {
        return object.toString();
    }

    private static JsonElement tree(Object value) {
        return switch (value) {
            case Json json -> json.object;
            case List<?> list -> GSON.toJsonTree(list.stream().map(Json::tree).toList());
            case null, default -> GSON.toJsonTree(value);
        };
    }
}
