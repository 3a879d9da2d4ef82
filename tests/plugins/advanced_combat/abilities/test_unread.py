"""Whatever an ability declares does something, or its kit is refused."""

import attrs
import pytest

from mobwright import (
    AbilityMechanic,
    AbilityTuning,
    AbilityVariant,
    ClassKit,
    Content,
    Host,
    PluginFault,
    hookimpl,
)
from mobwright.plugins.advanced_combat.abilities.ally_effects import ALLY_EFFECTS, CASTER_EFFECTS
from mobwright.plugins.advanced_combat.abilities.deliveries import DELIVERY_MECHANICS
from mobwright.plugins.advanced_combat.abilities.enemy_effects import ENEMY_EFFECTS
from mobwright.plugins.advanced_combat.abilities.mechanics import bundled_mechanics
from mobwright.plugins.advanced_combat.abilities.uses import EFFECT_USES, MECHANIC_USES
from tests.plugins.advanced_combat.abilities.field import (
    OTHER_PLUGINS,
    Probe,
    ability,
    around,
    probe,
)
from tests.plugins.advanced_combat.abilities.test_extending import adding, sample

MILD = AbilityVariant(tuning=AbilityTuning(damage=0.5), effects=("DAMAGE",))


def refusal(*plugins):
    effects = Host(Content.bundled(), disable=OTHER_PLUGINS, plugins=plugins).step([])
    return "".join(each.error for each in effects if isinstance(each, PluginFault))


def blow(mechanics="", family="INSTANT", **figures):
    return around("DAMAGE", mechanics, family=family, damage=1, **figures)


def summon(minion, effects, mechanics="", **figures):
    figures |= {"minion": minion, "range": 9, "duration": 99}
    return ability("AIMED_LOCATION", effects, mechanics, "SUMMON", **figures)


def varied(**changes):
    return blow("ORDINARY_FOE_VARIANT", ordinary_foes=attrs.evolve(MILD, **changes))


@pytest.mark.parametrize(
    ("declared", "figure"),
    [
        (blow(duration=40), "duration"),
        (blow(range=9), "range"),
        (blow(repetitions=3), "repetitions"),
        (blow(count=3), "count"),
        (blow(heal=0.1), "heal"),
        (blow(shield=0.1), "shield"),
        (blow(displacement=1), "displacement"),
        (blow(modifier=1.2), "modifier"),
        (blow(weaken=0.8), "weaken"),
        (blow(self_heal=0.5), "self_heal"),
        (around("GLOW", damage=1), "damage"),
        (around("CHILL", duration=80), "duration"),
        (ability("AIMED_ENEMY", "TAUNT", range=9, radius=3), "radius"),
        (ability("AIMED_ENEMY", "GLOW", family="PROJECTILE", range=9, radius=3), "radius"),
        (blow(family="PROJECTILE", duration=20), "duration"),
        (blow(family="ZONE", duration=20), "duration"),
        (blow("WIND_UP", "ZONE", repetitions=3), "repetitions"),
        (blow("CLUSTER_PROJECTILE", "ZONE", repetitions=3, duration=20), "duration"),
        (
            ability("AIMED_LOCATION", "GLOW", "FOLLOW_CASTER_FIELD", "ZONE", range=9, radius=3),
            "range",
        ),
        (ability("AIMED_LOCATION", "GLOW", family="BALLISTIC_LEAP", range=9, radius=3), "range"),
        (ability("FORWARD_ENEMIES", "GLOW", family="MOUNTED_CHARGE", range=9), "range"),
        (ability(family="SAFE_DASH", range=4, duration=20), "duration"),
        (summon("ANIMAL", "DAMAGE", damage=1, radius=5), "radius"),
        (around("SPEED", "CHAINING_CAST PARTY_BUFF LOWEST_HEALTH_FIRST", count=2), "count"),
    ],
)
def test_a_figure_that_nothing_reads_is_refused(declared, figure):
    assert f"probe.ability: nothing reads {figure} in this " in refusal(Probe(declared))


