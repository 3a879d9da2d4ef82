"""The party of a dungeon for which none is named, and the warning about levels."""

import pytest

from tests.sites.halls import hall, package


@pytest.fixture
def lineup(records, folder):
    def lineup(*options, level=10, **keys):
        files = hall("20.5,64,0.5", level=level) | {"content_packages/hall.yml": package(**keys)}
        result = records("hall", "--data", folder(files), "--ticks", 20, *options)[-1]
        return [(it["name"].rpartition("-")[0], it["level"]) for it in result["players"]]

    return lineup


@pytest.mark.parametrize(
    ("level", "most", "forms"),
    [
        (10, 9, "paladin cleric ranger berserker spellcaster"),
        (30, 2, "paladin cleric"),
        (31, 3, "warlord shaman sniper"),
        (200, 4, "tyrant grovekeeper deadeye siegebreaker"),
        (9, 2, "adventurer adventurer"),
    ],
)
def test_it_is_a_full_party_at_the_level_of_the_bosses(lineup, level, most, forms):
    assert lineup(level=level, maxPlayerCount=most) == [(it, level) for it in forms.split()]


def test_it_has_no_classes_without_the_plugin(lineup):
    assert lineup("--disable", "advanced_combat") == [("bot", 10)] * 5


def test_it_has_five_even_if_the_dungeon_asks_for_more(lineup):
    assert len(lineup(minPlayerCount=7, maxPlayerCount=20)) == 5


def test_it_follows_the_level_that_is_asked_for(lineup):
    assert lineup("--level", 20, maxPlayerCount=1) == [("paladin", 20)]


@pytest.mark.parametrize("command", [["run"], ["simulate", "--runs", 1, "--workers", 1]])
@pytest.mark.parametrize(
    ("party", "warning"),
    [("15", ""), ("5,15", ""), ("16", "16, is far above"), ("3,5", "4, is far below")],
)
def test_a_party_far_from_its_foes_level_is_warned_of(mobwright, command, party, warning):
    result = mobwright(*command, "training_golem", "--level", 10, "--party", party, "--ticks", 5)
    expected = f"warning: the party's level, {warning} its foes' level of 10\n" if warning else ""
    assert result.stderr == expected
