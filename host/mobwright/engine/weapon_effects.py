"""What Minecraft's enchantments on a weapon do besides damage, to elites and plain mobs alike."""

from typing import TYPE_CHECKING

from mobwright.engine import hazards, plain_hits
from mobwright.model.items.items import Item
from mobwright.model.limits import RefusedError
from mobwright.model.rules.skills import Skill, skill_of
from mobwright.model.world.entities import Living, Player
from mobwright.model.world.geometry import Vec

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_BURN_TICKS_PER_LEVEL = 80
_BANE_AMPLIFIER = 3
_BANE_LEAST_TICKS, _BANE_TICKS_PER_LEVEL = 30, 10
_WIND_BURST_SPEEDS = (1.2, 1.75, 2.2)
_LUNGE_SPEED_PER_LEVEL = 0.458
_RIPTIDE_SPEED_PER_LEVEL = 0.75


def after_blow(engine: "Engine", player: Player, weapon: Item, victim: Living) -> None:
    if level := weapon.enchantment("FIRE_ASPECT"):
        engine.statuses.ignite(victim, _BURN_TICKS_PER_LEVEL * level)
    if (level := weapon.enchantment("BANE_OF_ARTHROPODS")) > 0 and "arthropod" in victim.flags:
        more_ticks = engine.clock.random("bane").between(0, _BANE_TICKS_PER_LEVEL * (level - 1))
        ticks = _BANE_LEAST_TICKS + round(more_ticks)
        engine.statuses.apply_potion(victim, "SLOWNESS", ticks, _BANE_AMPLIFIER)
    if plain_hits.is_smash(player):
        player.fall_distance = 0.0
        if (level := weapon.enchantment("WIND_BURST")) > 0:
            rise = _WIND_BURST_SPEEDS[min(level, len(_WIND_BURST_SPEEDS)) - 1]
            engine.bodies.set_velocity(player, Vec(player.vx, rise, player.vz), willing=True)


def lunge(engine: "Engine", player: Player, weapon: Item) -> None:
    if (level := weapon.enchantment("LUNGE")) > 0 and skill_of(weapon) is Skill.SPEARS:
        push = Vec(z=_LUNGE_SPEED_PER_LEVEL * level).rotated(yaw=-player.yaw)
        engine.bodies.set_velocity(player, player.velocity + push, willing=True)


def after_throw(engine: "Engine", trident: Item, victim: Living) -> None:
    storms = trident.enchantment("CHANNELING") and engine.blocks.weather(victim.world) == "THUNDER"
    if storms and _is_under_sky(engine, victim):
        hazards.lightning(engine, victim.location)


def riptide(engine: "Engine", player: Player, level: int, direction: Vec) -> None:
    """Launches the player in place of the trident."""
    rains = engine.blocks.weather(player.world) != "CLEAR" and _is_under_sky(engine, player)
    if not (rains or engine.blocks.material(player.location) == "WATER"):
        raise RefusedError("a trident with Riptide works only in water or rain")
    push = direction.unit() * (_RIPTIDE_SPEED_PER_LEVEL * (level + 1))
    engine.bodies.set_velocity(player, player.velocity + push, willing=True)


def _is_under_sky(engine: "Engine", living: Living) -> bool:
    return engine.blocks.highest_y(living.location) < living.y
