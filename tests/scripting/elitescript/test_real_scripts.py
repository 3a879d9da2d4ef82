"""The scripts of The Cave and The Climb."""

import pytest

from mobwright import Content, Host
from mobwright.arena.bots.party import Member
from mobwright.arena.encounters.encounter import Encounter, Plan
from mobwright.scripting.elitescript.checking import check_scripts


@pytest.fixture(scope="module")
def content(real_dungeons):
    return Content.load(real_dungeons)


def test_real_scripts_get_no_diagnostic(content):
    assert list(check_scripts(content, content.bosses.values())) == []


def test_real_scripts_play_without_a_fault_and_alike_with_cosmetics(content):
    party = tuple(Member(f"bot-{number}", 10) for number in (1, 2, 3))

    def result(boss, cosmetics):
        plan = Plan(boss=boss, party=party, practice=True, ticks=200)
        encounter = Encounter(Host(content, cosmetics=cosmetics), content, plan)
        list(encounter.play())
        return encounter.result

    for boss in content.bosses.values():
        if boss.elite_script:
            plain = result(boss, False)
            assert (plain.script_faults, plain.unsupported) == ([], {}), boss.id
            assert plain == result(boss, True), boss.id
