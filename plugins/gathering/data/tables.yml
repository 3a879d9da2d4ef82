# The defaults of the tables in gathering.yml. `mobwright settings gathering.yml` explains each.

excavation_blocks:
  {DIRT: 2, GRASS_BLOCK: 2, SAND: 2, GRAVEL: 2, CLAY: 2, MYCELIUM: 2, SOUL_SAND: 2,
   COARSE_DIRT: 2, ROOTED_DIRT: 2, PODZOL: 2, RED_SAND: 2, SOUL_SOIL: 2, MUD: 2}

excavation_treasures:
  - {level: 25, percent: 5, items: [GLOWSTONE_DUST], blocks: [DIRT, GRASS_BLOCK, SAND, MYCELIUM]}
  - {level: 75, percent: 10, items: [GUNPOWDER], blocks: [GRAVEL]}
  - {level: 150, percent: 5, items: [SLIME_BALL], blocks: [CLAY]}
  - {level: 175, percent: 10, items: [BONE], blocks: [GRAVEL]}
  - {level: 250, percent: 1, items: [EGG], blocks: [GRASS_BLOCK]}
  - level: 250
    percent: 0.05
    items: [MUSIC_DISC_13, MUSIC_DISC_CAT]
    blocks: &all [DIRT, GRASS_BLOCK, SAND, GRAVEL, CLAY, MYCELIUM, SOUL_SAND]
  - {level: 250, percent: 0.1, items: [APPLE], blocks: [GRASS_BLOCK, MYCELIUM]}
  - {level: 250, percent: 5, items: [STRING], blocks: [CLAY]}
  - {level: 350, percent: 1.33, items: [COCOA_BEANS], blocks: &soil [DIRT, GRASS_BLOCK, MYCELIUM]}
  - {level: 350, percent: 0.13, items: [DIAMOND], blocks: *all}
  - {level: 500, percent: 0.5, items: [RED_MUSHROOM], blocks: *soil}
  - {level: 500, percent: 0.1, items: [BUCKET, CLOCK], blocks: [CLAY]}
  - {level: 500, percent: 0.5, items: [BROWN_MUSHROOM], blocks: *soil}
  - {level: 650, percent: 0.1, items: [SOUL_SAND], blocks: [SAND]}
  - {level: 750, percent: 0.5, items: [CAKE], blocks: *all}
  - {level: 750, percent: 0.5, items: [COBWEB], blocks: [CLAY]}
  - {level: 850, percent: 0.5, items: [NETHERRACK], blocks: [GRAVEL]}

herbalism_blocks:
  {WHEAT: 1, CARROTS: 1, POTATOES: 1, NETHER_WART: 1, COCOA: 1, BEETROOTS: 1,
   MELON: 1, PUMPKIN: 1, BROWN_MUSHROOM: 1, RED_MUSHROOM: 1, POPPY: 1, DANDELION: 1, VINE: 1,
   LILY_PAD: 1, CACTUS: 1, SUGAR_CANE: 1, ALLIUM: 1, AZURE_BLUET: 1, BLUE_ORCHID: 1, CORNFLOWER: 1,
   LILY_OF_THE_VALLEY: 1, OXEYE_DAISY: 1, ORANGE_TULIP: 1, PINK_TULIP: 1, RED_TULIP: 1,
   WHITE_TULIP: 1, CRIMSON_FUNGUS: 1, WARPED_FUNGUS: 1}

ripe_ages: {WHEAT: 7, CARROTS: 7, POTATOES: 7, NETHER_WART: 3, COCOA: 2, BEETROOTS: 3}

mining_blocks:
  {STONE: 1, SANDSTONE: 1, MOSSY_COBBLESTONE: 1, NETHERRACK: 1, GLOWSTONE: 1, OBSIDIAN: 1,
   END_STONE: 1, COAL_ORE: 1, IRON_ORE: 1, GOLD_ORE: 1, REDSTONE_ORE: 1, LAPIS_ORE: 1,
   DIAMOND_ORE: 1, EMERALD_ORE: 1, GRANITE: 1, DIORITE: 1, ANDESITE: 1, DEEPSLATE: 1, TUFF: 1,
   CALCITE: 1, BLACKSTONE: 1, BASALT: 1, RED_SANDSTONE: 1, COPPER_ORE: 1, NETHER_QUARTZ_ORE: 1,
   NETHER_GOLD_ORE: 1, ANCIENT_DEBRIS: 1, DEEPSLATE_COAL_ORE: 1, DEEPSLATE_COPPER_ORE: 1,
   DEEPSLATE_IRON_ORE: 1, DEEPSLATE_GOLD_ORE: 1, DEEPSLATE_REDSTONE_ORE: 1, DEEPSLATE_LAPIS_ORE: 1,
   DEEPSLATE_DIAMOND_ORE: 1, DEEPSLATE_EMERALD_ORE: 1}

