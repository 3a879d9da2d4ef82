"""Carries out one application: its mechanics, and then its effects on enemies and allies."""

from collections.abc import Mapping

from mobwright.plugins.advanced_combat.abilities import shows
from mobwright.plugins.advanced_combat.abilities.ally_effects import ALLY_EFFECTS, CASTER_EFFECTS
from mobwright.plugins.advanced_combat.abilities.applications import Application
from mobwright.plugins.advanced_combat.abilities.enemy_effects import (
    ENEMY_EFFECTS,
    EnemyEffect,
    taunt,
)

_LEAST_TAUNT_RADIUS = 8


def select_and_apply(application: Application) -> None:
    """For a cast's later applications. Mechanics filter the targets, but can no longer refuse."""
    application.select()
    apply(application)


def apply(
    application: Application, enemy_effects: Mapping[str, EnemyEffect] = ENEMY_EFFECTS
) -> None:
    if not application.allies and application.ability.target != "AIMED_LOCATION":
        application.allies = [application.caster]
    for mechanic in application.mechanics:
        if mechanic.before:
            mechanic.before(application)
    shows.applied(application)
    apply_to_enemies(application, enemy_effects)
    sides = (ALLY_EFFECTS, application.allies), (CASTER_EFFECTS, [application.caster])
    for ally_effects, receivers in sides:
        for ally in receivers:
            for effect, give in ally_effects.items():
                if effect in application.effects and ally.alive and not application.by.over:
                    give(application, ally)
    for mechanic in application.mechanics:
        if mechanic.after:
            mechanic.after(application)


def apply_to_enemies(
    application: Application, enemy_effects: Mapping[str, EnemyEffect] = ENEMY_EFFECTS
) -> None:
    enemies = application.enemies
    effects = [each for each in enemy_effects if each in application.effects]
    if "TAUNT" in effects and not (enemies or application.narrowed):
        radius = max(_LEAST_TAUNT_RADIUS, application.tuning.radius)
        enemies, effects = application.by.enemies_near(application.centre, radius), ["TAUNT"]
    taunted = 0
    for enemy in enemies:
        for effect in effects:
            if application.reaches(enemy, effect):
                enemy_effects[effect](application, enemy)
                taunted += enemy_effects[effect] is taunt
    rules = application.by.pool.rules
    application.by.pool.add(min(rules.for_each_taunted * taunted, rules.most_for_a_taunt))
