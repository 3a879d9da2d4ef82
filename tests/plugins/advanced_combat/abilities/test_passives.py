import csv

import pytest

from mobwright import AttackKind, DrawStarted, Item, Passive, PassiveTrait, Vec
from mobwright.testing import Fighter
from tests.conftest import SAMPLES
from tests.plugins.advanced_combat.abilities.field import (
    ADVENTURERS_INCOMING,
    Field,
    ability,
    factors,
    probe,
)

ROWS = list(csv.DictReader((SAMPLES / "classes/passives.csv").read_text().splitlines()))
"""Worked out from the class rules. By default Ana is alone, unhurt, still, and 8 from a boss."""
HITS = {
    "CRITICAL_HIT": {"critical": True},
    "RANGED_ATTACK": {"attack": AttackKind.PROJECTILE},
    "SPELL_DAMAGE": {"tags": frozenset({"ability"})},
    "AREA_CLASS_ABILITY_DAMAGE": {"tags": frozenset({"area"})},
    "TRAP_CLASS_ABILITY_DAMAGE": {"tags": frozenset({"trap"})},
    "BLAST_CLASS_ABILITY_DAMAGE": {"tags": frozenset({"blast"})},
}
HEALTH = {"HEALTH_BELOW_75": 37, "HEALTH_BELOW_50": 24, "HEALTH_BELOW_25": 12}


def bring_about(field, condition, foe):
    match condition:
        case "MOVING":
            field.sprint()
        case "DRAWING_RANGED_WEAPON":
            Fighter(field.arena, field.ana).equip(Item("BOW"))
            field.arena.send(DrawStarted(field.ana.id))
        case "RECENTLY_HIT":
            field.strike(foe, amount=0.01)
        case "RECENT_ELITE_KILL":
            field.hit(field.foe(30), amount=1e30)
        case "WARD_BROKEN":
            field.cast("utility")
            field.strike(foe, amount=1000)
        case "TARGET_WOUNDED":
            field.set_health(foe, 0.49 * foe.max_health)
        case "TARGET_CONTROLLED":
            field.cast()
        case "TARGET_GROUPED":
            field.foe(8, 7)
        case "CLOSE_RANGE" | "LONG_RANGE":
            field.put(foe, (0, 0, 6 if condition == "CLOSE_RANGE" else 18))
        case _ if condition in HEALTH:
            field.set_health(field.ana, HEALTH[condition])


def measure(field, foe, **hit):
    ana = field.ana
    # Any damage has the speed worked out again.
    field.game.combat.hurt(ana, 0.01)
    speed, health = ana.speed / 0.1, ana.health
    field.hit(foe, amount=0.01, **hit)
    field.game.combat.heal(ana, 0.001)
    healing = (ana.health - health) / 0.001
    field.strike(foe, amount=0.01)
    dealt, taken = (
        factors(log[-1][1]).get("class passives", 1) for log in (field.hits, field.strikes)
    )
    return dealt, taken, speed, healing


@pytest.mark.parametrize("row", ROWS, ids=lambda row: f"{row['form']} {row['situation']}".strip())
def test_each_passive_adds_to_those_of_its_lineage(row):
    form, level, situation, *figures = row.values()
    conditions = situation.split("+")
    field = Field(form, int(level), allies=[(5, 0, 0)] * ("GROUPED" in conditions))
    ordinary = "TARGET_ORDINARY" in conditions
    foe = field.foe(8, kind="weakling" if ordinary else "dummy", natural=ordinary)
    for condition in conditions:
        bring_about(field, condition, foe)
    (cost,) = [
        card.cost for card in field.game.abilities.cards(field.ana) if card.slot == "signature"
    ]
    measured = measure(field, foe, **HITS.get(situation, {}))
    assert (*measured, cost) == pytest.approx([float(figure) for figure in figures], abs=2e-6)


def test_the_table_holds_all_76_passives():
    assert {row["form"] for row in ROWS} == Field("adventurer").game.classes.forms.keys()


