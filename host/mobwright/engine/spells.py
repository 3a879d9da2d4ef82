"""The magic of witches, evokers, illusioners and elder guardians."""

import contextlib
import math
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING

from mobwright.engine import blows, footing, projectiles, routes
from mobwright.engine.protection import allows_own_summons
from mobwright.model.limits import LimitError
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Living, Mob, Payload
from mobwright.model.world.geometry import Location, Vec
from mobwright.model.world.species import Spell

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_POTION_SPEED = 0.75
_POTION_ERROR = 0.138
_POTION_AIM_HEIGHT = 0.5
_SLOWNESS, _SLOWNESS_FROM_BLOCKS = ("SLOWNESS", 0, 1800), 8
_POISON, _POISON_FROM_HEALTH = ("POISON", 0, 900), 8
_WEAKNESS, _WEAKNESS_WITHIN_BLOCKS, _WEAKNESS_CHANCE = ("WEAKNESS", 0, 1800), 3, 0.25
_HARMING = ("INSTANT_DAMAGE", 0, 1)
_DRINK_TICKS = 32
_HEALING, _HEALING_CHANCE = 4, 0.05
_FIRE_RESISTANCE_TICKS, _FIRE_RESISTANCE_CHANCE = 3600, 0.15

_FANG_RINGS_WITHIN_BLOCKS = 3
_FANG_RINGS = ((5, 1.5, 0), (8, 2.5, 3))
"""The fangs of each, its radius, and the ticks until it rises."""
_FANGS_IN_LINE, _FANG_SPACING = 16, 1.25
_VEX_INTERVAL_TICKS = 340
_VEXES_AT_ONCE = 3
_MOST_VEXES, _VEX_COUNT_BLOCKS = 8, 16
_VEX_SCATTER_BLOCKS = 2
_VEX_LIFE_TICKS = (600, 2380)
_VEX_DECAY_TICKS = 20

_FATIGUE_INTERVAL_TICKS = 1200
_FATIGUE_BLOCKS, _FATIGUE_TICKS, _FATIGUE_AMPLIFIER = 50, 6000, 2
_INVISIBILITY_TICKS = 1200
_BLINDNESS_TICKS, _BLINDNESS_INTERVAL_TICKS = 400, 180


def cast(engine: "Engine", mob: Mob, spell: Spell) -> None:
    """Casts its type's spell if this is the moment for it."""
    _SPELLS[spell](engine, mob)


def throw_potion(engine: "Engine", witch: Mob, target: Living) -> None:
    way = target.location.shifted(target.vx, _POTION_AIM_HEIGHT, target.vz) - witch.location
    velocity = projectiles.scattered(engine, projectiles.lofted(way), _POTION_ERROR)
    payload = Payload(potion_effects=(_potion_for(engine, target, math.hypot(way.x, way.z)),))
    projectiles.launch(
        engine, witch, "SPLASH_POTION", witch.eyes, velocity * _POTION_SPEED, payload
    )


def _potion_for(engine: "Engine", target: Living, blocks: float) -> tuple[str, int, int]:
    if blocks >= _SLOWNESS_FROM_BLOCKS and "SLOWNESS" not in target.statuses:
        return _SLOWNESS
    if target.health >= _POISON_FROM_HEALTH and "POISON" not in target.statuses:
        return _POISON
    may_weaken = blocks <= _WEAKNESS_WITHIN_BLOCKS and "WEAKNESS" not in target.statuses
    if may_weaken and engine.clock.random("mobs").chance(_WEAKNESS_CHANCE):
        return _WEAKNESS
    return _HARMING


def _drink(engine: "Engine", witch: Mob) -> None:
    def resist_fire() -> None:
        engine.statuses.apply_potion(witch, "FIRE_RESISTANCE", _FIRE_RESISTANCE_TICKS)

    random = engine.clock.random("mobs")
    burns = "BURNING" in witch.statuses and "FIRE_RESISTANCE" not in witch.statuses
    if burns and random.chance(_FIRE_RESISTANCE_CHANCE):
        blows.pause(engine, witch, _DRINK_TICKS, resist_fire)
    elif witch.health < witch.max_health and random.chance(_HEALING_CHANCE):
        blows.pause(engine, witch, _DRINK_TICKS, lambda: engine.combat.heal(witch, _HEALING))


