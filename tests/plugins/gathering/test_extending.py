import pytest

from mobwright import GatheringSkill, RefusedError, hookimpl
from tests.plugins.gathering.trials import xp
from tests.test_docs import samples


@pytest.fixture
def quarry():
    """The manual's eleventh skill."""
    names = {}
    exec(*samples("docs/gathering.md", "python"), names)
    return names["Icecutting"]


def test_an_eleventh_skill_has_xp_a_command_a_board_and_the_guard_on_placed_blocks(work, quarry):
    arena, ana = work(plugins=[quarry])
    ana.place("PACKED_ICE")
    ana.mine("PACKED_ICE")
    ana.mine("PACKED_ICE")
    assert "Icecutting: 0 XP(5/1,020)" in ana.command("/stats")
    arena.command("/mmoedit ana icecutting 200")
    assert ana.command("/icecutting") == ["Icecutting: 200 XP(0/5,020)", "Snowballs: 2"]
    assert ana.command("/mctop icecutting")[1] == "1. ana 200"
    assert [(item.material, item.amount) for item in ana.mine("PACKED_ICE")] == [("SNOWBALL", 2)]


def test_an_eleventh_skill_is_idle_without_the_gathering_plugin(work, quarry):
    arena, ana = work(plugins=[quarry], options={"disable": ["gathering"]})
    arena.game.gathering.train(ana.player, "ICECUTTING", 5)
    assert (arena.game.gathering.level(ana.player, "ICECUTTING"), xp(arena, "ICECUTTING")) == (
        None,
        0,
    )


def test_a_taken_id_and_an_unknown_one_are_refused(work):
    class Rival:
        @hookimpl
        def gathering_skills(self):
            return [GatheringSkill("MINING")]

    with pytest.raises(AssertionError, match=r"(?s)plugin rival .*skill MINING already"):
        work(plugins=[Rival])
    arena, ana = work()
    with pytest.raises(RefusedError, match="did you mean 'MINING'"):
        arena.game.gathering.train(ana.player, "MINNING", 1)


def test_a_fault_in_a_reward_is_blamed_on_its_own_plugin(work):
    class Sloppy:
        @hookimpl
        def gathering_skills(self):
            return [GatheringSkill("ICE", pays_for="ICE".__eq__, reward=lambda block, level: 1 / 0)]

    with pytest.raises(AssertionError, match="plugin sloppy failed in the reward of ICE"):
        work(plugins=[Sloppy])[1].mine("ICE")
