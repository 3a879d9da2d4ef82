"""The lines of a fight, from effects made for the purpose."""

import io

import pytest
from rich.console import Console

from mobwright import Message, XpGained
from mobwright.arena.encounters.results import PlayerResult, Result
from mobwright.cli.render.brief_log import BriefLog
from mobwright.cli.render.combat_log import CombatLog


@pytest.fixture
def told(arena):
    """One tick's lines, without their times."""

    def lines(*happened, brief=False):
        out = Console(file=io.StringIO(), width=200)
        result = Result({"ana": PlayerResult("ana", "Ana", 10)})
        log = BriefLog(out, result, arena.game) if brief else CombatLog(out, result, explain=True)
        for effect in happened:
            log.render(1, effect)
        log.finish()
        return [line.split(maxsplit=1)[1] for line in out.file.getvalue().splitlines()]

    return lines


def test_gatherings_swords_is_told_apart_from_the_elite_skill(told):
    gains = [XpGained("ana", track, "SWORDS", 2, 11, 1) for track in ("skills", "gathering")]
    assert told(*gains) == [
        "Ana gains 2 Swords XP and reaches level 11",
        "Ana gains 2 Swords (gathering) XP and reaches level 11",
    ]
    assert told(*gains, brief=True) == [
        "Ana reaches Swords 11",
        "Ana reaches Swords (gathering) 11",
    ]


def test_gatherings_xp_for_each_hit_is_not_told(told):
    gains = [XpGained("ana", "gathering", skill, 2, 0) for skill in ("SWORDS", "ACROBATICS")]
    assert told(*gains) == ["Ana gains 2 Acrobatics (gathering) XP"]


def test_lines_said_to_each_player_in_turn_are_told_once(told):
    welcome = [Message(text, (player,)) for player in ("ana", "ben") for text in ("Hi.", "Go.")]
    assert told(*welcome) == ["Hi.", "Go."]
    assert told(*welcome, *welcome) == ["Hi.", "Go."] * 2
