"""The three levels of skill."""

import re
from pathlib import Path

import attrs
import pytest

from mobwright import Content
from mobwright.arena.bots.proficiency import PROFICIENCIES, Proficiency
from mobwright.arena.encounters.plan import Plan
from mobwright.plugins.skills.bonuses.choices import ChosenBonuses
from tests.arena.fights import assert_skill_tells, play, played
from tests.packs import pack

MANUAL = Path(__file__).parents[3] / "docs/bots.md"
KILN = Content.bundled().packages["old_kiln.yml"]


@pytest.mark.long
def test_skill_tells_in_the_old_kiln():
    assert_skill_tells(Content.bundled(), KILN, seeds=10)


def test_mistakes_are_seeded():
    plan = Plan(boss=Content.bundled().boss("training_golem"), skill="novice")
    ticks = [played(Content.bundled(), plan, seed).ticks for seed in (1, 1, 2, 3, 4)]
    assert ticks[0] == ticks[1]
    assert len(set(ticks)) > 1


@pytest.mark.parametrize(
    ("skill", "party", "chosen"),
    [
        ("novice", "25", ""),
        ("typical", "9", ""),
        ("typical", "ranger:10", "armor_battle_hardened bows_frostbite"),
        (
            "expert",
            "25",
            "armor_battle_hardened armor_evasion "
            "swords_expose_weakness swords_lacerate swords_riposte",
        ),
    ],
)
def test_a_bot_chooses_bonuses_that_it_has_unlocked(skill, party, chosen):
    _, _, game = play(pack(ai=False), party, skill=skill, ticks=5)
    saved = game.profiles.get(game.world.players()[0], ChosenBonuses)
    assert " ".join(saved.ids if saved else ()) == chosen


def test_the_command_line_sets_the_skill_and_a_party_file_overrides_it(records, tmp_path):
    (tmp_path / "party.yml").write_text("bots: [{level: 10}, {level: 10, skill: Novice}]")
    golem = "training_golem", "--ticks", 5
    assert records(*golem)[-1]["skill"] == "typical"
    assert records(*golem, "--skill", "EXPERT")[-1]["skill"] == "expert"
    mixed = records(*golem, "--skill", "expert", "--party-file", tmp_path / "party.yml")
    assert mixed[-1]["skill"] == "novice and expert"


def test_the_manual_has_each_figure():
    table = MANUAL.read_text("utf-8").partition("| | Novice |")[2].partition("\n\n")[0]
    rows = [[it.strip() for it in line.split("|")[2:5]] for line in table.splitlines()[2:]]

    def value(cell):
        number = float(re.sub(r"[^\d.]", "", cell) or cell == "Yes" or 0)
        return number / 100 if "%" in cell else number

    assert [list(map(value, row)) for row in rows] == [
        [getattr(it, field.name) for it in PROFICIENCIES.values()]
        for field in attrs.fields(Proficiency)
    ]
