"""The mechanics that leave an aura. `offence` and `defence` act on those."""

from mobwright import Modifier, Stat, Vec
from mobwright.plugins.advanced_combat.abilities import ally_effects, auras
from mobwright.plugins.advanced_combat.abilities.applications import Application
from mobwright.plugins.advanced_combat.abilities.auras import Kind
from mobwright.plugins.advanced_combat.abilities.conditions import health_share
from mobwright.plugins.advanced_combat.abilities.mechanics.amounts import Stage

_PLANTED_FACTOR = 0.35
_PLANTED_SLACK = 1.5
_HELD = (Modifier(Stat.SPEED, scale=0),)
_LIFESTEAL_SHARE = 0.16
_ECHO_SHARE = 0.55


def _hold_back(application: Application, *effects: str) -> None:
    application.effects = tuple(each for each in application.effects if each not in effects)


def _on_allies(application: Application, kind: Kind) -> None:
    for ally in application.allies:
        auras.put(application, ally, kind, application.effect_ticks)


def _on_caster(application: Application, kind: Kind, amount: float) -> None:
    auras.put(application, application.caster, kind, application.effect_ticks, amount)


def _on_enemies(kind: Kind, effect: str, *, controls: bool = False) -> Stage:
    def arm(application: Application) -> None:
        ticks = application.control_ticks if controls else application.effect_ticks
        for enemy in application.enemies:
            if application.reaches(enemy, effect):
                auras.put(application, enemy, kind, ticks)

    return arm


def _redirect(most: int) -> Stage:
    def link(application: Application) -> None:
        others = (ally for ally in application.allies if ally is not application.caster)
        for ally in sorted(others, key=health_share)[:most]:
            auras.put(application, ally, Kind.REDIRECT, application.effect_ticks)

    return link


def _share(application: Application) -> None:
    for ally in application.allies if len(application.allies) > 1 else ():
        auras.put(
            application,
            ally,
            Kind.SHARE,
            application.effect_ticks,
            circle=tuple(application.allies),
        )


def _plant(application: Application) -> None:
    player, spot = application.caster, application.caster.location
    ticks = application.effect_ticks
    guard = auras.put(application, player, Kind.PLANTED, ticks, _PLANTED_FACTOR, modifiers=_HELD)
    application.by.game.bodies.set_velocity(player, Vec(y=min(player.vy, 0.0)), willing=True)
    teleports = player.teleports

    def stands(age: int) -> bool:
        if guard not in auras.on(player, Kind.PLANTED):
            return False
        if player.location.distance_to(spot) > _PLANTED_SLACK or player.teleports != teleports:
            guard.end(player)
        return True

    application.by.each_tick(stands)


def _immunity(kind: Kind, effects: tuple[str, ...]) -> Stage:
    def grant(application: Application) -> None:
        _on_allies(application, kind)
        for ally in application.allies:
            ally_effects.cleanse(application, ally, effects)

    return grant


def _frenzy(application: Application) -> None:
    _hold_back(application, "STRENGTH", "SPEED")
    _on_caster(application, Kind.FRENZY, (application.tuning.modifier - 1) * application.strength)


def _barrier(application: Application) -> None:
    _hold_back(application, "HEAL")
    _on_allies(application, Kind.BARRIER)


def _threat_guard(application: Application) -> None:
    _hold_back(application, "SHIELD", "ALLY_PROTECT")
    _on_allies(application, Kind.THREAT_GUARD)


BEFORE: dict[str, Stage] = {
    "DAMAGE_REDIRECT": _redirect(1),
    "MULTI_ALLY_REDIRECT": _redirect(2),
    "DAMAGE_SHARE": _share,
    "PLANTED_GUARD": _plant,
    "CONTROL_IMMUNITY": _immunity(Kind.CONTROL_IMMUNITY, ally_effects.CONTROLS),
    "DEBUFF_IMMUNITY": _immunity(Kind.DEBUFF_IMMUNITY, ally_effects.DEBUFFS),
    "MISSING_HEALTH_SCALING": _frenzy,
    "DEATH_GUARD": lambda application: _on_allies(application, Kind.DEATH_GUARD),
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
