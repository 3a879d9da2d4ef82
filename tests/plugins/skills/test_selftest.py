import re
from statistics import fmean

import pytest

from mobwright import BossBar, BossBarHidden, Damaged, ReportMade, Save, Spawned, unstyled
from mobwright.driver import Driver
from mobwright.plugins.skills.bonuses import conditions
from mobwright.plugins.skills.selftest import trial
from tests.plugins.skills.bouts import OTHER_PLUGINS

# Each chance at level 0, and the first of the ten levels at which the bonus is unlocked.
CHANCES = {
    "Evasion": (0.1, 10),
    "Retaliation": (0.25, 30),
    "Lacerate": (0.15, 10),
    "Expose Weakness": (0.2, 30),
    "Devastating Blow": (0.08, 10),
    "Deep Wound": (0.12, 10),
    "Stagger": (0.1, 30),
    "Frostbite": (0.15, 10),
    "Hunter's Mark": (0.25, 30),
    "Multishot": (0.2, 30),
    "Ricochet": (0.15, 50),
    "Explosive Tip": (0.15, 30),
    "Suppressing Fire": (0.2, 50),
    "Impale": (0.2, 10),
    "Snare": (0.25, 10),
    "Storm Caller": (0.15, 30),
    "Undertow": (0.2, 50),
    "Soul Drain": (0.2, 10),
    "Death Mark": (0.25, 30),
    "Scythe Sweep": (0.3, 50),
    "Concussion": (0.15, 10),
    "Crushing Blow": (0.12, 10),
    "Judgment": (0.2, 30),
    "Precision Thrust": (0.1, 10),
    "Impaling Strike": (0.15, 30),
    "Concussive Blast": (0.1, 10),
    "Smolder": (0.15, 10),
    "Repel": (0.25, 30),
    "Scorched Earth": (0.1, 50),
    "Hex Brand": (0.15, 10),
    "Arcing Bolt": (0.15, 30),
    "Echo Bolt": (0.1, 50),
    "Unravel": (0.1, 50),
}


@pytest.fixture
def arena(make_arena):
    return make_arena(disable=OTHER_PLUGINS)


@pytest.fixture
def short(monkeypatch):
    monkeypatch.setattr(trial, "LEVELS", [10, 80])


def play(arena, command):
    admin = arena.join("ana", operator=True)
    admin.command(f"em debug combat {command}")
    while Driver(arena.host).is_busy(admin.player):
        arena.advance()
    return admin, [unstyled(message) for message in admin.messages[1:]]


@pytest.mark.long
def test_all_104_bonuses_pass_and_fire_as_often_as_they_should(arena):
    _, told = play(arena, "start")
    assert told[-1] == "Combat test passed: 104 passed, 0 failed, 0 skipped."
    rates = re.findall(
        r"  (.+) passed: fired on (\S+)% .* (\S+)%", arena.effects(ReportMade)[0].text
    )
    chances = {name: base + 0.002 * (first + 100) / 2 for name, (base, first) in CHANCES.items()}
    chances["Chilling Bolt"] = 0.03 + 0.0004 * 55
    # It counts hits that land: of each five, those not evaded, less one for Last Stand.
    landed = {level: 5 * (0.9 - 0.002 * level) - (level > 75) for level in range(30, 101, 10)}
    chances["Retaliation"] = 0.25 + 0.002 * fmean(landed, landed.values())
    for column, tolerance in ((1, 0.04), (2, 0.005)):
        found = {rate[0]: float(rate[column]) / 100 for rate in rates}
        assert found == pytest.approx(chances, abs=tolerance)


def test_one_skill_is_reported_in_chat_a_book_and_a_file_and_the_player_is_untouched(arena):
    admin, told = play(arena, "test axes")
    assert told == [
        "Axes: 6 passed, 0 failed, 0 skipped",
        "Combat test passed: 6 passed, 0 failed, 0 skipped.",
    ]
    (report,) = arena.effects(ReportMade)
    assert report.kind == "combat_tests"
    # 8.75 / 3 * sqrt(1.6)
    assert "Level 10: expected 3.69, measured 3.69, with bonuses 4." in report.text
    assert len(admin.menu.entries[0].lore) == 6 + 10
    assert (arena.effects(BossBar)[-1].progress, len(arena.effects(BossBarHidden))) == (1, 1)
    assert arena.effects(Damaged) == arena.effects(Spawned) == arena.effects(Save) == []
    assert admin.command("em debug combat results") == told


def test_a_bonus_that_its_file_breaks_fails_and_a_disabled_one_is_skipped(make_arena, short):
    files = {
        "skillbonuses/spears_first_strike.yml": "baseValue: 0\nscalingPerLevel: 0",
        "skillbonuses/spears_long_reach.yml": "baseValue: 0\nscalingPerLevel: 0",
        "skillbonuses/spears_vanguard.yml": "isEnabled: false",
    }
    _, told = play(make_arena(files, disable=OTHER_PLUGINS), "test spears")
    assert told[1] == "  First Strike FAILED: idle at 10, idle at 80"
    assert told[3:] == [
        "  Vanguard skipped: its file disables it",
        "Combat test FAILED: 7 passed, 2 failed, 1 skipped.",
    ]


def test_a_bonus_whose_code_is_broken_fails(arena, short, monkeypatch):
    monkeypatch.setattr(conditions, "_fraction", lambda living: 1)
    _, told = play(arena, "test axes")
    assert told[1] == "  Executioner FAILED: idle at 80"
    assert told[-1] == "Combat test FAILED: 5 passed, 1 failed, 0 skipped."


def test_a_wrong_formula_fails(arena, short, monkeypatch):
    monkeypatch.setattr("mobwright.model.items.gear.is_heavy", lambda item: False)
    _, told = play(arena, "test axes")
    assert told[1] == "  Level 10: a plain hit dealt 4.67, not 3.69"


def test_one_test_runs_at_a_time_until_it_is_cancelled_or_its_player_leaves(arena):
    admin = arena.join("ana", operator=True)
    assert "no combat test results" in admin.command("em debug combat results")[0]
    assert "no combat test running" in admin.command("em debug combat cancel")[0]
    assert admin.command("em debug combat start") == ["Testing 104 bonuses at ten levels."]
    assert "still running" in admin.command("em debug combat test bows")[0]
    assert admin.command("em debug combat cancel") == ["The combat test is cancelled."]
    admin.command("em debug combat test bows")
    assert Driver(arena.host).is_busy(admin.player)
    admin.leave()
    assert (Driver(arena.host).is_busy(admin.player), arena.effects(ReportMade)) == (False, [])


@pytest.mark.parametrize("words", ["start", "test swords", "results", "cancel"])
def test_it_needs_a_player_with_the_permission(arena, words):
    assert "elitemobs.admin" in arena.join("ben").command(f"em debug combat {words}")[0]
    assert "only a player" in arena.command(f"em debug combat {words}")[0]
