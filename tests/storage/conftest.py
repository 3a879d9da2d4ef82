import tempfile
from pathlib import Path

import pytest

from tests.storage.mariadb import PROGRAM, MariaDb
from tests.storage.servers import Place


@pytest.fixture(scope="session")
def mariadb():
    if PROGRAM is None:
        pytest.skip("install MariaDB, so that mariadbd is on the path")
    # pytest's own folders can be too long for a socket's path.
    with tempfile.TemporaryDirectory() as folder:
        server = MariaDb(Path(folder))
        yield server
        server.stop()


@pytest.fixture
def on_sqlite(tmp_path):
    return Place(tmp_path / "state")


@pytest.fixture
def on_mariadb(tmp_path, mariadb):
    return Place(tmp_path / "network state", mariadb.new_url())


@pytest.fixture(params=["sqlite", "mariadb"])
def place(request):
    return request.getfixturevalue(f"on_{request.param}")
