"""When a mob attacks, and how in each style. Its melee blow is in `blows`."""

import math
from collections.abc import Callable
from typing import TYPE_CHECKING

from mobwright.engine import blows, dragon, hazards, projectiles, routes, spells, strikes
from mobwright.engine.anatomy import MELEE_INTERVAL_TICKS
from mobwright.model.protocol.cosmetics import Particles
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Elite, Errand, Living, Mob, Payload
from mobwright.model.world.species import Style, Trait

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

RAM_RUN_UP_BLOCKS = 4
_RAM_PACE = 3.0
_RAM_TICKS = 40
_STILL_BLOCKS = 1
_AIM_ERROR = 0.103
_FUSE_RANGE = 7
_BEAM_SHOWN_TICKS = 5


def in_position(engine: "Engine", mob: Mob, target: Living) -> bool:
    """Whether it can attack from where it is, and so has no need to come closer."""
    species = mob.species
    if species.style is Style.MELEE:
        return blows.reaches(mob, target)
    if species.style is Style.NONE:
        return True
    if mob.distance_to(target) > species.range:
        return False
    return engine.blocks.first_solid(mob.eyes, target.eyes - mob.eyes) is None


def press(engine: "Engine", mob: Mob, target: Living) -> None:
    """Attacks if it is time to."""
    if (loyalty := mob.loyalty) and loyalty.attack and isinstance(target, Mob):
        if _is_due(engine, mob) and in_position(engine, mob, target):
            rest(engine, mob)
            engine.bodies.face(mob, target.eyes - mob.eyes)
            loyalty.attack(mob, target)
    elif attack := _ATTACKS.get(mob.species.style):
        attack(engine, mob, target)


def rest(engine: "Engine", mob: Mob) -> None:
    """Starts the wait for its next attack."""
    species = mob.species
    jitter = engine.clock.random("mobs").integer(0, species.jitter) if species.jitter else 0
    mob.next_attack_tick = engine.clock.tick + species.interval + jitter


def _is_due(engine: "Engine", mob: Mob) -> bool:
    return engine.clock.tick >= (mob.next_attack_tick or 0)


def _has_aimed(engine: "Engine", mob: Mob, target: Living) -> bool:
    """Whether a ranged attack goes off now. The first is wound up for."""
    if not (_is_due(engine, mob) and in_position(engine, mob, target)):
        return False
    engine.bodies.face(mob, target.eyes - mob.eyes)
    if mob.next_attack_tick is None:
        mob.next_attack_tick = engine.clock.tick + mob.species.windup
        return False
    rest(engine, mob)
    return True


def _melee(engine: "Engine", mob: Mob, target: Living) -> None:
    if _is_due(engine, mob) and blows.reaches(mob, target):
        rest(engine, mob)
        blows.deal(engine, mob, target)


def _shoot(engine: "Engine", mob: Mob, target: Living) -> None:
    species, routine, now = mob.species, mob.routine, engine.clock.tick
    if Trait.BRAWLS in species.traits and blows.reaches(mob, target):
        if now >= routine.next_brawl_tick:
            routine.next_brawl_tick = now + MELEE_INTERVAL_TICKS
            blows.deal(engine, mob, target)
        return
    if dragon.has_landed(mob) or not _has_aimed(engine, mob, target):
        return
    routine.shots_fired = (routine.shots_fired + 1) % species.volley[0]
    if routine.shots_fired:
        mob.next_attack_tick = now + species.volley[1]
    payload = Payload(
        potion_effects=(species.on_shot,) if species.on_shot else (),
        burning=Trait.BURNING_SHOTS in species.traits,
    )
    way = target.location.shifted(y=target.height / 3) - mob.eyes
    way = projectiles.lofted(way) if projectiles.falls(species.projectile) else way
    velocity = projectiles.scattered(engine, way, _AIM_ERROR) * species.shot_speed
    projectiles.launch(engine, mob, species.projectile, mob.eyes, velocity, payload)


def _throw_potion(engine: "Engine", mob: Mob, target: Living) -> None:
    if _has_aimed(engine, mob, target):
        spells.throw_potion(engine, mob, target)


def _raise_fangs(engine: "Engine", mob: Mob, target: Living) -> None:
    if _is_due(engine, mob) and in_position(engine, mob, target):
        rest(engine, mob)
        blows.pause(engine, mob, mob.species.windup, lambda: spells.raise_fangs(engine, mob))


def _beam(engine: "Engine", mob: Mob, target: Living) -> None:
    """It must have its target in sight for the whole of the charge."""
    if not in_position(engine, mob, target):
        mob.next_attack_tick = None
    elif _has_aimed(engine, mob, target):
        routes.damage(engine, mob, target, mob.species.damage, Cause.MAGIC)
    elif engine.display.cosmetics and engine.clock.tick % _BEAM_SHOWN_TICKS == 0:
        way = target.eyes - mob.eyes
        points = (mob.eyes + way.unit() * blocks for blocks in range(math.ceil(way.length)))
        engine.display.show(Particles("END_ROD", tuple(points)))


def _ram(engine: "Engine", mob: Mob, target: Living) -> None:
    routine, now = mob.routine, engine.clock.tick
    if routine.ram:
        hits = blows.reaches(mob, target)
        if hits or now >= routine.ram.until_tick:
            routine.ram = None
            rest(engine, mob)
        if hits:
            blows.deal(engine, mob, target)
        return
    if mob.next_attack_tick is None:
        rest(engine, mob)
    has_room = mob.distance_to(target) >= RAM_RUN_UP_BLOCKS
    if not (has_room and _is_due(engine, mob) and in_position(engine, mob, target)):
        return
    mark = target.location

    def charge() -> None:
        if mob.target is target and target.location.distance_to(mark) < _STILL_BLOCKS:
            routine.ram = Errand(mark, _RAM_PACE, engine.clock.tick + _RAM_TICKS)

    blows.pause(engine, mob, mob.species.windup, charge)


def _burn_fuse(engine: "Engine", mob: Mob, target: Living) -> None:
    if mob.next_attack_tick is None:
        if in_position(engine, mob, target):
            rest(engine, mob)
    elif mob.distance_to(target) > _FUSE_RANGE:
        mob.next_attack_tick = None
    elif _is_due(engine, mob):
        mob.next_attack_tick = None
        hazards.explode(engine, mob.location, strikes.CREEPER_POWER, mob, mob)
        if not (isinstance(mob, Elite) and engine.matches.is_practice(mob.world)):
            engine.spawns.remove(mob)


_ATTACKS: dict[Style, Callable[["Engine", Mob, Living], None]] = {
    Style.MELEE: _melee,
    **dict.fromkeys((Style.BOW, Style.CROSSBOW, Style.TRIDENT, Style.SHOT), _shoot),
    Style.POTION: _throw_potion,
    Style.FANGS: _raise_fangs,
    Style.BEAM: _beam,
    Style.RAM: _ram,
    Style.EXPLODE: _burn_fuse,
}
