package mobwright.minestom;

import java.io.IOException;
import java.io.OutputStream;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.StandardSocketOptions;
import java.nio.channels.Channels;
import java.nio.channels.ServerSocketChannel;
import java.nio.channels.SocketChannel;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.locks.LockSupport;
import net.minestom.server.Auth;
import net.minestom.server.network.packet.PacketVanilla;
import net.minestom.server.network.player.PlayerSocketConnection;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/**
 * The port that players join. Minestom's own keeps any number of silent connections for ever. Here,
 * the oldest that has not joined makes room for a new one, so a flood cannot hold the door shut.
 */
final class Connections {
    private static final Logger LOG = LoggerFactory.getLogger(Connections.class);
    private static final int MOST_JOINING = 512;
    private static final int MOST_JOINING_FROM_ONE_ADDRESS = 64;
    private static final Duration TIME_TO_JOIN = Duration.ofSeconds(30);
    private static final Duration PAUSE_AFTER_FAILURE = Duration.ofSeconds(1);
    private static final int SWEEP_TICKS = 20;

    private final ServerSocketChannel port = ServerSocketChannel.open();
    private final List<Line> lines = new ArrayList<>();
    private final int mostFromOneAddress;

    Connections(Options options) throws IOException {
        mostFromOneAddress = options.auth() instanceof Auth.Velocity ? MOST_JOINING : MOST_JOINING_FROM_ONE_ADDRESS;
        try {
            port.bind(options.address(), MOST_JOINING);
        } catch (IOException error) {
            var problem = "port " + options.address().getPort() + " cannot be used (" + error.getMessage() + ")";
            throw new IOException(problem + "; choose another with --port", error);
        }
    }

    int port() {
        return port.socket().getLocalPort();
    }

    void open() {
        Thread.ofPlatform().daemon().name("connections").start(() -> {
            while (port.isOpen()) {
                try {
                    add(new Line(port.accept()));
                } catch (IOException error) {
                    LOG.warn("a connection cannot be accepted: {}", error.getMessage());
                    LockSupport.parkNanos(PAUSE_AFTER_FAILURE.toNanos());
                }
            }
        });
    }

    synchronized void tick(long now) {
        if (now % SWEEP_TICKS != 0) return;
        for (var line : lines) {
            // A sweep later, so that a client which still reads is told why it was kicked.
            if (line.wasOffline || (line.isJoining() && System.nanoTime() - line.openedNanos > TIME_TO_JOIN.toNanos())) line.close();
            line.wasOffline = !line.connection.isOnline();
        }
        lines.removeIf(Line::isClosed);
    }

    private synchronized void add(Line line) {
        lines.removeIf(Line::isClosed);
        var joining = lines.stream().filter(Line::isJoining).toList();
        var neighbours = joining.stream().filter(it -> it.address.equals(line.address)).toList();
        if (neighbours.size() >= mostFromOneAddress) neighbours.getFirst().close();
        else if (joining.size() >= MOST_JOINING) joining.getFirst().close();
        lines.add(line);
        line.start();
    }

    private static final class Line {
        private final long openedNanos = System.nanoTime();
        private final Thread reader = Thread.ofVirtual().unstarted(() -> Faults.rethrowing(this::read));
        private final Thread writer = Thread.ofVirtual().unstarted(this::write);
        private final InetAddress address;
        private final PlayerSocketConnection connection;
        private boolean wasOffline;

        Line(SocketChannel channel) {
            address = channel.socket().getInetAddress();
            connection = new PlayerSocketConnection(channel, new InetSocketAddress(address, channel.socket().getPort()), reader, writer);
        }

        void start() {
            writer.start();
            reader.start();
        }

        boolean isJoining() {
            return !(connection.getPlayer() instanceof Guest guest && guest.hasArrived);
        }

        boolean isClosed() {
            return !connection.getChannel().isOpen();
        }

        /** What strangers send is not logged, or they could fill the log. */
        private void read() {
            try {
                connection.getChannel().setOption(StandardSocketOptions.TCP_NODELAY, true);
                while (connection.isOnline()) connection.read(PacketVanilla.CLIENT_PACKET_PARSER);
            } catch (IOException | RuntimeException error) {
                if (error instanceof RuntimeException && !isJoining()) {
                    LOG.warn("a packet of {} cannot be read: {}", connection.getIdentifier(), error.toString());
                }
            } finally {
                connection.disconnect();
                drain();
            }
        }

        /** Closing a socket that has unread bytes resets it, and the client would lose its reason for a kick. */
        private void drain() {
            try {
                Channels.newInputStream(connection.getChannel()).transferTo(OutputStream.nullOutputStream());
                writer.join();
            } catch (IOException | InterruptedException gone) {
                LOG.debug("a connection has broken", gone);
            }
            close();
        }

        private void write() {
            try {
                while (connection.isOnline()) connection.flushSync();
                connection.flushSync();
                connection.getChannel().shutdownOutput();
            } catch (IOException gone) {
                close();
            }
        }

        void close() {
            connection.disconnect();
            try {
                connection.getChannel().close();
            } catch (IOException alreadyBroken) {
                LOG.debug("a connection was broken already", alreadyBroken);
            }
        }
    }
}
