package mobwright.minestom;

import java.io.IOException;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import net.minestom.server.Auth;

/** The command line. */
record Options(
        InetSocketAddress address,
        InetSocketAddress runtime,
        String serverId,
        Path state,
        Path data,
        Auth auth,
        Set<String> operators,
        int maxPlayers,
        boolean supervised) {
    static final String USAGE = """
            --state DIR             The runtime's state folder, with its secret (./mobwright-state)
            --data DIR              The data folder, for its world_blueprints
            --host ADDRESS          Where players join (127.0.0.1). Any other needs one of the next two
            --online                Have Mojang vouch for each player
            --velocity-secret FILE  Have a Velocity proxy with this forwarding.secret vouch for them
            --port N                (25565)
            --max-players N         (100)
            --op NAME               An operator, by name or UUID; repeatable
            --bridge-port N         The runtime's port on this machine (25580)
            --server-id NAME        database.server in mobwright.yml (main)
            --supervised            Save and stop when standard input is closed""";

    private static final String LOOPBACK = "127.0.0.1";

    static Options parse(String... arguments) {
        String host = LOOPBACK, serverId = "main";
        int port = 25565, bridgePort = 25580, maxPlayers = 100;
        Path state = Path.of("mobwright-state"), data = null, velocitySecret = null;
        var switches = new HashSet<String>();
        var operators = new HashSet<String>();
        for (var words = List.of(arguments).iterator(); words.hasNext(); ) {
            var flag = words.next();
            if (flag.equals("--online") || flag.equals("--supervised")) {
                switches.add(flag);
                continue;
            }
            if (!USAGE.contains(flag + " ") || !words.hasNext()) {
                throw new IllegalArgumentException(flag + " is not a flag with its value");
            }
            var value = words.next();
            switch (flag) {
                case "--state" -> state = Path.of(value);
                case "--data" -> data = Path.of(value);
                case "--host" -> host = value;
                case "--velocity-secret" -> velocitySecret = Path.of(value);
                case "--port" -> port = Integer.parseInt(value);
                case "--max-players" -> maxPlayers = Integer.parseInt(value);
                case "--op" -> operators.add(value);
                case "--bridge-port" -> bridgePort = Integer.parseInt(value);
                case "--server-id" -> serverId = value;
                default -> throw new IllegalArgumentException(flag + " is not a flag");
            }
        }
        var auth = auth(switches.contains("--online"), velocitySecret);
        var address = new InetSocketAddress(host, port);
        if (address.isUnresolved()) throw new IllegalArgumentException(host + " is no address");
        if (auth instanceof Auth.Offline && !address.getAddress().isLoopbackAddress()) {
            throw new IllegalArgumentException(
                    "anyone who reaches " + host + " could play as anyone else; add --online or --velocity-secret");
        }
        var runtime = new InetSocketAddress(LOOPBACK, bridgePort);
        return new Options(address, runtime, serverId, state, data, auth, operators, maxPlayers, switches.contains("--supervised"));
    }

    /** Who gives players their UUIDs. Each gives other ones. */
    String authority() {
        return auth.getClass().getSimpleName();
    }

    private static Auth auth(boolean online, Path velocitySecret) {
        if (velocitySecret == null) return online ? new Auth.Online() : new Auth.Offline();
        if (online) throw new IllegalArgumentException("behind Velocity it is the proxy that asks Mojang; leave out --online");
        try {
            // As Velocity reads it.
            var secret = String.join("", Files.readAllLines(velocitySecret));
            if (secret.isBlank()) throw new IllegalArgumentException(velocitySecret + " is empty; copy the proxy's forwarding.secret");
            return new Auth.Velocity(secret);
        } catch (IOException error) {
            throw new IllegalArgumentException(velocitySecret + " cannot be read as UTF-8 text: " + error, error);
        }
    }
}
