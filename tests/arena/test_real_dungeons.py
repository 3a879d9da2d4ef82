"""Fights on content that we did not write."""

import pytest

from mobwright import Content, Cosmetic, EliteSpawned, Host
from mobwright.arena import encounter
from mobwright.arena.encounter import Encounter, Plan
from mobwright.arena.party import parse_party

BEASTMASTER = "the_climb_undead_beastmaster"
SEEDS = range(10)


@pytest.fixture(scope="module")
def content(real_dungeons):
    return Content.load(real_dungeons)


def play(content, boss, party, seed=0, cosmetics=False, **plan):
    plan = Plan(boss=content.boss(boss), party=parse_party(party), **plan)
    fight = Encounter(Host(content, seed, cosmetics=cosmetics), content, plan)
    return [effect for _, effect in fight.play()], fight.result


def test_a_matched_party_beats_all_four_phases_of_the_beastmaster_on_most_seeds(content):
    wins = 0
    for seed in SEEDS:
        effects, result = play(content, BEASTMASTER, "10,10,10", seed)
        phases = [e.phase for e in effects if isinstance(e, EliteSpawned) and e.summoner is None]
        players = result.players.values()
        paid = all(player.xp for player in players) and any(p.loot for p in players)
        wins += (result.outcome, phases, paid) == ("victory", [1, 2, 3, 4], True)
    assert wins > len(SEEDS) / 2


def test_a_party_of_level_one_loses_to_it(content):
    assert {play(content, BEASTMASTER, "1,1,1", seed)[1].outcome for seed in SEEDS} == {"defeat"}


@pytest.mark.parametrize("place", range(29))
def test_each_boss_plays_whole_and_the_same_without_cosmetics(content, place):
    boss = sorted(content.bosses)[place]
    bare, result = play(content, boss, "10,10,10", practice=True, ticks=2400)
    assert (result.ticks, result.script_faults, result.unsupported) == (2400, [], {})
    shown, _ = play(content, boss, "10,10,10", cosmetics=True, practice=True, ticks=2400)
    assert [effect for effect in shown if not isinstance(effect, Cosmetic)] == bare


@pytest.mark.long
@pytest.mark.parametrize("difficulty", ["normal", "hard", "mythic"])
@pytest.mark.parametrize("package", ["the_cave_sanctum.yml", "the_climb_dungeon.yml"])
def test_each_dungeon_is_won_on_each_difficulty_and_drops_that_ones_items(
    content, package, difficulty
):
    party = parse_party("18,18,18,18,18")
    plan = Plan(package=content.disabled_packages[package], party=party, difficulty=difficulty)
    result = encounter.play(content, plan, 0)
    assert (result.outcome, result.script_faults, result.plugin_faults) == ("victory", [], [])
    assert (result.unsupported, result.pulls_skipped) == ({}, 0)
    files = {item.file for player in result.players.values() for item in player.loot if item.file}
    assert {content.items[file].file.split("/")[-2] for file in files} == {difficulty}
