"""Which worlds a content package protects."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mobwright.engine.core import Engine


def is_protected(engine: "Engine", world: str) -> bool:
    match = engine.matches.in_world(world)
    if match and match.dungeon:
        return match.dungeon.protected
    return any(it.protect and it.world_name == world for it in engine.content.packages.values())
