package mobwright.minestom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Map;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import net.kyori.adventure.text.Component;
import net.minestom.server.Auth;
import net.minestom.server.MinecraftServer;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.event.player.AsyncPlayerPreLoginEvent;
import net.minestom.server.event.server.ServerListPingEvent;
import net.minestom.server.network.player.GameProfile;
import net.minestom.server.ping.Status;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Admits players or turns them away. One who is admitted holds their file until they are released. */
final class Logins {
    private static final Logger LOG = LoggerFactory.getLogger(Logins.class);
    private static final int RELEASE_SECONDS = 10;

    private final Map<String, Guest> admitted = new ConcurrentHashMap<>();
    private final Options options;
    private final Access access;
    private final PlayerFiles files;
    private final Worlds worlds;

    Logins(Options options, Access access, PlayerFiles files, Worlds worlds) {
        this.options = options;
        this.access = access;
        this.files = files;
        this.worlds = worlds;
        MinecraftServer.getConnectionManager().setPlayerProvider(Guest::new);
        MinecraftServer.getGlobalEventHandler()
                .addListener(AsyncPlayerPreLoginEvent.class, this::identify)
                .addListener(AsyncPlayerConfigurationEvent.class, this::admit)
                .addListener(ServerListPingEvent.class, event -> event.setStatus(Status.builder()
                        .description(Component.text("Mobwright")).playerInfo(admitted.size(), options.maxPlayers()).build()));
    }

    /** Whether they may enter the world. A ban or a {@code deop} may have come while they were joining. */
    boolean confirm(Guest guest) {
        if (admitted.get(guest.id) != guest || !guest.isOnline()) return false;
        if (access.refusal(guest.account()) instanceof String refusal) {
            guest.kick(refusal);
            return false;
        }
        guest.operator = access.isOperator(guest.account());
        access.noteArrival(guest.account());
        return true;
    }

    void release(Guest guest) {
        admitted.remove(guest.id, guest);
        guest.released.complete(null);
    }

    /** Minestom has no event for a connection that drops between configuration and spawn. */
    void tick() {
        for (var guest : admitted.values()) {
            if (!guest.isOnline() && !guest.hasArrived) release(guest);
        }
    }

    /** An offline client names its own UUID, so it gets the one that Minecraft's server would give. */
    private void identify(AsyncPlayerPreLoginEvent event) {
        if (!(options.auth() instanceof Auth.Offline)) return;
        var name = event.getGameProfile().name();
        event.setGameProfile(new GameProfile(UUID.nameUUIDFromBytes(("OfflinePlayer:" + name).getBytes(UTF_8)), name));
    }

    private void admit(AsyncPlayerConfigurationEvent event) {
        var guest = (Guest) event.getPlayer();
        if (admitted.get(guest.id) instanceof Guest last && access.refusal(guest.account()) == null) {
            // As in Minecraft, since the old connection may be one that has gone silent.
            if (last.isOnline()) last.kick("You logged in from another location.");
            last.released.copy().completeOnTimeout(null, RELEASE_SECONDS, TimeUnit.SECONDS).join();
        }
        if (reserve(guest) instanceof String refusal) {
            guest.kick(refusal);
            return;
        }
        try {
            guest.restore(files.read(guest.id).join(), worlds);
            event.setSpawningInstance(guest.world().instance);
        } catch (RuntimeException error) {
            LOG.error("{} cannot be read, and is left as it is: {}", files.fileOf(guest.id), error.getMessage());
            guest.kick("Your inventory cannot be read. Tell the server's operator.");
        }
    }

    /** Returns why not, or null if they now have a place. */
    private synchronized String reserve(Guest guest) {
        if (worlds.hall() == null) return "The server is waiting for `mobwright serve`. Try again in a moment.";
        if (access.refusal(guest.account()) instanceof String refusal) return refusal;
        if (admitted.containsKey(guest.id)) return "You are on this server already.";
        if (admitted.size() >= options.maxPlayers() && !access.isOperator(guest.account())) return "The server is full.";
        admitted.put(guest.id, guest);
        return null;
    }
}
