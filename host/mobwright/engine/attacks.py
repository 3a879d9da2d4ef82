"""How each style of mob attacks."""

import math
from typing import TYPE_CHECKING

from mobwright.engine import hazards, routes, strikes
from mobwright.engine.bodies import KNOCKBACK
from mobwright.model.causes import Cause
from mobwright.model.entities import Elite, Living, Mob, Payload
from mobwright.model.geometry import Vec
from mobwright.model.limits import LimitError
from mobwright.model.species import Style

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_FIRST_SHOT_TICKS = 20
_ARROW_SPEED = 1.6
_FIREBALL_SPEED = 0.1
_AIM_ERROR = 0.103
_AIM_RISE = 0.2
_FUSE_RANGE = 7


def in_position(engine: "Engine", mob: Mob, target: Living) -> bool:
    """Whether it can attack from where it is, and so has no need to come closer."""
    species = mob.species
    if species.style is Style.MELEE:
        width = max(mob.width, mob.vehicle.width) if mob.vehicle else mob.width
        reach = (width + target.width) / 2 + species.range
        return (
            abs(mob.x - target.x) < reach
            and abs(mob.z - target.z) < reach
            and target.y - mob.height < mob.y < target.y + target.height
        )
    if species.style is Style.NONE:
        return True
    if mob.distance_to(target) > species.range:
        return False
    return engine.blocks.first_solid(mob.eyes, target.eyes - mob.eyes) is None


def press(engine: "Engine", mob: Mob, target: Living) -> None:
    """Attacks if it is time to."""
    style, now = mob.species.style, engine.clock.tick
    if (loyalty := mob.loyalty) and loyalty.attack and isinstance(target, Mob):
        if now >= (mob.next_attack_tick or 0) and in_position(engine, mob, target):
            mob.next_attack_tick = now + mob.species.interval
            engine.bodies.face(mob, target.eyes - mob.eyes)
            loyalty.attack(mob, target)
        return
    if style is Style.EXPLODE:
        _burn_fuse(engine, mob, target)
        return
    if style is Style.NONE or now < (mob.next_attack_tick or 0):
        return
    if not in_position(engine, mob, target):
        return
    engine.bodies.face(mob, target.eyes - mob.eyes)
    winding_up = mob.next_attack_tick is None and style is not Style.MELEE
    first_shot = winding_up and style is not Style.MAGIC
    mob.next_attack_tick = now + (_FIRST_SHOT_TICKS if first_shot else mob.species.interval)
    if winding_up:
        return
    if style is Style.MELEE:
        _touch(engine, mob, target, Cause.ENTITY_ATTACK, mob.species.on_hit)
    elif style is Style.MAGIC:
        _touch(engine, mob, target, Cause.MAGIC, mob.species.on_shot)
    else:
        _shoot(engine, mob, target)


def _touch(
    engine: "Engine", mob: Mob, target: Living, cause: Cause, effect: tuple[str, int, int] | None
) -> None:
    amount = mob.species.damage
    if cause is Cause.ENTITY_ATTACK:
        amount = routes.with_melee_effects(mob, amount)
    landed = routes.damage(engine, mob, target, amount, cause)
    if landed and landed.fresh and cause is Cause.ENTITY_ATTACK:
        away = target.location - mob.location
        engine.bodies.knock_back(target, away, KNOCKBACK)
        engine.bodies.knock_back(target, away, mob.species.kb_attack / 2)
    if landed and effect:
        engine.statuses.apply_potion(target, effect[0], effect[2], effect[1])


def _shoot(engine: "Engine", mob: Mob, target: Living) -> None:
    species = mob.species
    way = target.location.shifted(y=target.height / 3) - mob.eyes
    if species.style is Style.FIREBALL:
        kind, speed = species.projectile, _FIREBALL_SPEED
    else:
        kind, speed = "TRIDENT" if species.style is Style.TRIDENT else "ARROW", _ARROW_SPEED
        way += Vec(y=_AIM_RISE * math.hypot(way.x, way.z))
    velocity = scattered(engine, way, _AIM_ERROR) * speed
    payload = Payload(
        ordinary=not mob.loyalty, potion_effects=(species.on_shot,) if species.on_shot else ()
    )
    try:
        engine.spawns.entity(kind, mob.eyes, velocity=velocity, owner=mob, payload=payload)
    except LimitError:
        # The power that used up the boss's allowance has been reported for it.
        return


def scattered(engine: "Engine", direction: Vec, error: float) -> Vec:
    """The unit aim, with a triangular error on each axis."""
    random = engine.clock.random("aim")
    miss = (error * (random.fraction() - random.fraction()) for _ in range(3))
    return direction.unit() + Vec(*miss)


def _burn_fuse(engine: "Engine", mob: Mob, target: Living) -> None:
    now = engine.clock.tick
    if mob.next_attack_tick is None:
        if in_position(engine, mob, target):
            mob.next_attack_tick = now + mob.species.interval
    elif mob.distance_to(target) > _FUSE_RANGE:
        mob.next_attack_tick = None
    elif now >= mob.next_attack_tick:
        mob.next_attack_tick = None
        hazards.explode(engine, mob.location, strikes.CREEPER_POWER, mob, mob)
        if not (isinstance(mob, Elite) and engine.matches.is_practice(mob.world)):
            engine.spawns.remove(mob)
