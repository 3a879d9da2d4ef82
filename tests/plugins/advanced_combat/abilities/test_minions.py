"""Summons. At level 100 the strength is 1.25."""

import pytest

from mobwright import Cause, ItemGranted, Wounded
from tests.plugins.advanced_combat.abilities.field import ability, probe

LIFE = {"duration": 200, "repetitions": 10, "range": 30}


def summoner(minion="UNDEAD", effects=None, mechanics="", *, allies=(), **figures):
    usual, work = ("SPEED", {"radius": 4}) if minion == "SPIRIT" else ("DAMAGE", {"damage": 0.8})
    effects, figures = effects or usual, LIFE | work | {"minion": minion} | figures
    field = probe(ability("AIMED_LOCATION", effects, mechanics, "SUMMON", **figures), allies=allies)
    field.look_at_floor(5)
    return field


def summon(field):
    assert field.cast()
    return list(field.ana.companions)[-1]


def fight(field, foe):
    """Plays until the minion's first hit."""
    field.lasts(lambda: not field.blows(foe), 100)
    field.cast_tick = field.arena.tick


@pytest.mark.parametrize(
    ("theme", "health", "bodies"),
    [
        ("UNDEAD", 30, ["ZOMBIE", "SKELETON", "HUSK"]),
        ("ANIMAL", 25, ["WOLF", "FOX", "POLAR_BEAR"]),
        ("NETHER", 37.5, ["PIGLIN_BRUTE", "HOGLIN", "BLAZE"]),
        ("SPIRIT", 22.5, ["VEX"] * 3),
    ],
)
def test_bodies_come_in_turn_and_a_fourth_pushes_out_the_first(theme, health, bodies):
    field = summoner(theme)
    minions = [summon(field) for _ in range(4)]
    assert [each.type for each in minions] == [*bodies, bodies[0]]
    assert [each.present for each in minions] == [False, True, True, True]
    assert (minions[3].health, minions[3].max_health) == (health, health)


@pytest.mark.parametrize("theme", ["UNDEAD", "ANIMAL", "NETHER"])
def test_every_body_hunts_and_hits_at_the_abilitys_pace_in_its_owners_name(theme):
    field = summoner(theme, duration=100, repetitions=4)
    for _ in range(3):
        minion, foe = summon(field), field.foe(7)
        assert field.lasts(lambda minion=minion: minion.present) == 99
        ticks, sizes = zip(*field.blows(foe), strict=True)
        assert (set(sizes), ticks) == ({1}, tuple(range(ticks[0], 100, 25))), minion.type
        assert (ticks[0] < 50, foe.tallies.keys()) == (True, {field.ana.id})
        field.game.spawns.remove(foe)


@pytest.mark.parametrize(("distance", "hunted"), [(15, True), (17, False)])
def test_a_minion_hunts_elites_within_16_of_its_owner(distance, hunted):
    field = summoner()
    field.look_at_floor(13)
    foe = field.foe(distance)
    field.cast()
    field.advance(60)
    assert field.harmed(foe) == [hunted]


@pytest.mark.parametrize("hits_owner", [True, False])
def test_a_minion_answers_a_plain_mob_that_hits_it_or_its_owner(hits_owner):
    field = summoner()
    minion, cow = summon(field), field.game.spawns.entity("COW", field.arena.at((1, 0, 5)))
    field.advance(25)
    assert cow.health == 10
    field.arena.send(Wounded(cow.id, (field.ana if hits_owner else minion).id, 1))
    field.lasts(lambda: cow.health == 10, 100)
    assert cow.health == 10 - 4 * 0.8 * 1.25


@pytest.mark.parametrize(
    ("effect", "status", "ticks"),
    [("SLOW", "SLOWNESS", 100), ("INTERRUPT", "INTERRUPTED", 40), ("FEAR", "SCARED", 60)],
)
def test_what_a_minion_inflicts_has_times_of_its_own(effect, status, ticks):
    field = summoner(effects=f"DAMAGE {effect}")
    foe = field.foe(6)
    field.cast()
    fight(field, foe)
    assert field.ticks_left(foe, status) == ticks


def test_a_minions_lifesteal_gives_its_owner_14_percent():
    field = summoner(effects="DAMAGE LIFESTEAL")
    foe = field.foe(6)
    field.set_health(foe, 100)
    field.set_health(field.ana, 10)
    field.cast()
    fight(field, foe)
    assert field.ana.health == pytest.approx(24)


def test_a_spirit_deals_nothing_and_tends_the_allies_around_it():
    field = summoner("SPIRIT", "HEAL", heal=0.016, duration=60, repetitions=3, allies=[(1, 0, 4)])
    (ben,), foe = field.allies, field.foe(6)
    field.set_health(ben, 10)
    field.cast()
    field.advance(70)
    assert (field.mends(ben), field.blows(foe)) == ([(0, 1), (20, 1), (40, 1)], [])


def test_players_cannot_hurt_a_minion_and_it_drops_nothing():
    field = summoner()
    minion = summon(field)
    stranger = field.join("cy", "adventurer", 1, (0, 0, 4), party=False)
    field.arena.send(*(Wounded(each.id, minion.id, 5) for each in (field.ana, stranger)))
    assert minion.health == 30
    field.game.combat.hurt(minion, 500, Cause.FALL)
    field.advance()
    assert (minion.alive, field.arena.effects(ItemGranted)) == (False, [])


def test_a_minion_vanishes_over_40_from_its_owner():
    field = summoner()
    minion = summon(field)
    field.put(field.ana, (0, 0, -40))
    field.advance(10)
    assert not minion.present


def test_a_nether_summon_needs_room_for_its_gate():
    fields = [summoner(theme) for theme in ("UNDEAD", "NETHER")]
    for field in fields:
        for z in range(2, 8):
            field.game.blocks.place(field.arena.at((0, 2, z)), "STONE")
    assert [field.cast() for field in fields] == [10, None]


@pytest.mark.parametrize(("age", "costs"), [(597, [10, None]), (600, [None, None])])
def test_a_corpse_lies_for_600_ticks_and_is_raised_once_where_it_fell(age, costs):
    field = summoner(mechanics="REQUIRES_CORPSE")
    assert field.cast() is None
    field.hit(dead := field.foe(5, 0.5), amount=1e30)
    field.advance(age)
    assert [field.cast() for _ in costs] == costs
    assert all(each.location.distance_to(dead.location) < 0.3 for each in field.ana.companions)
