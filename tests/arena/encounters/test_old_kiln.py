"""The bundled dungeon. Its powers have Lua tests beside them."""

import functools

import pytest

from mobwright import Content, EliteSpawned, ItemGranted, Message
from mobwright.arena.bots.party import parse_party
from mobwright.arena.encounters.encounter import Encounter
from mobwright.arena.encounters.plan import Plan
from tests.arena.fights import of_kind, played

CONTENT = Content.bundled()
SEEDS = 200
SEEDS_A_TEST = 50


def kiln(party, difficulty=None):
    package = CONTENT.packages["old_kiln.yml"]
    return Plan(package=package, party=parse_party(party), difficulty=difficulty)


@functools.cache
def run_on(difficulty):
    encounter = Encounter.hosted(CONTENT, kiln("paladin:12,cleric:12,ranger:12", difficulty), 0)
    return list(encounter.play()), encounter.result


@pytest.mark.parametrize("difficulty", ["normal", "hard", "mythic"])
def test_a_party_of_its_level_wins_it_with_nothing_left_out(difficulty):
    timeline, result = run_on(difficulty)
    assert (result.outcome, result.pulls_cleared, result.pulls) == ("victory", 4, 4)
    assert (result.script_faults, result.plugin_faults, result.notes) == ([], [], [])
    assert not result.unsupported
    assert [it.phase for _, it in of_kind(timeline, EliteSpawned) if it.phase > 1] == [2, 3]
    files = [grant.item.file for _, grant in of_kind(timeline, ItemGranted) if grant.item.file]
    # On any difficulty a boss drops a class item for each of its contributors.
    assert sum(CONTENT.items[file].item_type == "CLASS_LOOT" for file in files) >= 3


@pytest.mark.parametrize(
    ("difficulty", "glazes", "bricks_fall"),
    [("normal", 1, []), ("hard", 2, ["warden"]), ("mythic", 2, ["glazier", "warden"])],
)
def test_each_difficulty_adds_powers(difficulty, glazes, bricks_fall):
    said = [(tick, message.text) for tick, message in of_kind(run_on(difficulty)[0], Message)]
    door = next(tick for tick, text in said if "kiln door" in text)
    rooms = {"glazier" if tick < door else "warden" for tick, text in said if "Mortar" in text}
    assert len({tick for tick, text in said if "glaze flakes" in text}) == glazes
    assert sorted(rooms) == bricks_fall


@pytest.mark.long
@pytest.mark.parametrize("first", range(0, SEEDS, SEEDS_A_TEST))
def test_a_paladin_and_a_cleric_lose_fewer_lives_than_two_with_no_class(first, record_property):
    def lives_lost(party):
        results = (
            played(CONTENT, kiln(party), seed) for seed in range(first, first + SEEDS_A_TEST)
        )
        return sum(player.deaths for result in results for player in result.players.values())

    classed, plain = lives_lost("paladin:12,cleric:12"), lives_lost("12,12")
    record_property("lives_lost", (classed, plain))
    assert classed < plain / 2
