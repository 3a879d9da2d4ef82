package mobwright.anvil;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.BufferUnderflowException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;
import net.kyori.adventure.nbt.BinaryTag;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.kyori.adventure.nbt.CompoundBinaryTag;
import net.kyori.adventure.nbt.ListBinaryTag;

/** NBT that may be damaged. Adventure allocates whatever length it reads, and takes a tag of the wrong type for an empty one. */
final class Nbt {
    /** Minecraft's own limit. */
    private static final int DEEPEST = 512;
    private static final byte END = 0;
    private static final byte COMPOUND = 10;
    private static final int[] NUMBER_BYTES = {1, 2, 4, 8, 4, 8};

    private Nbt() {}

    static CompoundBinaryTag parse(byte[] bytes) throws Damage {
        try {
            var outline = ByteBuffer.wrap(bytes);
            if (outline.get() != COMPOUND) throw new IOException("no compound");
            skip(outline, outline.getChar());
            skipTag(outline, COMPOUND, 0);
            return BinaryTagIO.unlimitedReader().read(new ByteArrayInputStream(bytes));
        } catch (IOException | BufferUnderflowException | IllegalArgumentException | IndexOutOfBoundsException _) {
            throw new Damage("is corrupt: its data is not whole");
        }
    }

    /** The first of these fields that the compound has, or null. */
    static BinaryTag field(CompoundBinaryTag compound, String name, String formerName) {
        return compound.get(name) instanceof BinaryTag tag ? tag : compound.get(formerName);
    }

    static <T extends BinaryTag> T as(Class<T> type, BinaryTag tag) throws Damage {
        if (!type.isInstance(tag)) throw new Damage("is corrupt: its data is no chunk");
        return type.cast(tag);
    }

    /** Null counts as an empty list. */
    static List<CompoundBinaryTag> compounds(BinaryTag list) throws Damage {
        var compounds = new ArrayList<CompoundBinaryTag>();
        if (list == null) return compounds;
        for (var item : as(ListBinaryTag.class, list)) compounds.add(as(CompoundBinaryTag.class, item));
        return compounds;
    }

    private static void skipTag(ByteBuffer bytes, byte type, int depth) throws IOException {
        if (depth > DEEPEST) throw new IOException("too deep");
        switch (type) {
            case 1, 2, 3, 4, 5, 6 -> skip(bytes, NUMBER_BYTES[type - 1]);
            case 7 -> skip(bytes, count(bytes));
            case 8 -> skip(bytes, bytes.getChar());
            case 9 -> {
                var item = bytes.get();
                for (var left = count(bytes); left > 0; left--) skipTag(bytes, item, depth + 1);
            }
            case COMPOUND -> {
                for (var field = bytes.get(); field != END; field = bytes.get()) {
                    skip(bytes, bytes.getChar());
                    skipTag(bytes, field, depth + 1);
                }
            }
            case 11 -> skip(bytes, count(bytes) * Integer.BYTES);
            case 12 -> skip(bytes, count(bytes) * Long.BYTES);
            default -> throw new IOException("no such tag");
        }
    }

    private static long count(ByteBuffer bytes) {
        return Integer.toUnsignedLong(bytes.getInt());
    }

    private static void skip(ByteBuffer bytes, long length) {
        if (length > bytes.remaining()) throw new BufferUnderflowException();
        bytes.position(bytes.position() + (int) length);
    }
}
