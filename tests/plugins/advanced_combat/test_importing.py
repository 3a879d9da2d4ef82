"""`mobwright import elitemobs`, for classes."""

import contextlib
import json
import sqlite3

import pytest

from mobwright import Content, Host, Joined, PlayerInfo
from mobwright.storage import Database

ANA = "00000000-0000-4000-8000-000000000001"
SKILL_50_XP = 12_755_300
FINISHED = [("adventurer", 17_210, 1), ("paladin", 1_608_405, 1)]


@pytest.fixture
def bring_over(mobwright, tmp_path):
    """Imports Ana with these rows of progress. Returns the report, and her class and level."""

    def run(rows, selected, columns="FormId, XP, ChallengeCompleted"):
        file, state = tmp_path / "player_data.db", tmp_path / "state"
        with contextlib.closing(sqlite3.connect(file)) as db, db:
            skills = "SkillXP_ARMOR, SkillXP_SWORDS, SkillXP_SPEARS"
            db.execute(f"CREATE TABLE PlayerData (PlayerUUID, DisplayName, {skills})")
            db.execute(
                "INSERT INTO PlayerData VALUES (?, 'Ana', ?, ?, ?)", [ANA, *[SKILL_50_XP] * 3]
            )
            db.execute("CREATE TABLE PlayerClassProfile (PlayerUUID, SelectedFormId)")
            db.execute("INSERT INTO PlayerClassProfile VALUES (?, ?)", [ANA, selected])
            db.execute(f"CREATE TABLE PlayerClassProgress (PlayerUUID, {columns})")
            insert = f"INSERT INTO PlayerClassProgress VALUES (?{', ?' * len(rows[0])})"
            db.executemany(insert, [(ANA, *row) for row in rows])
        result = mobwright("import", "elitemobs", file, "--state", state, "--format", "json")
        assert result.exit_code == 0, result.stderr
        with Database(state) as database:
            host = Host(Content.bundled(), storage=database)
            host.step([Joined(PlayerInfo("Ana", id=ANA))])
            assert database.wait(60)
            host.step()
            classes, ana = host.game.classes, host.game.world.entity(ANA)
            form = classes.active(ana)
            return json.loads(result.stdout), form and (form.id, classes.level(ana))

    return run


def test_xp_trials_and_the_selection_come_over(bring_over):
    report, role = bring_over([*FINISHED, ("guardian", 253_223, 1)], "guardian")
    assert (report["changed"]["classes"], role) == (1, ("guardian", 32))


def test_a_trial_that_was_not_won_there_is_not_won_here(bring_over):
    assert bring_over([*FINISHED, ("guardian", 253_223, 0)], "guardian")[1] is None


def test_a_table_from_before_the_trials_counts_them_as_won(bring_over):
    assert bring_over([("adventurer", 76)], "adventurer", "FormId, XP")[1] == ("adventurer", 3)


def test_unknown_forms_and_bad_numbers_are_reported_and_the_rest_comes_over(bring_over):
    report, role = bring_over([("bard", 9, 1), ("Adventurer", "lots", 1)], "ADVENTURER")
    assert role == ("adventurer", 1)
    assert all(words in str(report) for words in ("no class 'bard'", "XP is 'lots'"))
