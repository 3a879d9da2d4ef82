package mobwright.minestom;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import mobwright.anvil.SavedWorld;
import mobwright.bridge.Bridge;
import mobwright.bridge.Json;
import mobwright.journal.Journal;
import net.kyori.adventure.nbt.BinaryTagIO;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.instance.Chunk;
import net.minestom.server.instance.ChunkLoader;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.InstanceContainer;
import net.minestom.server.instance.LightingChunk;
import net.minestom.server.instance.Weather;
import net.minestom.server.instance.generator.Generator;
import net.minestom.server.tag.Tag;
import net.minestom.server.timer.TaskSchedule;
import org.slf4j.Logger;
import org.slf4j.LoggerFactory;

/** Every world by its name, and the lasting ones: the hall, the wilds and the operator's. */
final class Worlds {
    private static final Logger LOG = LoggerFactory.getLogger(Worlds.class);
    private static final String WILDS = "wilds";
    private static final int NOON = 6000;
    private static final Tag<String> NAME = Tag.Transient("mobwright:world");

    private final Map<String, World> byName = new ConcurrentHashMap<>();
    private final StateFolder state;
    private final Bridge bridge;
    private final World wilds;
    private volatile World hall;

    Worlds(StateFolder state, Journal journal, Bridge bridge, Ops ops) throws IOException {
        this.state = state;
        this.bridge = bridge;
        var regions = new Regions(Files.createDirectories(state.worlds().resolve(WILDS)).resolve(Environment.NORMAL.regions), state.scratch());
        wilds = new World(WILDS, World.Kind.WILDS, instance(Environment.NORMAL, regions, new Wilds()), Wilds.SPAWN, true);
        add(wilds);
        journal.add(WILDS, new WildsFiles(wilds, regions));
        ops.on("time_of_day_set", op -> {
            if (named(op) instanceof World world) world.instance.setTime(op.whole("time"));
        });
        ops.on("weather_set", this::setWeather);
    }

    /** {@code environments} has the dimension that a content package gives its world. */
    void addOperatorsOwn(Json environments) {
        try {
            for (var folder : Folders.children(state.worlds())) {
                var name = folder.getFileName().toString();
                if (!name.equals(WILDS) && Files.isDirectory(folder)) visit(folder, name, Environment.named(environments.text(name)));
            }
        } catch (IOException error) {
            LOG.error("{} cannot be listed: {}", state.worlds(), error.toString());
        }
    }

    private void visit(Path folder, String name, Environment expected) {
        try {
            if (expected.orAnyIn(folder) instanceof Environment found) {
                var spawn = spawnOf(folder);
                add(new World(name, World.Kind.VISITED, instance(found, new SavedWorld(folder.resolve(found.regions)), null), spawn, false));
            } else {
                LOG.warn("{} is skipped: it has no chunks in region, DIM-1/region or DIM1/region", folder);
            }
        } catch (IOException error) {
            LOG.warn("{} is skipped, since it cannot be read: {}", folder, error.toString());
        }
    }

    /** Where the loader has no chunk, the generator makes one. Either may be null. */
    static InstanceContainer instance(Environment environment, ChunkLoader loader, Generator generator) {
        var instance = MinecraftServer.getInstanceManager().createInstanceContainer(environment.type, loader == null ? ChunkLoader.noop() : loader);
        instance.setChunkSupplier(LightingChunk::new);
        instance.setGenerator(generator);
        instance.setTime(NOON);
        instance.setTimeRate(0);
        return instance;
    }

    private static Pos spawnOf(Path folder) throws IOException {
        var file = folder.resolve("level.dat");
        if (!Files.exists(file)) return Wilds.SPAWN;
        var level = BinaryTagIO.unlimitedReader().read(file, BinaryTagIO.Compression.GZIP).getCompound("Data");
        var since1219 = level.getCompound("spawn").getIntArray("pos");
        return since1219.length == 3
                ? new Pos(since1219[0] + 0.5, since1219[1], since1219[2] + 0.5)
                : new Pos(level.getInt("SpawnX") + 0.5, level.getInt("SpawnY"), level.getInt("SpawnZ") + 0.5);
    }

    void add(World world) {
        world.instance.setTag(NAME, world.name);
        byName.put(world.name, world);
    }

    void forget(World world) {
        byName.remove(world.name, world);
    }

    World wilds() {
        return wilds;
    }

    /** Null until the runtime has first described it. */
    World hall() {
        return hall;
    }

    void buildHall(Json plan) {
        var spawn = plan.part("spawn");
        var instance = instance(Environment.NORMAL, null, new Rooms(plan.parts("rooms")));
        var built = new World(spawn.text("world"), World.Kind.HALL, instance, Formats.pos(spawn), false);
        add(built);
        for (var sign : plan.parts("signs")) {
            Labels.floating(Formats.text(sign, "text")).setInstance(instance, Formats.pos(sign.part("location")));
        }
        hall = built;
    }

    /** The one in the field `world`, or null. */
    World named(Json json) {
        return byName.get(json.text("world"));
    }

    World of(Instance instance) {
        var name = instance == null ? null : instance.getTag(NAME);
        return name == null ? null : byName.get(name);
    }

    Collection<World> all() {
        return List.copyOf(byName.values());
    }

    void introduce() {
        for (var world : all()) {
            if (world.kind != World.Kind.COPY) {
                bridge.report(Json.event("world_loaded").with("world", world.name)
                        .with("spawn", world.location(world.spawn))
                        .with("wild", world.kind == World.Kind.WILDS));
            }
            for (var chunk : world.instance.getChunks()) tellOf("chunk_loaded", chunk);
        }
    }

    /** Only where blocks can be placed does the runtime keep anything for a chunk. */
    void tellOf(String type, Chunk chunk) {
        if (of(chunk.getInstance()) instanceof World world && world.allowsBuilding) {
            var where = new Json().with("world", world.name).with("x", chunk.getChunkX());
            bridge.report(Json.event(type).with("chunk", where.with("z", chunk.getChunkZ())));
        }
    }

    private void setWeather(Json op) {
        if (!(named(op) instanceof World world)) return;
        var weather = switch (op.text("weather")) {
            case "RAIN" -> Weather.RAIN;
            case "THUNDER" -> Weather.THUNDER;
            default -> Weather.CLEAR;
        };
        world.instance.setWeather(weather);
        world.instance.scheduler().buildTask(() -> {
            if (world.instance.getWeather().equals(weather)) world.instance.setWeather(Weather.CLEAR);
        }).delay(TaskSchedule.tick(Math.max(1, op.count("ticks")))).schedule();
    }
}