woodcutting_blocks:
  {OAK_LOG: 1, SPRUCE_LOG: 1, BIRCH_LOG: 1, JUNGLE_LOG: 1, ACACIA_LOG: 1, DARK_OAK_LOG: 1,
   MANGROVE_LOG: 1, CHERRY_LOG: 1, PALE_OAK_LOG: 1, CRIMSON_STEM: 1, WARPED_STEM: 1}

# 12, 17 and 20 repeat the figure before them on purpose.
fall_xp:
  {4: 2, 5: 4, 6: 6, 7: 8, 8: 10, 9: 12, 10: 14, 11: 16, 12: 16, 13: 20, 14: 22, 15: 24, 16: 26,
   17: 26, 18: 30, 19: 32, 20: 32}

repair_kinds:
  HELMET: {percent: 20, units: 5}
  CHESTPLATE: {percent: 13, units: 8}
  LEGGINGS: {percent: 15, units: 7}
  BOOTS: {percent: 25, units: 4}
  AXE: {percent: 33, units: 3}
  SHOVEL: {percent: 100, units: 1}
  PICKAXE: {percent: 33, units: 3}
  SWORD: {percent: 50, units: 2}
  HOE: {percent: 50, units: 2}
  BOW: {percent: 33, units: 3}
  FISHING_ROD: {percent: 50, units: 2}
  SHEARS: {percent: 50, units: 2}

repair_families:
  wood:
    materials:
      [OAK_PLANKS, SPRUCE_PLANKS, BIRCH_PLANKS, JUNGLE_PLANKS, ACACIA_PLANKS, DARK_OAK_PLANKS,
       MANGROVE_PLANKS, CHERRY_PLANKS, PALE_OAK_PLANKS, BAMBOO_PLANKS, CRIMSON_PLANKS, WARPED_PLANKS]
    items:
      {WOODEN_SWORD: 0.25, WOODEN_SHOVEL: 0.16, WOODEN_PICKAXE: 0.5, WOODEN_AXE: 0.5, WOODEN_HOE: 0.25}
  stone:
    materials: [COBBLESTONE]
    items: {STONE_SWORD: 0.25, STONE_SHOVEL: 0.16, STONE_PICKAXE: 0.5, STONE_AXE: 0.5, STONE_HOE: 0.25}
  leather:
    materials: [LEATHER]
    items: {LEATHER_HELMET: 1, LEATHER_CHESTPLATE: 1, LEATHER_LEGGINGS: 1, LEATHER_BOOTS: 1}
  string:
    level: 100
    materials: [STRING]
    items: {BOW: 0.5, FISHING_ROD: 0.5}
  iron:
    level: 100
    materials: [IRON_INGOT]
    items:
      {IRON_SWORD: 0.5, IRON_SHOVEL: 0.3, IRON_PICKAXE: 1, IRON_AXE: 1, IRON_HOE: 0.5, SHEARS: 1,
       IRON_HELMET: 2, IRON_CHESTPLATE: 2, IRON_LEGGINGS: 2, IRON_BOOTS: 2}
  gold:
    level: 100
    materials: [GOLD_INGOT]
    items:
      {GOLDEN_SWORD: 4, GOLDEN_SHOVEL: 2.6, GOLDEN_PICKAXE: 8, GOLDEN_AXE: 8, GOLDEN_HOE: 4,
       GOLDEN_HELMET: 4, GOLDEN_CHESTPLATE: 4, GOLDEN_LEGGINGS: 4, GOLDEN_BOOTS: 4}
  diamond:
    level: 300
    materials: [DIAMOND]
    items:
      {DIAMOND_SWORD: 0.5, DIAMOND_SHOVEL: 0.3, DIAMOND_PICKAXE: 1, DIAMOND_AXE: 1, DIAMOND_HOE: 0.5,
       DIAMOND_HELMET: 6, DIAMOND_CHESTPLATE: 6, DIAMOND_LEGGINGS: 6, DIAMOND_BOOTS: 6}

