package mobwright.anvil;

import java.io.ByteArrayInputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.nio.channels.Channels;
import java.nio.channels.SeekableByteChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.GZIPInputStream;
import java.util.zip.InflaterInputStream;
import net.jpountz.lz4.LZ4BlockInputStream;
import net.jpountz.lz4.LZ4Factory;
import net.jpountz.xxhash.XXHashFactory;

/** A table of 32 by 32 chunks, and each chunk's compressed bytes. */
final class RegionFile {
    private static final long SECTOR_BYTES = 4096;
    private static final int LARGEST_CHUNK_MIB = 16;
    private static final int GZIP = 1;
    private static final int ZLIB = 2;
    private static final int UNCOMPRESSED = 3;
    private static final int LZ4 = 4;
    /** Added to the compression of a chunk that is kept in a file of its own. */
    private static final int EXTERNAL = 128;
    private static final int LZ4_CHECKSUM_SEED = 0x9747b28c;

    private RegionFile() {}

    /** The chunk's NBT, or null if it is absent. A file that is absent or empty has no chunks. */
    static byte[] read(Path path, int x, int z) throws IOException, Damage {
        if (Files.notExists(path)) return null;
        try (var file = Files.newByteChannel(path)) {
            var entry = file.size() == 0 ? 0 : numberAt(file, Integer.BYTES * ((z & 31) * 32 + (x & 31)));
            if (entry == 0) return null;
            var length = numberAt(file, (entry >> 8) * SECTOR_BYTES);
            if (length > (entry & 255) * SECTOR_BYTES) throw new Damage("is longer than its place in the file");
            if (length == 0) throw new Damage("is empty");
            // Minestom overstates the length, so it is for the decompressor to say whether bytes are missing.
            return inflate(new ByteArrayInputStream(Channels.newInputStream(file).readNBytes((int) length)));
        }
    }

    private static long numberAt(SeekableByteChannel file, long offset) throws IOException, Damage {
        var bytes = Channels.newInputStream(file.position(offset)).readNBytes(Integer.BYTES);
        if (bytes.length < Integer.BYTES) throw new Damage("is cut short");
        return Integer.toUnsignedLong(ByteBuffer.wrap(bytes).getInt());
    }

    private static byte[] inflate(InputStream packed) throws Damage {
        var limit = LARGEST_CHUNK_MIB << 20;
        try (var stream = decompressing(packed)) {
            var bytes = stream.readNBytes(limit + 1);
            if (bytes.length > limit) throw new Damage("is oversized: it unpacks to more than " + LARGEST_CHUNK_MIB + " MiB");
            return bytes;
        } catch (EOFException _) {
            throw new Damage("is cut short");
        } catch (IOException error) {
            throw new Damage("is corrupt: " + error.getMessage());
        }
    }

    private static InputStream decompressing(InputStream packed) throws IOException, Damage {
        var compression = packed.read();
        return switch (compression) {
            case -1 -> throw new EOFException();
            case GZIP -> new GZIPInputStream(packed);
            case ZLIB -> new InflaterInputStream(packed);
            case UNCOMPRESSED -> packed;
            // The library's defaults would load native code.
            case LZ4 -> LZ4BlockInputStream.newBuilder().withDecompressor(LZ4Factory.safeInstance().safeDecompressor())
                    .withChecksum(XXHashFactory.safeInstance().newStreamingHash32(LZ4_CHECKSUM_SEED).asChecksum()).build(packed);
            case EXTERNAL + GZIP, EXTERNAL + ZLIB, EXTERNAL + UNCOMPRESSED, EXTERNAL + LZ4 ->
                throw new Damage("is oversized: the game has moved it to a .mcc file");
            default -> throw new Damage("has the unknown compression " + compression);
        };
    }
}