@pytest.mark.parametrize(
    ("declared", "told"),
    [
        (blow("WIND_UP"), "family INSTANT; remove it, or write the family ZONE or PROJECTILE"),
        (blow("DELAYED_PAYLOAD"), "DELAYED_PAYLOAD does nothing in the family INSTANT; remove it"),
        (blow("CHAINING_CAST", "ZONE"), "or write the family INSTANT or PROJECTILE"),
        (blow("MOBILITY_ANCHOR", "SAFE_DASH"), "or write the family ZONE"),
        (blow("WIND_UP EXPANDING_PULSES", "ZONE"), "EXPANDING_PULSES does nothing together with"),
        (blow("WIND_UP MOBILITY_ANCHOR", "ZONE"), "MOBILITY_ANCHOR does nothing together with"),
        (blow("PIERCING_CAST DELAYED_PAYLOAD", "PROJECTILE"), "; remove one of them"),
        (blow("WIDE_PIERCE", "PROJECTILE"), "WIDE_PIERCE does nothing without PIERCING_CAST"),
        (blow(minion="UNDEAD"), "minion does nothing in the family INSTANT"),
        (blow("HEALTH_SCALED_MARK"), "does nothing without PARTY_DAMAGE_MARK; add that"),
        (blow("WARD_BREAK_SIGNAL"), "does nothing without DEATH_GUARD"),
        (blow("EXTEND_TAUNT"), "does nothing without TAUNT"),
        (blow("DAMAGE_SHARE"), "DAMAGE_SHARE needs several allies"),
        (blow("PARTY_BUFF"), "PARTY_BUFF chooses an ally, but nothing acts on them"),
        (around("GLOW", "EXECUTE_DAMAGE"), "EXECUTE_DAMAGE does nothing without DAMAGE"),
        (around("GLOW BLEED"), "BLEED does nothing without DAMAGE"),
        (around("WEAKEN"), "WEAKEN does nothing without a figure for weaken"),
        (around("SPEED"), "can never be cast"),
        (ability(effects="HEAL"), "HEAL does nothing without a figure for heal"),
        (ability(effects="ROOT"), "never lands on; remove it, or write the target AIMED_ENEMY"),
        (summon("SPIRIT", "DAMAGE", damage=1), "DAMAGE needs an enemy"),
        (summon("UNDEAD", "SPEED"), "SPEED needs an ally"),
        (summon("UNDEAD", "GLOW", "BOSS_ONLY"), "BOSS_ONLY does nothing in the family SUMMON"),
        (blow("ORDINARY_FOE_VARIANT"), "does nothing without ordinary_foes"),
        (blow(ordinary_foes=MILD), "ordinary_foes does nothing without ORDINARY_FOE_VARIANT"),
        (varied(effects=("DAMAGE", "SPEED")), "in ordinary_foes, SPEED does nothing"),
        (varied(tuning=AbilityTuning(damage=1, range=9)), "ordinary_foes, no effect reads range"),
    ],
)
def test_an_effect_or_a_mechanic_that_cannot_act_is_refused(declared, told):
    assert told in refusal(Probe(declared))


def test_all_that_is_wrong_with_an_ability_is_told_at_once():
    told = refusal(Probe(blow("WIND_UP", duration=9, count=2)))
    assert [word in told for word in ("WIND_UP", "duration", "count")] == [True] * 3


def test_a_mobility_below_a_root_is_refused():
    class Nimble:
        @hookimpl
        def class_kits(self):
            dash = ability(family="SAFE_DASH", range=4)
            return [ClassKit(form="duelist", signature=blow(), utility=blow(), mobility=dash)]

    told = refusal(sample("docs/classes.md", "Fencing"), Nimble)
    assert "uses the mobility of its root, 'paladin'; remove `mobility`" in told


def test_another_plugins_mechanic_may_read_any_figure():
    patient = adding(AbilityMechanic("PATIENT", damage=lambda cast, _: cast.tuning.duration / 20))
    field = probe(blow("PATIENT", duration=40), plugins=[patient])
    foe = field.foe()
    field.cast()
    assert field.blows(foe) == [(0, 2.5)]


def test_another_plugins_mechanic_may_bring_targets_and_change_the_figures_of_a_cast():
    def seek(cast):
        cast.enemies = [foe]
        cast.tuning = attrs.evolve(cast.tuning, repetitions=2)

    zone = ability("SELF", "DAMAGE", "SEEKING", "ZONE", damage=1, duration=10)
    field = probe(zone, plugins=[adding(AbilityMechanic("SEEKING", select=seek))])
    foe = field.foe()
    field.cast()
    field.advance(10)
    assert field.blows(foe) == [(0, 1.25), (5, 1.25)]


@pytest.mark.parametrize(
    ("declared", "told"),
    [
        (blow("KEEN WIND_UP"), "WIND_UP does nothing in the family INSTANT"),
        (around("GLOW", "KEEN"), "KEEN does nothing without DAMAGE"),
    ],
)
def test_another_plugins_mechanic_excuses_nothing_that_it_cannot_change(declared, told):
    keen = adding(AbilityMechanic("KEEN", damage=lambda *_: 2))
    assert told in refusal(keen, Probe(declared))


def test_extending_a_taunt_does_not_extend_a_slow():
    field = probe(around("TAUNT SLOW", "EXTEND_TAUNT", duration=80))
    foe = field.foe()
    field.cast()
    field.cast()
    assert field.ticks_left(foe, "SLOWNESS") == 100


def test_every_bundled_effect_and_mechanic_says_what_it_reads():
    assert EFFECT_USES.keys() == {*ENEMY_EFFECTS, *ALLY_EFFECTS, *CASTER_EFFECTS}
    assert MECHANIC_USES.keys() == bundled_mechanics().keys() - DELIVERY_MECHANICS


@pytest.mark.parametrize(
    ("form", "summary"),
    [
        ("cleric", "On an ally within 20: heals 18%, assisted ally targeting."),
        ("slayer", "On an enemy within 8: 200% of a hit, execute damage."),
        ("spellcaster", "Shot at an enemy within 22: 120% of a hit."),
        ("spiritcaller", "On yourself, 2.25 s: heal echo."),
    ],
)
def test_a_card_shows_a_time_only_if_something_lasts(arena, form, summary):
    lines = arena.join("ana").command(f"/em class info {form}")
    (signature,) = [line for line in lines if line.startswith("Signature")]
    assert signature.endswith(f"). {summary}")
