"""A backup holds the server's files too. The live tests do the same with a real server."""

import contextlib
import json
import shutil
import sqlite3
import subprocess
import sys

import pytest

from mobwright.storage import StorageError, backups, server_files
from tests.conftest import SAMPLES
from tests.storage.samples import sample_of
from tests.storage.servers import Place, Server
from tests.storage.test_backups import paid

FILES = {
    "players/ana.json": b"{}",
    "worlds/wilds/region/r.0.0.mca": bytes(range(256)),
    "worlds/H\xf6hle 1/level.dat": b"",
    "server/ops.json": b"[]",
    "journal/7.jsonl": b"one\n",
}


def put(state, files):
    for name, data in files.items():
        (state / name).parent.mkdir(parents=True, exist_ok=True)
        (state / name).write_bytes(data)


def files_in(state):
    found = (it for it in state.glob("*/**/*") if it.is_file())
    return {it.relative_to(state).as_posix(): it.read_bytes() for it in found}


@pytest.fixture
def backup(mobwright, on_sqlite, tmp_path):
    paid(on_sqlite, times=3)
    put(on_sqlite.state, FILES | {"instances/a/r.0.0.mca": b"x", "players/ana.json.new": b"x"})
    made = mobwright("backup", tmp_path / "monday.db", *on_sqlite.options, "--format", "json")
    assert json.loads(made.stdout)["files"] == len(FILES)
    shutil.rmtree(on_sqlite.state / "instances")
    (on_sqlite.state / "players/ana.json.new").unlink()
    return tmp_path / "monday.db"


def test_a_restore_on_a_new_disk_has_every_lasting_file(mobwright, backup, on_mariadb):
    result = mobwright("restore", backup, *on_mariadb.options)
    assert (result.exit_code, result.stderr) == (0, "")
    assert (files_in(on_mariadb.state), on_mariadb.audit()) == (FILES, 3)


def test_a_restore_in_place_takes_later_files_away_and_keeps_them(mobwright, backup, on_sqlite):
    later = {"players/ben.json": b"{}", "players/ana.json": b"rich", "journal/8.jsonl": b"two\n"}
    put(on_sqlite.state, later)
    mobwright("restore", backup, *on_sqlite.options)
    assert files_in(on_sqlite.state) == FILES
    mobwright("restore", *on_sqlite.state.glob("before-restore-*.db"), *on_sqlite.options)
    assert files_in(on_sqlite.state) == FILES | later


def test_a_linked_world_is_backed_up_and_its_target_is_never_touched(
    mobwright, backup, on_sqlite, tmp_path
):
    put(tmp_path, {"elsewhere/level.dat": b"old"})
    (on_sqlite.state / "worlds/linked").symlink_to(tmp_path / "elsewhere")
    mobwright("backup", tmp_path / "tuesday.db", *on_sqlite.options)
    put(tmp_path, {"elsewhere/level.dat": b"new"})
    mobwright("restore", tmp_path / "tuesday.db", *on_sqlite.options)
    assert (on_sqlite.state / "worlds/linked/level.dat").read_bytes() == b"old"
    assert (tmp_path / "elsewhere/level.dat").read_bytes() == b"new"


def test_an_older_backup_says_what_it_lacks_and_leaves_the_files(mobwright, backup, on_sqlite):
    result = mobwright("restore", sample_of(1), *on_sqlite.options, "--format", "json")
    assert (result.exit_code, json.loads(result.stdout)["files"]) == (0, None)
    assert "no inventories, positions or worlds" in result.stderr
    assert files_in(on_sqlite.state) == FILES


@pytest.mark.parametrize("step", range(1, 5))
def test_a_backup_is_of_one_moment_whenever_the_server_moves_on(
    mobwright, place, tmp_path, monkeypatch, step
):
    """Before one of the backup's looks at the folder come a payment, a record and a checkpoint."""
    looks, look = iter(range(1, 100)), backups.listing
    paid(place, times=1)
    put(place.state, {"players/ana.json": b"", "journal/1.jsonl": b"x"})

    def move_on_and_look(*where):
        if next(looks) == step:
            paid(place, times=1)
            put(place.state, {"players/ana.json": b"x", "journal/2.jsonl": b"x"})
            (place.state / "journal/1.jsonl").unlink()
        return look(*where)

    monkeypatch.setattr(backups, "listing", move_on_and_look)
    assert mobwright("backup", tmp_path / "out.db", *place.options).exit_code == 0
    elsewhere = Place(tmp_path / "elsewhere")
    mobwright("restore", tmp_path / "out.db", *elsewhere.options)
    assert files_in(elsewhere.state) == {"players/ana.json": b"x", "journal/2.jsonl": b"x"}
    assert elsewhere.audit() == 2


def test_a_restore_that_is_cut_short_lets_nothing_start_until_it_is_run_again(
    mobwright, backup, on_sqlite, tmp_path, monkeypatch
):
    def break_down(*_):
        raise OSError("the disk is gone")

    put(on_sqlite.state, {"players/ben.json": b"{}"})
    with monkeypatch.context() as patch:
        patch.setattr(server_files, "swap", break_down)
        assert "must be run again" in mobwright("restore", backup, *on_sqlite.options).stderr
    with pytest.raises(StorageError, match="did not finish"):
        Server(on_sqlite)
    assert "did not finish" in mobwright("backup", tmp_path / "x.db", *on_sqlite.options).stderr
    assert mobwright("restore", backup, *on_sqlite.options).exit_code == 0
    assert (files_in(on_sqlite.state), on_sqlite.audit()) == (FILES, 3)


@pytest.mark.parametrize("name", ["../x", "/tmp/x", "players/../../x", "bridge.secret", "players"])
def test_a_backup_can_write_only_a_servers_files(mobwright, backup, on_sqlite, name):
    with contextlib.closing(sqlite3.connect(backup)) as db, db:
        db.execute("UPDATE sqlar SET name = ? WHERE name = 'server/ops.json'", [name])
    paid(on_sqlite, times=1)
    result = mobwright("restore", backup, *on_sqlite.options)
    assert (result.exit_code, "is no file of a server" in result.stderr) == (1, True)
    assert (files_in(on_sqlite.state), on_sqlite.audit()) == (FILES, 4)


def test_a_restore_is_refused_while_the_server_runs_alone(mobwright, backup, on_sqlite):
    hold = "import os, sys; os.lockf(os.open(sys.argv[1], os.O_RDWR | os.O_CREAT), os.F_LOCK, 0)"
    command = [sys.executable, "-c", f"{hold}; input('held')"]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([*command, on_sqlite.state / "server.lock"], **pipes) as server:
        server.stdout.read(len("held"))
        result = mobwright("restore", backup, *on_sqlite.options)
        server.communicate(b"\n")
    assert (result.exit_code, "stop it, then restore" in result.stderr) == (1, True)


def test_the_saves_that_a_released_server_left_waiting_reach_its_backup(mobwright, tmp_path):
    old, new = Place(tmp_path / "old"), Place(tmp_path / "new")
    shutil.copytree(SAMPLES / "states" / "format-1", old.state)
    made = mobwright("backup", tmp_path / "out.db", *old.options, "--format", "json")
    assert json.loads(made.stdout)["grants"] == 1
    mobwright("restore", tmp_path / "out.db", *new.options)
    assert files_in(new.state) == files_in(SAMPLES / "states" / "format-1")
    assert new.sql("SELECT data FROM mobwright_records WHERE kind = 'coins'") == [
        ('{"balance":508}',)
    ]
