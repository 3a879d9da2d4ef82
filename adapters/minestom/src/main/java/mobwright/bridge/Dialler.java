package mobwright.bridge;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** The thread that connects, reads, and connects again. */
final class Dialler implements Runnable {
    private static final Logger LOG = LoggerFactory.getLogger(Dialler.class);
    private static final long FIRST_PAUSE_MILLIS = 250;
    private static final long LONGEST_PAUSE_MILLIS = 5000;

    sealed interface News {}

    record Welcomed(Wire wire, Json welcome) implements News {}

    record Answered(Json frame) implements News {}

    record Lost() implements News {}

    final Queue<News> news = new ConcurrentLinkedQueue<>();
    private final InetSocketAddress address;
    private final Handshake handshake;
    private long pauseMillis = FIRST_PAUSE_MILLIS;
    private String lastProblem;

    Dialler(InetSocketAddress address, Handshake handshake) {
        this.address = address;
        this.handshake = handshake;
    }

    @Override
    public void run() {
        try {
            while (true) {
                attend();
                Thread.sleep(pauseMillis);
                pauseMillis = Math.min(2 * pauseMillis, LONGEST_PAUSE_MILLIS);
            }
        } catch (InterruptedException stopping) {
            Thread.currentThread().interrupt();
        }
    }

    private void attend() {
        try (var wire = new Wire()) {
            wire.open(address);
            news.add(new Welcomed(wire, handshake.greet(wire)));
            pauseMillis = FIRST_PAUSE_MILLIS;
            lastProblem = null;
            while (true) news.add(new Answered(wire.read("ops")));
        } catch (IOException | RuntimeException error) {
            news.add(new Lost());
            var problem = String.valueOf(error.getMessage());
            if (!problem.equals(lastProblem)) {
                LOG.warn("no runtime on port {}: {}; trying on", address.getPort(), problem);
            }
            lastProblem = problem;
        }
    }
}
