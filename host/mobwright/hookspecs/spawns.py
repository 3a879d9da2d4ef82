"""Mobs that the world spawns by itself."""

from mobwright.hookspecs.markers import hookspec, question
from mobwright.model.definitions.bosses import BossDefinition
from mobwright.model.protocol.inputs import NaturalSpawn
from mobwright.model.world.entities import Elite


@question
def natural_elite(spawn: NaturalSpawn) -> BossDefinition | None:
    """The elite that this spawn becomes. Default: it stays an ordinary mob."""


@hookspec
def after_natural_elite_spawn(elite: Elite) -> None:
    """A natural spawn has become an elite."""
