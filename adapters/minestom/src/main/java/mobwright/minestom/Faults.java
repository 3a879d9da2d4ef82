package mobwright.minestom;

import net.minestom.server.MinecraftServer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Minestom catches its own exceptions and goes on. This logs them, or lets a caller hear of them. */
final class Faults {
    private static final Logger LOG = LoggerFactory.getLogger(Faults.class);
    private static final ScopedValue<Boolean> RETHROWING = ScopedValue.newInstance();

    private Faults() {}

    static void install() {
        MinecraftServer.getExceptionManager().setExceptionHandler(error -> {
            if (RETHROWING.isBound()) throw new IllegalStateException(error.getMessage(), error);
            LOG.error("Minestom has caught an exception", error);
        });
    }

    /** What Minestom catches on this thread comes out as an {@link IllegalStateException}. */
    static void rethrowing(Runnable action) {
        ScopedValue.where(RETHROWING, true).run(action);
    }
}
