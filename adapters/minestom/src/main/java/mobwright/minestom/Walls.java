package mobwright.minestom;

import java.util.List;
import java.util.Set;
import net.minestom.server.collision.BoundingBox;
import net.minestom.server.coordinate.BlockVec;
import net.minestom.server.coordinate.Vec;
import net.minestom.server.instance.Instance;
import net.minestom.server.instance.block.Block;

/** Whether one move of a player could have been made without passing through a block. */
final class Walls {
    /** The body is taken to be this much smaller on each side, for the client's rounding. */
    private static final double SLACK_BLOCKS = 0.03;
    private static final double HALF_WIDTH = 0.3 - SLACK_BLOCKS;
    private static final double SNEAKING_HEIGHT = 1.5;
    private static final double CRAWLING_HEIGHT = 0.6;
    private static final double STEP_HEIGHT = 0.6;
    /** Their boxes depend on where they stand, or on who walks into them. */
    private static final Set<Block> UNCERTAIN = Set.of(Block.SCAFFOLDING, Block.BAMBOO, Block.POINTED_DRIPSTONE, Block.POWDER_SNOW);

    private final Instance instance;
    private final Vec start;
    private final double height;

    Walls(Guest guest) {
        instance = guest.getInstance();
        start = guest.getPosition().asVec();
        var mayLieFlat = guest.isFlyingWithElytra() || isWet(start) || isWet(start.sub(0, 1, 0))
                || touchesAny(start, start, SNEAKING_HEIGHT, false);
        height = mayLieFlat ? CRAWLING_HEIGHT : SNEAKING_HEIGHT;
    }

    /** A client moves along one axis at a time, and may step up on the way. */
    boolean letThrough(Vec end) {
        for (var y : new double[] {end.y(), start.y(), Math.max(start.y(), end.y()) + STEP_HEIGHT}) {
            Vec lifted = start.withY(y), landing = end.withY(y);
            if (!isClear(start, lifted) || !isClear(landing, end)) continue;
            for (var corner : List.of(lifted.withX(end.x()), lifted.withZ(end.z()))) {
                if (isClear(lifted, corner) && isClear(corner, landing)) return true;
            }
        }
        return false;
    }

    Block blockAt(Vec point) {
        return instance.isChunkLoaded(point) ? instance.getBlock(point, Block.Getter.Condition.TYPE) : Block.AIR;
    }

    private boolean isWet(Vec point) {
        var block = blockAt(point);
        return block.isLiquid() || "true".equals(block.getProperty("waterlogged"));
    }

    private boolean isClear(Vec from, Vec to) {
        return !touchesAny(from, to, height, true);
    }

    /** As in Minecraft, a player may leave a block that they are already in. */
    private boolean touchesAny(Vec from, Vec to, double tallness, boolean onlyNew) {
        BoundingBox swept = box(from, to, tallness), before = box(start, start, tallness);
        // From one block lower, since a fence is taller than its block.
        BlockVec low = swept.relativeStart().sub(0, 1, 0).asBlockVec(), high = swept.relativeEnd().asBlockVec();
        for (var x = low.blockX(); x <= high.blockX(); x++) {
            for (var y = low.blockY(); y <= high.blockY(); y++) {
                for (var z = low.blockZ(); z <= high.blockZ(); z++) {
                    var cell = new Vec(x, y, z);
                    if (touches(swept, cell) && !(onlyNew && touches(before, cell))) return true;
                }
            }
        }
        return false;
    }

    private boolean touches(BoundingBox body, Vec cell) {
        var block = blockAt(cell);
        return block.registry().collisionShape().intersectBox(cell.neg(), body) && !UNCERTAIN.contains(block.defaultState());
    }

    private static BoundingBox box(Vec from, Vec to, double tallness) {
        return new BoundingBox(from.min(to).add(-HALF_WIDTH, SLACK_BLOCKS, -HALF_WIDTH),
                from.max(to).add(HALF_WIDTH, tallness - SLACK_BLOCKS, HALF_WIDTH));
    }
}
