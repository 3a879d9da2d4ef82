package mobwright.minestom;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;

/** Listing, copying and deleting the files of worlds. */
final class Folders {
    private Folders() {}

    static List<Path> children(Path folder) throws IOException {
        try (var children = Files.list(folder)) {
            return children.sorted().toList();
        }
    }

    /** The copy is writable, whatever the original was. */
    static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(to.getParent());
        try (var in = Files.newInputStream(from)) {
            Files.copy(in, to, StandardCopyOption.REPLACE_EXISTING);
        }
    }

    static void delete(Path folder) throws IOException {
        if (!Files.exists(folder)) return;
        try (var paths = Files.walk(folder)) {
            for (var path : paths.toList().reversed()) Files.delete(path);
        }
    }
}
