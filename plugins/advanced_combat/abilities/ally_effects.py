"""The effects of abilities on allies, and on the caster."""

import math
from collections.abc import Callable, Mapping

from mobwright import Player
from mobwright.plugins.advanced_combat.abilities import auras
from mobwright.plugins.advanced_combat.abilities.applications import Application
from mobwright.plugins.advanced_combat.abilities.auras import Kind
from mobwright.plugins.advanced_combat.abilities.casters import Caster

AllyEffect = Callable[[Application, Player], object]

CONTROLS = ("SLOWNESS", "LEVITATION", "MINING_FATIGUE", "BLINDNESS", "DARKNESS")
RESISTED = (*CONTROLS, "NAUSEA", "WEAKNESS")
DEBUFFS = (*RESISTED, "POISON", "WITHER", "HUNGER", "UNLUCK")
LINK_RANGE = 24
_ABSORPTION_PER_LEVEL = 4
_PROTECTION = 0.8
_PLAIN_STRENGTH = 1.15
_ECHO_DELAY_TICKS = 30


def is_linked(caster: Caster, ally: Player) -> bool:
    """Whether a delayed heal or a redirect can pass between them."""
    return caster.player.alive and caster.player.distance_to(ally) <= LINK_RANGE


def restore(caster: Caster, ally: Player, amount: float) -> float:
    """All healing by abilities. Returns the health that was regained."""
    gained = caster.game.combat.heal(ally, amount)
    if gained:
        caster.pool.add_for_health(caster.pool.rules.for_healing, gained)
        caster.records.note_support(caster.player)
        for echo in auras.on(caster.player, Kind.ECHO):
            echo.end(caster.player)
            restore_later(caster, ally, gained * echo.amount, _ECHO_DELAY_TICKS)
    return gained


def restore_later(caster: Caster, ally: Player, amount: float, ticks: int) -> None:
    caster.after(ticks, lambda: is_linked(caster, ally) and restore(caster, ally, amount))


def healing_of(application: Application, ally: Player) -> float:
    factors = (each.healing(application, ally) for each in application.mechanics if each.healing)
    share = application.tuning.heal * (
        application.tuning.self_heal if ally is application.caster else 1
    )
    amount = ally.max_health * share * application.strength * application.healing
    return amount * math.prod(factor for factor in factors if factor is not None)


def heal(application: Application, ally: Player) -> None:
    restore(application.by, ally, healing_of(application, ally))


def shielding_of(application: Application, ally: Player) -> float:
    share = (
        application.tuning.shield * application.strength * application.passives["shield_strength"]
    )
    return ally.max_health * share


def shield(application: Application, ally: Player, ticks: int | None = None) -> None:
    if level := math.ceil(round(shielding_of(application, ally) / _ABSORPTION_PER_LEVEL, 9)):
        application.by.give_potion(ally, "ABSORPTION", ticks or application.effect_ticks, level)


def cleanse(application: Application, ally: Player, effects: tuple[str, ...] = DEBUFFS) -> None:
    for effect in effects:
        application.by.game.statuses.clear(ally, effect)


def _potion(effect: str, level: int = 1) -> AllyEffect:
    return lambda application, ally: application.by.give_potion(
        ally, effect, application.effect_ticks, level
    )


def _strength(kind: Kind) -> AllyEffect:
    def give(application: Application, ally: Player) -> None:
        modifier = (
            _PLAIN_STRENGTH if application.tuning.modifier == 1 else application.tuning.modifier
        )
        auras.put(application, ally, kind, application.effect_ticks, application.scaled(modifier))

    return give


def _protect(application: Application, ally: Player) -> None:
    auras.put(
        application,
        ally,
        Kind.PROTECTION,
        application.effect_ticks,
        application.scaled(_PROTECTION),
    )


def _expose(application: Application, player: Player) -> None:
    factor = application.scaled(application.tuning.modifier)
    auras.put(application, player, Kind.VULNERABILITY, application.effect_ticks, factor)


def _steal_life(application: Application, player: Player) -> None:
    restore(
        application.by,
        player,
        application.lifesteal * application.healing * sum(application.dealt.values()),
    )


ALLY_EFFECTS: Mapping[str, AllyEffect] = {
    "CLEANSE": cleanse,
    "HEAL": heal,
    "SHIELD": shield,
    "SPEED": _potion("SPEED", 2),
    "HASTE": _potion("HASTE"),
    "RESISTANCE": _potion("RESISTANCE"),
    "SLOW_FALLING": _potion("SLOW_FALLING"),
    "JUMP_BOOST": _potion("JUMP_BOOST"),
    "STRENGTH": _strength(Kind.STRENGTH),
    "SPELL_STRENGTH": _strength(Kind.SPELL_STRENGTH),
    "ALLY_PROTECT": _protect,
}
CASTER_EFFECTS: Mapping[str, AllyEffect] = {
    "SELF_PROTECT": _protect,
    "SELF_VULNERABLE": _expose,
    "LIFESTEAL": _steal_life,
}
