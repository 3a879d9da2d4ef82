from mobwright.model.definitions.packages import BlockBox
from mobwright.model.instances import (
    Blueprint,
    CopyWanted,
    DeletionWanted,
    GameModeSet,
    Protections,
    Teleport,
    TeleportTried,
    WorldCopied,
    WorldCopy,
    WorldDeleted,
)
from mobwright.model.matches import Opening, Post, posts_of

__all__ = [
    "BlockBox",
    "Blueprint",
    "CopyWanted",
    "DeletionWanted",
    "GameModeSet",
    "Opening",
    "Post",
    "Protections",
    "Teleport",
    "TeleportTried",
    "WorldCopied",
    "WorldCopy",
    "WorldDeleted",
    "posts_of",
]
