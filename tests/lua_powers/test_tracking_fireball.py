"""The `tracking_fireball` power, and the routine behind it."""

import pytest

from mobwright import Cause, GameMode, GameModeChanged, Left
from tests.lua_powers.casting import shots

MONSTER = {"entityType": "ZOMBIE", "ai": False}


@pytest.fixture
def chase(duel):
    """A fireball has just set out after Ana."""
    arena, boss, ana = duel("tracking_fireball", at=(18, 0, 0), **MONSTER)
    ana.hit(boss, 1)
    arena.advance()
    (fireball,) = arena.entities("FIREBALL")
    return arena, boss, ana, fireball


def swat(arena, fighter, fireball):
    while fighter.player.distance_to(fireball) > 3:
        arena.advance()
    fighter.attack(fireball)


def test_each_fighter_in_the_box_gets_a_fireball_every_eight_seconds(duel):
    arena, boss, ana = duel("tracking_fireball", at=(0, 0, 10), **MONSTER)
    corner = arena.join("corner", level=25, at=(-19, 0, -19))
    arena.join("outside", level=25, at=(21, 0, 0))
    arena.send(GameModeChanged(arena.join("ghost").id, GameMode.SPECTATOR))
    start = arena.tick
    ana.hit(boss, 1)
    arena.advance(150)
    corner.move_to((-19, 0, -19))
    arena.advance(20)
    launched = shots(arena, "FIREBALL", start)
    assert [tick for tick, _ in launched] == [1, 1, 161, 161]
    assert [shot.velocity.length for _, shot in launched] == pytest.approx([0.5] * 4)
    assert {fireball.payload.power for fireball in arena.entities("FIREBALL")} == {3}


def test_a_change_of_target_does_not_double_the_fire(chase):
    arena, boss, _, _ = chase
    arena.join("ben", level=25, at=(30, 0, 0)).hit(boss, 100)
    arena.advance(10)
    assert len(shots(arena, "FIREBALL")) == 1


def test_it_stops_without_a_target_and_starts_again_with_one(chase):
    arena, boss, ana, _ = chase
    arena.send(Left(ana.id))
    arena.advance(200)
    ben = arena.join("ben", level=25, at=(10, 0, 0))
    assert len(shots(arena, "FIREBALL")) == 1
    ben.hit(boss, 1)
    arena.advance()
    assert len(shots(arena, "FIREBALL")) == 2


def test_only_a_monster_sends_them(duel):
    arena, boss, ana = duel("tracking_fireball")
    ana.hit(boss, 1)
    arena.advance(5)
    assert shots(arena, "FIREBALL") == []


def test_a_fireball_follows_its_player(chase):
    arena, boss, ana, _ = chase
    ana.move_to((0, 0, -18))
    arena.advance(45)
    first = arena.damage_to(ana)[0]
    assert (first.cause, first.attacker) == (Cause.PROJECTILE, boss.id)


def test_a_blow_sends_it_after_the_boss(chase):
    arena, boss, ana, fireball = chase
    swat(arena, ana, fireball)
    arena.game.bodies.teleport(boss, arena.at((0, 0, 10)))
    arena.advance(50)
    assert arena.damage_to(boss)[1].attacker == ana.id
    assert arena.damage_to(ana) == []


def test_a_second_blow_sends_it_after_the_player_again(chase):
    arena, boss, ana, fireball = chase
    swat(arena, ana, fireball)
    ana.attack(fireball)
    arena.advance(20)
    assert arena.damage_to(ana)[0].attacker == boss.id
    assert len(arena.damage_to(boss)) == 1
