package mobwright.anvil;

import java.util.HashMap;
import java.util.Map;
import net.minestom.server.instance.block.Block;

/** Block states by their names and properties in any version from 1.13 on. */
public final class States {
    private static final Map<String, Block> BY_NAME = new HashMap<>(Map.of(
            "chain", Block.IRON_CHAIN,
            "grass", Block.SHORT_GRASS,
            "grass_path", Block.DIRT_PATH,
            "sign", Block.OAK_SIGN,
            "wall_sign", Block.OAK_WALL_SIGN));
    /** Before 1.16 a wall's sides were true or false. */
    private static final Map<String, String> WALL_SIDES = Map.of("true", "low", "false", "none");
    private static final String NAMESPACE = "minecraft:";

    static {
        for (var block : Block.values()) BY_NAME.put(block.key().value(), block);
    }

    private States() {}

    /** By a name in lower case, or null if no block has had it. What it cannot use of the properties is ignored. */
    public static Block named(String name, Map<String, String> properties) {
        var block = BY_NAME.get(withoutNamespace(name));
        if (block == null) return null;
        for (var property : properties.entrySet()) block = with(block, property.getKey(), property.getValue());
        return block;
    }

    static String withoutNamespace(String name) {
        return name.startsWith(NAMESPACE) ? name.substring(NAMESPACE.length()) : name;
    }

    private static Block with(Block block, String key, String value) {
        try {
            return block.withProperty(key, value);
        } catch (IllegalArgumentException _) {
            return WALL_SIDES.get(value) instanceof String side ? with(block, key, side) : block;
        }
    }
}
