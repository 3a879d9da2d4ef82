"""The manual's samples, run as they are written."""

import re
import shlex
from pathlib import Path

import pytest
import typer

from mobwright import Content
from mobwright.arena.bots.party import parse_party
from mobwright.arena.encounters.plan import Plan
from mobwright.check import check
from mobwright.cli import app
from tests.arena.fights import played
from tests.tutorial import follow, shell_with_programs

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted((ROOT / "docs").rglob("*.md"))]
GUIDES = ["README.md", *(f"docs/{it}.md" for it in ("operating", "powers", "plugins", "embedding"))]


def samples(page, language):
    text = (ROOT / page).read_text(encoding="utf-8")
    return re.findall(rf"^```{language}\n(.*?)^```", text, re.MULTILINE | re.DOTALL)


@pytest.mark.long
@pytest.mark.parametrize("guide", GUIDES)
def test_a_guide_works_word_for_word_in_an_empty_folder(tmp_path, tmp_path_factory, guide):
    follow(tmp_path, shell_with_programs(tmp_path_factory.mktemp("programs")), guide)
    assert any(tmp_path.iterdir())


def test_the_readme_pictures_the_real_demo(mobwright):
    (picture,) = samples("README.md", "text")
    printed = iter(mobwright("demo").stdout.splitlines())
    assert [it for it in picture.splitlines() if it.strip(" .") and it not in printed] == []


def test_ci_runs_each_make_target_that_the_readme_names():
    named = re.findall(
        r"(?:^|`)make ([a-z-]+)", (ROOT / "README.md").read_text("utf-8"), re.MULTILINE
    )
    run = re.findall(r"^make ([a-z-]+)", (ROOT / ".ci/run").read_text("utf-8"), re.MULTILINE)
    assert set(named) - set(run) == {"play"}  # tests/live/play.test.js runs that one.


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_sample_command_has_only_real_options(page):
    for line in re.findall(r"^mobwright (.*)", "".join(samples(page, "sh")), re.MULTILINE):
        command, words = typer.main.get_command(app), shlex.split(line, comments=True)
        while hasattr(command, "commands"):
            command = command.commands[words.pop(0)]
        assert command.make_context("mobwright", words).args == []


def test_the_sample_dungeon_is_clean_and_is_won_on_hard():
    content = Content.from_texts(
        {text.split()[1]: text for text in samples("docs/dungeons.md", "yaml")}
    )
    package = content.packages["cistern.yml"]
    plan = Plan(package=package, party=parse_party("22,22,22"), difficulty="hard")
    assert (list(check(content).diagnostics), played(content, plan, 0).outcome) == ([], "victory")


def test_the_sample_instructor_is_clean_and_is_beaten_only_by_fighting():
    texts = samples("docs/guild.md", "yaml") + samples("docs/guild.md", "lua")
    content = Content.from_texts({text.split()[1]: text for text in texts})
    odo = content.boss("brother_odo")
    outcomes = [played(content, Plan(boss=odo, idle=idle), 0).outcome for idle in (False, True)]
    assert (list(check(content).diagnostics), outcomes) == ([], ["victory", "defeat"])


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_each_link_leads_to_a_file_and_a_heading(page):
    for path, anchor in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        text = (page.parent / (path or page.name)).read_text("utf-8")
        headings = re.findall(r"^#+ (.*)", text, re.MULTILINE)
        anchors = {re.sub(r"[^\w -]", "", it).lower().replace(" ", "-") for it in headings}
        assert anchor in {"", *anchors}, f"{path}#{anchor}"
