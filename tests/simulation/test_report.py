"""`--report`."""

import base64
from html.parser import HTMLParser
from xml.etree import ElementTree

import pytest

from mobwright import Content
from mobwright.arena.bots.party import parse_party
from mobwright.arena.encounters.plan import Plan
from mobwright.simulation.report.filming import Role, film
from mobwright.simulation.runs import Job, play_run
from tests.packs import lua_pack, power
from tests.simulation.foes import DUMMY, gambler

MARKUP = "<script>alert(1)</script> {{ 7 * 7 }} $x^$"


class Page(HTMLParser):
    def __init__(self, file):
        super().__init__()
        self.text, self.tags, self.addresses = "", set(), []
        self.feed(file.read_text(encoding="utf-8"))

    def handle_starttag(self, tag, attributes):
        self.tags.add(tag)
        self.addresses += [value for name, value in attributes if name in ("src", "href")]

    def handle_data(self, data):
        self.text += data


@pytest.fixture
def page(simulate, tmp_path):
    def run(files, *arguments, runs=1):
        result = simulate(files, "--report", tmp_path / "report.html", *arguments, runs=runs)
        assert result.exit_code == 0, result.stderr
        return Page(tmp_path / "report.html")

    return run


def test_the_page_stands_alone_and_text_from_content_stays_text(page, data):
    rude = power(on_boss_damaged_by_player=f"context.player:deal_damage(3) error('{MARKUP}')")
    files = lua_pack(rude, powers=["<i>.lua"])
    files["powers/<i>.lua"] = files.pop("powers/probe.lua")
    shown = page(files, "--against", data(gambler()), runs=3)
    assert MARKUP in shown.text
    assert "<i>.lua" in shown.text
    assert not shown.tags & {"script", "i", "link", "iframe"}
    pictures = [it for it in shown.addresses if not it.startswith("#")]
    assert len(pictures) >= 6
    for address in pictures:
        svg = base64.b64decode(address.removeprefix("data:image/svg+xml;base64,"), validate=True)
        assert ElementTree.fromstring(svg).tag.endswith("svg")
    for heading in ("What changed", "from above", "How the bots play", "What the arena leaves out"):
        assert heading in shown.text


def test_a_fight_in_which_nothing_happens_has_a_page(page):
    text = page(DUMMY, "--idle", "--ticks", 1).text
    for told in ("No run was won", "Nobody was hurt", "they did nothing at all"):
        assert told in text


def test_the_view_from_above_is_of_the_run_with_that_seed():
    content = Content.from_texts(gambler(stake=200, healthMultiplier=20))
    job = Job(content, Plan(boss=content.boss("boss"), party=parse_party("25,25")))
    shown, run = film(job, 4), play_run(job, 4)
    boss, *bots = shown.tracks.values()
    assert (boss.name, boss.role, len(bots)) == ("boss", Role.BOSS, 2)
    assert (boss.points[0].x, boss.points[0].z, bots[0].points[0].x) == (0.5, 0.5, 8.5)
    assert shown.ticks[1] == run.result.ticks
    assert round(boss.points[-1].health_percent) == run.enemy_health[-1]
    assert sum(blow.lethal for blow in shown.blows) == run.deaths["probe.lua"] == 2


def test_health_is_sampled_until_the_end_of_a_dungeon_heals_the_party():
    content = Content.bundled()
    plan = Plan(package=content.packages["old_kiln.yml"], party=parse_party("20,20"))
    run = play_run(Job(content, plan), 0)
    assert run.won
    assert len(run.party_health) == run.result.ticks // 20 + 2
    assert 0 < run.party_health[-1] < 100
    assert (run.enemy_health[0], run.enemy_health[-1]) == (100, 0)
