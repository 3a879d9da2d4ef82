"""The mechanics that change how much an ability does. At level 100 the strength is 1.25."""

from collections import Counter

import pytest

from mobwright import AbilityTuning, AbilityVariant
from tests.plugins.advanced_combat.abilities.field import ability, around, factors, probe


@pytest.mark.parametrize(("health", "size"), [(1, 1), (0.6, 1.6), (0.2, 2.2)])
def test_an_execution_grows_with_the_health_that_is_missing(health, size):
    field = probe(around("DAMAGE", "EXECUTE_DAMAGE", damage=0.8))
    foe = field.foe(health=health)
    field.cast()
    assert field.blows(foe) == [(0, size)]


def test_a_scaled_mark_is_worked_out_at_each_hit():
    field = probe(around("PARTY_DAMAGE_MARK", "HEALTH_SCALED_MARK", modifier=1.16, duration=40))
    foe = field.foe()
    field.cast()
    unhurt = field.hit(foe)
    field.set_health(foe, 0.4 * foe.max_health)
    assert (unhurt, field.hit(foe)) == pytest.approx((120, 138))


def test_a_guaranteed_critical_is_half_as_large_again():
    field = probe(around("DAMAGE", "GUARANTEED_CRITICAL", damage=0.8))
    foe = field.foe()
    field.cast()
    assert (field.blows(foe), field.hits[0][1].critical) == ([(0, 1.5)], True)


def test_ordinary_foes_get_the_variant_and_bosses_the_ability():
    variant = AbilityVariant(
        tuning=AbilityTuning(damage=1.6, duration=16), effects=("DAMAGE", "GLOW")
    )
    field = probe(around("DAMAGE", "ORDINARY_FOE_VARIANT", damage=0.8, ordinary_foes=variant))
    foes = field.foe(3, kind="weakling", natural=True), field.foe(5)
    field.cast()
    seen = [(field.blows(foe), "GLOWING" in foe.statuses) for foe in foes]
    assert seen == [([(0, 2)], True), ([(0, 1)], False)]


@pytest.mark.parametrize(("allies", "healed"), [(0, 10), (2, 13), (6, 17.5)])
def test_a_group_heal_gains_15_percent_an_ally_up_to_75(allies, healed):
    heal = ability("NEARBY_ALLIES", "HEAL", "GROUP_SCALING", heal=0.16, radius=9)
    field = probe(heal, allies=[(x, 0, 2) for x in range(allies)])
    field.set_health(field.ana, 1)
    field.cast()
    assert field.mends(field.ana) == [(0, healed)]


def test_a_heal_falls_off_by_thirds_of_its_radius():
    heal = ability("NEARBY_ALLIES", "HEAL", "PROXIMITY_FALLOFF", heal=0.16, radius=9)
    field = probe(heal, allies=[(0, 0, z) for z in (2.9, 3.1, 6.1)])
    for player in field.party:
        field.set_health(player, 1)
    field.cast()
    assert [player.health for player in field.party] == pytest.approx([13.5, 13.5, 11, 8.5])


def test_a_frenzy_follows_the_casters_missing_health_in_place_of_strength_and_speed():
    frenzy = ability("SELF", "STRENGTH SPEED", "MISSING_HEALTH_SCALING", modifier=1.8, duration=40)
    field = probe(frenzy)
    foe = field.foe()
    field.cast()
    unhurt = field.hit(foe), field.ana.speed
    field.strike(foe, amount=30)
    assert (*unhurt, field.hit(foe), field.ana.speed) == pytest.approx((100, 0.1, 160, 0.13))


def test_desperate_protection_is_fixed_at_the_cast_and_lasts_100_ticks():
    field = probe(ability("SELF", "", "MISSING_HEALTH_PROTECTION"))
    foe = field.foe()
    field.set_health(field.ana, 10)
    field.cast()
    field.set_health(field.ana, 50)
    field.advance(99)
    protected = field.strike(foe)
    field.advance()
    assert (protected, field.strike(foe)) == pytest.approx((7.6, 10))


def test_each_hit_adds_one_of_four_minor_debuffs_evenly():
    field = probe(around("DAMAGE", "RANDOM_MINOR_DEBUFF", damage=0.1, radius=30))
    foes = [field.foe(z, x) for x in range(-10, 10, 2) for z in range(3, 27, 2)]
    field.cast()
    drawn = Counter()
    for foe in foes:
        field.strike(foe, amount=0.1)
        weakness = round(factors(field.strikes[-1][1]).get("weakened", 1), 4)
        shown = foe.statuses.keys() & {"SLOWNESS", "GLOWING", "BURNING"}
        assert all(field.ticks_left(foe, name) == 60 for name in shown)
        drawn[*shown, weakness] += 1
    assert drawn.keys() == {("SLOWNESS", 1), ("GLOWING", 1), ("BURNING", 1), (0.9,)}
    # 30 of 120, give or take 5.
    assert all(15 < count < 45 for count in drawn.values())


def test_a_burst_gives_resource_back_after_the_cast_is_paid():
    field = probe(ability("SELF", "", "RESOURCE_BURST", cost=90))
    field.cast()
    assert field.resource == 10 + 40 + 5


@pytest.mark.parametrize(("mechanic", "last_tick"), [("", 49), ("EXTEND_TAUNT", 89)])
def test_an_extended_taunt_keeps_what_was_left_but_forces_no_longer(mechanic, last_tick):
    follow_up = around("DAMAGE", "TAUNTED_TARGETS_ONLY", damage=0.1)
    field = probe(around("TAUNT", mechanic, duration=40), follow_up)
    foe = field.foe()
    field.cast()
    field.advance(9)
    field.cast()
    assert field.ticks_left(foe, "TAUNTED") == 50
    field.advance(last_tick)
    assert [field.cast("utility") for _ in range(2)] == [10, None]


def test_an_extended_slow_adds_up_to_600_ticks():
    field = probe(around("SLOW", "EXTEND_CONTROL_DURATION", duration=200))
    foe, left = field.foe(), []
    for _ in range(3):
        field.cast()
        left.append(field.ticks_left(foe, "SLOWNESS"))
    assert left == [250, 499, 600]


def test_an_extended_slow_lengthens_the_casters_root():
    slow = around("SLOW", "EXTEND_CONTROL_DURATION", duration=24)
    field = probe(slow, around("ROOT", duration=16))
    foe = field.foe()
    field.cast("utility")
    field.cast()
    field.advance(48)
    assert foe.interrupted
    field.advance()
    assert not foe.interrupted
