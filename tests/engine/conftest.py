from contextlib import contextmanager

import pytest

from highdie import HighdieError, Table


@pytest.fixture
def table():
    """Ann plays Ash and Bo plays Bry. The GM has a secret clock and a secret note."""
    given = {
        "characters": {
            "ash": {"name": "Ash", "seat": "ann", "actions": {"prowl": 2}},
            "bry": {"name": "Bry", "seat": "bo"},
        },
        "clocks": {"door": {"name": "Door", "size": 8}, "hush": {"name": "Hush now", "size": 6, "secret": True}},
        "notes": {"hush-note": {"name": "Hush title", "text": "Hush text", "secret": True}},
    }
    return Table(given=given, seed=1)


@pytest.fixture
def refused(table):
    """Expects an error with a code, and that the table stays as it was."""

    @contextmanager
    def expect(code, match=None):
        before = table.ledger.state, table.ledger.seq
        with pytest.raises(HighdieError, match=match) as caught:
            yield caught
        assert caught.value.code == code
        assert (table.ledger.state, table.ledger.seq) == before

    return expect
