"""The powers that a boss uses unprompted for as long as it is in combat."""

from collections import Counter

import pytest

from mobwright import Healed
from mobwright.game.powers import GLOBAL_COOLDOWN
from mobwright.model.protocol.inputs import GameModeChanged, Left
from mobwright.model.world.entities import GameMode
from tests.lua_powers.casting import engage
from tests.packs import boss as boss_file


def ticks_of(hurts):
    return [tick for tick, _ in hurts]


def test_plasma_blaster_hits_its_mark_and_nobody_between_every_four_seconds(duel):
    arena, boss, ana = duel("plasma_blaster", at=(10, 0, 0), practice=True)
    between = arena.join("between", at=(5, 0, 0))
    cast = engage(arena, boss, ana).run_to(120)
    # Shot on tick 1, it is within 0.8 of the player after 19 moves of 0.5.
    assert (ticks_of(cast.hurts(ana)), cast.hurts(between)) == ([20, 100], [])
    assert cast.hurts(ana)[0][1] == arena.game.combat.strike(boss, ana.player)


@pytest.mark.parametrize("escape", ["a step aside", "a wall"])
def test_a_plasma_bolt_flies_straight_and_ends_at_a_block(duel, escape):
    arena, boss, ana = duel("plasma_blaster", at=(10, 0, 0))
    cast = engage(arena, boss, ana).run_to(2)
    if escape == "a wall":
        arena.game.blocks.place(arena.at((5, 1, 0)), "STONE")
    else:
        ana.move_to((10, 0, 1))
    assert not cast.run_to(70).hurts(ana)


def test_plasma_blaster_passes_over_spectators(duel):
    arena, boss, ana = duel("plasma_blaster")
    ben = arena.join("ben", level=25, at=(0, 0, 10))
    arena.send(GameModeChanged(ana.id, GameMode.SPECTATOR))
    assert ticks_of(engage(arena, boss, ben).run_to(30).hurts(ben)) == [20]


def test_plasma_blaster_stops_when_combat_ends(duel):
    arena, boss, ana = duel("plasma_blaster", at=(10, 0, 0))
    cast = engage(arena, boss, ana).run_to(2)
    ana.move_to((0, 0, 25))  # Within the power's range, but beyond the boss's follow range.
    assert not cast.run_to(200).hurts(ana)


def test_photon_ray_warns_for_five_pulses_and_burns_for_26(duel):
    arena, boss, ana = duel("photon_ray", at=(10, 0, 0), practice=True)
    cast = engage(arena, boss, ana).run_to(1)
    cooldowns = ("__lua:photon_ray.lua", GLOBAL_COOLDOWN)
    assert [arena.game.clock.cooldown(boss, key) for key in cooldowns] == [1200, 400]
    cast.run_to(62)
    assert not boss.ai
    cast.run_to(100)
    assert boss.ai
    # Four steps of 0.5 fall within a block of the player's feet.
    assert Counter(cast.hurts(ana)) == {(tick, 1): 4 for tick in range(12, 63, 2)}


def test_photon_ray_aims_five_pulses_behind_its_mark(duel):
    arena, boss, ana = duel("photon_ray", at=(10, 0, 0), practice=True)
    cast = engage(arena, boss, ana).run_to(21)
    ana.move_to((0, 0, 10))
    ticks = sorted(set(ticks_of(cast.run_to(34).hurts(ana))))
    assert ticks == [12, 14, 16, 18, 20, 32, 34]


@pytest.mark.parametrize("wall", [True, False])
def test_photon_ray_bounces_off_a_wall(duel, wall):
    arena, boss, ana = duel("photon_ray", at=(10, 0, 0), practice=True)
    behind = arena.join("behind", at=(-3, 0, 0))
    if wall:
        arena.game.blocks.place(arena.at((5, 0, 0)), "STONE")
    cast = engage(arena, boss, ana).run_to(12)
    assert (bool(cast.hurts(ana)), bool(cast.hurts(behind))) == (not wall, wall)


def test_photon_ray_burns_a_mob_only_if_it_stands_by_a_player(duel):
    arena, boss, ana = duel("photon_ray", at=(10, 0, 0), practice=True)
    beside, between = (arena.game.spawns.entity("COW", arena.at((x, 0, 0))) for x in (10, 5))
    cast = engage(arena, boss, ana).run_to(12)
    assert (len(cast.hurts(beside)), len(cast.hurts(between))) == (4, 0)


@pytest.mark.parametrize("loss", ["death", "distance", "leaving"])
def test_photon_ray_frees_the_boss_once_its_mark_is_lost(duel, loss):
    arena, boss, ana = duel("photon_ray", at=(10, 0, 0))
    cast = engage(arena, boss, ana).run_to(6)
    if loss == "death":
        arena.game.combat.hurt(ana.player, 1000)
    elif loss == "distance":
        ana.move_to((61, 0, 0))
    else:
        arena.send(Left(ana.id))
    cast.run_to(8)
    assert boss.ai


@pytest.fixture
def ward(duel):
    """A healer of level 25 in combat, and an ally of 700 health that has been brought this low."""

    def start(health, at=(0, 0, 10)):
        files = {"custombosses/ally.yml": boss_file(ai=False, healthMultiplier=10)}
        arena, healer, ana = duel("channel_healing", files=files)
        ally = arena.spawn("ally", at=at)
        arena.game.combat.hurt(ally, 700 - health)
        return arena, healer, ally, ana, engage(arena, healer, ana)

    return start


def heals_of(cast, elite):
    return [(tick, heal.amount) for tick, heal in cast.timeline(Healed) if heal.entity == elite.id]


def test_channel_healing_gives_half_its_level_a_second_until_above_80_percent(ward):
    _, healer, ally, _, cast = ward(530)
    cast.run_to(42)
    assert not healer.ai
    cast.run_to(44)
    assert healer.ai
    assert heals_of(cast.run_to(150), ally) == [(2, 12.5), (22, 12.5), (42, 12.5)]


@pytest.mark.parametrize(
    ("health", "distance", "healed"), [(560, 20, True), (561, 20, False), (100, 20.5, False)]
)
def test_channel_healing_picks_the_wounded_within_20_blocks(ward, health, distance, healed):
    _, _, ally, _, cast = ward(health, at=(0, 0, distance))
    assert bool(heals_of(cast.run_to(5), ally)) == healed


@pytest.mark.parametrize(("distance", "rooted"), [(25, True), (25.5, False), (None, False)])
def test_channel_healing_ends_when_the_patient_is_beyond_25_or_dead(ward, distance, rooted):
    arena, healer, ally, ana, cast = ward(100)
    cast.run_to(10)
    if distance:
        arena.game.bodies.teleport(ally, arena.at((0, 0, distance)))
    else:
        ana.hit(ally)
    cast.run_to(12)
    assert healer.ai != rooted


def test_channel_healing_rests_for_a_second_after_a_channel(ward):
    arena, _, ally, _, cast = ward(540)
    cast.run_to(30)
    arena.game.combat.hurt(ally, 100)
    # It ended on tick 24, so the search on tick 41 is too early.
    assert [tick for tick, _ in heals_of(cast.run_to(85), ally)] == [2, 22, 82]


def test_a_second_healer_takes_over_only_when_the_first_is_dead(ward):
    arena, healer, ally, ana, cast = ward(100)
    engage(arena, arena.spawn("boss", at=(3, 0, 3)), ana)
    cast.run_to(50)
    ana.hit(healer)
    assert [tick for tick, _ in heals_of(cast.run_to(85), ally)] == [2, 22, 42, 82]
