"""The mechanics that wait for a later hit or heal. At level 100 the strength is 1.25."""

import pytest

from mobwright import Moved, Passive, PassiveTrait, Vec
from tests.plugins.advanced_combat.abilities.field import (
    ADVENTURERS_INCOMING,
    ability,
    probe,
)


def state(mechanics, effects="", target="SELF", **figures):
    return ability(target, effects, mechanics, **{"duration": 80} | figures)


def losses(field, foe, victim, amount):
    """What each of the party loses when `amount` reaches one ally, past their passive."""
    before = [player.health for player in field.party]
    field.strike(foe, victim, amount / ADVENTURERS_INCOMING)
    return [had - player.health for had, player in zip(before, field.party, strict=True)]


@pytest.mark.parametrize(("distance", "taken"), [(24, 4.9), (25, 0)])
def test_a_redirect_takes_35_percent_off_and_the_guardian_70_percent_of_that(distance, taken):
    field = probe(state("DAMAGE_REDIRECT", "HASTE", "AIMED_ALLY", range=9), allies=[(0, 0, 3)])
    field.cast()
    field.put(field.allies[0], (0, 0, distance))
    assert losses(field, field.foe(), field.allies[0], 20) == pytest.approx([taken, 13])


def test_a_redirect_needs_another_ally():
    assert probe(state("DAMAGE_REDIRECT", "HASTE", "AIMED_ALLY", range=9)).cast() is None


def test_a_wide_redirect_links_the_two_weakest_allies():
    link = state("MULTI_ALLY_REDIRECT", "HASTE", "NEARBY_ALLIES", radius=9)
    field = probe(link, allies=[(0, 0, z) for z in (1, 2, 3)])
    for player, health in zip(field.party, (20, 40, 30, 35), strict=True):
        field.set_health(player, health)
    field.cast()
    foe = field.foe(8)
    taken = [losses(field, foe, ally, 10)[0] for ally in field.allies]
    assert taken == pytest.approx([0, 2.45, 2.45])


def test_shared_damage_is_split_among_those_within_20_and_is_not_shared_again():
    link = state("DAMAGE_SHARE", "HASTE", "NEARBY_ALLIES", radius=9)
    field = probe(link, allies=[(0, 0, z) for z in (1, 2, 3)])
    field.cast()
    field.put(field.allies[2], (0, 0, 22))
    expected = [3, 14, 3 * ADVENTURERS_INCOMING, 0]
    assert losses(field, field.foe(8), field.allies[0], 20) == pytest.approx(expected)


@pytest.mark.parametrize("teleported", [True, False])
def test_a_planted_guard_holds_still_and_takes_35_percent_until_they_are_moved(teleported):
    field = probe(state("PLANTED_GUARD"))
    ana, foe = field.ana, field.foe()
    field.cast()
    field.arena.send(Moved(ana.id, ana.location.shifted(x=1.4)))
    assert (field.strike(foe), ana.speed) == pytest.approx((3.5, 0))
    if teleported:
        field.put(ana, (0, 0, 0))
    else:
        field.arena.send(Moved(ana.id, ana.location.shifted(x=0.2)))
    field.advance()
    assert (field.strike(foe), ana.speed) == pytest.approx((10, 0.1))


@pytest.mark.parametrize(
    ("mechanic", "left", "pushed"),
    [("CONTROL_IMMUNITY", {"POISON", "WEAKNESS"}, 0), ("DEBUFF_IMMUNITY", set(), 1)],
)
def test_an_immunity_removes_and_blocks_its_effects_while_it_lasts(mechanic, left, pushed):
    field = probe(state(mechanic))
    ana, game = field.ana, field.game

    def afflict(*effects):
        for effect in effects:
            game.statuses.apply_potion(ana, effect, 400)

    afflict("SLOWNESS", "POISON")
    field.cast()
    afflict("BLINDNESS", "WEAKNESS")
    game.bodies.set_velocity(ana, Vec(x=1))
    assert ana.statuses.keys() & {"SLOWNESS", "POISON", "BLINDNESS", "WEAKNESS"} == left
    assert ana.vx == pushed
    field.advance(100)
    afflict("BLINDNESS")
    assert "BLINDNESS" in ana.statuses


def test_a_death_guard_leaves_1_health_once_and_then_heals_and_shields_again():
    field = probe(state("DEATH_GUARD", "HEAL SHIELD", heal=0.16, shield=0.064, duration=40))
    ana, foe = field.ana, field.foe()
    field.cast()
    field.strike(foe, amount=500)
    assert (ana.health, ana.absorption) == (1, 0)
    field.advance()
    assert (ana.health, ana.absorption, field.ticks_left(ana, "ABSORPTION")) == (11, 4, 81)
    field.strike(foe, amount=500)
    assert not ana.alive


