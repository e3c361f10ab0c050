import pytest

from tests.programs import Postgres
from tests.serving import Served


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


@pytest.fixture(scope="session")
def postgres():
    running = Postgres().start()
    yield running
    running.remove()
