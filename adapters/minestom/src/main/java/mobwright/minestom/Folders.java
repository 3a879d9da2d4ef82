package mobwright.minestom;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** Copying and deleting world folders. */
final class Folders {
    private Folders() {}

    static List<Path> children(Path folder) throws IOException {
        try (var children = Files.list(folder)) {
            return children.sorted().toList();
        }
    }

    /** Its files alone, and writable whatever they were. */
    static void copy(Path from, Path to) throws IOException {
        Files.createDirectories(to);
        for (var file : children(from)) {
            if (!Files.isRegularFile(file)) continue;
            try (var in = Files.newInputStream(file)) {
                Files.copy(in, to.resolve(file.getFileName()));
            }
        }
    }

    static void delete(Path folder) throws IOException {
        if (!Files.exists(folder)) return;
        try (var paths = Files.walk(folder)) {
            for (var path : paths.toList().reversed()) Files.delete(path);
        }
    }
}
