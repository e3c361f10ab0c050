"""PostgreSQL, PgBouncer and nginx on loopback, started by the tests that need them. `scripts/test` installs them."""

import os
import shutil
import socket
import subprocess
import tempfile
import time
from contextlib import contextmanager
from pathlib import Path

import pytest
from sqlalchemy import create_engine


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def program(name):
    folders = [os.environ["PATH"], "/usr/sbin", *map(str, sorted(Path("/usr/lib/postgresql").glob("*/bin")))]
    found = shutil.which(name, path=os.pathsep.join(folders))
    if not found:
        (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")
    return found


def eventually(happened, seconds=30):
    deadline = time.monotonic() + seconds
    while not (result := happened()):
        assert time.monotonic() < deadline, "it never happened"
        time.sleep(0.05)
    return result


def _answers(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


class Postgres:
    def __init__(self):
        self._control = program("pg_ctl")
        self._user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        self._folder = Path(tempfile.mkdtemp())
        self._databases = 0
        self.port = free_port()
        if self._user:
            shutil.chown(self._folder, self._user)
        self._run("init", "-o", "--auth=trust --username=highdie --encoding=UTF8 --locale=C --no-sync")

    def start(self):
        options = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories=''"
        self._run("start", "--wait", "--log", "log", "-o", options)
        return self

    def stop(self):
        self._run("stop", "--wait", "--mode", "fast")

    def remove(self):
        self.stop()
        shutil.rmtree(self._folder)

    def new_database(self):
        self._databases += 1
        root, name = f"://highdie@127.0.0.1:{self.port}", f"test{self._databases}"
        engine = create_engine(f"postgresql+psycopg{root}/postgres", isolation_level="AUTOCOMMIT")
        with engine.connect() as connection:
            connection.exec_driver_sql(f"CREATE DATABASE {name}")
        engine.dispose()
        return f"postgresql{root}/{name}"

    @contextmanager
    def behind_pgbouncer(self, mode):
        """Gives the URL of a new database, by way of a pooler in this mode."""
        url, port = self.new_database(), free_port()
        (self._folder / "pgbouncer.ini").write_text(
            f"[databases]\n* = host=127.0.0.1 port={self.port} user=highdie\n[pgbouncer]\nlisten_addr = 127.0.0.1\n"
            f"listen_port = {port}\nunix_socket_dir =\nauth_type = any\npool_mode = {mode}\n"
        )
        command = [program("pgbouncer"), "--quiet", "pgbouncer.ini"]
        with subprocess.Popen(command, cwd=self._folder, user=self._user) as pooler:
            try:
                eventually(lambda: _answers(port))
                yield url.replace(f":{self.port}/", f":{port}/")
            finally:
                pooler.kill()

    def _run(self, *args):
        command = [self._control, "--pgdata", "data", "--silent", *args]
        subprocess.run(command, cwd=self._folder, user=self._user, check=True, timeout=120)
