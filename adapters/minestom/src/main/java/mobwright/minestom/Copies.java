package mobwright.minestom;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import mobwright.anvil.SavedWorld;
import mobwright.bridge.Bridge;
import mobwright.bridge.Json;
import net.minestom.server.MinecraftServer;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.instance.InstanceContainer;

/** One world for each instance of a dungeon or a trial, from its blueprint or from its rooms. */
final class Copies {
    private final Path data;
    private final Worlds worlds;
    private final Bridge bridge;
    private int generation;

    Copies(Path data, Worlds worlds, Bridge bridge, Ops ops) {
        this.data = data;
        this.worlds = worlds;
        this.bridge = bridge;
        ops.on("copy_wanted", this::copy);
        ops.on("deletion_wanted", op -> later(() -> delete(op)));
    }

    /** A new runtime knows none of them. Each goes once its players have left. */
    void abandonAll() {
        generation++;
        for (var world : worlds.all()) {
            if (world.kind == World.Kind.COPY) discard(world);
        }
    }

    /** A broken connection may have lost the answers. */
    void introduce() {
        for (var world : worlds.all()) {
            if (world.kind == World.Kind.COPY) answer("world_copied", world.name, null);
        }
    }

    private void copy(Json op) {
        var asked = generation;
        try {
            var saved = op.part("blueprint").list("rooms").isEmpty() ? savedWorldOf(op.part("blueprint")) : null;
            later(() -> {
                if (asked == generation) open(op, saved);
            });
        } catch (IOException | RuntimeException error) {
            answer("world_copied", op.text("world"), error.getMessage());
        }
    }

    private SavedWorld savedWorldOf(Json blueprint) throws IOException {
        var name = Path.of("world_blueprints", String.valueOf(blueprint.text("folder")), blueprint.text("world"));
        var regions = name.resolve(Environment.named(blueprint.text("environment")).regions).normalize();
        if (data == null || !regions.startsWith("world_blueprints") || !Files.isDirectory(data.resolve(regions))) {
            throw new IOException("the data folder has no " + regions);
        }
        return new SavedWorld(data.resolve(regions));
    }

    private void open(Json op, SavedWorld saved) {
        if (worlds.named(op) instanceof World old) {
            if (old.kind != World.Kind.COPY) {
                answer("world_copied", old.name, "a lasting world has that name");
                return;
            }
            discard(old);
        }
        var blueprint = op.part("blueprint");
        var instance = Worlds.instance(Environment.named(blueprint.text("environment")), saved, saved == null ? new Rooms(blueprint.parts("rooms")) : null);
        var building = blueprint.part("protections").flag("building");
        worlds.add(new World(op.text("world"), World.Kind.COPY, instance, Pos.ZERO, building));
        answer("world_copied", op.text("world"), null);
    }

    private void delete(Json op) {
        if (worlds.named(op) instanceof World world && world.kind == World.Kind.COPY) discard(world);
        answer("world_deleted", op.text("world"), null);
    }

    private void discard(World world) {
        worlds.forget(world);
        unloadWhenEmpty(world.instance);
    }

    private void unloadWhenEmpty(InstanceContainer instance) {
        if (!instance.getPlayers().isEmpty()) {
            later(() -> unloadWhenEmpty(instance));
            return;
        }
        MinecraftServer.getInstanceManager().unregisterInstance(instance);
    }

    private void answer(String type, String world, String failure) {
        bridge.report(Json.event(type).with("world", world).with("failure", failure));
    }

    private static void later(Runnable action) {
        MinecraftServer.getSchedulerManager().scheduleNextTick(action);
    }
}
