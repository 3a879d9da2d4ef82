package mobwright.minestom;

import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.List;
import net.minestom.server.MinecraftServer;
import net.minestom.server.timer.ExecutionType;
import net.minestom.server.timer.TaskSchedule;

/** A Minecraft server whose rules are Mobwright's. */
public final class Main {
    private static final int SETTLING_TICKS = 5;

    private Main() {}

    public static void main(String[] arguments) {
        var defaults = System.getProperties();
        defaults.putIfAbsent("minestom.chunk-view-distance", "5");
        defaults.putIfAbsent("minestom.shutdown-on-signal", "false");
        try {
            start(Options.parse(arguments));
        } catch (IllegalArgumentException error) {
            System.err.println("error: " + error.getMessage() + (List.of(arguments).contains("--supervised") ? "" : "\n\n" + Options.USAGE));
            Runtime.getRuntime().halt(2);
        } catch (IOException | IllegalStateException error) {
            System.err.println("error: the server cannot start: " + error.getMessage());
            Runtime.getRuntime().halt(1);
        }
    }

    private static void start(Options options) throws IOException {
        var server = MinecraftServer.init(options.auth());
        Faults.install();
        var translator = new Translator(options, StateFolder.claim(options.state()));
        // Minestom ticks only once it has opened a port of its own, but players use that of `Connections`.
        server.start(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
        var scheduler = MinecraftServer.getSchedulerManager();
        scheduler.buildTask(MinecraftServer.getServer()::stop).delay(TaskSchedule.tick(SETTLING_TICKS)).schedule();
        scheduler.buildTask(translator::tick).repeat(TaskSchedule.nextTick()).schedule();
        scheduler.buildTask(translator::endTick).executionType(ExecutionType.TICK_END).repeat(TaskSchedule.nextTick()).schedule();
        Runtime.getRuntime().addShutdownHook(new Thread(translator::stop));
        translator.open();
    }
}
