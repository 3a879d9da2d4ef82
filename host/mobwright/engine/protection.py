"""Which worlds are protected."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from mobwright.engine.core import Engine


def is_protected(engine: "Engine", world: str) -> bool:
    match = engine.matches.in_world(world)
    if match and match.dungeon:
        return match.dungeon.protected
    return any(it.protect and it.world_name == world for it in engine.content.packages.values())


def allows_own_summons(engine: "Engine", world: str) -> bool:
    """Whether a mob may call up what it does in Minecraft. A trial's world is protected too."""
    match = engine.matches.in_world(world)
    return not (is_protected(engine, world) or (match and match.managed and not match.dungeon))
