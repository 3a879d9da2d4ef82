package mobwright.minestom;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import mobwright.bridge.Bridge;
import mobwright.bridge.Json;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.GameMode;
import net.minestom.server.event.GlobalEventHandler;
import net.minestom.server.event.player.AsyncPlayerConfigurationEvent;
import net.minestom.server.event.player.AsyncPlayerPreLoginEvent;
import net.minestom.server.event.player.PlayerDisconnectEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.event.trait.PlayerEvent;
import net.minestom.server.network.player.GameProfile;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Who is online: logging in and out, and saving. */
final class Guests {
    private static final Logger LOG = LoggerFactory.getLogger(Guests.class);
    private static final int SAVE_TICKS = 100;

    private final GlobalEventHandler events = MinecraftServer.getGlobalEventHandler();
    private final Map<String, Guest> present = new ConcurrentHashMap<>();
    /** From the login on, so that nobody's file is ever held twice. */
    private final Map<UUID, Guest> admitted = new ConcurrentHashMap<>();
    private final Options options;
    private final PlayerFiles files;
    private final Worlds worlds;
    private final Bridge bridge;
    private final Ops ops;

    Guests(Options options, PlayerFiles files, Worlds worlds, Bridge bridge, Ops ops) {
        this.options = options;
        this.files = files;
        this.worlds = worlds;
        this.bridge = bridge;
        this.ops = ops;
        MinecraftServer.getConnectionManager().setPlayerProvider(Guest::new);
        events.addListener(AsyncPlayerPreLoginEvent.class, this::identify);
        events.addListener(AsyncPlayerConfigurationEvent.class, this::admit);
        events.addListener(PlayerSpawnEvent.class, event -> {
            if (event.isFirstSpawn()) arrive((Guest) event.getPlayer());
        });
        events.addListener(PlayerDisconnectEvent.class, event -> leave((Guest) event.getPlayer()));
        onOp("game_mode_set", "player", (guest, op) -> guest.setGameMode(GameMode.valueOf(op.text("game_mode"))));
        onOp("teleported", "entity", (guest, op) -> {
            var to = op.part("location");
            if (worlds.named(to) instanceof World world) guest.sendTo(world, Formats.pos(to));
            else LOG.warn("{} stays put, since there is no world {}", guest.getUsername(), to.text("world"));
        });
    }

    /** For an op whose {@code field} names a player who is here. */
    void onOp(String name, String field, BiConsumer<Guest, Json> taker) {
        ops.on(name, op -> {
            if (find(op.text(field)) instanceof Guest guest) taker.accept(guest, op);
        });
    }

    <E extends PlayerEvent> void on(Class<E> type, BiConsumer<Guest, E> listener) {
        events.addListener(type, event -> {
            if (event.getPlayer() instanceof Guest guest && find(guest.id) == guest) listener.accept(guest, event);
        });
    }

    void onLeaving(Consumer<Guest> listener) {
        events.addListener(PlayerDisconnectEvent.class, event -> listener.accept((Guest) event.getPlayer()));
    }

    Guest find(String id) {
        return id == null ? null : present.get(id);
    }

    Collection<Guest> all() {
        return List.copyOf(present.values());
    }

    void introduce() {
        bridge.report(Json.event("roster").with("players", all().stream().map(Guest::arrival).toList()));
    }

    void sendHomeFromCopies() {
        for (var guest : all()) {
            if (guest.world().kind == World.Kind.COPY) guest.sendTo(worlds.named(guest.home()), Formats.pos(guest.home()));
        }
    }

    void tick() {
        for (var guest : present.values()) {
            if (guest.inventoryChanged && (bridge.now() + guest.getEntityId()) % SAVE_TICKS == 0) save(guest);
        }
    }

    /** The inventory and the number of its last grant go in one write, and only then is that confirmed. */
    CompletableFuture<Void> save(Guest guest) {
        var grant = guest.lastGrant;
        guest.inventoryChanged = false;
        return files.write(guest.getUuid(), guest.saved()).whenComplete((_, error) -> {
            if (error != null) {
                guest.inventoryChanged = true;
                LOG.error("{} is not saved yet: {}", files.fileOf(guest.getUuid()), error.getMessage());
            } else if (grant > guest.savedGrant) {
                guest.savedGrant = grant;
                bridge.report(guest.event("grant_delivered").with("number", grant));
            }
        });
    }

    /** An offline client names its own UUID, so it gets the one that Minecraft's server would give. */
    private void identify(AsyncPlayerPreLoginEvent event) {
        if (options.online()) return;
        var name = event.getGameProfile().name();
        event.setGameProfile(new GameProfile(UUID.nameUUIDFromBytes(("OfflinePlayer:" + name).getBytes(UTF_8)), name));
    }

    private void admit(AsyncPlayerConfigurationEvent event) {
        var guest = (Guest) event.getPlayer();
        if (worlds.hall() == null) {
            guest.kick("The server is waiting for `mobwright serve`. Try again in a moment.");
        } else if (admitted.putIfAbsent(guest.getUuid(), guest) != null) {
            guest.kick("You are on this server already.");
        } else {
            try {
                guest.restore(files.read(guest.getUuid()).join(), worlds);
                guest.operator = options.operators().contains(guest.id)
                        || options.operators().contains(guest.getUsername().toLowerCase(Locale.ROOT));
                event.setSpawningInstance(guest.world().instance);
            } catch (RuntimeException error) {
                LOG.error("{} cannot be read, and is left as it is: {}", files.fileOf(guest.getUuid()), error.getMessage());
                guest.kick("Your inventory cannot be read. Tell the server's operator.");
            }
        }
    }

    private void arrive(Guest guest) {
        if (guest.isRemoved() || admitted.get(guest.getUuid()) != guest) return;
        present.put(guest.id, guest);
        LOG.info("{} joined", guest.getUsername());
        bridge.report(guest.arrival().with("type", "arrived"));
    }

    private void leave(Guest guest) {
        if (present.remove(guest.id, guest)) {
            save(guest);
            LOG.info("{} left", guest.getUsername());
            bridge.report(guest.event("left"));
        }
        admitted.remove(guest.getUuid(), guest);
    }
}
