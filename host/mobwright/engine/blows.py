"""A mob's melee blow: whom it reaches, how it throws them, and what a shield makes of it."""

from collections.abc import Callable
from typing import TYPE_CHECKING

import attrs

from mobwright.engine import plain_hits, routes, strikes
from mobwright.engine.anatomy import MELEE_REACH
from mobwright.engine.bodies import KNOCKBACK
from mobwright.model.rules.skills import Skill, skill_of
from mobwright.model.world.causes import Cause
from mobwright.model.world.entities import Elite, Living, Mob, Player
from mobwright.model.world.geometry import Vec
from mobwright.model.world.species import Style, Trait

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_SHIELD_BREAK_TICKS = 100
_STUN_CHANCE = 0.5
_STUN_TICKS = 40
_ROAR_BLOCKS = 4
_ROAR_DAMAGE = 6
_STING_LIFE_TICKS = 1200


def reaches(mob: Mob, target: Living) -> bool:
    width = max(mob.width, mob.vehicle.width) if mob.vehicle else mob.width
    reach = (width + target.width) / 2 + MELEE_REACH
    return (
        abs(mob.x - target.x) < reach
        and abs(mob.z - target.z) < reach
        and target.y - mob.height < mob.y < target.y + target.height
    )


def deal(engine: "Engine", mob: Mob, target: Living) -> None:
    engine.bodies.face(mob, target.eyes - mob.eyes)
    _hit(engine, mob, target)
    if Trait.HITS_ALL in mob.species.traits and not mob.loyalty:
        for player in engine.world.players(mob.world):
            if player is not target and mob.alive and reaches(mob, player):
                _hit(engine, mob, player)


def pause(engine: "Engine", mob: Mob, ticks: int, then: Callable[[], object]) -> None:
    """It stands still for so long, and then acts if it still can."""
    routine = mob.routine

    def resume() -> None:
        if mob.routine is routine and mob.alive and mob.ai and mob.aware:
            then()

    routine.busy_until_tick = engine.clock.tick + ticks
    engine.clock.after(ticks, resume)


def _hit(engine: "Engine", mob: Mob, victim: Living) -> None:
    species = mob.species
    is_plain = not isinstance(mob, Elite)
    blocked = is_plain and isinstance(victim, Player) and strikes.faces(engine, victim, mob)
    amount = plain_hits.with_melee_effects(mob, species.damage)
    landed = routes.damage(engine, mob, victim, amount, Cause.ENTITY_ATTACK)
    if blocked:
        _meet_shield(engine, mob, victim)
    if not landed:
        return
    if landed.fresh:
        away = victim.location - mob.location
        engine.bodies.knock_back(victim, away, KNOCKBACK)
        engine.bodies.knock_back(victim, away, species.kb_attack / 2)
        if lift := species.toss * (1 - victim.knockback_resistance):
            engine.bodies.set_velocity(victim, victim.velocity + Vec(y=lift))
    if effect := species.on_hit:
        engine.statuses.apply_potion(victim, effect[0], effect[2], effect[1])
    if Trait.STINGS_ONCE in species.traits and mob.species is species:
        _lose_sting(engine, mob)


def _meet_shield(engine: "Engine", mob: Mob, blocker: Living) -> None:
    traits = mob.species.traits
    if Trait.BREAKS_SHIELDS in traits or skill_of(mob.equipment.main_hand) is Skill.AXES:
        engine.clock.set_cooldown(blocker, strikes.BROKEN_SHIELD, _SHIELD_BREAK_TICKS)
    if Trait.ROARS in traits and engine.clock.random("mobs").chance(_STUN_CHANCE):
        pause(engine, mob, _STUN_TICKS, lambda: _roar(engine, mob))


def _roar(engine: "Engine", mob: Mob) -> None:
    earshot = mob.box.grown(_ROAR_BLOCKS, _ROAR_BLOCKS, _ROAR_BLOCKS)
    for player in engine.world.living_in(mob.world, earshot):
        if isinstance(player, Player):
            landed = routes.damage(engine, mob, player, _ROAR_DAMAGE, Cause.ENTITY_ATTACK)
            if landed and landed.fresh:
                engine.bodies.knock_back(player, player.location - mob.location, KNOCKBACK)


def _lose_sting(engine: "Engine", bee: Mob) -> None:
    routine = bee.routine

    def die() -> None:
        if bee.routine is routine:
            routes.damage(engine, None, bee, bee.health + bee.absorption, Cause.CUSTOM)

    bee.species = attrs.evolve(bee.species, style=Style.NONE)
    # Minecraft rolls for it every five ticks, at odds that rise as the time runs out.
    spared = engine.clock.random("mobs").fraction() ** 5
    engine.clock.after(round(_STING_LIFE_TICKS * (1 - spared)), die)
