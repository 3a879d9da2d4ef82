"""The manual's samples, run as they are written."""

import re
from pathlib import Path

from mobwright import Content
from mobwright.arena.encounter import Plan, play
from mobwright.arena.party import parse_party
from mobwright.runtime import check
from tests.packs import lua_pack

ROOT = Path(__file__).parents[1]


def samples(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


def test_the_embedding_samples_pass(arena):
    host_sample, pytest_sample = samples("docs/embedding.md", "python")
    names = {}
    exec(host_sample + pytest_sample, names)
    names["test_xp_follows_damage_share"](arena)


def test_the_sample_power_passes_its_sample_test(pytester):
    power, test = samples("docs/powers.md", "lua")
    files = lua_pack(power, {"powers/brace_test.lua": test.replace("my_boss", "boss")})
    for path, text in files.items():
        (pytester.path / path).parent.mkdir(exist_ok=True)
        (pytester.path / path).write_text(text)
    pytester.runpytest().assert_outcomes(passed=1)


def test_the_sample_dungeon_is_clean_and_is_won_on_hard():
    content = Content.from_texts(
        {text.split()[1]: text for text in samples("docs/dungeons.md", "yaml")}
    )
    package = content.packages["cistern.yml"]
    plan = Plan(package=package, party=parse_party("22,22,22"), difficulty="hard")
    assert (list(check(content).diagnostics), play(content, plan, 0).outcome) == ([], "victory")


def test_the_sample_instructor_is_clean_and_is_beaten_only_by_fighting():
    texts = samples("docs/guild.md", "yaml") + samples("docs/guild.md", "lua")
    content = Content.from_texts({text.split()[1]: text for text in texts})
    odo = content.boss("brother_odo")
    outcomes = [play(content, Plan(boss=odo, idle=idle), 0).outcome for idle in (False, True)]
    assert (list(check(content).diagnostics), outcomes) == ([], ["victory", "defeat"])


def test_every_link_in_the_manual_leads_to_a_file():
    for page in (ROOT / "README.md", *(ROOT / "docs").rglob("*.md")):
        for target in re.findall(r"\]\((?!https:|#)([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).is_file(), f"{page.name}: {target}"
