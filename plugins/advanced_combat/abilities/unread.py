"""Finds the figures, effects and mechanics of an ability that would do nothing."""

import functools
import operator
from collections.abc import Iterable, Iterator, Sequence

import attrs

from mobwright import Ability, AbilityMechanic, AbilityTuning, AbilityVariant
from mobwright.plugins.advanced_combat.abilities.ally_effects import ALLY_EFFECTS
from mobwright.plugins.advanced_combat.abilities.deliveries import (
    DELIVERY_MECHANICS,
    FAMILIES,
    delivery_of,
)
from mobwright.plugins.advanced_combat.abilities.deliveries.delivery import FIGURES
from mobwright.plugins.advanced_combat.abilities.enemy_effects import ENEMY_EFFECTS
from mobwright.plugins.advanced_combat.abilities.mechanics import bundled_mechanics
from mobwright.plugins.advanced_combat.abilities.targets import TARGETS, Whom
from mobwright.plugins.advanced_combat.abilities.uses import (
    DAMAGE_FACTOR,
    EFFECT_USES,
    HEALING_FACTOR,
    MECHANIC_USES,
    Use,
)

_UNSET = AbilityTuning()
_READERS_SHOWN = 3
_WORDS = {
    Whom.ENEMY: "an enemy",
    Whom.CROWD: "several enemies",
    Whom.ALLY: "an ally",
    Whom.OTHER_ALLY: "an ally other than the caster",
    Whom.PARTY: "several allies",
}


def unread_parts(ability: Ability, mechanics: Sequence[AbilityMechanic]) -> list[str]:
    """A sentence for each, which says what to write. All of the ability's names must be known.

    Another plugin's mechanic may read any figure. One with `select` or `before` may also change
    the targets and the effects, so that any effect may act.
    """
    foreign = [each for each in mechanics if each.name not in bundled_mechanics()]
    reading = _Reading(ability)
    problems = list(_misplaced(ability))
    if not any(each.select or each.before for each in foreign):
        problems += reading.idle_parts(foreign)
    if not foreign:
        problems += reading.idle_figures()
    return problems


def _misplaced(ability: Ability) -> Iterator[str]:
    """What belongs to another family, or to another pattern of this one."""
    family = FAMILIES[ability.family]
    pattern, flags = family.pattern_of(ability), delivery_of(ability, ability.tuning).flags()
    for name in ability.mechanics:
        if name not in DELIVERY_MECHANICS or name == pattern or name in flags:
            continue
        if name not in family.mechanics:
            homes = _either(key for key, each in FAMILIES.items() if name in each.mechanics)
            problem = f"{name} does nothing in the family {ability.family}"
            yield f"{problem}; remove it, or write the family {homes}"
        elif pattern:
            yield f"{name} does nothing together with {pattern}; remove one of them"
        else:
            yield _lacks(name, [key for key, it in family.patterns.items() if name in it.flags()])
    if ability.minion and ability.family != "SUMMON":
        problem = f"minion does nothing in the family {ability.family}"
        yield f"{problem}; remove it, or write the family SUMMON"
    if "ORDINARY_FOE_VARIANT" in ability.mechanics and not ability.ordinary_foes:
        yield _lacks("ORDINARY_FOE_VARIANT", ["ordinary_foes"])


