import pytest

from tests.packs import pack


@pytest.fixture
def console(mobwright, folder, tmp_path):
    """Types these lines into a new console, on the same database each time."""
    data = folder({f"data/{path}": text for path, text in pack().items()}) / "data"

    def sit(*lines):
        options = ("--data", data, "--state", tmp_path / "state")
        result = mobwright("console", *options, typed="\n".join(lines))
        assert result.exit_code == 0, result.stderr
        return result.stdout

    return sit


def test_each_kind_of_labour_pays_and_is_there_at_the_next_sitting(console):
    deeds = ("mine stone 3", "dig", "chop", "harvest", "fish", "fall 8", "repair wooden_shovel")
    console(*(f"/do {deed}" for deed in deeds))
    assert set(console("/stats").splitlines()) >= {
        "Mining: 0 XP(3/1,020)",
        "Excavation: 0 XP(2/1,020)",
        "Woodcutting: 0 XP(1/1,020)",
        "Herbalism: 0 XP(1/1,020)",
        "Fishing: 0 XP(40/1,020)",
        "Acrobatics: 0 XP(10/1,020)",
        # 29 of its 59 points, times 0.16, times a half.
        "Repair: 0 XP(2/1,020)",
    }


def test_ore_that_was_placed_at_one_sitting_pays_nothing_at_the_next(console):
    console("/mmoedit admin mining 1000", "/do place diamond_ore")
    shown = console("/do mine diamond_ore", "/mining", "/do mine diamond_ore", "/mining")
    _, placed, natural = shown.split("/do mine diamond_ore")
    assert "Mining: 1000 XP(0/21,020)" in placed
    assert "Mining: 1000 XP(1/21,020)" in natural
    assert ("loots Diamond" in placed, "loots Diamond" in natural) == (False, True)
