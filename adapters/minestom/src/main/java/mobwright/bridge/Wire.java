package mobwright.bridge;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.gson.JsonParseException;
import java.io.BufferedInputStream;
import java.io.ByteArrayOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.io.InputStream;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;

/** One connection, as frames. Sending never waits. */
final class Wire implements AutoCloseable {
    private static final int MAX_FRAME_BYTES = 4 * 1024 * 1024;
    private static final int GREETING_MILLIS = 15_000;

    private final Socket socket = new Socket();
    private final ExecutorService writer =
            Executors.newSingleThreadExecutor(Thread.ofVirtual().factory());
    private InputStream in;

    void open(InetSocketAddress address) throws IOException {
        socket.connect(address, GREETING_MILLIS);
        socket.setTcpNoDelay(true);
        socket.setSoTimeout(GREETING_MILLIS);
        in = new BufferedInputStream(socket.getInputStream());
    }

    void endGreeting() throws IOException {
        socket.setSoTimeout(0);
    }

    Json read(String kind) throws IOException {
        var line = new ByteArrayOutputStream();
        for (int next; (next = in.read()) != '\n'; line.write(next)) {
            if (next < 0) throw new EOFException("the connection was closed");
            if (line.size() >= MAX_FRAME_BYTES) throw new IOException("a frame is too long");
        }
        try {
            var frame = Json.parse(line.toString(UTF_8));
            if (kind.equals(frame.text("t"))) return frame;
            throw new IOException(
                    frame.has("reason") ? "refused: " + frame.text("reason") : "expected " + kind);
        } catch (JsonParseException | IllegalStateException error) {
            throw new IOException("a frame is not a JSON object", error);
        }
    }

    void send(Json frame) {
        try {
            writer.execute(() -> write(frame));
        } catch (RejectedExecutionException closed) {
            // The reader reports the loss.
        }
    }

    private void write(Json frame) {
        try {
            socket.getOutputStream().write((frame + "\n").getBytes(UTF_8));
        } catch (IOException error) {
            close();
        }
    }

    @Override
    public void close() {
        writer.shutdown();
        try {
            socket.close();
        } catch (IOException alreadyBroken) {
            // Nothing is left to release.
        }
    }
}
