"""Tells a log entry in whole sentences, with what it cost, for programs and webhooks."""

from collections.abc import Iterator
from typing import cast

from highdie.engine.entries import Entry
from highdie.engine.state import Seat
from highdie.engine.text.language import readers_language
from highdie.engine.viewer import MoveView, PlainEntry
from highdie.engine.words import msg
from highdie.web.hosting.room import Room
from highdie.web.screens.view_cache import view_cache

_ENDINGS = (".", "!", "?", "…", "”")


class LogEntry(PlainEntry):
    """Describes an entry, with the fields of its first step. `sentence` says all of it, with the changes in `told`."""

    told: list[str]
    sentence: str


class Narrator:
    """Tells a table's entries to one seat."""

    def __init__(self, room: Room, seat: Seat) -> None:
        self._seat = seat
        self._cache = view_cache(room.ledger, room.ledger.seq, readers_language(), gm=seat.is_gm)
        self.wording = self._cache.seat_view.wording

    def view(self, entry: Entry) -> LogEntry | None:
        """Gives an entry as the API does, or None if the seat may not know of it."""
        if entry.account(self._seat) is None:
            return None
        view = self._cache.told(entry)
        told = [f"{each.sentence} {each.tally}".strip() for each in view["told"]]
        parts = [*(line for step in view["steps"] for line in self.lines(step)), *told]
        sentence = " ".join(part if part.endswith(_ENDINGS) else f"{part}." for part in parts)
        plain = {name: value for name, value in view.items() if name in PlainEntry.__required_keys__}
        return cast(LogEntry, plain | {"told": told, "sentence": sentence})

    def lines(self, step: MoveView) -> Iterator[str]:
        """Gives what one move of an entry did and how it came out, and then its remarks."""
        text, outcome = step["text"], step["outcome"]
        yield self.wording.say(msg("{deed}: {outcome}", deed=text, outcome=outcome)) if outcome else text
        yield from step["remarks"]

    def called(self, hand: str) -> str:
        """Gives the name of the character who threw a hand of dice, or nothing if it is no character's."""
        return self._cache.name_of(("characters", hand)) or ""
