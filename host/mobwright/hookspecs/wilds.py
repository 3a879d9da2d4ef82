"""Mobs that the world spawns by itself."""

from mobwright.hookspecs.markers import hookspec
from mobwright.model.world.entities import Elite


@hookspec
def after_natural_elite_spawn(elite: Elite) -> None:
    """A natural spawn has become an elite."""