keeping_odds:
  - {level: 100, percent: 10}
  - {level: 250, percent: 20}
  - {level: 500, percent: 70}
  - {level: 750, percent: 90}

fishing_ranks:
  - {level: 0, percent: 20}
  - {level: 200, percent: 25}
  - {level: 400, percent: 30}
  - {level: 600, percent: 35}
  - {level: 800, percent: 40}

fishing_treasures:
  - {item: WOODEN_SWORD, rank: 1, until_rank: 2}
  - {item: WOODEN_SHOVEL, rank: 1, until_rank: 2}
  - {item: WOODEN_PICKAXE, rank: 1, until_rank: 2}
  - {item: WOODEN_AXE, rank: 1, until_rank: 2}
  - {item: WOODEN_HOE, rank: 1, until_rank: 2}
  - {item: STONE_SWORD, rank: 1, until_rank: 3}
  - {item: STONE_SHOVEL, rank: 1, until_rank: 3}
  - {item: STONE_PICKAXE, rank: 1, until_rank: 3}
  - {item: STONE_AXE, rank: 1, until_rank: 3}
  - {item: STONE_HOE, rank: 1, until_rank: 3}
  - {item: LEATHER_HELMET, rank: 1, until_rank: 3}
  - {item: LEATHER_CHESTPLATE, rank: 1, until_rank: 3}
  - {item: LEATHER_LEGGINGS, rank: 1, until_rank: 3}
  - {item: LEATHER_BOOTS, rank: 1, until_rank: 3}
  - {item: IRON_SWORD, rank: 2}
  - {item: IRON_SHOVEL, rank: 2}
  - {item: IRON_PICKAXE, rank: 2}
  - {item: IRON_AXE, rank: 2}
  - {item: IRON_HOE, rank: 2}
  - {item: IRON_HELMET, rank: 2}
  - {item: IRON_CHESTPLATE, rank: 2}
  - {item: IRON_LEGGINGS, rank: 2}
  - {item: IRON_BOOTS, rank: 2}
  - {item: ENDER_PEARL, rank: 2}
  - {item: GOLDEN_SWORD, rank: 3}
  - {item: GOLDEN_SHOVEL, rank: 3}
  - {item: GOLDEN_PICKAXE, rank: 3}
  - {item: GOLDEN_AXE, rank: 3}
  - {item: GOLDEN_HOE, rank: 3}
  - {item: GOLDEN_HELMET, rank: 3}
  - {item: GOLDEN_CHESTPLATE, rank: 3}
  - {item: GOLDEN_LEGGINGS, rank: 3}
  - {item: GOLDEN_BOOTS, rank: 3}
  - {item: BLAZE_ROD, rank: 3, level: 450}
  - {item: MUSIC_DISC_BLOCKS, rank: 3}
  - {item: MUSIC_DISC_CHIRP, rank: 3}
  - {item: MUSIC_DISC_FAR, rank: 3}
  - {item: DIAMOND_SWORD, rank: 4}
  - {item: DIAMOND_SHOVEL, rank: 4}
  - {item: DIAMOND_PICKAXE, rank: 4}
  - {item: DIAMOND_AXE, rank: 4}
  - {item: DIAMOND_HOE, rank: 4}
  - {item: DIAMOND_HELMET, rank: 4}
  - {item: DIAMOND_CHESTPLATE, rank: 4}
  - {item: DIAMOND_LEGGINGS, rank: 4}
  - {item: DIAMOND_BOOTS, rank: 4}
  - {item: GHAST_TEAR, rank: 4}
  - {item: MUSIC_DISC_MALL, rank: 4}
  - {item: MUSIC_DISC_MELLOHI, rank: 4}
  - {item: MUSIC_DISC_STAL, rank: 4}
  - {item: MUSIC_DISC_STRAD, rank: 4}
  - {item: MUSIC_DISC_WARD, rank: 4}
  - {item: MUSIC_DISC_11, rank: 4}
  - {item: DIAMOND, rank: 5, amount: 5}
  - {item: IRON_INGOT, rank: 5, amount: 5}
  - {item: GOLD_INGOT, rank: 5, amount: 5}
  - {item: LAPIS_LAZULI, rank: 5, amount: 20}

