package mobwright.minestom;

import java.io.BufferedReader;
import java.io.InputStreamReader;
import net.minestom.server.MinecraftServer;

/** Standard input, whose lines are commands with every permission. */
final class Terminal {
    private Terminal() {}

    static void read(Commands commands, boolean stopsAtEnd) {
        Thread.ofPlatform().daemon().name("terminal").start(() -> {
            new BufferedReader(new InputStreamReader(System.in)).lines().map(String::strip).forEach(line -> {
                if (line.matches("/?stop")) System.exit(0);
                if (!line.isEmpty()) MinecraftServer.getSchedulerManager().scheduleNextTick(() -> commands.run(null, line));
            });
            if (stopsAtEnd) System.exit(0);
        });
    }
}
