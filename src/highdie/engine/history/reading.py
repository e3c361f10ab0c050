"""A log as it is read: from any point, in either direction, and without the secrets that were taken back."""

from collections.abc import Iterator, Sequence

from highdie.engine.history.log import Entry
from highdie.engine.history.retractions import Retractions, retraction_in


class Log:
    """A `History` that can start anywhere. A subclass says where the entries are kept."""

    def __init__(self, retractions: Retractions, seq: int) -> None:
        self.retractions = retractions
        self.seq = seq
        """The number of the newest entry."""

    def __call__(self, before: int | None = None) -> Iterator[Entry]:
        """Newest first."""
        start = self.seq + 1 if before is None else max(0, min(before, self.seq + 1))
        return map(self.retractions.redact, self.stored_before(start))

    def oldest_first(self) -> Iterator[Entry]:
        return map(self.retractions.redact, self.stored())

    def stored_before(self, seq: int) -> Iterator[Entry]:
        """The entries before one as they were written, newest first."""
        raise NotImplementedError

    def stored(self) -> Iterator[Entry]:
        """Every entry as it was written, oldest first."""
        raise NotImplementedError

    def add(self, entry: Entry) -> bool:
        """Gives whether the players now read earlier entries differently."""
        retraction = retraction_in(entry)
        changed = retraction is not None and self.retractions.add(retraction)
        self.seq = entry.seq
        return changed


class MemoryLog(Log):
    def __init__(self, oldest_first: Sequence[Entry] = ()) -> None:
        self._entries = list(oldest_first)
        super().__init__(Retractions(filter(None, map(retraction_in, self._entries))), len(self._entries))

    def stored_before(self, seq: int) -> Iterator[Entry]:
        return map(self._entries.__getitem__, range(seq - 2, -1, -1))

    def stored(self) -> Iterator[Entry]:
        return iter(self._entries)

    def add(self, entry: Entry) -> bool:
        self._entries.append(entry)
        return super().add(entry)
