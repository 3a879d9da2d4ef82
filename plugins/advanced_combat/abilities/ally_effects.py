"""The effects on allies, and on the caster."""

import math
from collections.abc import Callable, Mapping

from mobwright import Player
from mobwright.plugins.advanced_combat.abilities import auras
from mobwright.plugins.advanced_combat.abilities.applications import Landing
from mobwright.plugins.advanced_combat.abilities.auras import Kind
from mobwright.plugins.advanced_combat.abilities.casters import Caster

Boon = Callable[[Landing, Player], object]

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


def healing_of(landing: Landing, ally: Player) -> float:
    factors = (each.healing(landing, ally) for each in landing.mechanics if each.healing)
    share = landing.tuning.heal * (landing.tuning.self_heal if ally is landing.caster else 1)
    amount = ally.max_health * share * landing.strength * landing.healing
    return amount * math.prod(factor for factor in factors if factor is not None)


def heal(landing: Landing, ally: Player) -> None:
    restore(landing.by, ally, healing_of(landing, ally))


def shielding_of(landing: Landing, ally: Player) -> float:
    share = landing.tuning.shield * landing.strength * landing.passives["shield_strength"]
    return ally.max_health * share


def shield(landing: Landing, ally: Player, ticks: int | None = None) -> None:
    if level := math.ceil(round(shielding_of(landing, ally) / _ABSORPTION_PER_LEVEL, 9)):
        landing.by.give_potion(ally, "ABSORPTION", ticks or landing.effect_ticks, level)


def cleanse(landing: Landing, ally: Player, effects: tuple[str, ...] = DEBUFFS) -> None:
    for effect in effects:
        landing.by.game.statuses.clear(ally, effect)


def _potion(effect: str, level: int = 1) -> Boon:
    return lambda landing, ally: landing.by.give_potion(ally, effect, landing.effect_ticks, level)


def _strength(kind: Kind) -> Boon:
    def give(landing: Landing, ally: Player) -> None:
        modifier = _PLAIN_STRENGTH if landing.tuning.modifier == 1 else landing.tuning.modifier
        auras.put(landing, ally, kind, landing.effect_ticks, landing.scaled(modifier))

    return give


def _protect(landing: Landing, ally: Player) -> None:
    auras.put(landing, ally, Kind.PROTECTION, landing.effect_ticks, landing.scaled(_PROTECTION))


def _expose(landing: Landing, player: Player) -> None:
    factor = landing.scaled(landing.tuning.modifier)
    auras.put(landing, player, Kind.VULNERABILITY, landing.effect_ticks, factor)


def _steal_life(landing: Landing, player: Player) -> None:
    restore(landing.by, player, landing.lifesteal * landing.healing * sum(landing.dealt.values()))


BOONS: Mapping[str, Boon] = {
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
OWN_BOONS: Mapping[str, Boon] = {
    "SELF_PROTECT": _protect,
    "SELF_VULNERABLE": _expose,
    "LIFESTEAL": _steal_life,
}
