package mobwright.minestom;

import java.io.IOException;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.TimeUnit;
import mobwright.bridge.Bridge;
import mobwright.bridge.Json;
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
    private static final int STOP_TICKS = 60;
    private static final int STOP_SECONDS = 20;

    private final Ops ops = new Ops();
    private final CountDownLatch stopped = new CountDownLatch(1);
    private final Bridge bridge;
    private final PlayerFiles files;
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

    Translator(Options options, Bridge bridge) throws IOException {
        this.bridge = bridge;
        files = new PlayerFiles(options.state().resolve("players"));
        worlds = new Worlds(options.state().resolve("worlds"), bridge, ops);
        copies = new Copies(options.state().resolve("instances"), options.data(), worlds, bridge, ops);
        sections = new Sections(worlds, bridge, ops);
        guests = new Guests(options, files, worlds, bridge, ops);
        inventories = new Inventories(guests, bridge);
        movement = new Movement(guests, bridge);
        vitals = new Vitals(guests);
        puppets = new Puppets(worlds, guests, ops);
        new Looks(puppets);
        labels = new Labels(guests, puppets);
        screens = new Screens(guests, bridge, ops);
        spectacle = new Spectacle(worlds, guests, ops);
        commands = new Commands(guests, bridge, ops);
        new Menus(guests, commands);
        controls = new Controls(guests, movement, bridge);
        wielding = new Wielding(guests, movement, bridge);
        angling = new Angling(guests, bridge);
        blocks = new Blocks(worlds, guests, bridge, ops);
        MinecraftServer.getGlobalEventHandler()
                .addListener(InstanceChunkLoadEvent.class, event -> worlds.tellOf("chunk_loaded", event.getChunk()))
                .addListener(InstanceChunkUnloadEvent.class, event -> worlds.tellOf("chunk_unloaded", event.getChunk()));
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
        if (first) worlds.buildHall(welcome.part("hall"));
        if (fresh) forgetTheLastRuntime();
        guests.introduce();
        worlds.introduce();
        copies.introduce();
        movement.forget();
        commands.declare(welcome.texts("commands"));
        if (first) LOG.info("ready: join at {}:{}", MinecraftServer.getServer().getAddress(), MinecraftServer.getServer().getPort());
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
        guests.tick();
        worlds.tick();
    }

    @Override
    public void stalled(boolean stalled) {
        var news = stalled
                ? Component.text("The rules have paused, so mobs stand still. What you gather will count.", NamedTextColor.YELLOW)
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
        if (stopped.getCount() == 0 || (bridge.hasKeptEvents() && ++stoppingTicks < STOP_TICKS)) return;
        guests.all().forEach(guests::save);
        blocks.endTemporary();
        worlds.all().forEach(World::save);
        files.flush();
        guests.all().forEach(guest -> guest.kick("The server has stopped."));
        LOG.info("inventories and the wilds are saved");
        stopped.countDown();
    }
}
