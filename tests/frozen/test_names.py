"""A program written against a release can still import every name that the release had."""

from importlib import import_module
from pathlib import Path

import pytest

RELEASED = [line.split() for line in (Path(__file__).parent / "names-1.txt").read_text().splitlines()]


def test_every_released_name_is_importable_where_it_was():
    missing = [f"{module}:{name}" for module, *names in RELEASED for name in names if not _has(module, name)]
    assert missing == []
    assert all(import_module(module) for module, *_ in RELEASED)


def test_an_old_name_is_the_thing_itself():
    from highdie.engine.paths import value_at

    from highdie.engine.play import Doing, MoveFrame

    assert Doing is MoveFrame
    assert value_at is import_module("highdie.engine.data.paths").value_at


def test_a_name_that_never_was_is_still_an_error():
    with pytest.raises(ImportError):
        from highdie.engine.paths import no_such_thing  # noqa: F401


def _has(module, name):
    try:
        return hasattr(import_module(module), name)
    except ImportError:
        return False
