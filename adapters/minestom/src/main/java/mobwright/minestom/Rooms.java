package mobwright.minestom;

import java.util.List;
import mobwright.bridge.Json;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.generator.GenerationUnit;
import net.minestom.server.instance.generator.Generator;

/** A void that holds boxes of blocks, each over those before it. */
final class Rooms implements Generator {
    private record Box(Block block, Vec low, Vec beyond) {}

    private final List<Box> boxes;

    Rooms(List<Json> rooms) {
        boxes = rooms.stream().map(Rooms::box).toList();
    }

    private static Box box(Json room) {
        Vec start = corner(room, "start"), end = corner(room, "end");
        var block = Formats.block(room);
        return new Box(block == null ? Block.STONE : block, start.min(end), start.max(end).add(1));
    }

    private static Vec corner(Json room, String name) {
        var xyz = Json.counts(room.object().get(name));
        return new Vec(xyz[0], xyz[1], xyz[2]);
    }

    @Override
    public void generate(GenerationUnit unit) {
        for (var box : boxes) {
            Vec low = box.low.max(unit.absoluteStart()), beyond = box.beyond.min(unit.absoluteEnd());
            for (var x = low.blockX(); x < beyond.x(); x++) {
                for (var z = low.blockZ(); z < beyond.z(); z++) {
                    for (var y = low.blockY(); y < beyond.y(); y++) {
                        unit.modifier().setBlock(x, y, z, box.block);
                    }
                }
            }
        }
    }
}
