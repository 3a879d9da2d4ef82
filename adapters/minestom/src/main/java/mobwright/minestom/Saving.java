package mobwright.minestom;

import java.util.concurrent.CompletableFuture;
import mobwright.journal.Journal;
import net.minestom.server.MinecraftServer;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** When the journal is committed, and when it is checkpointed. */
final class Saving {
    private static final Logger LOG = LoggerFactory.getLogger(Saving.class);
    private static final int CHECKPOINT_TICKS = 600;

    private final Journal journal;
    private final Guests guests;
    private final Worlds worlds;
    private CompletableFuture<Void> underWay = CompletableFuture.completedFuture(null);

    Saving(Journal journal, Guests guests, Worlds worlds) {
        this.journal = journal;
        this.guests = guests;
        this.worlds = worlds;
    }

    /** Players see a change to their items only once it is on the disk. */
    void endTick(long now) {
        var showings = guests.all().stream().map(Guest::takeHeldPackets).toList();
        journal.commit(() -> showings.forEach(Runnable::run));
        if (now % CHECKPOINT_TICKS == 0 && underWay.isDone()) underWay = checkpoint();
    }

    CompletableFuture<Void> finish() {
        guests.all().forEach(Guest::savePlace);
        journal.commit(() -> {});
        return checkpoint();
    }

    private CompletableFuture<Void> checkpoint() {
        var noteSaved = worlds.wilds().beginSave();
        return journal.checkpoint().whenComplete((_, error) -> {
            if (error != null) LOG.error("the latest changes stay in the journal, since a file cannot be written: {}", error.toString());
            MinecraftServer.getSchedulerManager().scheduleNextTick(() -> {
                if (error == null) noteSaved.run();
                worlds.all().forEach(World::unloadDeserted);
            });
        });
    }
}
