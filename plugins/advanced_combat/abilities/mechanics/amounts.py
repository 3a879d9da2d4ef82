"""The mechanics that change an application's damage, healing or other amounts."""

import math
from collections.abc import Callable

from mobwright import Elite, Player
from mobwright.plugins.advanced_combat.abilities import auras
from mobwright.plugins.advanced_combat.abilities.ally_effects import (
    healing_of,
    restore,
    restore_later,
)
from mobwright.plugins.advanced_combat.abilities.applications import Application
from mobwright.plugins.advanced_combat.abilities.applying import apply_to_enemies
from mobwright.plugins.advanced_combat.abilities.auras import Kind
from mobwright.plugins.advanced_combat.abilities.conditions import health_share, is_large_or_boss
from mobwright.plugins.advanced_combat.abilities.passives import within

Stage = Callable[[Application], object]

_EXECUTE_BONUS = 1.5
_CRITICAL_FACTOR = 1.5
_GROUP_BONUS_EACH = 0.15
_MOST_GROUP_BONUS = 0.75
_FALLOFF_BY_THIRD = (1.25, 1.0, 0.75)
_DESPERATE_PROTECTION = 0.3
_DESPERATE_TICKS = 100
_MINOR_TICKS = 60
_MINOR_WEAKNESS = 0.92
_BURST = 40
_BURST_PER_LEVEL = 0.05
_RETALIATION_HEAL_SHARE = 0.45
_TETHER_INTERVAL_TICKS = 20
_TETHER_PULSES = (3, 8)
_TETHER_SHARE = 0.28


def execution(elite: Elite) -> float:
    return 1 + _EXECUTE_BONUS * (1 - health_share(elite))


def _group_scaling(application: Application, ally: Player) -> float:
    return 1 + min(_GROUP_BONUS_EACH * (len(application.allies) - 1), _MOST_GROUP_BONUS)


def _falloff(application: Application, ally: Player) -> float:
    thirds = (
        3 * ally.location.distance_to(application.centre) / (application.tuning.radius or math.inf)
    )
    return _FALLOFF_BY_THIRD[int(within(math.ceil(thirds) - 1, 0, 2))]


def _make_critical(application: Application) -> None:
    application.critical = True


def _split_off_ordinary_foes(application: Application) -> None:
    ordinary = [enemy for enemy in application.enemies if not is_large_or_boss(enemy)]
    if ordinary and (variant := application.ability.ordinary_foes):
        application.enemies = [enemy for enemy in application.enemies if enemy not in ordinary]
        application.narrowed = True
        other = application.again(application.centre, ordinary, tags=application.tags)
        other.tuning, other.effects = variant.tuning, variant.effects
        apply_to_enemies(other)


def _protect_the_desperate(application: Application) -> None:
    factor = 1 - _DESPERATE_PROTECTION * (1 - health_share(application.caster))
    auras.put(application, application.caster, Kind.PROTECTION, _DESPERATE_TICKS, factor)


def _minor_debuffs(application: Application) -> None:
    caster, weakness = application.by, application.scaled(_MINOR_WEAKNESS)
    debuffs: dict[str, Callable[[Elite], object]] = {
        "SLOW": lambda elite: caster.give_potion(elite, "SLOWNESS", _MINOR_TICKS),
        "WEAKEN": lambda elite: auras.put(
            application, elite, Kind.WEAKNESS, _MINOR_TICKS, weakness
        ),
        "GLOW": lambda elite: caster.give_potion(elite, "GLOWING", _MINOR_TICKS),
        "BURN": lambda elite: caster.game.statuses.ignite(elite, _MINOR_TICKS),
    }
    for elite in application.dealt:
        effect = list(debuffs)[caster.game.clock.random("debuffs").integer(0, len(debuffs) - 1)]
        if application.reaches(elite, effect):
            debuffs[effect](elite)


def _load_retaliation(application: Application) -> None:
    application.extra_damage = application.by.retaliation


def _spend_retaliation(application: Application) -> None:
    if application.dealt:
        application.by.retaliation = 0.0


def _heal_by_retaliation(application: Application) -> None:
    released = application.extra_damage if application.dealt else 0.0
    for ally in application.allies:
        share = _RETALIATION_HEAL_SHARE * application.healing / len(application.allies)
        restore(application.by, ally, released * share)


def _tether(application: Application) -> None:
    pulse = application.again(application.centre, periodic=True)
    pulses = int(within(math.ceil(pulse.ticks / _TETHER_INTERVAL_TICKS), *_TETHER_PULSES))
    for ally in application.allies:
        amount = _TETHER_SHARE * healing_of(pulse, ally)
        for count in range(1, pulses + 1):
            restore_later(application.by, ally, amount, count * _TETHER_INTERVAL_TICKS)


def _use_up_corpse(application: Application) -> None:
    corpses = application.by.corpses
    corpses.remove(next(spot for spot in reversed(corpses) if spot.location == application.centre))


BEFORE: dict[str, Stage] = {
    "GUARANTEED_CRITICAL": _make_critical,
    "ORDINARY_FOE_VARIANT": _split_off_ordinary_foes,
    "MISSING_HEALTH_PROTECTION": _protect_the_desperate,
    "RETALIATION_RELEASE": _load_retaliation,
}
DAMAGE: dict[str, Callable[[Application, Elite], float]] = {
    "EXECUTE_DAMAGE": lambda application, elite: execution(elite),
    "GUARANTEED_CRITICAL": lambda application, elite: _CRITICAL_FACTOR,
}
HEALING: dict[str, Callable[[Application, Player], float]] = {
    "GROUP_SCALING": _group_scaling,
    "PROXIMITY_FALLOFF": _falloff,
}
AFTER: dict[str, Stage] = {
    "RANDOM_MINOR_DEBUFF": _minor_debuffs,
    "RETALIATION_RELEASE": _spend_retaliation,
    "RETALIATION_HEAL": _heal_by_retaliation,
    "SUSTAINED_TETHER": _tether,
}
PAID: dict[str, Stage] = {
    "RESOURCE_BURST": lambda application: application.by.pool.add(
        _BURST + _BURST_PER_LEVEL * application.level
    ),
    "REQUIRES_CORPSE": _use_up_corpse,
}
