package mobwright.journal;

import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import mobwright.bridge.Json;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * A write-ahead log. All that has changed since the last commit is one record, so an item that
 * moves from one part to another is always in exactly one of them. A checkpoint brings the parts'
 * own files up to date, and then deletes the records. The tick waits for neither.
 */
public final class Journal {
    private static final Logger LOG = LoggerFactory.getLogger(Journal.class);
    private static final long RETRY_MILLIS = 1000;
    private static final int TRIES_A_REMINDER = 60;

    /** One kind of stored thing. */
    public interface Part {
        /** Called by a commit; null if there are none. They state new values, so a repeat is harmless. */
        Json takeChanges();

        /** Called on the files' thread, to keep them in memory until the next {@link #write}. */
        void apply(Json changes);

        /** Called on the files' thread. After a failure it is called again. */
        void write() throws IOException;
    }

    /** One that {@code endsWrite} runs before any later record is written. The record may be null. */
    private record Entry(Json record, boolean endsWrite, Runnable then) {}

    private final Map<String, Part> parts = new LinkedHashMap<>();
    private final BlockingQueue<Entry> entries = new LinkedBlockingQueue<>();
    private final Executor files = Executors.newSingleThreadExecutor(Thread.ofPlatform().daemon().name("files").factory());
    private final Segments segments;
    private final List<Json> recovered;
    private volatile boolean stuck;

    public Journal(Path folder) throws IOException {
        segments = new Segments(folder);
        recovered = segments.read();
        Thread.ofPlatform().daemon().name("journal").start(this::work);
    }

    /** The part at once gets those of its changes that the last run left in the journal. */
    public void add(String name, Part part) {
        parts.put(name, part);
        for (var record : recovered) {
            if (record.has(name)) part.apply(record.part(name));
        }
    }

    /** Call it once every part is added. It returns when their files are up to date. */
    public void recover() throws IOException {
        if (!recovered.stream().allMatch(it -> parts.keySet().containsAll(it.object().keySet()))) {
            throw new IOException("the journal is from a newer release");
        }
        recovered.clear();
        var failure = checkpoint().handle((_, error) -> error).join();
        if (failure != null) throw new IOException(failure.getMessage(), failure);
    }

    /** Call it on the tick, between events. {@code then} runs, in order, once all so far is on the disk. */
    public void commit(Runnable then) {
        var record = new Json();
        parts.forEach((name, part) -> {
            if (part.takeChanges() instanceof Json changes) record.with(name, changes);
        });
        entries.add(new Entry(record.object().isEmpty() ? null : record, false, then));
    }

    /** The disk refuses it, so nothing that happens now can be kept. */
    public boolean isStuck() {
        return stuck;
    }

    /** Runs on the files' thread, when the parts have every change that has been committed. */
    public <T> CompletableFuture<T> read(Callable<T> reading) {
        var result = new CompletableFuture<T>();
        entries.add(new Entry(null, false, () -> onFiles(reading, result)));
        return result;
    }

    public CompletableFuture<Void> checkpoint() {
        var result = new CompletableFuture<Void>();
        entries.add(new Entry(null, true, () -> {
            var last = segments.roll();
            onFiles(() -> {
                for (var part : parts.values()) part.write();
                segments.deleteUpTo(last);
                return null;
            }, result);
        }));
        return result;
    }

    private <T> void onFiles(Callable<T> job, CompletableFuture<T> result) {
        files.execute(() -> {
            try {
                result.complete(job.call());
            } catch (Exception error) {
                result.completeExceptionally(error);
            }
        });
    }

    /** What has queued up during one write goes into the next, so a slow disk builds no backlog. */
    private void work() {
        try {
            while (true) {
                var batch = new ArrayList<>(List.of(entries.take()));
                while (!batch.getLast().endsWrite && !entries.isEmpty()) batch.add(entries.take());
                var records = batch.stream().map(Entry::record).filter(Objects::nonNull).toList();
                if (!records.isEmpty()) append(records);
                batch.forEach(Journal::finish);
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    private void append(List<Json> records) throws InterruptedException {
        for (var tries = 0; ; tries++) {
            try {
                segments.append(records);
                stuck = false;
                break;
            } catch (IOException error) {
                stuck = true;
                if (tries % TRIES_A_REMINDER == 0) LOG.error("the game waits until its journal can be written: {}", error.toString());
                Thread.sleep(RETRY_MILLIS);
            }
        }
        files.execute(() -> records.forEach(record -> parts.forEach((name, part) -> {
            if (record.has(name)) part.apply(record.part(name));
        })));
    }

    private static void finish(Entry entry) {
        try {
            entry.then.run();
        } catch (RuntimeException error) {
            LOG.error("what was to follow a commit has failed", error);
        }
    }
}
