"""A real MariaDB, on loopback, in a temporary folder."""

import getpass
import itertools
import os
import shutil
import socket
import subprocess
import time

import pymysql

SEARCH_PATH = os.pathsep.join([os.environ.get("PATH", ""), "/usr/sbin"])
PROGRAM = shutil.which("mariadbd", path=SEARCH_PATH)


class MariaDb:
    def __init__(self, folder, *server_options):
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.socket = folder / "s"
        self._folder = folder
        self._server_options = server_options
        self._numbers = itertools.count()
        self._options = [
            "--no-defaults",
            f"--datadir={folder}/data",
            f"--user={getpass.getuser()}",
            "--innodb-log-file-size=8M",
        ]
        installer = shutil.which("mariadb-install-db", path=SEARCH_PATH)
        rights = "--auth-root-authentication-method=normal"
        subprocess.run([installer, *self._options, rights], check=True, capture_output=True)
        self.start()

    def start(self):
        self._process = subprocess.Popen(
            [
                PROGRAM,
                *self._options,
                *self._server_options,
                "--bind-address=127.0.0.1",
                f"--port={self.port}",
                f"--socket={self.socket}",
                f"--log-error={self._folder}/log",
            ],
            stderr=subprocess.DEVNULL,
        )
        while self._process.poll() is None:
            try:
                return self.run("SELECT 1")
            except pymysql.OperationalError:
                time.sleep(0.05)
        raise AssertionError((self._folder / "log").read_text())

    def stop(self):
        """Without warning, as in a crash."""
        self._process.kill()
        self._process.wait()

    def new_url(self):
        name = f"game{next(self._numbers)}"
        self.run(f"CREATE DATABASE {name}")
        return f"mysql://root@127.0.0.1:{self.port}/{name}"

    def run(self, statement):
        with pymysql.connect(host="127.0.0.1", port=self.port, user="root") as connection:
            connection.cursor().execute(statement)
