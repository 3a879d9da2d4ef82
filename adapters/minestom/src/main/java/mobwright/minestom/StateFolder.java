package mobwright.minestom;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.file.Files;
import java.nio.file.Path;

/** The state folder, which one server has at a time. {@code mobwright restore} takes the same lock. */
record StateFolder(Path root, FileLock lock) {
    static StateFolder claim(Path root) throws IOException {
        var lock = FileChannel.open(Files.createDirectories(root).resolve("server.lock"), CREATE, WRITE).tryLock();
        if (lock == null) throw new IOException("another server, or a restore, is using " + root);
        if (Files.exists(root.resolve("restoring"))) {
            throw new IOException("a restore into " + root + " did not finish; run `mobwright restore` again");
        }
        var state = new StateFolder(root, lock);
        Folders.delete(state.scratch());
        return state;
    }

    Path secret() {
        return root.resolve("bridge.secret");
    }

    Path journal() {
        return root.resolve("journal");
    }

    Path players() {
        return root.resolve("players");
    }

    Path worlds() {
        return root.resolve("worlds");
    }

    Path tables() {
        return root.resolve("server");
    }

    Path scratch() {
        return root.resolve("instances");
    }
}
