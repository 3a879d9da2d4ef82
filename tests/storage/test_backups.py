import json
import threading

import pytest

from tests.storage.servers import Place, Server, Wages


def paid(place, times):
    with Server(place) as server:
        server.pay(server.join("ana"), times)


def test_a_restore_brings_back_the_moment_of_the_backup(mobwright, place, tmp_path):
    paid(place, times=3)
    made = mobwright("backup", tmp_path / "monday.db", *place.options, "--format", "json")
    assert json.loads(made.stdout) == {
        "players": 1,
        "records": 2,
        "pages": 1,
        "grants": 3,
        "files": 0,
    }
    paid(place, times=2)
    assert mobwright("restore", tmp_path / "monday.db", *place.options).exit_code == 0
    assert place.audit() == 3


def test_what_a_restore_replaces_can_itself_be_restored(mobwright, place, tmp_path):
    paid(place, times=3)
    mobwright("backup", tmp_path / "monday.db", *place.options)
    paid(place, times=2)
    told = mobwright("restore", tmp_path / "monday.db", *place.options).stderr
    (spare,) = place.state.glob("before-restore-*.db")
    assert str(spare) in told
    mobwright("restore", spare, *place.options)
    assert place.audit() == 5


def test_a_backup_made_while_serving_holds_whole_payments(mobwright, place, tmp_path):
    files = [tmp_path / f"backup-{number}.db" for number in range(3)]
    options = place.options
    made = []
    backups = threading.Thread(
        target=lambda: made.extend(mobwright("backup", it, *options) for it in files)
    )
    with Server(place) as server:
        ana = server.join("ana")
        server.pay(ana)
        server.settle()
        backups.start()
        while backups.is_alive():
            server.pay(ana)
            server.database.wait(0.05)
        total = server.game.profiles.get(ana, Wages).payments
    assert [(it.exit_code, it.stderr) for it in made] == [(0, "")] * len(files)
    assert place.audit() == total
    elsewhere = Place(tmp_path / "elsewhere")
    for file in files:
        assert mobwright("restore", file, *elsewhere.options).exit_code == 0
        assert 1 <= elsewhere.audit() <= total


def test_data_moves_from_sqlite_to_mariadb_and_back(mobwright, on_sqlite, on_mariadb, tmp_path):
    paid(on_sqlite, times=3)
    mobwright("backup", tmp_path / "out.db", *on_sqlite.options)
    mobwright("restore", tmp_path / "out.db", *on_mariadb.options)
    paid(on_mariadb, times=1)
    mobwright("backup", tmp_path / "back.db", *on_mariadb.options)
    mobwright("restore", tmp_path / "back.db", *on_sqlite.options)
    assert (on_mariadb.audit(), on_sqlite.audit()) == (4, 4)


def test_a_restore_is_refused_while_a_server_runs(mobwright, place, tmp_path):
    paid(place, times=1)
    mobwright("backup", tmp_path / "monday.db", *place.options)
    with Server(place, patience_seconds=1) as server:
        server.pay(server.join("ana"))
        result = mobwright("restore", tmp_path / "monday.db", *place.options)
    assert (result.exit_code, "stop it, then restore" in result.stderr) == (1, True)
    assert place.audit() == 2


@pytest.mark.parametrize(("text", "cause"), [(None, "there is no backup"), ("x" * 200, "corrupt")])
def test_a_bad_backup_restores_nothing(mobwright, on_sqlite, tmp_path, text, cause):
    paid(on_sqlite, times=2)
    if text:
        (tmp_path / "bad.db").write_text(text)
    result = mobwright("restore", tmp_path / "bad.db", *on_sqlite.options)
    assert (result.exit_code, cause in result.stderr, on_sqlite.audit()) == (1, True, 2)


def test_a_backup_overwrites_nothing(mobwright, on_sqlite, tmp_path):
    paid(on_sqlite, times=1)
    (tmp_path / "notes.txt").write_text("mine")
    result = mobwright("backup", tmp_path / "notes.txt", *on_sqlite.options)
    assert (result.exit_code, (tmp_path / "notes.txt").read_text()) == (1, "mine")


def test_a_backup_of_a_mistyped_folder_is_refused(mobwright, tmp_path):
    result = mobwright("backup", tmp_path / "out.db", "--state", tmp_path / "typo")
    assert (result.exit_code, list(tmp_path.iterdir())) == (2, [])


def test_a_slip_in_the_database_settings_opens_no_empty_database(mobwright, folder, tmp_path):
    data = folder({"mobwright.yml": "databse:\n  url: mysql://game@127.0.0.1/game"})
    result = mobwright("restore", "any.db", "--data", data, "--state", tmp_path / "state")
    assert (result.exit_code, "mend mobwright.yml first" in result.stderr) == (1, True)
    assert not (tmp_path / "state").exists()
