package mobwright.minestom;

import java.net.InetSocketAddress;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;

/** The command line. */
record Options(
        InetSocketAddress address,
        InetSocketAddress runtime,
        String serverId,
        Path state,
        Path data,
        boolean online,
        Set<String> operators) {
    static final String USAGE = """
            --state DIR       The runtime's state folder, with its secret (./mobwright-state)
            --data DIR        The data folder, for its world_blueprints
            --host ADDRESS    Where players join (127.0.0.1). Any other needs --online
            --port N          (25565)
            --online          Have Mojang vouch for each player
            --op NAME         An administrator, by name or UUID; repeatable
            --bridge-port N   The runtime's port on this machine (25580)
            --server-id NAME  database.server in mobwright.yml (main)""";

    private static final String LOOPBACK = "127.0.0.1";

    static Options parse(String... arguments) {
        String host = LOOPBACK, serverId = "main";
        int port = 25565, bridgePort = 25580;
        Path state = Path.of("mobwright-state"), data = null;
        var online = false;
        var operators = new HashSet<String>();
        for (var words = List.of(arguments).iterator(); words.hasNext(); ) {
            var flag = words.next();
            if (flag.equals("--online")) {
                online = true;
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
                case "--port" -> port = Integer.parseInt(value);
                case "--op" -> operators.add(value.toLowerCase(Locale.ROOT));
                case "--bridge-port" -> bridgePort = Integer.parseInt(value);
                case "--server-id" -> serverId = value;
                default -> throw new IllegalArgumentException(flag + " is not a flag");
            }
        }
        var address = new InetSocketAddress(host, port);
        if (address.isUnresolved()) throw new IllegalArgumentException(host + " is no address");
        if (!online && !address.getAddress().isLoopbackAddress()) {
            throw new IllegalArgumentException(
                    "anyone who reaches " + host + " could play as anyone else; add --online");
        }
        var runtime = new InetSocketAddress(LOOPBACK, bridgePort);
        return new Options(address, runtime, serverId, state, data, online, operators);
    }
}
