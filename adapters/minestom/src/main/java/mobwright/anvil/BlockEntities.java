package mobwright.anvil;

import java.util.List;
import java.util.stream.Stream;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;
import net.kyori.adventure.text.serializer.gson.GsonComponentSerializer;
import net.minestom.server.adventure.serializer.nbt.NbtComponentSerializer;
import net.minestom.server.instance.Chunk;

/** Signs, heads, banners, chests and the like, which a client draws only if it is told of each. */
final class BlockEntities {
    /** The data version from which text is NBT, and no longer JSON. */
    private static final int FIRST_WITH_NBT_TEXT = 4290;
    /** The rest, such as a chest's items or a command block's command, is not for players to see. */
    private static final List<String> SHOWN = List.of("profile", "patterns", "sherds");
    private static final List<String> SIGN_SIDES = List.of("front_text", "back_text");

    private BlockEntities() {}

    static void place(Chunk chunk, CompoundBinaryTag entity, int version) {
        int x = entity.getInt("x"), y = entity.getInt("y"), z = entity.getInt("z");
        var block = chunk.getBlock(x, y, z);
        if (block.registry().isBlockEntity()) chunk.setBlock(x, y, z, block.withNbt(shown(entity, version)));
    }

    private static CompoundBinaryTag shown(CompoundBinaryTag entity, int version) {
        var shown = CompoundBinaryTag.builder();
        for (var name : SHOWN) {
            if (entity.get(name) instanceof BinaryTag tag) shown.put(name, tag);
        }
        for (var name : SIGN_SIDES) {
            if (!(entity.get(name) instanceof CompoundBinaryTag side)) continue;
            shown.put(name, version < FIRST_WITH_NBT_TEXT ? side.put("messages", lines(side.getList("messages").stream())) : side);
        }
        // Before 1.20 a sign had one side.
        if (entity.get("Text1") != null) {
            shown.put("front_text", CompoundBinaryTag.builder()
                    .put("messages", lines(Stream.of("Text1", "Text2", "Text3", "Text4").map(entity::get)))
                    .putString("color", entity.getString("Color", "black"))
                    .putBoolean("has_glowing_text", entity.getBoolean("GlowingText")).build());
        }
        return shown.build();
    }

    private static ListBinaryTag lines(Stream<BinaryTag> lines) {
        return ListBinaryTag.from(lines.map(it -> line(it instanceof StringBinaryTag json ? json.value() : "")).toList());
    }

    /** Always a compound, since a list holds tags of one type. */
    private static BinaryTag line(String json) {
        BinaryTag text;
        try {
            text = NbtComponentSerializer.nbt().serialize(GsonComponentSerializer.gson().deserialize(json));
        } catch (RuntimeException _) {
            text = StringBinaryTag.stringBinaryTag(json);
        }
        return text instanceof CompoundBinaryTag ? text : CompoundBinaryTag.empty().put("text", text);
    }
}
