"""The library's table: play, odds and view."""

import time
from collections.abc import Iterable, Mapping
from copy import deepcopy
from fractions import Fraction
from pathlib import Path
from random import Random, SystemRandom
from typing import Any

from msgspec import to_builtins

from highdie import catalog
from highdie.add_ons import AddOns
from highdie.engine import limits
from highdie.engine.history.log import entry_view
from highdie.engine.history.reading import MemoryLog
from highdie.engine.runtime.ledger import Ledger
from highdie.engine.schema import Json
from highdie.engine.state import GM_SEAT, Seat
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import Wording
from highdie.openings import opening_named


class Fields(dict[str, Any]):
    """A move's result: a dict whose keys can also be read as attributes."""

    def __getattr__(self, name: str) -> Any:
        try:
            return self[name]
        except KeyError:
            raise AttributeError(name) from None


class Table:
    """A table in memory. A seat is any string; the GM's is the default.

    `packs` are the files or folders of add-on packs to play with. `lab` raises the limit on a pool.
    """

    def __init__(
        self,
        game: str = catalog.DEFAULT_GAME,
        variants: Iterable[str] = (),
        given: Mapping[str, Json] | None = None,
        seed: int | None = None,
        *,
        packs: Iterable[str | Path] = (),
        lab: bool = False,
    ) -> None:
        opening = opening_named(game)
        game = opening.game
        if paths := [Path(each) for each in ([packs] if isinstance(packs, str | Path) else packs)]:
            given = {"own_packs": to_builtins(AddOns().gathered(paths, game)), **(given or {})}
        self._log = MemoryLog()
        self.ledger = Ledger(
            catalog.rulebook(game),
            catalog.new_state(game, variants, opening.given(given)),
            self._log,
            SystemRandom() if seed is None else Random(seed),
        )
        if lab:
            self.ledger.dice_limit = limits.LAB_DICE

    def play(self, move: str, /, **params: object) -> Any:
        """Makes a move as the GM and gives its result, or raises `Refused` or `Malformed` and changes nothing."""
        return self.step({**params, "move": move})

    def step(self, step: object, seat: str | None = None) -> Any:
        """Makes a move written as a case file's step, as any seat."""
        turn = self.ledger.propose(step, _seat(seat), time.time())
        self._log.add(turn.entry)
        self.ledger.commit(turn)
        result = turn.entry.result(_seat(seat))
        return Fields(result) if isinstance(result, dict) else result

    def odds(self, move: str, /, of: Iterable[str] = ("result",), **params: object) -> dict[str, dict[Any, Fraction]]:
        """The exact distribution of each path after a move, which is not made."""
        outcomes = self.ledger.outcomes({**params, "move": move}, GM_SEAT)
        return {path: outcomes.odds(path) for path in ([of] if isinstance(of, str) else of)}

    def view(self, seat: str | None = None) -> dict[str, Json]:
        return SeatView(self.ledger.play(_seat(seat))).view() | {"seq": self.ledger.seq}

    def log(self, seat: str | None = None) -> list[dict[str, Json]]:
        """The entries that a seat may see, oldest first."""
        wording = self.wording(seat)
        views = (entry_view(entry, _seat(seat), wording) for entry in self._log.oldest_first())
        return [deepcopy(view) for view in views if view]

    def wording(self, seat: str | None = None) -> Wording:
        """Words messages and terms from this table's packs, as a seat would read them."""
        return SeatView(self.ledger.play(_seat(seat))).wording


def _seat(id: str | None) -> Seat:
    return GM_SEAT if id in (None, GM_SEAT.id) else Seat(str(id), str(id))
