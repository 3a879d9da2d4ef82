package mobwright.minestom;

import java.io.IOException;
import java.util.List;
import mobwright.bridge.Bridge;
import mobwright.bridge.Handshake;
import net.minestom.server.Auth;
import net.minestom.server.MinecraftServer;
import net.minestom.server.timer.TaskSchedule;

/** A Minecraft server whose rules are Mobwright's. */
public final class Main {
    private static final List<String> CAPABILITIES = List.of("instances", "swap_hands", "fishing");

    private Main() {}

    public static void main(String[] arguments) {
        var defaults = System.getProperties();
        defaults.putIfAbsent("minestom.chunk-view-distance", "5");
        defaults.putIfAbsent("minestom.shutdown-on-signal", "false");
        try {
            start(Options.parse(arguments));
        } catch (IllegalArgumentException error) {
            System.err.println("error: " + error.getMessage() + "\n\n" + Options.USAGE);
            System.exit(2);
        } catch (IOException | IllegalStateException error) {
            System.err.println("error: the server cannot start: " + error.getMessage());
            Runtime.getRuntime().halt(1);
        }
    }

    private static void start(Options options) throws IOException {
        var server = MinecraftServer.init(options.online() ? new Auth.Online() : new Auth.Offline());
        var handshake = new Handshake(
                options.state().resolve("bridge.secret"), options.serverId(),
                Handshake.randomId(), MinecraftServer.VERSION_NAME, CAPABILITIES);
        var bridge = new Bridge(options.runtime(), handshake);
        var translator = new Translator(options, bridge);
        server.start(options.address());
        MinecraftServer.getSchedulerManager().submitTask(() -> {
            translator.tick();
            return TaskSchedule.nextTick();
        });
        Runtime.getRuntime().addShutdownHook(new Thread(translator::stop));
    }
}