@pytest.mark.parametrize(("mechanic", "dealt"), [("", 100), ("WARD_BREAK_SIGNAL", 185)])
def test_a_guard_that_fires_signals_a_broken_ward_for_at_most_200_ticks(mechanic, dealt):
    vengeful = Passive(traits=(PassiveTrait(("WARD_BROKEN",), {"outgoing": 0.5}),))
    field = probe(state(f"DEATH_GUARD {mechanic}", duration=400), passive=vengeful)
    foe = field.foe()
    field.cast()
    seen = [field.hit(foe)]
    field.strike(foe, amount=500)
    for ticks in (199, 1):
        field.advance(ticks)
        seen.append(field.hit(foe))
    assert seen == pytest.approx([100, dealt, 100])


def test_a_barriers_heal_waits_for_the_hit_that_uses_up_its_shield():
    field = probe(state("BARRIER_BREAK_HEAL", "HEAL SHIELD", heal=0.16, shield=0.128))
    foe, healths = field.foe(), []
    field.set_health(field.ana, 20)
    field.cast()
    for amount in (5, 4, 4):
        field.strike(foe, amount=amount)
        healths.append(field.ana.health)
    assert healths == [20, 20 - 1 + 10, 25]


@pytest.mark.parametrize(
    ("health", "blows", "taken"),
    [(50, (7.4, 7.5, 7.5), [7.4, 1.25, 7.5]), (5, (5,), [0])],
)
def test_a_threat_guard_takes_its_unrounded_shield_off_one_great_hit(health, blows, taken):
    field = probe(state("THREAT_TRIGGERED_PROTECTION", "SHIELD ALLY_PROTECT", shield=0.1))
    foe = field.foe()
    field.set_health(field.ana, health)
    field.cast()
    assert field.ana.absorption == 0
    assert [field.strike(foe, amount=blow) for blow in blows] == pytest.approx(taken)


def avenger(mechanics="", target="NEARBY_ENEMIES", **options):
    """Its release deals nothing of its own. Only the first of its two foes is taunted."""
    release = ability(target, "DAMAGE", f"RETALIATION_RELEASE {mechanics}", radius=9)
    field = probe(release, ability("AIMED_ENEMY", "TAUNT", range=9, duration=80), **options)
    foes = field.foe(4), field.foe(4, 4)
    field.cast("utility")
    return field, foes


@pytest.mark.parametrize(("blows", "released"), [(1, 14), (9, 100)])
def test_retaliation_stores_35_percent_of_the_taunteds_hits_for_one_release(blows, released):
    field, foes = avenger()
    for foe in foes * blows:
        field.set_health(field.ana, 50)
        field.strike(foe, amount=40)
    field.cast()
    field.cast()
    assert [(hit.victim, hit.amount) for _, hit in field.hits if hit.amount] == [
        (foes[0], pytest.approx(released))
    ]


def test_a_release_can_split_45_percent_of_the_store_among_the_allies_as_healing():
    field, foes = avenger("RETALIATION_HEAL", "MIXED_NEARBY", allies=[(2, 0, 0)])
    field.set_health(field.allies[0], 10)
    field.strike(foes[0], amount=40)
    field.cast()
    assert [player.health for player in field.party] == pytest.approx([13.15, 13.15])


def test_a_lifesteal_window_heals_16_percent_of_all_damage_while_it_lasts():
    field = probe(state("LIFESTEAL_WINDOW"))
    foe = field.foe()
    field.set_health(field.ana, 10)
    field.cast()
    field.hit(foe)
    field.advance(100)
    field.hit(foe)
    assert field.ana.health == pytest.approx(26)


def test_an_echo_repeats_the_next_heal_that_restores_something():
    field = probe(ability("SELF", "HEAL", heal=0.16), state("HEAL_ECHO"))
    field.cast("utility")
    field.cast()
    field.set_health(field.ana, 42)
    field.cast()
    field.set_health(field.ana, 10)
    field.advance(29)
    assert field.ana.health == 10
    field.advance(40)
    assert field.ana.health == pytest.approx(10 + 8 * 0.55 * 1.25)


def test_a_detonating_mark_bursts_once_a_tick_after_the_casters_next_hit():
    mark = state("DETONATING_MARK", "DAMAGE", "AIMED_ENEMY", damage=1, range=9)
    field = probe(mark, allies=[(3, 0, 0)])
    foes = field.foe(4), field.foe(4, 3.9), field.foe(9)
    field.cast()
    field.hit(foes[0], field.allies[0], 1000)
    field.hit(foes[0])
    field.hit(foes[0])
    field.hits.clear()
    field.advance(5)
    blasts = [(tick - field.cast_tick, hit.victim, hit.amount) for tick, hit in field.hits]
    assert blasts == [(1, foe, pytest.approx(55)) for foe in foes[:2]]
