"""Whom a mob attacks before it has been hit."""

from typing import TYPE_CHECKING

from mobwright.model.world.entities import Elite, Living, Mob, Player
from mobwright.model.world.species import Temper, Trait

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_STARE_SLACK = 0.025
_HEIGHT_SLACK = 1e-6


def is_roused_by(engine: "Engine", mob: Mob, player: Player) -> bool:
    species = mob.species
    if isinstance(mob, Elite) and player.id in mob.threat:
        return True
    if abs(player.y - mob.y) > species.sight_height + _HEIGHT_SLACK:
        return False
    if Trait.SPARES_GOLD in species.traits:
        return not any(piece.material.startswith("GOLDEN_") for piece in player.equipment.armor)
    if Trait.HATES_STARES in species.traits:
        return _stares(engine, player, mob)
    return species.temper is not Temper.NEUTRAL


def _stares(engine: "Engine", player: Player, mob: Mob) -> bool:
    helmet, way = player.equipment.helmet, mob.eyes - player.eyes
    if not way.length or (helmet and helmet.material == "CARVED_PUMPKIN"):
        return False
    meets_eyes = player.location.direction.dot(way.unit()) > 1 - _STARE_SLACK / way.length
    return meets_eyes and engine.blocks.first_solid(player.eyes, way) is None


def may_fight(mob: Mob, other: Living | None) -> bool:
    """Two elites fight each other only if the file of one says `neutral`."""
    if not (isinstance(mob, Elite) and isinstance(other, Elite)) or other is mob:
        return False
    return other.alive and (mob.boss.neutral or other.boss.neutral)


def stir_elites(engine: "Engine", neutral: Elite) -> None:
    """Sets a neutral boss and the elites near it on each other, as their types would have it."""
    for other in engine.world.living_near(neutral.location, neutral.follow_range):
        if isinstance(other, Elite) and may_fight(neutral, other):
            for hunter, prey in ((neutral, other), (other, neutral)):
                if hunter.target is None and _hunts(hunter, prey):
                    hunter.target = prey


def _hunts(hunter: Mob, prey: Mob) -> bool:
    hunted = not hunter.species.hunts.isdisjoint({prey.type, *prey.flags})
    return hunted and prey.type != "CREEPER" and hunter.ai and hunter.aware
