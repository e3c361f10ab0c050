"""Reads a log from any point and in either direction, leaving out the secrets that were taken back."""

from collections.abc import Collection, Iterable, Iterator, Sequence

from highdie.engine.data.paths import Path
from highdie.engine.entries import Entry
from highdie.engine.history.retractions import Retractions, retraction_in, said_by_gm
from highdie.engine.history.touches import PathIndex
from highdie.engine.state import GM_SEAT


class Log:
    """A `History` that can be read from any entry. A subclass says where the entries are kept."""

    def __init__(self, retractions: Retractions, seq: int) -> None:
        self.retractions = retractions
        self.seq = seq
        """The number of the newest entry."""

    def __call__(self, before: int | None = None) -> Iterator[Entry]:
        """Gives the entries newest first."""
        start = self.seq + 1 if before is None else max(0, min(before, self.seq + 1))
        return map(self.retractions.redact, self.stored_before(start))

    def oldest_first(self) -> Iterator[Entry]:
        return map(self.retractions.redact, self.stored())

    def numbered(self, seqs: Iterable[int]) -> Iterator[Entry]:
        """Gives those of some entries that exist, newest first."""
        held = sorted((seq for seq in seqs if 0 < seq <= self.seq), reverse=True)
        return map(self.retractions.redact, self.stored_at(held))

    def touching(self, paths: Collection[Path], after: int) -> set[int]:
        """Gives the numbers of the later entries that changed something at, within or around some `indexed` paths."""
        raise NotImplementedError

    def stored_at(self, newest_first: Sequence[int]) -> Iterator[Entry]:
        """Gives some entries as they were written."""
        raise NotImplementedError

    def stored_before(self, seq: int) -> Iterator[Entry]:
        """Gives the entries before one as they were written, newest first."""
        raise NotImplementedError

    def stored(self) -> Iterator[Entry]:
        """Gives every entry as it was written, oldest first."""
        raise NotImplementedError

    def add(self, entry: Entry) -> bool:
        """Gives whether the players now read earlier entries differently."""
        retraction = retraction_in(entry)
        changed = retraction is not None and self.retractions.add(retraction)
        self.seq = entry.seq
        return changed or bool(
            entry.reverts and entry.seat == GM_SEAT.id and any(map(said_by_gm, self.numbered(entry.reverts)))
        )


class MemoryLog(Log):
    def __init__(self, oldest_first: Sequence[Entry] = ()) -> None:
        self._entries = list(oldest_first)
        super().__init__(Retractions(filter(None, map(retraction_in, self._entries))), len(self._entries))
        self._index, self._indexed = PathIndex(), 0

    def touching(self, paths: Collection[Path], after: int) -> set[int]:
        # Only an undo asks, so the index is brought up to date here and not by each move.
        for entry in self._entries[self._indexed :]:
            self._index.add(entry)
        self._indexed = len(self._entries)
        return {seq for path in paths for seq in self._index.overlapping(path) if seq > after}

    def stored_at(self, newest_first: Sequence[int]) -> Iterator[Entry]:
        return (self._entries[seq - 1] for seq in newest_first)

    def stored_before(self, seq: int) -> Iterator[Entry]:
        return map(self._entries.__getitem__, range(seq - 2, -1, -1))

    def stored(self) -> Iterator[Entry]:
        return iter(self._entries)

    def add(self, entry: Entry) -> bool:
        self._entries.append(entry)
        return super().add(entry)
