"""One application, from its targets to its last effect."""

from collections.abc import Mapping

from mobwright.plugins.advanced_combat.abilities import shows
from mobwright.plugins.advanced_combat.abilities.ally_effects import BOONS, OWN_BOONS
from mobwright.plugins.advanced_combat.abilities.applications import Landing
from mobwright.plugins.advanced_combat.abilities.enemy_effects import HARMS, Harm, taunt

_LEAST_TAUNT_RADIUS = 8


def land(landing: Landing) -> None:
    """A later application: its mechanics choose among its targets, but can no longer refuse."""
    landing.select()
    apply(landing)


def apply(landing: Landing, harms: Mapping[str, Harm] = HARMS) -> None:
    if not landing.allies and landing.ability.target != "AIMED_LOCATION":
        landing.allies = [landing.caster]
    for mechanic in landing.mechanics:
        if mechanic.before:
            mechanic.before(landing)
    shows.landed(landing)
    harm_enemies(landing, harms)
    for boons, receivers in ((BOONS, landing.allies), (OWN_BOONS, [landing.caster])):
        for ally in receivers:
            for effect, boon in boons.items():
                if effect in landing.effects and ally.alive and not landing.by.over:
                    boon(landing, ally)
    for mechanic in landing.mechanics:
        if mechanic.after:
            mechanic.after(landing)


def harm_enemies(landing: Landing, harms: Mapping[str, Harm] = HARMS) -> None:
    enemies, effects = landing.enemies, [each for each in harms if each in landing.effects]
    if "TAUNT" in effects and not (enemies or landing.narrowed):
        radius = max(_LEAST_TAUNT_RADIUS, landing.tuning.radius)
        enemies, effects = landing.by.enemies_near(landing.centre, radius), ["TAUNT"]
    taunted = 0
    for enemy in enemies:
        for effect in effects:
            if landing.reaches(enemy, effect):
                harms[effect](landing, enemy)
                taunted += harms[effect] is taunt
    rules = landing.by.pool.rules
    landing.by.pool.add(min(rules.for_each_taunted * taunted, rules.most_for_a_taunt))
