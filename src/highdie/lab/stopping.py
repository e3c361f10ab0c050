"""Stops work that nobody is waiting for, in a thread or in a child process."""

import os
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from threading import Event, Thread

_CANCELLED: ContextVar[Event | None] = ContextVar("cancelled", default=None)


class Cancelled(Exception):
    pass


@contextmanager
def cancelled_by(event: Event) -> Iterator[None]:
    """Makes the work inside the block raise `Cancelled` at its next check after the event is set."""
    token = _CANCELLED.set(event)
    try:
        yield
    finally:
        _CANCELLED.reset(token)


def check_cancelled() -> None:
    if (event := _CANCELLED.get()) and event.is_set():
        raise Cancelled


def exit_after(wait: Callable[[], object]) -> None:
    """Ends this process as soon as `wait` returns. A killed parent cannot stop its child, so the child watches."""

    def watch() -> None:
        wait()
        os._exit(1)

    Thread(target=watch, daemon=True).start()
