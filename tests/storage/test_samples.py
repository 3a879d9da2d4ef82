import re
import shutil
from pathlib import Path

import pytest

from mobwright.model.persistence.records import schema_of
from mobwright.storage import tables
from mobwright.storage.grants import GrantsWanted
from tests.storage.samples import ID, NAME, OWED, PAGES, RECORDS, sample_of
from tests.storage.servers import PATIENCE_SECONDS, Server

ROOT = Path(__file__).parents[2]

each_format = pytest.mark.parametrize("number", range(1, tables.FORMAT + 1))


@pytest.fixture
def opened(on_sqlite, number):
    on_sqlite.state.mkdir()
    shutil.copyfile(sample_of(number), on_sqlite.state / "mobwright.db")
    return on_sqlite


def assert_whole(place):
    with Server(place) as server:
        game = server.game
        for name, page in PAGES:
            game.archive.open(type(page), name)
        found = []
        for record in RECORDS:
            game.profiles.look_up(NAME, type(record), found.append)
        server.settle()
        assert found == [(NAME, record) for record in RECORDS]
        assert [(name, game.archive.get(type(page), name)) for name, page in PAGES] == PAGES
        server.database.request(GrantsWanted(ID))
        assert server.database.wait(PATIENCE_SECONDS)
        (owed,) = server.database.answers()
    assert [grant.item for grant in owed.grants] == OWED


@each_format
def test_a_database_of_each_format_opens_whole(opened):
    assert_whole(opened)


@each_format
def test_a_backup_of_each_format_is_restored_whole(mobwright, place, number):
    assert mobwright("restore", sample_of(number), *place.options).exit_code == 0
    assert_whole(place)


@each_format
def test_its_player_has_their_progress(mobwright, opened):
    typed = "/em money check\n/stats\n/mctop mining\n/em dungeon lockouts\n"
    told = mobwright("console", "--player", NAME, *opened.options, typed=typed).stdout
    assert "Coins: 280" in told  # 250, and the fee of a trial that never ended
    assert re.search(rf"1\. {NAME}\D+40", told)
    assert "kiln_warden at 0,64,60" in told


def test_the_samples_hold_every_kind_of_stored_data():
    sources = [*ROOT.glob("host/**/*.py"), *ROOT.glob("plugins/**/*.py")]
    kinds = {
        kind
        for source in sources
        for kind in re.findall(r'^@stored\("(.+?)"', source.read_text("utf-8"), re.MULTILINE)
    }
    values = [*RECORDS, *(page for _, page in PAGES)]
    assert kinds == {schema_of(type(value)).key for value in values}