fishing_enchantments:
  - {name: PROTECTION, levels: 4, fits: &armor [HELMET, CHESTPLATE, LEGGINGS, BOOTS], family: protection}
  - {name: FIRE_PROTECTION, levels: 4, fits: *armor, family: protection}
  - {name: BLAST_PROTECTION, levels: 4, fits: *armor, family: protection}
  - {name: PROJECTILE_PROTECTION, levels: 4, fits: *armor, family: protection}
  - {name: THORNS, levels: 3, fits: *armor}
  - {name: RESPIRATION, levels: 3, fits: [HELMET]}
  - {name: AQUA_AFFINITY, levels: 1, fits: [HELMET]}
  - {name: FEATHER_FALLING, levels: 4, fits: [BOOTS]}
  - {name: DEPTH_STRIDER, levels: 3, fits: [BOOTS]}
  - {name: SHARPNESS, levels: 5, fits: [SWORD, AXE], family: damage}
  - {name: SMITE, levels: 5, fits: [SWORD, AXE], family: damage}
  - {name: BANE_OF_ARTHROPODS, levels: 5, fits: [SWORD, AXE], family: damage}
  - {name: KNOCKBACK, levels: 2, fits: [SWORD]}
  - {name: FIRE_ASPECT, levels: 2, fits: [SWORD]}
  - {name: LOOTING, levels: 3, fits: [SWORD]}
  - {name: SWEEPING_EDGE, levels: 3, fits: [SWORD]}
  - {name: EFFICIENCY, levels: 5, fits: &tools [SHOVEL, PICKAXE, AXE, HOE]}
  - {name: SILK_TOUCH, levels: 1, fits: *tools, family: drops}
  - {name: FORTUNE, levels: 3, fits: *tools, family: drops}
  - name: UNBREAKING
    levels: 3
    fits: [HELMET, CHESTPLATE, LEGGINGS, BOOTS, SWORD, SHOVEL, PICKAXE, AXE, HOE, BOW, FISHING_ROD]

shake_drops:
  BLAZE: [{item: BLAZE_ROD}]
  CAVE_SPIDER: [{item: STRING, weight: 51}, {item: SPIDER_EYE, weight: 49}]
  CHICKEN: [{item: EGG, weight: 34}, {item: CHICKEN, weight: 33}, {item: FEATHER, weight: 33}]
  COW: [{item: BEEF, weight: 51}, {item: LEATHER, weight: 49}]
  CREEPER: [{item: GUNPOWDER}]
  ENDERMAN: [{item: ENDER_PEARL}]
  GHAST: [{item: GHAST_TEAR, weight: 51}, {item: GUNPOWDER, weight: 49}]
  MAGMA_CUBE: [{item: MAGMA_CREAM}]
  MOOSHROOM:
    - {item: RED_MUSHROOM, amount: 3, weight: 34}
    - {item: BEEF, weight: 33}
    - {item: LEATHER, weight: 32}
    - {item: MUSHROOM_STEW, weight: 1}
  PIG: [{item: PORKCHOP}]
  SKELETON: [{item: ARROW, amount: 3, weight: 51}, {item: BONE, weight: 49}]
  SLIME: [{item: SLIME_BALL}]
  SNOW_GOLEM: [{item: SNOWBALL, amount: 5}]
  SPIDER: [{item: STRING, weight: 51}, {item: SPIDER_EYE, weight: 49}]
  SQUID: [{item: INK_SAC}]
  ZOMBIE: [{item: ROTTEN_FLESH}]
  ZOMBIFIED_PIGLIN: [{item: GOLD_NUGGET, weight: 51}, {item: ROTTEN_FLESH, weight: 49}]

combat_multipliers:
  {PLAYER: 2, ZOMBIE: 2, SPIDER: 2, SLIME: 2, MAGMA_CUBE: 2, IRON_GOLEM: 2, SKELETON: 3,
   CAVE_SPIDER: 3, SILVERFISH: 3, BLAZE: 3, GHAST: 3, ZOMBIFIED_PIGLIN: 3, CREEPER: 4, ENDERMAN: 4,
   ENDER_DRAGON: 8}

taming_xp: {WOLF: 12.5, OCELOT: 25, CAT: 25}

pet_calls:
  BONE: {amount: 10, pet: WOLF}
  COD: {amount: 10, pet: CAT}
