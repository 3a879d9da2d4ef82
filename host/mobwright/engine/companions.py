"""Mobs that serve a player: whom they attack, and how they keep up."""

import functools
from typing import TYPE_CHECKING

import attrs

from mobwright.model.protocol.effects import Enlisted
from mobwright.model.rules.events import Damage
from mobwright.model.world.entities import Elite, Living, Loyalty, Mob, Player
from mobwright.model.world.geometry import Location
from mobwright.model.world.species import Style

if TYPE_CHECKING:
    from mobwright.engine.core import Engine

_GRUDGE_TICKS = 160
_HEEL_DISTANCE = 3
_HEEL_PACE = 1.4


def enlist(engine: "Engine", mob: Mob, loyalty: Loyalty | None) -> None:
    former = mob.master
    discharge(mob)
    mob.target = None
    if loyalty:
        guard = engine.hooks.guard
        if loyalty.attack and guard.running:
            attack = functools.partial(guard.run, guard.running, "an attack", loyalty.attack)
            loyalty = attrs.evolve(loyalty, attack=attack)
        species = mob.species
        style = Style.MELEE if species.style is Style.NONE and loyalty.fights else species.style
        interval = max(1, loyalty.attack_ticks or species.interval)
        mob.species = attrs.evolve(species, style=style, interval=interval)
        mob.loyalty = loyalty
        loyalty.master.companions += (mob,)
    if mob.master is not former:
        engine.emit(Enlisted(mob.id, mob.master.id if mob.master else None))


def discharge(mob: Mob) -> None:
    if master := mob.master:
        master.companions = tuple(other for other in master.companions if other is not mob)
        mob.loyalty = None


def is_on_players_side(living: Living | None) -> bool:
    return isinstance(living, Player) or (isinstance(living, Mob) and living.loyalty is not None)


def is_friendly_fire(victim: Living, attacker: Living | None) -> bool:
    """Between a companion and a player, or two companions."""
    by_or_to_mob = isinstance(victim, Mob) or isinstance(attacker, Mob)
    return by_or_to_mob and is_on_players_side(victim) and is_on_players_side(attacker)


def provoke(engine: "Engine", damage: Damage) -> None:
    """Sets companions on a mob that has hurt them or their master, or that their master hurt."""
    victim, attacker = damage.victim, damage.attacker
    foe, angered = attacker, victim.companions if isinstance(victim, Player) else (victim,)
    if isinstance(attacker, Player):
        foe, angered = (
            victim,
            tuple(m for m in attacker.companions if m.loyalty and m.loyalty.assists),
        )
    for mob in angered if isinstance(foe, Mob) else ():
        if isinstance(mob, Mob) and mob.loyalty and mob.loyalty.fights:
            mob.target, mob.grudge_until_tick = foe, engine.clock.tick + _GRUDGE_TICKS


def pick_foe(engine: "Engine", mob: Mob, loyalty: Loyalty, *, looks: bool) -> None:
    master, foe = loyalty.master, mob.target
    if not (master.alive and master.world == mob.world):
        mob.target = None
        return
    if foe and not (foe.alive and foe.world == mob.world and not is_on_players_side(foe)):
        mob.target, mob.grudge_until_tick = None, 0
    if looks and engine.clock.tick >= mob.grudge_until_tick:
        hunts = loyalty.fights and loyalty.hunt_range > 0
        near = engine.world.living_near(master.location, loyalty.hunt_range) if hunts else ()
        elites = (each for each in near if isinstance(each, Elite) and not each.invulnerable)
        mob.target = min(elites, key=master.distance_to, default=None)


def heel(mob: Mob, loyalty: Loyalty) -> tuple[Location | None, float]:
    """Where a companion with no foe wants to be, and the factor on its speed."""
    master = loyalty.master
    beside = mob.distance_to(master) <= _HEEL_DISTANCE
    if beside or not (loyalty.follows and master.alive and master.world == mob.world):
        return None, 1.0
    return master.location, _HEEL_PACE