def raise_fangs(engine: "Engine", evoker: Mob) -> None:
    target = evoker.target
    if target is None or target.world != evoker.world:
        return

    def rise(at: Location) -> Callable[[], None]:
        return lambda: projectiles.launch(engine, evoker, "EVOKER_FANGS", at, Vec(), Payload())

    top, depth = max(evoker.y, target.y) + 1, abs(evoker.y - target.y) + 2
    for offset, delay_ticks in _fang_pattern(target.location - evoker.location):
        at = footing.ground_below(engine, evoker.location + offset + Vec(y=top - evoker.y), depth)
        if at and delay_ticks:
            engine.clock.after(delay_ticks, rise(at))
        elif at:
            rise(at)()


def _fang_pattern(way: Vec) -> Iterator[tuple[Vec, int]]:
    ahead = Vec(way.x, 0, way.z).unit() if way.x or way.z else Vec(x=1)
    if way.length < _FANG_RINGS_WITHIN_BLOCKS:
        for count, radius, delay_ticks in _FANG_RINGS:
            for place in range(count):
                yield ahead.rotated(yaw=360 * place / count) * radius, delay_ticks
    else:
        for place in range(_FANGS_IN_LINE):
            yield ahead * (_FANG_SPACING * (place + 1)), place


def _call_vexes(engine: "Engine", evoker: Mob) -> None:
    routine, now = evoker.routine, engine.clock.tick
    if not evoker.target or evoker.loyalty or now < routine.next_spell_tick:
        return
    routine.next_spell_tick = now + _VEX_INTERVAL_TICKS
    near = engine.world.living_near(evoker.location, _VEX_COUNT_BLOCKS)
    if sum(it.type == "VEX" for it in near) < _MOST_VEXES and allows_own_summons(
        engine, evoker.world
    ):
        blows.pause(engine, evoker, evoker.species.windup, lambda: _release_vexes(engine, evoker))


def _release_vexes(engine: "Engine", evoker: Mob) -> None:
    random = engine.clock.random("mobs")
    with contextlib.suppress(LimitError):
        for _ in range(_VEXES_AT_ONCE):
            x, z = (random.integer(-_VEX_SCATTER_BLOCKS, _VEX_SCATTER_BLOCKS) for _ in range(2))
            vex = engine.spawns.entity("VEX", evoker.location.shifted(x, 1, z), owner=evoker)
            assert isinstance(vex, Mob)
            vex.flags |= evoker.flags & {"bred"}
            _decay(engine, vex, random.integer(*_VEX_LIFE_TICKS))


def _decay(engine: "Engine", vex: Mob, after_ticks: int) -> None:
    def wane() -> None:
        routes.damage(engine, None, vex, 1, Cause.CUSTOM)
        if vex.health <= 1 and engine.matches.is_practice(vex.world):
            engine.spawns.remove(vex)
        elif vex.alive:
            _decay(engine, vex, _VEX_DECAY_TICKS)

    engine.clock.after(after_ticks, wane)


def _spread_fatigue(engine: "Engine", elder: Mob) -> None:
    if (engine.clock.tick + elder.serial) % _FATIGUE_INTERVAL_TICKS == 0:
        for player in engine.world.players_near(elder, _FATIGUE_BLOCKS):
            if player.fighting:
                engine.statuses.apply_potion(
                    player, "MINING_FATIGUE", _FATIGUE_TICKS, _FATIGUE_AMPLIFIER
                )


def _weave_illusions(engine: "Engine", illusioner: Mob) -> None:
    def vanish() -> None:
        engine.statuses.apply_potion(illusioner, "INVISIBILITY", _INVISIBILITY_TICKS)

    def blind() -> None:
        if victim := illusioner.target:
            illusioner.routine.bewitched = victim
            engine.statuses.apply_potion(victim, "BLINDNESS", _BLINDNESS_TICKS)

    routine, target, now = illusioner.routine, illusioner.target, engine.clock.tick
    if target and "INVISIBILITY" not in illusioner.statuses:
        blows.pause(engine, illusioner, illusioner.species.windup, vanish)
    elif target and target is not routine.bewitched and now >= routine.next_spell_tick:
        routine.next_spell_tick = now + _BLINDNESS_INTERVAL_TICKS
        blows.pause(engine, illusioner, illusioner.species.windup, blind)


_SPELLS: dict[Spell, Callable[["Engine", Mob], None]] = {
    Spell.DRINK: _drink,
    Spell.VEXES: _call_vexes,
    Spell.FATIGUE: _spread_fatigue,
    Spell.ILLUSION: _weave_illusions,
}
