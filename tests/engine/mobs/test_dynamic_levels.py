"""`level: dynamic`. Health is 8.75 at level 10, 35 at level 20 and 4.375 at level 5."""

import pytest

from mobwright import GameMode, GameModeChanged, LevelChanged
from tests.packs import pack

DYNAMIC = {"level": "dynamic", "ai": False, "name": "Imp $level"}


@pytest.mark.parametrize(("blocks", "level"), [(192, 90), (193, 10)])
def test_it_is_the_highest_combat_level_within_192_blocks(make_arena, blocks, level):
    arena = make_arena(pack(**DYNAMIC))
    arena.join("near", level=10)
    arena.join("far", level=90, at=(blocks, 0, 0))
    assert arena.spawn("boss").level == level


def test_spectators_do_not_count_and_with_nobody_it_is_one(make_arena):
    arena = make_arena(pack(**DYNAMIC))
    arena.send(GameModeChanged(arena.join("ana", level=40).id, GameMode.SPECTATOR))
    assert arena.spawn("boss").level == 1


@pytest.mark.parametrize(("normalized", "health"), [(True, 35), (False, 6.75)])
def test_it_follows_the_players_even_in_combat(make_arena, normalized, health):
    arena = make_arena(pack(normalizedCombat=normalized, **DYNAMIC))
    ana, boss = arena.join("ana", level=10), arena.spawn("boss")
    ana.hit(boss, 2)
    arena.join("ben", level=20)
    arena.advance(100)
    assert (boss.level, boss.health, boss.max_health) == (20, health, 35)
    assert arena.effects(LevelChanged) == [LevelChanged(boss.id, 20, "Imp 20")]


def test_a_fall_in_level_caps_its_health(make_arena):
    arena = make_arena(pack(**DYNAMIC))
    arena.join("ana", level=5)
    ben, boss = arena.join("ben", level=20), arena.spawn("boss")
    ben.leave()
    arena.advance(100)
    assert (boss.level, boss.health) == (5, 4.375)


@pytest.mark.parametrize(("difficulty", "level"), [("normal", None), (None, 10)])
def test_it_stays_in_an_instance_and_when_it_was_asked_for(make_arena, difficulty, level):
    arena = make_arena(pack(**DYNAMIC), difficulty=difficulty)
    arena.join("ana", level=10)
    boss = arena.spawn("boss", level=level)
    arena.join("ben", level=20)
    arena.advance(100)
    assert boss.level == 10
