"""Refuses a kit that names something unknown, or declares something that does nothing."""

import math
from collections.abc import Collection, Iterable, Mapping

import attrs

from mobwright import Ability, AbilityMechanic, AbilityTuning, ClassKit, suggestion
from mobwright.plugins.advanced_combat.abilities import passives
from mobwright.plugins.advanced_combat.abilities.conditions import CONDITIONS
from mobwright.plugins.advanced_combat.abilities.deliveries import FAMILIES
from mobwright.plugins.advanced_combat.abilities.deliveries.minions import themes
from mobwright.plugins.advanced_combat.abilities.targets import TARGETS
from mobwright.plugins.advanced_combat.abilities.unread import unread_parts
from mobwright.plugins.advanced_combat.abilities.uses import EFFECT_USES

_MOST = {"range": 128, "radius": 128, "repetitions": 256, "count": 256}


def check_kit(kit: ClassKit, mechanics: Mapping[str, AbilityMechanic]) -> None:
    for ability in filter(None, (kit.mobility, kit.signature, kit.utility)):
        _check_ability(ability, mechanics)
    passive = f"the passive of {kit.form}"
    check_names(passive, "stat", kit.passive.stats, passives.SUMS)
    for trait in kit.passive.traits:
        check_names(passive, "condition", trait.when, CONDITIONS)
        check_names(passive, "stat or factor", trait.changes, passives.NAMES)


def check_names(where: str, what: str, names: Iterable[str], known: Collection[str]) -> None:
    for name in names:
        if name not in known:
            raise ValueError(f"{where}: there is no {what} {name!r}{suggestion(name, known)}")


def _check_ability(ability: Ability, mechanics: Mapping[str, AbilityMechanic]) -> None:
    check_names(ability.id, "family", [ability.family], FAMILIES)
    check_names(ability.id, "target", [ability.target], TARGETS)
    check_names(ability.id, "mechanic", ability.mechanics, mechanics)
    if ability.family == "SUMMON":
        check_names(ability.id, "minion", [ability.minion or ""], themes())
    if not 0 <= ability.cost < math.inf:
        raise ValueError(f"{ability.id}: the cost must be 0 or more, not {ability.cost}")
    for part in (ability, ability.ordinary_foes):
        if part:
            check_names(ability.id, "effect", part.effects, EFFECT_USES)
            _check_tuning(ability.id, part.tuning)
    if problems := unread_parts(ability, [mechanics[name] for name in ability.mechanics]):
        raise ValueError(f"{ability.id}: {'. Also, '.join(problems)}")


def _check_tuning(where: str, tuning: AbilityTuning) -> None:
    for name, value in attrs.asdict(tuning).items():
        least, most = int(name in ("repetitions", "count")), _MOST.get(name, 1_000_000)
        if not least <= value <= most:
            raise ValueError(f"{where}: {name} must be from {least} to {most:,}, not {value}")
