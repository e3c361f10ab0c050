import gc
import json
import os
import sys
from typing import NamedTuple

import pytest

from highdie.cli import main
from tests.programs import Postgres
from tests.serving import Served
from tests.tunnels import Tunnels

# The servers that tests start inherit this.
os.environ["HIGHDIE_STRICT_TEMPLATES"] = "1"
gc.set_threshold(50_000)  # At the default, the workers spend much of their time searching a large heap for cycles.


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    served = Served(tmp_path_factory.mktemp("server")).start()
    yield served
    served.stop()


@pytest.fixture
def server(shared_server):
    """A server that many tests use, each with tables of its own. It must log no error."""
    before = len(shared_server.errors())
    yield shared_server
    assert shared_server.errors()[before:] == ""


@pytest.fixture
def own_server(tmp_path):
    """A server that the test may stop and start."""
    served = Served(tmp_path / "data").start()
    yield served
    served.stop()
    assert served.errors() == ""


@pytest.fixture
def tunnels(tmp_path, monkeypatch):
    """A server that is started after this finds only the tunnel programs that the test installs."""
    if sys.platform != "linux":
        pytest.skip("Elsewhere, highdie would also find the real programs in their usual folders")
    made = Tunnels(tmp_path / "tunnels")
    monkeypatch.setenv("PATH", str(made.folder))
    return made


@pytest.fixture(scope="session")
def postgres():
    running = Postgres().start()
    yield running
    running.remove()


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


@pytest.fixture
def highdie(capsys):
    def run(*args):
        with pytest.raises(SystemExit) as ended:
            main([str(arg) for arg in args])
        return Ran(ended.value.code, *capsys.readouterr())

    digits = sys.get_int_max_str_digits()
    yield run
    sys.set_int_max_str_digits(digits)