class _Reading:
    """What an ability's delivery, effects and mechanics make of it, taken together."""

    def __init__(self, ability: Ability) -> None:
        self._ability = ability
        self._delivery = delivery_of(ability, ability.tuning)
        self._scope = self._delivery.scope(ability)
        self._uses = {name: EFFECT_USES[name] for name in ability.effects} | {
            name: MECHANIC_USES[name] for name in ability.mechanics if name in MECHANIC_USES
        }
        added = _all_of(use.adds for use in self._uses.values())
        self._at_cast = TARGETS[ability.target].scope.whom | added
        self._landed_on = self._scope.whom | (added if self._delivery.filters else Whom.NOBODY)
        self._variant = ability.ordinary_foes if "ORDINARY_FOE_VARIANT" in self._uses else None
        self._declared = {*self._uses, *_figures_of(ability.tuning)}

    def idle_parts(self, foreign: Sequence[AbilityMechanic]) -> Iterator[str]:
        factors = {each.name: use for each in foreign if (use := _use_of_factor(each))}
        for name, use in (self._uses | factors).items():
            if problem := self._why_idle(name, use):
                yield problem
        if self._is_always_refused():
            problem = f"{self._kind} can never be cast, as it has no effect for those it selects"
            yield f"{problem}; add one, or write the target SELF"
        if self._variant:
            yield from (f"in ordinary_foes, {it}" for it in self._idle_variant(self._variant))

    def _is_always_refused(self) -> bool:
        ability, sides = self._ability, ((ENEMY_EFFECTS, Whom.ENEMY), (ALLY_EFFECTS, Whom.ALLY))
        served = _all_of(whom for effects, whom in sides if effects.keys() & ability.effects)
        needs_target = ability.family == "INSTANT" and ability.target != "SELF"
        return needs_target and not served & self._at_cast

    def _why_idle(self, name: str, use: Use) -> str | None:
        ability, declared = self._ability, self._declared
        if self._variant and name not in ENEMY_EFFECTS:
            declared = declared.union(self._variant.effects)
        if use.needs and declared.isdisjoint(use.needs):
            return _lacks(name, use.needs)
        if use.chooses and not self._delivery.filters:
            return f"{name} does nothing in the family {ability.family}; remove it"
        present = self._landed_on | (self._at_cast if use.gates else Whom.NOBODY)
        if use.acts_on and not use.acts_on & present:
            problem = f"{name} needs {_WORDS[use.acts_on]}, which {self._kind} never lands on"
            return f"{problem}; remove it{self._better_targets(use.acts_on)}"
        if use.chooses and not self._is_served(use.acts_on):
            problem = f"{name} chooses {_WORDS[use.acts_on]}, but nothing acts on them"
            return f"{problem}; remove it, or add an effect for them"
        return None

    def _is_served(self, chosen: Whom) -> bool:
        """Whether anything acts on that side."""
        served = _all_of(use.acts_on for use in self._uses.values() if not use.chooses)
        if chosen in Whom.ENEMIES:
            return bool(served & Whom.ENEMIES) or "TAUNT" in self._uses
        return bool(served & Whom.ALLIES) or self._ability.family == "ALLY_FLIGHT"

    def _idle_variant(self, variant: AbilityVariant) -> Iterator[str]:
        declared = {*variant.effects, *_figures_of(variant.tuning)}
        for name in variant.effects:
            if name not in ENEMY_EFFECTS:
                yield f"{name} does nothing, as it is not for enemies; move it to `effects`"
            elif (needs := EFFECT_USES[name].needs) and declared.isdisjoint(needs):
                yield _lacks(name, needs)

    def idle_figures(self) -> Iterator[str]:
        ability, read = self._ability, self._figures_read()
        for name in _figures_of(ability.tuning):
            if name not in read:
                problem = f"nothing reads {name} in {self._kind}"
                yield f"{problem}; remove it{self._readers_of(name)}"
        if self._variant:
            read = {figure for name in self._variant.effects for figure in EFFECT_USES[name].reads}
            unread = (name for name in _figures_of(self._variant.tuning) if name not in read)
            yield from (f"in ordinary_foes, no effect reads {name}; remove it" for name in unread)
        elif ability.ordinary_foes:
            yield _lacks("ordinary_foes", ["ORDINARY_FOE_VARIANT"])

    def _figures_read(self) -> set[str]:
        ability, uses = self._ability, self._uses
        read = set(self._scope.figures)
        for name, use in uses.items():
            # A chain visits all of the allies, so there this mechanic only sets their order.
            if not (name == "LOWEST_HEALTH_FIRST" and "CHAINING_CAST" in ability.mechanics):
                read.update(use.reads)
            if use.gates:
                read.update(TARGETS[ability.target].scope.figures)
        if "TAUNT" in uses and (self._delivery.may_miss or Whom.ENEMY not in self._landed_on):
            read.add("radius")
        return read

    @property
    def _kind(self) -> str:
        ability = self._ability
        pattern = FAMILIES[ability.family].pattern_of(ability) or ability.minion
        return f"this {ability.family}{f' ({pattern})' if pattern else ''} at {ability.target}"

    def _better_targets(self, wanted: Whom) -> str:
        scope, ability = self._delivery.scope, self._ability
        targets = [it for it in TARGETS if wanted & scope(attrs.evolve(ability, target=it)).whom]
        return f", or write the target {_either(targets[:_READERS_SHOWN])}" if targets else ""

    def _readers_of(self, figure: str) -> str:
        effects = [
            name
            for name, use in EFFECT_USES.items()
            if figure in use.reads and (not use.acts_on or use.acts_on & self._landed_on)
        ]
        if effects:
            return f", or add an effect that does, such as {_either(effects[:_READERS_SHOWN])}"
        return ""


def _use_of_factor(mechanic: AbilityMechanic) -> Use | None:
    """None unless all that the mechanic gives is a factor on damage or on healing."""
    if mechanic.after or mechanic.paid or not (mechanic.damage or mechanic.healing):
        return None
    factors = ((mechanic.damage, DAMAGE_FACTOR), (mechanic.healing, HEALING_FACTOR))
    return Use(needs=tuple(name for given, use in factors if given for name in use.needs))


def _figures_of(tuning: AbilityTuning) -> list[str]:
    return [name for name in FIGURES if getattr(tuning, name) != getattr(_UNSET, name)]


def _lacks(name: str, needs: Sequence[str]) -> str:
    wanted = f"a figure for {needs[0]}" if needs[0] in FIGURES else needs[0]
    return f"{name} does nothing without {wanted}; add that, or remove {name}"


def _all_of(parts: Iterable[Whom]) -> Whom:
    return functools.reduce(operator.or_, parts, Whom.NOBODY)


def _either(names: Iterable[str]) -> str:
    *others, last = names
    return f"{', '.join(others)} or {last}" if others else last
