"""Whom an ability selects, and the mechanics that narrow the choice or refuse the cast."""

import pytest

from tests.plugins.advanced_combat.abilities.field import ability, around, probe


def healed(field):
    """Who of the party a cast heals, from 10 health each unless they are hurt already."""
    for player in field.party:
        if player.health == player.max_health:
            field.set_health(player, 10)
    field.cast()
    return [bool(field.mends(player)) for player in field.party]


def test_the_aimed_enemy_is_the_first_whose_grown_box_the_ray_meets():
    field = probe(ability("AIMED_ENEMY", "DAMAGE", damage=1, range=10))
    foes = field.foe(3, 1), field.foe(5, 0.8), field.foe(7)
    field.cast()
    assert field.harmed(*foes) == [False, True, False]


@pytest.mark.parametrize(("distance", "wall"), [(12, None), (6, 3)])
def test_a_cast_with_no_target_is_refused_and_free(distance, wall):
    field = probe(ability("AIMED_ENEMY", "DAMAGE", damage=1, range=10))
    field.foe(distance)
    if wall:
        field.wall(wall)
    assert (field.cast(), field.resource, field.hits) == (None, 100, [])
    assert any("There is no target" in line for line in field.notices)


@pytest.mark.parametrize(
    ("mechanic", "allies", "chosen"),
    [
        ("", [(1, 0, 3), (0.2, 0, 6)], [False, False, True]),
        ("", [(2, 0, 3), (0, 0, 11)], [True, False, False]),
        ("ASSISTED_ALLY_TARGETING", [(2.5, 0, 3), (4, 0, 6)], [False, False, True]),
        ("ASSISTED_ALLY_TARGETING", [(3.5, 0, 3)], [True, False]),
    ],
)
def test_the_aimed_ally_is_the_best_aligned_or_else_the_caster(mechanic, allies, chosen):
    heal = ability("AIMED_ALLY", "HEAL", mechanic, heal=0.1, range=10)
    assert healed(probe(heal, allies=allies)) == chosen


def test_a_player_of_another_party_is_no_ally():
    field = probe(ability("NEARBY_ALLIES", "SPEED", radius=5), allies=[(0, 0, 2)])
    stranger = field.join("cy", "adventurer", 1, (0, 0, 3), party=False)
    field.cast()
    assert ["SPEED" in each.statuses for each in (*field.party, stranger)] == [True, True, False]


def test_forward_enemies_stand_in_a_cylinder_ahead():
    field = probe(ability("FORWARD_ENEMIES", "DAMAGE", damage=1, range=8, radius=2))
    foes = field.foe(1, 1.5), field.foe(7, -1.5), field.foe(4, 2.5), field.foe(9), field.foe(-1)
    field.cast()
    assert field.harmed(*foes) == [True, True, False, False, False]


def test_an_aimed_location_is_where_the_ray_meets_a_block_and_leaves_the_caster_out():
    field = probe(ability("AIMED_LOCATION", "DAMAGE SPEED", damage=1, range=20, radius=3))
    foes = field.foe(10, 2.5), field.foe(10, -3.5)
    field.look_at_floor(10)
    field.cast()
    assert (*field.harmed(*foes), "SPEED" in field.ana.statuses) == (True, False, False)


@pytest.mark.parametrize(
    ("mechanic", "chosen"),
    [
        ("SINGLE_ENEMY", [True, False, False, False]),
        ("WOUNDED_TARGETS_ONLY", [False, True, False, False]),
        ("BOSS_ONLY", [False, False, False, True]),
        ("LARGE_OR_BOSS_ONLY", [False, False, True, True]),
    ],
)
def test_filters_on_enemies(mechanic, chosen):
    field = probe(around("DAMAGE", mechanic, damage=0.1))
    foes = (
        field.foe(2, kind="weakling", natural=True, health=0.5),
        field.foe(4, kind="weakling", natural=True, health=0.49),
        field.foe(6, kind="giant", natural=True),
        field.foe(8, kind="weakling"),
    )
    field.cast()
    assert field.harmed(*foes) == chosen


