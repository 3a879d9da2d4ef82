from mobwright.model.gathering import (
    BlockBreak,
    BlockEvent,
    BlockUse,
    Catch,
    GatheringSkill,
    SkillGroup,
)
from mobwright.model.labour import (
    BlockBroken,
    BlockFell,
    BlockFormed,
    BlockPlaced,
    BlocksGrew,
    BlocksPushed,
    BlockUsed,
    Chunk,
    ChunkLoaded,
    ChunkUnloaded,
    FishCaught,
    HandChanged,
    LabourCancelled,
    MobReeled,
    MobTamed,
    Shorn,
    TerrainChange,
    Wounded,
)

__all__ = [
    "BlockBreak", "BlockBroken", "BlockEvent", "BlockFell", "BlockFormed", "BlockPlaced",
    "BlockUse", "BlockUsed", "BlocksGrew", "BlocksPushed", "Catch", "Chunk", "ChunkLoaded",
    "ChunkUnloaded", "FishCaught", "GatheringSkill", "HandChanged", "LabourCancelled", "MobReeled",
    "MobTamed", "Shorn", "SkillGroup", "TerrainChange", "Wounded",
]
