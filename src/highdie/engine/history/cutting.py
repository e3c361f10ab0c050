"""Cuts what was taken back out of the players' account of an entry."""

from collections.abc import Collection, Iterable
from typing import Any

from highdie.engine.data.changes import Change
from highdie.engine.data.paths import Path
from highdie.engine.entries import Account, Entry, LoggedMove
from highdie.engine.schema import Json, replace
from highdie.engine.state import GM_SEAT
from highdie.engine.words import Message, Secret


class Cut:
    """Removes some sheets and texts from an account: their changes, their ids and their words."""

    def __init__(self, paths: Collection[Path], words: Iterable[str]) -> None:
        self._paths = set(paths)
        self._ids = {path[1] for path in paths if len(path) == 2}
        self._words = set(words)

    def account(self, entry: Entry, account: Account) -> Account | None:
        kept = [each for each in account.changes if not self._covers(each.path)]
        deeds = [self._logged_move(deed) for deed in account.deeds]
        if account.changes and not kept:
            # A player's own dice stay, and so does a step of a batch that had nothing to do with it.
            deeds = [
                cut
                for cut, deed in zip(deeds, account.deeds, strict=True)
                if (cut == deed and len(deeds) > 1) or (deed.throw and entry.seat != GM_SEAT.id)
            ]
        changes = tuple(
            Change(each.path, self._value(each.path, each.old), self._value(each.path, each.new)) for each in kept
        )
        return Account(tuple(deeds), changes) if deeds else None

    def _value(self, path: Path, value: object) -> object:
        """Cuts a changed value. A whole sheet, as it was when it was added, may hold a text that is now hidden."""
        if isinstance(value, dict):
            value = {
                key: "" if (*path, key) in self._paths and isinstance(each, str) else each
                for key, each in value.items()
            }
        return self._data(value)

    def _covers(self, path: Path) -> bool:
        return path[:2] in self._paths or path[:3] in self._paths or not self._ids.isdisjoint(path[2:])

    def _logged_move(self, deed: LoggedMove) -> LoggedMove:
        return replace(
            deed,
            headline=self._word(deed.headline),
            outcome=self._word(deed.outcome),
            remarks=self._word(deed.remarks),
            params=self._data(deed.params),
            result=self._data(deed.result),
            breakdowns={
                name: tuple(replace(line, source=self._word(line.source)) for line in lines)
                for name, lines in deed.breakdowns.items()
            },
        )

    def _word(self, word: object) -> Any:
        if isinstance(word, Message):
            return replace(word, args={name: self._word(each) for name, each in word.args.items()})
        if isinstance(word, tuple):
            return tuple(map(self._word, word))
        return Secret("") if isinstance(word, str) and (word in self._words or word in self._ids) else word

    def _data(self, data: object) -> Json:
        if isinstance(data, dict):
            return {key: self._data(each) for key, each in data.items() if key not in self._ids}
        if isinstance(data, list | tuple):
            return type(data)(self._data(each) for each in data if not (isinstance(each, str) and each in self._ids))
        if isinstance(data, str) and data in self._ids:
            return None
        return "" if isinstance(data, str) and any(word in data for word in self._words) else data
