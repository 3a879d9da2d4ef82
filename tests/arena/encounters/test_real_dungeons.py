"""Fights on content that we did not write."""

from pathlib import Path

import pytest
from ruamel.yaml import YAML

from mobwright import Content, Cosmetic, EliteSpawned, Host
from mobwright.arena.bots.party import parse_party
from mobwright.arena.encounters.encounter import Encounter, Plan
from tests.arena.fights import assert_skill_tells

BEASTMASTER = "the_climb_undead_beastmaster"
BOSSES = 29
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


@pytest.mark.parametrize("place", range(BOSSES))
def test_each_boss_plays_whole_and_the_same_without_cosmetics(content, real_dungeons, place):
    theirs = [name for name, it in content.bosses.items() if (real_dungeons / it.file).exists()]
    assert len(theirs) == BOSSES
    boss = sorted(theirs)[place]
    bare, result = play(content, boss, "10,10,10", practice=True, ticks=2400)
    assert (result.ticks, result.script_faults, result.unsupported) == (2400, [], {})
    shown, _ = play(content, boss, "10,10,10", cosmetics=True, practice=True, ticks=2400)
    assert [effect for effect in shown if not isinstance(effect, Cosmetic)] == bare


def filtered_powers(file, tier):
    """Read from the file itself: whether it gives each filtered power. It may list one twice."""
    entries = YAML(typ="safe").load(file).get("powers") or ()
    filters = {
        it["filename"]: it["difficultyID"]
        for it in entries
        if isinstance(it, dict) and "difficultyID" in it and "summonType" not in it
    }
    return {
        Path(power).stem: power in entries or tier in (ids if isinstance(ids, list) else [ids])
        for power, ids in filters.items()
    }


@pytest.mark.parametrize(("id_", "difficulty"), list(enumerate(["normal", "hard", "mythic"])))
@pytest.mark.parametrize(
    "package",
    ["the_cave_sanctum.yml", pytest.param("the_climb_dungeon.yml", marks=pytest.mark.long)],
)
def test_each_dungeon_is_won_on_each_difficulty_with_that_ones_powers_and_drops(
    content, real_dungeons, package, id_, difficulty
):
    party = parse_party("18,18,18,18,18")
    plan = Plan(package=content.disabled_packages[package], party=party, difficulty=difficulty)
    run, written, found = Encounter.hosted(content, plan, 0), [], []
    for _, effect in run.play():
        if isinstance(effect, EliteSpawned) and effect.summoner is None:
            elite = run.host.game.world.entity(effect.entity)
            running = {Path(file).stem for file in run.host.game.classes.running_powers(elite)}
            written.append(filtered_powers(real_dungeons / elite.boss.file, id_))
            found.append({power: power in running for power in written[-1]})
    assert any(written)
    assert found == written
    result = run.result
    assert (result.outcome, result.script_faults, result.plugin_faults) == ("victory", [], [])
    assert (result.unsupported, result.pulls_skipped) == ({}, 0)
    files = {item.file for player in result.players.values() for item in player.loot if item.file}
    assert {content.items[file].file.split("/")[-2] for file in files} == {difficulty}


@pytest.mark.long
@pytest.mark.parametrize(("package", "seeds"), [("the_cave_sanctum", 10), ("the_climb_dungeon", 2)])
def test_skill_tells(content, package, seeds):
    assert_skill_tells(content, content.disabled_packages[f"{package}.yml"], seeds)