@pytest.mark.parametrize(
    ("form", "level", "figures"),
    [
        ("paladin", 30, (0.988, 0.9645, 0.99)),
        ("aegis", 61, (0.964, 0.89245, 0.97)),
        ("bulwark", 100, (0.952, 0.727, 0.96)),
    ],
)
def test_ancestors_keep_growing_with_the_active_level(form, level, figures):
    field = Field(form, level)
    assert measure(field, field.foe())[:3] == pytest.approx(figures)


def test_a_summoner_of_level_90_pays_47_19():
    field = Field("summoner", 90)
    field.look_at_floor(5)
    assert field.cast() == pytest.approx(47.19)


def with_trait(*abilities, allies=(), **changes):
    """At level 100 a trait counts 1.7 times."""
    passive = Passive(traits=(PassiveTrait(("ALWAYS",), changes),))
    return probe(*abilities or [ability()], passive=passive, allies=allies)


def test_stats_are_kept_within_their_limits():
    field = with_trait(outgoing=5, incoming=-5, speed=5, cost_reduction=5)
    assert measure(field, field.foe())[:3] == pytest.approx((3, 0.25, 1.5))
    assert field.cast() == 5


def test_no_cast_costs_less_than_1():
    assert probe(ability(cost=0)).cast() == 1


def test_control_resistance_shortens_controls_and_softens_pushes():
    field = Field("dreadnought", 61)
    left = (1 - 0.2 * 1.01) * (1 - 0.15 * 0.71)
    for effect in ("SLOWNESS", "HUNGER"):
        field.game.statuses.apply_potion(field.ana, effect, 100)
    field.game.bodies.set_velocity(field.ana, Vec(x=1))
    assert [field.ticks_left(field.ana, each) for each in ("SLOWNESS", "HUNGER")] == [71, 100]
    assert field.ana.vx == pytest.approx(left)


def test_a_trappers_controls_are_longer_and_stronger():
    field = Field("trapper", 100)
    foe = field.foe(9, kind="chaser")
    field.cast("utility")
    assert field.ticks_left(foe, "SLOWNESS") == 160  # round(110 * 1.25) * 1.16
    assert foe.speed == pytest.approx(0.23 * (1 - 0.45 * 1.096))


def test_periodic_duration_stretches_a_healing_zone():
    zone = ability("MIXED_NEARBY", "HEAL", family="ZONE", heal=0.01, duration=20, repetitions=2)
    field = with_trait(zone, periodic_duration=1.5, periodic_healing=2, burst_healing=0.9)
    field.set_health(field.ana, 10)
    field.cast()
    field.advance(20)
    assert field.mends(field.ana) == [(0, 1.6875), (18, 1.6875)]  # 37 // 2; 0.625 * 2.7


def test_grouped_enemy_healing_needs_two_enemies():
    field = with_trait(ability("MIXED_NEARBY", "HEAL", heal=0.1, radius=5), grouped_enemy_healing=2)
    field.set_health(field.ana, 10)
    for x in (1, 2):
        field.foe(3, x)
        field.cast()
    assert [amount for _, amount in field.mends(field.ana)] == [6.25, 16.875]


def test_redirected_damage_spares_the_guardian():
    link = ability("AIMED_ALLY", "SPEED", "DAMAGE_REDIRECT", range=9, duration=40)
    field = with_trait(link, redirected_damage=0.9, allies=[(0, 0, 3)])
    field.cast()
    field.strike(field.foe(), field.allies[0], 20)
    assert field.ana.health == pytest.approx(50 - 20 * ADVENTURERS_INCOMING * 0.35 * 0.7 * 0.83)


def test_a_pathfinder_speeds_the_whole_party_once():
    field = Field("adventurer", start=False)
    for name in ("ben", "cy"):
        field.join(name, "pathfinder", 100, (3, 0, 0))
    classless = field.arena.join("dee").player
    field.party.append(classless)
    field.advance(45)
    assert (field.ana.speed, classless.speed) == pytest.approx((0.1032, 0.1032))


def test_being_hit_slows_a_ranger_for_60_ticks():
    field = Field("ranger", 30)
    field.strike(field.foe(), amount=1)
    slowed = field.ana.speed
    field.advance(80)
    assert (slowed, field.ana.speed) == pytest.approx((0.09525, 0.10825))
