package mobwright.minestom;

import java.io.IOException;
import java.util.Collection;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import mobwright.bridge.Bridge;
import mobwright.bridge.Handshake;
import mobwright.bridge.Json;
import mobwright.journal.Journal;
import mobwright.journal.StoredBacklog;
import net.kyori.adventure.text.Component;
import net.kyori.adventure.text.format.NamedTextColor;
import net.minestom.server.MinecraftServer;
import net.minestom.server.event.instance.InstanceChunkLoadEvent;
import net.minestom.server.event.instance.InstanceChunkUnloadEvent;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Wires the parts together. Minestom ticks on one thread at a time, so they need no locks. */
final class Translator implements Bridge.Adapter {
    private static final Logger LOG = LoggerFactory.getLogger(Translator.class);
    private static final List<String> CAPABILITIES = List.of("instances", "swap_hands", "fishing");
    private static final int STOP_TICKS = 60;
    private static final int STOP_SECONDS = 20;
    /** For the last packets to reach the players. */
    private static final int FAREWELL_MILLIS = 100;

    private final Ops ops = new Ops();
    private final CountDownLatch stopped = new CountDownLatch(1);
    private final Options options;
    /** Kept, so that its lock is. */
    private final StateFolder state;
    private final Connections connections;
    private final Bridge bridge;
    private final Logins logins;
    private final Saving saving;
    private final Ground ground;
    private final RateLimits rateLimits;
    private final Enchantments enchantments;
    private final Worlds worlds;
    private final Copies copies;
    private final Sections sections;
    private final Guests guests;
    private final Inventories inventories;
    private final Movement movement;
    private final Vitals vitals;
    private final Puppets puppets;
    private final Labels labels;
    private final Screens screens;
    private final Spectacle spectacle;
    private final Commands commands;
    private final Controls controls;
    private final Wielding wielding;
    private final Angling angling;
    private final Blocks blocks;
    private volatile boolean stopping;
    private int stoppingTicks;
    private boolean finishing;

    Translator(Options options, StateFolder state) throws IOException {
        this.options = options;
        this.state = state;
        connections = new Connections(options);
        var journal = new Journal(state.journal());
        var backlog = new StoredBacklog(journal, state.tables().resolve("unpaid-events.json"));
        bridge = new Bridge(options.runtime(), new Handshake(state.secret(), options.serverId(),
                Handshake.randomId(), backlog.stream(), MinecraftServer.VERSION_NAME, CAPABILITIES), backlog);
        worlds = new Worlds(state, journal, bridge, ops);
        copies = new Copies(options.data(), worlds, bridge, ops);
        sections = new Sections(worlds, bridge, ops);
        var access = new Access(journal, state.tables(), options);
        var files = new PlayerFiles(state.players(), journal, this::present);
        logins = new Logins(options, access, files, worlds);
        guests = new Guests(logins, journal, worlds, bridge, ops);
        inventories = new Inventories(guests, bridge);
        movement = new Movement(guests, bridge);
        vitals = new Vitals(guests);
        puppets = new Puppets(worlds, guests, ops);
        new Looks(puppets);
        labels = new Labels(guests, puppets);
        screens = new Screens(guests, bridge, ops);
        spectacle = new Spectacle(worlds, guests, ops);
        rateLimits = new RateLimits(guests);
        var own = Stream.of(new Moderation(access, guests, bridge, options.maxPlayers()).commands(), new Cheats(guests, bridge).commands());
        commands = new Commands(guests, own.flatMap(List::stream).toList(), rateLimits, journal, bridge, ops);
        new Menus(guests, commands);
        controls = new Controls(guests, movement, bridge);
        wielding = new Wielding(guests, movement, bridge);
        angling = new Angling(guests, bridge);
        blocks = new Blocks(worlds, guests, bridge, ops);
        ground = new Ground(journal, state.tables().resolve("ground.json"), worlds, guests);
        enchantments = new Enchantments(guests);
        saving = new Saving(journal, guests, worlds);
        new MoveChecks(guests, bridge);
        Dragons.install();
        journal.recover();
        MinecraftServer.getGlobalEventHandler()
                .addListener(InstanceChunkLoadEvent.class, event -> worlds.tellOf("chunk_loaded", event.getChunk()))
                .addListener(InstanceChunkUnloadEvent.class, event -> worlds.tellOf("chunk_unloaded", event.getChunk()));
    }

    private Collection<Guest> present() {
        return guests.all();
    }

    void open() {
        connections.open();
        Terminal.read(commands, options.supervised());
    }

    void endTick() {
        try {
            saving.endTick(bridge.now());
        } catch (RuntimeException error) {
            LOG.error("a commit failed", error);
        }
    }

    void tick() {
        try {
            bridge.tick(this);
            if (stopping) wrapUp();
        } catch (RuntimeException error) {
            LOG.error("a tick failed", error);
        }
    }

    @Override
    public void welcomed(Json welcome, boolean fresh) {
        var first = worlds.hall() == null;
        if (first) {
            worlds.addOperatorsOwn(welcome.part("environments"));
            worlds.buildHall(welcome.part("hall"));
        }
        if (fresh) forgetTheLastRuntime();
        guests.introduce();
        worlds.introduce();
        copies.introduce();
        movement.forget();
        commands.declare(welcome.texts("commands"));
        if (first) LOG.info("ready: join at {}:{}", options.address().getHostString(), connections.port());
    }

    private void forgetTheLastRuntime() {
        puppets.removeAll();
        labels.removeAll();
        sections.forget();
        blocks.endTemporary();
        guests.sendHomeFromCopies();
        copies.abandonAll();
        for (var guest : guests.all()) {
            screens.clear(guest);
            vitals.reset(guest);
            controls.release(guest);
            wielding.release(guest);
            Looks.reset(guest);
        }
    }

    @Override
    public void carryOut(Json op) {
        ops.carryOut(op);
    }

    @Override
    public void look() {
        inventories.tick();
        movement.tick();
        wielding.tick();
        angling.tick();
        sections.tick();
        labels.tick();
        screens.tick();
        spectacle.tick();
        enchantments.tick();
        guests.tick();
        logins.tick();
        ground.tick(bridge.now());
        rateLimits.tick(bridge.now());
        connections.tick(bridge.now());
    }

    @Override
    public void stalled(boolean stalled) {
        var news = stalled
                ? Component.text("The rules have paused, so mobs stand still." + (bridge.canKeep() ? " What you gather will count." : ""), NamedTextColor.YELLOW)
                : Component.text("The rules are running again.", NamedTextColor.GREEN);
        guests.all().forEach(guest -> guest.sendMessage(news));
    }

    /** Called on a signal's thread. */
    void stop() {
        stopping = true;
        try {
            if (!stopped.await(STOP_SECONDS, TimeUnit.SECONDS)) LOG.error("the server did not finish saving");
        } catch (InterruptedException error) {
            Thread.currentThread().interrupt();
        }
    }

    /** The runtime gets a moment to save what was last gathered, while its players are still here. */
    private void wrapUp() {
        if (finishing || (bridge.hasKeptEvents() && ++stoppingTicks < STOP_TICKS)) return;
        finishing = true;
        var saved = saving.finish();
        guests.all().forEach(guest -> guest.kick("The server has stopped."));
        saved.whenCompleteAsync((_, error) -> {
            if (error == null) LOG.info("inventories and the wilds are saved");
            stopped.countDown();
        }, CompletableFuture.delayedExecutor(FAREWELL_MILLIS, TimeUnit.MILLISECONDS));
    }
}
