"""Rate limits, set well above real play and kept in bounded memory."""

import time
from collections.abc import Callable
from math import ceil

from litestar.exceptions import TooManyRequestsException

from highdie.engine.words import Word, msg, said

MOST_KEYS = 10_000


class Rate:
    """Each key may make `burst` requests at once, and earns `per_second` more."""

    def __init__(self, what: Word, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._what, self._burst, self._per_second, self._clock = what, burst, per_second, clock
        self._left: dict[str, tuple[float, float]] = {}

    def __len__(self) -> int:
        return len(self._left)

    def take(self, key: str) -> None:
        now = self._clock()
        left, then = self._left.pop(key, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_second)
        self._left[key] = (left - 1 if left >= 1 else left, now)
        if len(self._left) > MOST_KEYS:
            del self._left[next(iter(self._left))]
        if left < 1:
            wait = ceil((1 - left) / self._per_second)
            raise TooManyRequestsException(
                said(msg("Too many {what}. Try again in {wait} s.", what=self._what, wait=wait)),
                headers={"Retry-After": str(wait)},
            )