@pytest.mark.parametrize(
    ("opener", "mechanic"),
    [
        (ability("AIMED_ENEMY", "TAUNT", range=9, duration=16), "TAUNTED_TARGETS_ONLY"),
        (
            ability("AIMED_ENEMY", "GLOW", "OPENS_DEFENSE_BREAK", range=9, duration=16),
            "REQUIRES_DEFENSE_BREAK",
        ),
    ],
)
def test_a_follow_up_needs_its_opener_to_be_in_force(opener, mechanic):
    field = probe(around("DAMAGE", mechanic, damage=1), opener)
    foes = field.foe(4), field.foe(4, 4)
    assert field.cast() is None
    field.cast("utility")
    field.cast()
    assert field.harmed(*foes) == [True, False]
    field.advance(20)
    assert field.cast() is None


def test_recent_attackers_are_those_that_struck_the_ally_in_160_ticks():
    answer = ability("AIMED_ALLY", "DAMAGE", "RECENT_ATTACKERS", damage=1, range=10)
    field = probe(answer, allies=[(0, 0, 3)])
    old, new, mine, far = field.foe(4, 2), field.foe(4, -2), field.foe(4, 4), field.foe(14)
    field.strike(old, field.allies[0], 1)
    field.advance(160)
    assert field.cast() is None
    for foe, player in ((new, field.allies[0]), (far, field.allies[0]), (mine, field.ana)):
        field.strike(foe, player, 1)
    field.cast()
    assert field.harmed(old, new, mine, far) == [False, True, False, False]


def test_some_casts_need_movement():
    field = probe(ability("SELF", "SPEED", "REQUIRES_MOVEMENT"))
    assert field.cast() is None
    field.sprint()
    assert field.cast() == 10


@pytest.mark.parametrize(
    ("reach", "distance", "cost"), [(20, 7.9, None), (20, 8, 10), (40, 9.9, None), (40, 10, 10)]
)
def test_the_minimum_range_is_8_or_a_quarter_of_the_range(reach, distance, cost):
    field = probe(ability("AIMED_ENEMY", "DAMAGE", "MINIMUM_RANGE", damage=1, range=reach))
    field.foe(distance)
    assert field.cast() == cost


@pytest.mark.parametrize(
    ("opener", "gate", "left"),
    [("FOLLOW_CASTER_FIELD", "REQUIRES_ACTIVE_FIELD", 50), ("WIND_UP", "REQUIRES_WIND_UP", 20)],
)
def test_a_buff_ends_with_the_field_or_the_wind_up_that_it_needs(opener, gate, left):
    zone = around("GLOW", opener, family="ZONE", duration=60)
    field = probe(zone, ability("SELF", "SPEED", gate, duration=200))
    assert field.cast("utility") is None
    field.cast()
    field.advance(9)
    field.cast("utility")
    assert field.ticks_left(field.ana, "SPEED") == left


@pytest.mark.parametrize(
    ("mechanic", "chosen"),
    [
        ("LOW_HEALTH_ALLY_ONLY", [False, False, True, False]),
        ("LOWEST_HEALTH_FIRST", [False, False, True, True]),
        ("CASTER_ONLY_FIELD", [True, False, False, False]),
        ("CASTER_ONLY_SUPPORT", [True, False, False, False]),
    ],
)
def test_filters_on_allies(mechanic, chosen):
    count = 2 if mechanic == "LOWEST_HEALTH_FIRST" else 1
    heal = ability("NEARBY_ALLIES", "HEAL", mechanic, heal=0.1, radius=9, count=count)
    field = probe(heal, allies=[(0, 0, z) for z in (1, 2, 3)])
    for player, health in zip(field.party, (40, 30, 17.5, 18), strict=True):
        field.set_health(player, health)
    assert healed(field) == chosen


def test_a_rescue_is_refused_when_nobody_is_close_to_death():
    field = probe(ability("NEARBY_ALLIES", "HEAL", "LOW_HEALTH_ALLY_ONLY", heal=0.1, radius=9))
    field.set_health(field.ana, 18)
    assert (field.cast(), field.ana.health) == (None, pytest.approx(18))


def test_a_party_buff_reaches_allies_within_8_of_the_impact():
    bolt = ability("AIMED_ENEMY", "DAMAGE SPEED", "PARTY_BUFF", "PROJECTILE", damage=1, range=20)
    field = probe(bolt, allies=[(7, 0, 12), (9, 0, 12)])
    field.foe(12)
    field.cast()
    field.advance(6)
    assert ["SPEED" in each.statuses for each in field.party] == [False, True, False]
