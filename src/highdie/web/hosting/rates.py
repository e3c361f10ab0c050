"""Limits the rate of requests, in bounded memory. The limits are well above real play."""

import threading
import time
from collections.abc import Callable
from math import ceil

from litestar.exceptions import TooManyRequestsException

from highdie.engine.words import Word, msg, said

MOST_KEYS = 10_000


class RateLimit:
    """Keeps a token bucket for each key, which may use `burst` requests or bytes at once and earns `per_second`."""

    def __init__(self, what: Word, burst: int, per_second: float, clock: Callable[[], float] = time.monotonic) -> None:
        self._what, self._burst, self._per_second, self._clock = what, burst, per_second, clock
        self._left: dict[str, tuple[float, float]] = {}
        self._lock = threading.Lock()

    def __len__(self) -> int:
        return len(self._left)

    def take(self, key: str, amount: int = 1) -> None:
        """Refuses a key that has nothing left. One that has something may overdraw, and then waits the longer."""
        left = self._spend(key, amount, always=False)
        if left < 1:
            wait = ceil((1 - left) / self._per_second)
            raise TooManyRequestsException(
                said(msg("Too many {what}. Try again in {wait} s.", what=self._what, wait=wait)),
                headers={"Retry-After": str(wait)},
            )

    def meter(self, key: str) -> Callable[[int], None]:
        """Counts the writes of one request. It can refuse only the first, so that no request is left half done."""
        begun = False

        def count(amount: int) -> None:
            nonlocal begun
            if begun:
                self._spend(key, amount, always=True)
            else:
                self.take(key, amount)
            begun = True

        return count

    def _spend(self, key: str, amount: int, *, always: bool) -> float:
        """Takes an amount from a key, unless it has nothing left, and gives what it had beforehand."""
        with self._lock:
            now = self._clock()
            left, then = self._left.pop(key, (self._burst, now))
            left = min(self._burst, left + (now - then) * self._per_second)
            self._left[key] = (left - amount if always or left >= 1 else left, now)
            if len(self._left) > MOST_KEYS:
                del self._left[next(iter(self._left))]
            return left
