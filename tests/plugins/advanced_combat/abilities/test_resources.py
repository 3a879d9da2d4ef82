"""The pools that abilities are paid from. Every player has 50 health."""

import pytest

from mobwright import Cause, HandsSwapped, Respawned
from tests.plugins.advanced_combat.abilities.field import ability, around, probe
from tests.plugins.advanced_combat.players import join_as


def drained(resource, **options):
    field = probe(ability(cost=100), resource=resource, **options)
    assert (field.cast(), field.resource) == (100, 0)
    return field


def at_70(signature, resource):
    """A cast is paid for last, so what it earns would be lost on a full pool."""
    field = probe(signature, ability(cost=30), resource=resource)
    field.cast("utility")
    return field


def gain_in_a_second(field):
    before = field.resource
    field.advance(20)
    return field.resource - before


@pytest.mark.parametrize(
    ("form", "start"),
    [
        ("adventurer", 100),
        ("paladin", 0),
        ("berserker", 0),
        ("ranger", 100),
        ("cleric", 100),
        ("spellcaster", 100),
    ],
)
def test_each_pool_starts_full_or_empty_when_the_controls_go_on(arena, form, start):
    ana = join_as(arena, "ana", form)
    assert arena.game.abilities.resource(ana.player) is None
    arena.send(HandsSwapped(ana.id, sneaking=True), HandsSwapped(ana.id, sneaking=True))
    pool = arena.game.abilities.resource(ana.player)
    assert (pool.amount, pool.maximum) == (start, 100)


@pytest.mark.parametrize(
    ("resource", "gain"),
    [
        ("STAMINA", 1.6667),
        ("MANA", 1.6667),
        ("RESOLVE", 1.1),
        ("FURY", 0.9167),
        ("FOCUS", 1.4167),
        ("GRACE", 3.3333),
    ],
)
def test_each_pool_regenerates_at_its_rate(resource, gain):
    assert gain_in_a_second(drained(resource)) == pytest.approx(gain, abs=1e-4)


def test_there_is_no_cooldown_and_a_cast_that_cannot_be_paid_is_refused():
    field = probe(ability(cost=40))
    assert ([field.cast() for _ in range(3)], field.resource) == ([40, 40, None], 20)
    assert any("too little Mana" in line for line in field.notices)


@pytest.mark.parametrize(("elites", "gain"), [(2, 1.54), (7, 2.2)])
def test_resolve_comes_a_fifth_faster_for_each_of_five_elites_within_15(elites, gain):
    field = drained("RESOLVE")
    for z in (16, *range(2, 2 + elites)):
        field.foe(z)
    assert gain_in_a_second(field) == pytest.approx(gain)


@pytest.mark.parametrize(("others", "gain"), [(1, 13 / 3), (5, 22 / 3)])
def test_grace_comes_30_percent_faster_for_each_of_four_players_within_15(others, gain):
    field = drained("GRACE", allies=[(0, 0, z) for z in (16, *range(2, 2 + others))])
    assert gain_in_a_second(field) == pytest.approx(gain)


def test_focus_comes_faster_after_100_ticks_with_no_damage_of_any_kind():
    field = drained("FOCUS")
    field.advance(100)
    calm = gain_in_a_second(field)
    field.game.combat.hurt(field.ana, 1, Cause.FIRE)
    assert (calm, gain_in_a_second(field)) == pytest.approx((1.8333, 1.4167), abs=1e-4)


@pytest.mark.parametrize(("resource", "gain"), [("RESOLVE", 9), ("FURY", 8), ("MANA", 0)])
def test_an_elites_strike_feeds_resolve_and_fury_and_other_damage_does_not(resource, gain):
    field = drained(resource)
    field.game.combat.hurt(field.ana, 5, Cause.FIRE)
    field.strike(field.foe(), amount=10)
    assert field.resource == pytest.approx(gain)


def test_resolve_gains_from_the_damage_that_was_prevented():
    field = probe(ability("SELF", "SELF_PROTECT", cost=100, duration=40), resource="RESOLVE")
    field.cast()
    field.strike(field.foe(), amount=20)
    assert field.resource == pytest.approx(45 * 15 / 50 + 40 * 5 / 50)


@pytest.mark.parametrize(("elites", "gain"), [(2, 10), (7, 25)])
def test_resolve_gains_5_for_each_elite_taunted_up_to_25(elites, gain):
    field = at_70(around("TAUNT", cost=30), "RESOLVE")
    for z in range(2, 2 + elites):
        field.foe(z)
    field.cast()
    assert field.resource == 40 + gain


def test_fury_gains_10_for_each_hit_of_a_weapon_or_an_ability():
    field = at_70(around("DAMAGE", damage=1, cost=30), "FURY")
    foes = field.foe(3), field.foe(5)
    field.cast()
    field.hit(foes[0])
    assert field.resource == 40 + 30


def test_grace_gains_from_the_health_that_was_restored():
    field = at_70(ability("SELF", "HEAL", heal=1, cost=30), "GRACE")
    field.set_health(field.ana, 30)
    field.cast()
    assert field.resource == pytest.approx(40 + 30 * 20 / 50)


@pytest.mark.parametrize(("resource", "start"), [("MANA", 100), ("FURY", 0)])
def test_death_returns_a_pool_to_its_start(resource, start):
    field = probe(ability(cost=60), resource=resource, allies=[(0, 0, 3)])
    field.cast()
    field.game.combat.hurt(field.ana, 500)
    field.arena.send(Respawned(field.ana.id, field.ana.location))
    assert field.resource == start


def test_a_lobby_keeps_the_pool_full_and_the_start_clears_what_was_cast():
    field = probe(ability("SELF", "SPEED", cost=60, duration=400), resource="RESOLVE", start=False)
    assert ([field.cast(), field.cast()], "SPEED" in field.ana.statuses) == ([60, 60], True)
    field.start()
    assert (field.resource, "SPEED" in field.ana.statuses) == (100, False)
