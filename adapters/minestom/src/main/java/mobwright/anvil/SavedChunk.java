package mobwright.anvil;

import java.util.HashMap;
import java.util.HashSet;
import java.util.Set;
import java.util.function.Consumer;
import net.kyori.adventure.key.Key;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.LongArrayBinaryTag;
import net.kyori.adventure.nbt.StringBinaryTag;
import net.minestom.server.MinecraftServer;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.Section;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.palette.Palette;
import net.minestom.server.registry.RegistryKey;
import net.minestom.server.utils.MathUtils;
import net.minestom.server.world.biome.Biome;

/** A chunk's NBT, in the layouts of 1.13 to 1.17 and of 1.18 onward. */
final class SavedChunk {
    private static final int MINECRAFT_1_13 = 1519;
    private static final int FIRST_WITH_PADDED_LONGS = 2529;
    private static final Set<String> FINISHED = Set.of("full", "fullchunk", "postprocessed");
    private static final int LEAST_BLOCK_BITS = 4;
    private static final int MOST_BITS = 16;
    private static final int LIGHT_BYTES = 2048;

    private final int version;
    private final CompoundBinaryTag level;

    SavedChunk(CompoundBinaryTag root) throws Damage {
        version = root.getInt("DataVersion");
        if (version < MINECRAFT_1_13) throw new Damage("is from before Minecraft 1.13");
        level = root.get("Level") instanceof CompoundBinaryTag before118 ? before118 : root;
    }

    boolean isFinished() {
        // Minestom saves it under the second name.
        return Nbt.field(level, "Status", "status") instanceof StringBinaryTag status
                && FINISHED.contains(States.withoutNamespace(status.value()));
    }

    /** Each name that is no block goes to {@code unknown}, and is read as a barrier. */
    void fill(Chunk chunk, Consumer<String> unknown) throws Damage {
        var seen = new HashSet<Byte>();
        for (var layer : Nbt.compounds(Nbt.field(level, "sections", "Sections"))) {
            var y = layer.getByte("Y");
            if (!seen.add(y)) continue;
            // One beyond the dimension's height is read only for its damage.
            var section = y >= chunk.getMinSection() && y < chunk.getMaxSection() ? chunk.getSection(y) : new Section();
            fillBlocks(section.blockPalette(), layer.get("block_states") instanceof CompoundBinaryTag since118 ? since118 : layer, unknown);
            fillBiomes(section.biomePalette(), layer.getCompound("biomes"));
            if (layer.getByteArray("SkyLight") instanceof byte[] light && light.length == LIGHT_BYTES) section.setSkyLight(light);
            if (layer.getByteArray("BlockLight") instanceof byte[] light && light.length == LIGHT_BYTES) section.setBlockLight(light);
        }
        for (var tag : level.getList("block_entities", level.getList("TileEntities"))) {
            if (tag instanceof CompoundBinaryTag entity) BlockEntities.place(chunk, entity, version);
        }
    }

    private void fillBlocks(Palette cells, CompoundBinaryTag blocks, Consumer<String> unknown) throws Damage {
        var entries = Nbt.compounds(Nbt.field(blocks, "palette", "Palette"));
        var palette = new int[entries.size()];
        for (var place = 0; place < palette.length; place++) palette[place] = stateOf(entries.get(place), unknown).stateId();
        var longs = Nbt.field(blocks, "data", "BlockStates") instanceof LongArrayBinaryTag data ? data.value() : new long[0];
        if (!unpack(cells, palette, longs, LEAST_BLOCK_BITS)) throw new Damage("is corrupt: its blocks do not match their palette");
    }

    private static Block stateOf(CompoundBinaryTag entry, Consumer<String> unknown) throws Damage {
        var name = Nbt.as(StringBinaryTag.class, entry.get("Name")).value();
        var properties = new HashMap<String, String>();
        for (var it : entry.getCompound("Properties")) properties.put(it.getKey(), Nbt.as(StringBinaryTag.class, it.getValue()).value());
        if (States.named(name, properties) instanceof Block block) return block;
        unknown.accept(name);
        return Block.BARRIER;
    }

    /** They only tint the view, so what cannot be read of them stays plains. */
    private void fillBiomes(Palette cells, CompoundBinaryTag biomes) {
        var registry = MinecraftServer.getBiomeRegistry();
        var palette = biomes.getList("palette").stream().mapToInt(it -> {
            var id = it instanceof StringBinaryTag name && Key.parseable(name.value())
                    ? registry.getId(RegistryKey.unsafeOf(name.value())) : -1;
            return id < 0 ? registry.getId(Biome.PLAINS) : id;
        });
        unpack(cells, palette.toArray(), biomes.getLongArray("data"), 1);
    }

    /** Returns whether the longs hold a place in the palette for every cell. */
    private boolean unpack(Palette cells, int[] palette, long[] longs, int leastBits) {
        if (palette.length == 1) cells.fill(palette[0]);
        if (palette.length <= 1) return true;
        int bits = Math.max(leastBits, MathUtils.bitsToRepresent(palette.length - 1)), side = cells.dimension();
        int count = cells.maxSize(), perLong = Long.SIZE / bits;
        var padded = version >= FIRST_WITH_PADDED_LONGS;
        if (bits > MOST_BITS || longs.length != (padded ? Math.ceilDiv(count, perLong) : count * bits / Long.SIZE)) return false;
        for (var cell = 0; cell < count; cell++) {
            var place = bitsAt(longs, padded ? cell / perLong * Long.SIZE + cell % perLong * bits : cell * bits, bits);
            if (place >= palette.length) return false;
            cells.set(cell % side, cell / side / side, cell / side % side, palette[place]);
        }
        return true;
    }

    private static int bitsAt(long[] longs, int start, int bits) {
        int index = start / Long.SIZE, shift = start % Long.SIZE;
        var value = longs[index] >>> shift;
        if (shift + bits > Long.SIZE) value |= longs[index + 1] << Long.SIZE - shift;
        return (int) value & (1 << bits) - 1;
    }
}
