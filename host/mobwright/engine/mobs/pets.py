"""Mobs that serve a player: whom they attack, and how they keep up."""

import functools

import attrs

from mobwright.engine.base.context import Part
from mobwright.engine.world.index import World
from mobwright.engine.world.sides import discharge, is_on_players_side
from mobwright.model.limits import RefusedError
from mobwright.model.protocol.effects import Enlisted
from mobwright.model.rules.events import Damage
from mobwright.model.world.entities import Elite, Loyalty, Mob, Player
from mobwright.model.world.geometry import Location
from mobwright.model.world.species import Style

_GRUDGE_TICKS = 160
_HEEL_DISTANCE = 3
_HEEL_PACE = 1.4


class Pets(Part):
    _world: World

    def enlist(self, mob: Mob, loyalty: Loyalty | None) -> None:
        if isinstance(mob, Elite):
            raise RefusedError("an elite serves nobody")
        if not mob.alive:
            return
        former = mob.master
        discharge(mob)
        mob.target = None
        if loyalty:
            guard = self._hooks.guard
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
            self._emit(Enlisted(mob.id, mob.master.id if mob.master else None))

    def provoke(self, damage: Damage) -> None:
        """Sets pets on a mob that has hurt them or their owner, or that their owner hurt."""
        victim, attacker = damage.victim, damage.attacker
        foe, angered = attacker, victim.companions if isinstance(victim, Player) else (victim,)
        if isinstance(attacker, Player):
            foe = victim
            angered = tuple(m for m in attacker.companions if m.loyalty and m.loyalty.assists)
        for mob in angered if isinstance(foe, Mob) else ():
            if isinstance(mob, Mob) and mob.loyalty and mob.loyalty.fights:
                mob.target, mob.grudge_until_tick = foe, self._clock.tick + _GRUDGE_TICKS

    def pick_foe(self, mob: Mob, loyalty: Loyalty, *, looks: bool) -> None:
        master, foe = loyalty.master, mob.target
        if not (master.alive and master.world == mob.world):
            mob.target = None
            return
        if foe and not (foe.alive and foe.world == mob.world and not is_on_players_side(foe)):
            mob.target, mob.grudge_until_tick = None, 0
        if looks and self._clock.tick >= mob.grudge_until_tick:
            hunts = loyalty.fights and loyalty.hunt_range > 0
            near = self._world.living_near(master.location, loyalty.hunt_range) if hunts else ()
            elites = (each for each in near if isinstance(each, Elite) and not each.invulnerable)
            mob.target = min(elites, key=master.distance_to, default=None)


def heel(mob: Mob, loyalty: Loyalty) -> tuple[Location | None, float]:
    """Where a companion with no foe wants to be, and the factor on its speed."""
    master = loyalty.master
    beside = mob.distance_to(master) <= _HEEL_DISTANCE
    if beside or not (loyalty.follows and master.alive and master.world == mob.world):
        return None, 1.0
    return master.location, _HEEL_PACE
