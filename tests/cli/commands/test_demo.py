"""`mobwright demo`, and the brief telling that it shares with `run --brief`."""

import json
import re

import pytest

from mobwright import Message
from mobwright.cli.render import fight
from mobwright.cli.render.brief_log import thinned_chat
from tests.packs import lua_pack, pack, power

PARTY = ("ana", "ben")


@pytest.fixture
def brief(mobwright, folder):
    """The lines before the summary, without their times."""

    def told(files, *options):
        result = mobwright("run", "boss", "--data", folder(files), "--brief", *options)
        assert result.exit_code == 0, result.stderr
        return [line[7:] for line in result.stdout.partition("\n\n")[0].splitlines()]

    return told


def test_the_demo_tells_a_whole_dungeon_in_a_few_screens(mobwright):
    result = mobwright("demo")
    assert (result.exit_code, result.stderr) == (0, "")
    story = (
        *("The Old Kiln", "level 12 paladin", "Pull 1 of 4: Unfired Hand x2, Shard Slinger"),
        *("Tank casts Provoke to draw the enemy", " XP, ", "Pull 4 of 4: Kiln Warden"),
        *("enters phase 3 as Heart of the Kiln", "green draught", "Victory after"),
        "mobwright init",
    )
    assert re.search(".*".join(map(re.escape, story)), result.stdout, re.DOTALL)
    assert "Healer casts Mend: Tank +" in result.stdout
    assert " on need." in result.stdout
    assert not any(
        noise in result.stdout for noise in ("Not supported", "/em ", " hits ", "&", "Horse joins")
    )
    assert len(result.stdout.splitlines()) < 140
    kills, _, table = result.stdout.replace(",", "").partition("Coins  XP")
    earned = re.findall(r"(\d+) [A-Z]", table.partition("\n\n")[0])
    assert sum(map(int, re.findall(r"\((\d+) XP", kills))) == sum(map(int, earned))


def test_with_no_plugins_for_dungeons_or_classes_it_is_the_last_boss_alone(mobwright):
    off = "--disable", "dungeons", "--disable", "advanced_combat"
    *_, result = map(json.loads, mobwright("demo", *off, "--format", "json").stdout.splitlines())
    assert (result["outcome"], result["phase"], len(result["players"])) == ("victory", 3, 3)


def test_a_mistake_in_its_options_is_all_that_it_prints(mobwright):
    result = mobwright("demo", "--difficulty", "mithic")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "did you mean 'mythic'?" in result.stderr


def test_at_a_speed_nothing_is_told_before_its_time(monkeypatch):
    now = [100.0]
    monkeypatch.setattr(fight.time, "monotonic", lambda: now[0])
    monkeypatch.setattr(fight.time, "sleep", lambda seconds: now.append(now.pop() + seconds))
    timeline = ((tick, Message("hi")) for tick in (0, 40, 40, 200))
    assert [now[0] for _ in fight.paced(timeline, 4)] == [100, 100.5, 100.5, 102.5]


def test_ordinary_blows_show_only_in_a_bar_every_five_seconds(brief):
    # 420 health is 18 hits of 23.33, which take over ten seconds and under fifteen.
    lines = brief(pack(name="Post", ai=False, healthMultiplier=6), "--party", "25")
    assert lines[0] == "Post joins the fight"
    assert [line.partition(" ")[2] for line in lines[1:3]] == ["Post  █████ bot-1"] * 2
    assert 10 > lines[1].count("█") - 5 > lines[2].count("█") - 5 > 0
    assert lines[3].startswith("Post dies (")


def test_a_powers_damage_to_several_is_one_line(brief):
    blast = "for _, p in pairs(context.boss:get_nearby_players(99)) do p:deal_custom_damage(4) end"
    files = lua_pack(power(on_enter_combat=blast), name="Post", ai=False, healthMultiplier=9)
    assert "Post hurts bot-1 -4, bot-2 -4" in brief(
        files, "--party", "25,25", "--skill", "novice", "--ticks", 60
    )


def test_damage_on_every_tick_is_told_every_two_seconds(brief):
    burn = "context.boss:get_nearby_players(99)[1]:deal_custom_damage(0.1)"
    hooks = power(on_spawn=f"context.scheduler:run_repeating(10, 1, function() {burn} end)")
    lines = brief(lua_pack(hooks, name="Post", ai=False), "--idle", "--ticks", 99)
    assert lines.count("Post hurts bot-1 -0.1") == 3


def to_each(text):
    return [Message(text, (player,)) for player in PARTY]


@pytest.mark.parametrize(
    ("said", "heard"),
    [
        (to_each("&cRun!"), ["&cRun!"]),
        (to_each("Run!") * 2, ["Run!"] * 2),
        ([Message("Yours alone.", ("ana",)), Message("For all.")], ["For all."]),
        (to_each("&7A key! Take it with &f/em loot&7.") + to_each("Type /em leave."), ["A key!"]),
        (
            [*to_each("Found: a key."), Message("Hush."), *to_each("Found: a map.")],
            ["Found: a key, a map.", "Hush."],
        ),
    ],
)
def test_a_bystander_hears_each_shared_line_once(said, heard):
    assert [message.text for message in thinned_chat(said, PARTY)] == heard
