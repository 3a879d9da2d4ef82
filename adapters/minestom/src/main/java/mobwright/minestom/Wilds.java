package mobwright.minestom;

import java.util.List;
import java.util.SplittableRandom;
import net.minestom.server.coordinate.Pos;
import net.minestom.server.instance.block.Block;
import net.minestom.server.instance.generator.GenerationUnit;
import net.minestom.server.instance.generator.Generator;
import net.minestom.server.instance.generator.UnitModifier;

/**
 * Hills, lakes, woods and ore. Only changed chunks are saved, so a change to these shapes would
 * leave seams in every existing world.
 */
final class Wilds implements Generator {
    static final Pos SPAWN = new Pos(0.5, height(0, 0) + 1, 0.5);

    private static final int BEDROCK_Y = 32;
    private static final int WATER_Y = 62;
    private static final int CLEARING_BLOCKS = 5;
    private static final List<Block> ORES = List.of(
            Block.COAL_ORE, Block.COAL_ORE, Block.COAL_ORE, Block.IRON_ORE, Block.IRON_ORE,
            Block.GRAVEL, Block.REDSTONE_ORE, Block.GOLD_ORE, Block.LAPIS_ORE, Block.DIAMOND_ORE);
    private static final int SHALLOW_ORES = 5;
    private static final List<Block> PLANTS = List.of(
            Block.SHORT_GRASS, Block.SHORT_GRASS, Block.SHORT_GRASS, Block.POPPY, Block.DANDELION,
            Block.BROWN_MUSHROOM, Block.RED_MUSHROOM, Block.PUMPKIN, Block.MELON);

    private static int height(int x, int z) {
        var hills = 4 * Math.cos(x / 23.0) * Math.cos(z / 29.0) + 2 * Math.sin((x + 2 * z) / 41.0);
        return (int) Math.round(64 + hills);
    }

    @Override
    public void generate(GenerationUnit unit) {
        int left = unit.absoluteStart().blockX(), back = unit.absoluteStart().blockZ();
        var random = new SplittableRandom((long) left << 32 ^ back);
        var ground = unit.modifier();
        ground.fillHeight(BEDROCK_Y, BEDROCK_Y + 1, Block.BEDROCK);
        for (var x = left; x < left + 16; x++) {
            for (var z = back; z < back + 16; z++) column(ground, x, z, random);
        }
        tree(ground, left + random.nextInt(2, 6), back + random.nextInt(2, 14), random);
        boulder(ground, left + random.nextInt(9, 14), back + random.nextInt(1, 14), random);
    }

    private static void column(UnitModifier ground, int x, int z, SplittableRandom random) {
        var top = height(x, z);
        var shore = top <= WATER_Y;
        for (var y = BEDROCK_Y + 1; y < top - 2; y++) {
            var kinds = y < 48 ? ORES.size() : SHALLOW_ORES;
            ground.setBlock(x, y, z, random.nextInt(25) == 0 ? ORES.get(random.nextInt(kinds)) : Block.STONE);
        }
        for (var y = top - 2; y < top; y++) ground.setBlock(x, y, z, shore ? Block.CLAY : Block.DIRT);
        ground.setBlock(x, top, z, shore ? Block.SAND : Block.GRASS_BLOCK);
        for (var y = top + 1; y <= WATER_Y; y++) ground.setBlock(x, y, z, Block.WATER);
        if (top < WATER_Y || !isOpen(x, z) || random.nextInt(20) != 0) return;
        if (shore) {
            for (var y = top + 1; y <= top + 2; y++) ground.setBlock(x, y, z, Block.SUGAR_CANE);
        } else if (random.nextInt(8) == 0) {
            ground.setBlock(x, top, z, Block.FARMLAND);
            ground.setBlock(x, top + 1, z, Block.WHEAT.withProperty("age", "7"));
        } else {
            ground.setBlock(x, top + 1, z, PLANTS.get(random.nextInt(PLANTS.size())));
        }
    }

    private static void tree(UnitModifier ground, int x, int z, SplittableRandom random) {
        var foot = height(x, z) + 1;
        if (foot <= WATER_Y + 1 || !isOpen(x, z)) return;
        var birch = random.nextInt(3) == 0;
        for (var up = 3; up <= 5; up++) {
            var spread = up < 5 ? 2 : 1;
            for (var east = -spread; east <= spread; east++) {
                for (var south = -spread; south <= spread; south++) {
                    ground.setBlock(x + east, foot + up, z + south, birch ? Block.BIRCH_LEAVES : Block.OAK_LEAVES);
                }
            }
        }
        for (var up = 0; up < 5; up++) ground.setBlock(x, foot + up, z, birch ? Block.BIRCH_LOG : Block.OAK_LOG);
    }

    private static void boulder(UnitModifier ground, int x, int z, SplittableRandom random) {
        if (height(x, z) <= WATER_Y || !isOpen(x, z)) return;
        for (var corner = 0; corner < 4; corner++) {
            int atX = x + corner / 2, atZ = z + corner % 2;
            var block = corner % 3 == 0 ? ORES.get(random.nextInt(SHALLOW_ORES)) : Block.STONE;
            ground.setBlock(atX, height(atX, atZ) + 1, atZ, block);
        }
    }

    private static boolean isOpen(int x, int z) {
        return Math.hypot(x, z) > CLEARING_BLOCKS;
    }
}
