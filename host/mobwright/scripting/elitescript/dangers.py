"""Finds the zones in which EliteScript is about to hurt players, so that bots can leave them."""

import itertools
from collections.abc import Hashable, Iterable, Iterator, Sequence
from typing import Protocol

import attrs

from mobwright.model.limits import RefusedError
from mobwright.model.world.entities import Living, Mob
from mobwright.model.world.geometry import Location
from mobwright.scripting.budgets import TickBudget
from mobwright.scripting.elitescript import specs
from mobwright.scripting.elitescript.cues import Cue
from mobwright.scripting.elitescript.power import ScriptInstance
from mobwright.scripting.elitescript.scope import Scope
from mobwright.scripting.elitescript.specs import Action, TargetType, ZoneSpec
from mobwright.scripting.zones.zone import Filter, Zone

_HARMFUL_ACTIONS = frozenset({"DAMAGE", "SET_ON_FIRE", "VISUAL_FREEZE", "STRIKE_LIGHTNING"})
_HARMFUL_EFFECTS = frozenset(
    {
        *("INSTANT_DAMAGE", "POISON", "WITHER", "SLOWNESS", "WEAKNESS", "MINING_FATIGUE"),
        *("BLINDNESS", "DARKNESS", "NAUSEA", "HUNGER", "LEVITATION"),
    }
)
_HARMFUL_BLOCKS = frozenset({"FIRE", "SOUL_FIRE", "LAVA"})
_IGNORES_FILTER = ("STRIKE_LIGHTNING", "PLACE_BLOCK")
_MOST_CUES_PER_POWER = 512
"""No power is charged for this search, so it needs a bound of its own."""
_STILL = (TargetType.SELF_SPAWN, *specs.PLACES)


class Danger(Protocol):
    """A place that a player can tell is about to hurt."""

    @property
    def key(self) -> Hashable:
        """The same from tick to tick, for as long as it is the same danger."""

    @property
    def pursues(self) -> bool:
        """It follows someone who can move."""

    @property
    def havens(self) -> Sequence[Location]:
        """Places that are known to be outside it."""

    def covers(self, body: Living) -> bool: ...


@attrs.frozen(eq=False)
class _PendingDanger:
    key: Hashable
    zone: Zone
    border: bool
    pursues: bool
    havens = ()

    def covers(self, body: Living) -> bool:
        return self.zone.holds(body, self.border)


class DangerFinder:
    """The search cannot change a fight: it has its own random stream, and no boss is charged."""

    def __init__(self) -> None:
        self._known: dict[Cue, Danger | None] = {}
        """The dangers that stay where they are, and None for each action that is no danger."""

    def dangers(self, powers: Iterable[ScriptInstance]) -> list[Danger]:
        before, self._known = self._known, {}
        found: dict[Hashable, Danger] = {}
        for cue in _pending(powers):
            if cue in before:
                danger = self._known[cue] = before[cue]
            else:
                danger = self._assess(cue, found)
            if danger:
                found.setdefault(danger.key, danger)
        return list(found.values())

    def _assess(self, cue: Cue, found: dict[Hashable, Danger]) -> Danger | None:
        target = cue.action.target
        owner = cue.scope.zone_owner(target)
        spec = owner.zone_spec
        if not (spec and target.target_type in specs.ZONES and _harms_players(cue.action, spec)):
            self._known[cue] = None
            return None
        key = cue.run, target.target_type, owner.fixed_zone is None
        still = owner.fixed_zone is not None or all(end.target_type in _STILL for end in spec.ends)
        danger = found.get(key)
        if danger is None:
            clock = cue.game.clock
            scope = owner.aside(clock.random("dangers"), TickBudget(clock))
            try:
                zone, pursues = scope.zone(), not still and _pursues(scope, spec)
            except RefusedError:
                return None
            border = target.target_type in specs.BORDERS
            danger = _PendingDanger(key, zone, border, pursues) if zone else None
        if still:
            self._known[cue] = danger
        return danger


def _pending(powers: Iterable[ScriptInstance]) -> Iterator[Cue]:
    watched = (itertools.islice(power.pending.values(), _MOST_CUES_PER_POWER) for power in powers)
    return itertools.chain.from_iterable(watched)


def _harms_players(action: Action, zone: ZoneSpec) -> bool:
    return (zone.filter is not Filter.ELITE or action.action in _IGNORES_FILTER) and (
        action.action in _HARMFUL_ACTIONS
        or (action.action == "POTION_EFFECT" and action.potion_effect_type in _HARMFUL_EFFECTS)
        or (action.action == "PLACE_BLOCK" and action.material in _HARMFUL_BLOCKS)
    )


def _pursues(scope: Scope, zone: ZoneSpec) -> bool:
    ends = (end for end in zone.ends if end.target_type not in (*_STILL, *specs.OWN_ZONE))
    return any(_can_move(entity) for end in ends for entity in scope.entities(end))


def _can_move(entity: Living) -> bool:
    if not isinstance(entity, Mob):
        return True
    walks = entity.ai and entity.aware and (entity.speed > 0 or entity.species.fly > 0)
    return entity.alive and (walks or entity.vehicle is not None)
