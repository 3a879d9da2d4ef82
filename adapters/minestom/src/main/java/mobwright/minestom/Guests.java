package mobwright.minestom;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import mobwright.bridge.Bridge;
import mobwright.bridge.Json;
import mobwright.journal.Journal;
import net.minestom.server.MinecraftServer;
import net.minestom.server.entity.GameMode;
import net.minestom.server.event.GlobalEventHandler;
import net.minestom.server.event.player.PlayerDisconnectEvent;
import net.minestom.server.event.player.PlayerSpawnEvent;
import net.minestom.server.event.trait.PlayerEvent;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Who is in a world, from their arrival until they leave. */
final class Guests {
    private static final Logger LOG = LoggerFactory.getLogger(Guests.class);
    private static final int PLACE_SAVING_TICKS = 100;

    private final GlobalEventHandler events = MinecraftServer.getGlobalEventHandler();
    private final Map<String, Guest> present = new ConcurrentHashMap<>();
    private final List<Consumer<Guest>> farewells = new ArrayList<>();
    private final Logins logins;
    private final Journal journal;
    private final Worlds worlds;
    private final Bridge bridge;
    private final Ops ops;

    Guests(Logins logins, Journal journal, Worlds worlds, Bridge bridge, Ops ops) {
        this.logins = logins;
        this.journal = journal;
        this.worlds = worlds;
        this.bridge = bridge;
        this.ops = ops;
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
        farewells.add(listener);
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
        for (var guest : all()) {
            if ((bridge.now() + guest.getEntityId()) % PLACE_SAVING_TICKS == 0) guest.savePlace();
            // Minestom leaves that to the player's own tick, which one in an unloaded chunk does not get.
            if (!guest.isOnline()) guest.remove();
        }
    }

    private void arrive(Guest guest) {
        if (!logins.confirm(guest)) return;
        guest.hasArrived = true;
        present.put(guest.id, guest);
        LOG.info("{} joined", guest.getUsername());
        bridge.report(guest.arrival().with("type", "arrived").with("newcomer", guest.isNewcomer()));
    }

    private void leave(Guest guest) {
        if (find(guest.id) != guest) return;
        guest.savePlace();
        journal.commit(() -> logins.release(guest));
        present.remove(guest.id);
        farewells.forEach(it -> it.accept(guest));
        LOG.info("{} left", guest.getUsername());
        bridge.report(guest.event("left"));
    }
}
