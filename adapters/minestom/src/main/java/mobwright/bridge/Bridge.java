package mobwright.bridge;

import java.net.InetSocketAddress;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Events out and ops in, once a tick, and never with a wait. Any thread may report events. */
public final class Bridge {
    private static final Logger LOG = LoggerFactory.getLogger(Bridge.class);
    private static final int STALL_TICKS = 40;
    private static final int GIVE_UP_TICKS = 200;
    private static final int MOST_KEPT = 10_000;
    private static final int MOST_EVENTS_A_FRAME = 2000;

    /** All of it is called from {@link #tick}. */
    public interface Adapter {
        /** Report the roster first. A {@code fresh} runtime knows nothing of earlier ops. */
        void welcomed(Json welcome, boolean fresh);

        void carryOut(Json op);

        /** Report what has changed in this tick. */
        void look();

        /** The runtime has stopped answering, or has begun again. */
        void stalled(boolean stalled);
    }

    /** Where the server keeps the events that pay, together with its own changes. */
    public interface Store {
        /** Those that an earlier boot left, in order. */
        List<Json> events();

        void add(Json event);

        void remove(Json event);

        /** It cannot write just now. */
        boolean isStuck();

        /** Runs it once a crash can no longer undo what the server has done so far. It must not wait. */
        void commit(Runnable then);
    }

    private final Store store;
    private final Dialler dialler;
    private final Deque<Json> events = new ArrayDeque<>();
    private final Deque<Json> kept = new ArrayDeque<>();
    private final List<Json> unfinishedOps = new ArrayList<>();
    private Wire wire;
    private String runtimeBoot;
    private volatile long tick;
    private long answeredAtTick;
    private long carriedOutTick;
    private long lastSeq;
    private volatile boolean stalled = true;

    public Bridge(InetSocketAddress address, Handshake handshake, Store store) {
        this.store = store;
        kept.addAll(store.events());
        if (!kept.isEmpty()) lastSeq = kept.getLast().whole("seq");
        dialler = new Dialler(address, handshake);
        Thread.ofPlatform().daemon().name("bridge").start(dialler);
    }

    public long now() {
        return tick;
    }

    public boolean isStalled() {
        return stalled;
    }

    /** It is lost if the runtime is away. */
    public synchronized void report(Json event) {
        if (wire != null) events.add(event);
    }

    /** It is sent until the runtime has saved what it earned. */
    public synchronized void keep(Json event) {
        kept.add(event.with("seq", ++lastSeq));
        store.add(event);
        report(event);
    }

    /** While it is false, stop players from causing events that pay. */
    public synchronized boolean canKeep() {
        return kept.size() < MOST_KEPT && !store.isStuck();
    }

    /** Whether the ops that answer that tick are still to come. */
    public boolean awaits(long sentTick) {
        return !stalled && carriedOutTick < sentTick;
    }

    public synchronized boolean hasKeptEvents() {
        return !kept.isEmpty();
    }

    public void tick(Adapter adapter) {
        tick++;
        for (Dialler.News news; (news = dialler.news.poll()) != null; ) {
            switch (news) {
                case Dialler.Welcomed(var opened, var welcome) -> begin(opened, welcome, adapter);
                case Dialler.Answered(var frame) -> receive(frame, adapter);
                case Dialler.Lost() -> use(null);
            }
        }
        if (wire != null && tick - answeredAtTick > GIVE_UP_TICKS) wire.close();
        if (stalled != (wire == null || tick - answeredAtTick > STALL_TICKS)) {
            stalled = !stalled;
            adapter.stalled(stalled);
        }
        adapter.look();
        send();
    }

    private synchronized void use(Wire opened) {
        wire = opened;
        events.clear();
        unfinishedOps.clear();
    }

    private void begin(Wire opened, Json welcome, Adapter adapter) {
        var fresh = !welcome.text("boot_id").equals(runtimeBoot);
        runtimeBoot = welcome.text("boot_id");
        answeredAtTick = tick;
        use(opened);
        adapter.welcomed(welcome, fresh);
        synchronized (this) {
            events.addAll(kept);
        }
    }

    private void receive(Json frame, Adapter adapter) {
        answeredAtTick = tick;
        synchronized (this) {
            while (!kept.isEmpty() && kept.peek().whole("seq") <= frame.whole("ack")) store.remove(kept.poll());
        }
        if (frame.whole("tick") <= carriedOutTick) return;
        unfinishedOps.addAll(frame.parts("ops"));
        if (frame.flag("more")) return;
        for (var op : unfinishedOps) {
            try {
                adapter.carryOut(op);
            } catch (RuntimeException error) {
                LOG.error("an op {} failed", op.text("op"), error);
            }
        }
        unfinishedOps.clear();
        carriedOutTick = frame.whole("tick");
    }

    /** The runtime pays for nothing that a crash of the server could take back. */
    private synchronized void send() {
        if (!(wire instanceof Wire open)) return;
        var batch = new ArrayList<Json>();
        while (!events.isEmpty() && batch.size() < MOST_EVENTS_A_FRAME) batch.add(events.poll());
        var frame = new Json().with("t", "tick").with("tick", tick).with("ack", carriedOutTick).with("events", batch);
        store.commit(() -> open.send(frame));
    }
}
