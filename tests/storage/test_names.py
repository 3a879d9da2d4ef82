"""A name belongs to its latest bearer, in memory and in a database."""

import contextlib
import sqlite3

import pytest

from mobwright import Joined, Left, MemoryStorage, PlayerInfo
from mobwright.storage import Database
from mobwright.testing import Arena

STAND_IN = "_INVALID_OLD_USERNAME_"


def uuid(number):
    return f"00000000-0000-4000-8000-00000000000{number}"


def users_line(name, number, mining, login_ms=-1):
    cells = [name, mining, *[0] * 39, uuid(number), 0, 0, login_ms]
    return ":".join(map(str, cells)) + ":\n"


class Town:
    def __init__(self, storage):
        self._storage = storage
        self.arena = Arena(storage=storage, disable=["advanced_combat", "class_loot", "dungeons"])

    def settle(self):
        self.arena.advance()
        assert isinstance(self._storage, MemoryStorage) or self._storage.wait(60)
        self.arena.advance()

    def visit(self, name, number, mining=None):
        """With no level to set, they leave before their profile has come."""
        joined, left = Joined(PlayerInfo(name, id=uuid(number))), Left(uuid(number))
        if mining:
            self.arena.send(joined)
            self.settle()
            self.arena.command(f"/mmoedit {name} mining {mining}")
        self.arena.send(*([left] if mining else [joined, left]))
        self.settle()

    def ask(self, command):
        known = len(self.arena.log)
        self.arena.command(command)
        self.settle()
        return self.arena.log[known:]

    def mining_of(self, name):
        lines = self.ask(f"/inspect {name}")
        return next((int(it.split()[1]) for it in lines if it.startswith("Mining")), None)

    def board(self):
        return self.ask("/mctop mining")[1:]


@contextlib.contextmanager
def town_at(place):
    with Database(place.state, place.url) as database:
        yield Town(database)


@pytest.fixture(params=["memory", "sqlite", "mariadb"])
def town(request):
    if request.param == "memory":
        yield Town(MemoryStorage())
    else:
        with town_at(request.getfixturevalue(f"on_{request.param}")) as opened:
            yield opened


@pytest.fixture
def bring(mobwright, tmp_path):
    def run(place, *lines):
        (users := tmp_path / "mcmmo.users").write_text("".join(lines))
        assert mobwright("import", "mcmmo", users, *place.options).exit_code == 0

    return run


def test_a_name_changes_hands_in_any_letter_case_and_can_be_taken_back(town):
    town.visit("kit", 1, mining=50)
    town.visit("KIT", 2, mining=7)
    assert (town.mining_of("kit"), town.board()) == (7, ["1. KIT 7"])
    town.visit("Kit", 1)
    assert (town.mining_of("KIT"), town.board()) == (50, ["1. Kit 50"])
    town.visit("robin", 2)
    assert (town.mining_of("robin"), town.board()) == (7, ["1. Kit 50", "2. robin 7"])


def test_of_namesakes_who_are_online_a_command_means_the_exact_spelling_or_else_the_latest():
    town = Town(MemoryStorage())
    town.arena.send(*(Joined(PlayerInfo(it, id=uuid(n))) for n, it in enumerate(["Kit", "KIT"])))
    town.ask("/mmoedit Kit mining 50")
    town.ask("/mmoedit kit mining 7")
    assert [town.mining_of(name) for name in ("Kit", "KIT", "kit")] == [50, 7, 7]


def test_a_clock_that_was_ahead_keeps_no_name(on_sqlite):
    with town_at(on_sqlite) as town:
        town.visit("kit", 1, mining=50)
        on_sqlite.sql("UPDATE mobwright_players SET last_joined = last_joined * 2")
        town.visit("kit", 2, mining=7)
        assert town.mining_of("kit") == 7


def test_an_import_takes_no_name_from_one_who_has_played_here(place, bring):
    with town_at(place) as town:
        town.visit("kit", 2, mining=7)
    bring(place, users_line("Kit", 1, 50, 9_999_999_999_999), users_line("old", 2, 3, 5))
    with town_at(place) as town:
        assert (town.mining_of("kit"), town.board()) == (7, ["1. kit 7"])


@pytest.mark.parametrize(("logins", "level"), [((5, 9), 10), ((9, 5), 20), ((-1, -1), 20)])
def test_among_imported_namesakes_the_last_login_wins_or_else_the_first_line(
    on_sqlite, bring, logins, level
):
    bring(on_sqlite, users_line("kit", 2, 20, logins[0]), users_line("kit", 1, 10, logins[1]))
    with town_at(on_sqlite) as town:
        assert (town.mining_of("kit"), town.board()) == (level, [f"1. kit {level}"])


def test_mcmmos_stand_in_is_neither_ranked_nor_found_until_its_player_joins(place, bring):
    lost = users_line(STAND_IN, 1, 900), users_line(f"{STAND_IN}'", 2, 800)
    bring(place, *lost, users_line("xINVALIDxOLDxUSERNAMEx", 3, 50))
    # As an earlier release stored them.
    place.sql("UPDATE mobwright_players SET last_joined = 0")
    with town_at(place) as town:
        assert town.board() == ["1. xINVALIDxOLDxUSERNAMEx 50"]
        assert (town.mining_of(STAND_IN), town.mining_of(f"{STAND_IN}'")) == (None, None)
        town.visit("robin", 1)
        assert town.board()[0] == "1. robin 900"


def test_another_import_names_a_player_whose_name_was_lost(on_sqlite, bring, mobwright, tmp_path):
    bring(on_sqlite, users_line(STAND_IN, 1, 900, 5))
    with contextlib.closing(sqlite3.connect(tmp_path / "em.db")) as db, db:
        db.execute("CREATE TABLE PlayerData (PlayerUUID, DisplayName, SkillXP_AXES)")
        db.execute("INSERT INTO PlayerData VALUES (?, 'robin', 0)", [uuid(1)])
    mobwright("import", "elitemobs", tmp_path / "em.db", *on_sqlite.options)
    with town_at(on_sqlite) as town:
        assert town.board() == ["1. robin 900"]
