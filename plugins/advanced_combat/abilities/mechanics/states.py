"""The mechanics that leave an aura. `offence` and `defence` act on those."""

from mobwright import Modifier, Stat, Vec
from mobwright.plugins.advanced_combat.abilities import ally_effects, auras
from mobwright.plugins.advanced_combat.abilities.applications import Landing
from mobwright.plugins.advanced_combat.abilities.auras import Kind
from mobwright.plugins.advanced_combat.abilities.conditions import health_share
from mobwright.plugins.advanced_combat.abilities.mechanics.amounts import Stage

_PLANTED_FACTOR = 0.35
_PLANTED_SLACK = 1.5
_HELD = (Modifier(Stat.SPEED, scale=0),)
_LIFESTEAL_SHARE = 0.16
_ECHO_SHARE = 0.55


def _hold_back(landing: Landing, *effects: str) -> None:
    landing.effects = tuple(each for each in landing.effects if each not in effects)


def _on_allies(landing: Landing, kind: Kind) -> None:
    for ally in landing.allies:
        auras.put(landing, ally, kind, landing.effect_ticks)


def _on_caster(landing: Landing, kind: Kind, amount: float) -> None:
    auras.put(landing, landing.caster, kind, landing.effect_ticks, amount)


def _on_enemies(kind: Kind, effect: str, *, controls: bool = False) -> Stage:
    def arm(landing: Landing) -> None:
        ticks = landing.control_ticks if controls else landing.effect_ticks
        for enemy in landing.enemies:
            if landing.reaches(enemy, effect):
                auras.put(landing, enemy, kind, ticks)

    return arm


def _redirect(most: int) -> Stage:
    def link(landing: Landing) -> None:
        others = (ally for ally in landing.allies if ally is not landing.caster)
        for ally in sorted(others, key=health_share)[:most]:
            auras.put(landing, ally, Kind.REDIRECT, landing.effect_ticks)

    return link


def _share(landing: Landing) -> None:
    for ally in landing.allies if len(landing.allies) > 1 else ():
        auras.put(landing, ally, Kind.SHARE, landing.effect_ticks, circle=tuple(landing.allies))


def _plant(landing: Landing) -> None:
    player, spot = landing.caster, landing.caster.location
    ticks = landing.effect_ticks
    guard = auras.put(landing, player, Kind.PLANTED, ticks, _PLANTED_FACTOR, modifiers=_HELD)
    landing.by.game.bodies.set_velocity(player, Vec(y=min(player.vy, 0.0)), willing=True)
    teleports = player.teleports

    def stands(age: int) -> bool:
        if guard not in auras.on(player, Kind.PLANTED):
            return False
        if player.location.distance_to(spot) > _PLANTED_SLACK or player.teleports != teleports:
            guard.end(player)
        return True

    landing.by.each_tick(stands)


def _immunity(kind: Kind, effects: tuple[str, ...]) -> Stage:
    def grant(landing: Landing) -> None:
        _on_allies(landing, kind)
        for ally in landing.allies:
            ally_effects.cleanse(landing, ally, effects)

    return grant


def _frenzy(landing: Landing) -> None:
    _hold_back(landing, "STRENGTH", "SPEED")
    _on_caster(landing, Kind.FRENZY, (landing.tuning.modifier - 1) * landing.strength)


def _barrier(landing: Landing) -> None:
    _hold_back(landing, "HEAL")
    _on_allies(landing, Kind.BARRIER)


def _threat_guard(landing: Landing) -> None:
    _hold_back(landing, "SHIELD", "ALLY_PROTECT")
    _on_allies(landing, Kind.THREAT_GUARD)


BEFORE: dict[str, Stage] = {
    "DAMAGE_REDIRECT": _redirect(1),
    "MULTI_ALLY_REDIRECT": _redirect(2),
    "DAMAGE_SHARE": _share,
    "PLANTED_GUARD": _plant,
    "CONTROL_IMMUNITY": _immunity(Kind.CONTROL_IMMUNITY, ally_effects.CONTROLS),
    "DEBUFF_IMMUNITY": _immunity(Kind.DEBUFF_IMMUNITY, ally_effects.DEBUFFS),
    "MISSING_HEALTH_SCALING": _frenzy,
    "DEATH_GUARD": lambda landing: _on_allies(landing, Kind.DEATH_GUARD),
    "BARRIER_BREAK_HEAL": _barrier,
    "THREAT_TRIGGERED_PROTECTION": _threat_guard,
    "LIFESTEAL_WINDOW": lambda it: _on_caster(it, Kind.LIFESTEAL, _LIFESTEAL_SHARE * it.healing),
    "OPENS_DEFENSE_BREAK": _on_enemies(Kind.DEFENSE_BREAK, "OPENS_DEFENSE_BREAK", controls=True),
}
AFTER: dict[str, Stage] = {
    "HEAL_ECHO": lambda it: _on_caster(it, Kind.ECHO, _ECHO_SHARE * it.strength),
    "DETONATING_MARK": _on_enemies(Kind.DETONATOR, "DETONATING_MARK"),
}
"""These wait for the next heal or hit, so the cast's own must be over."""
