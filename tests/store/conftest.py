import pytest

from highdie.store.database import connect, sqlite_url
from tests.store.filling import add_table


@pytest.fixture
def engine(tmp_path):
    engine = connect(sqlite_url(tmp_path))
    add_table(engine, "First")
    yield engine
    engine.dispose()
