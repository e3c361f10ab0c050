"""Reads one mapping of a file, and knows what of it has not been read."""

import json
import re
import unicodedata
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from typing import TypeVar

from highdie.engine import limits
from highdie.engine.errors import Malformed, unknown
from highdie.engine.words import Word, msg
from highdie.exchange.files import File

T = TypeVar("T")

_LONGEST_LIST = 2 * limits.OTHER_SHEETS
_WHOLE = re.compile(r"[-+]?[0-9]{1,9}(\.0+)?")
_FLAGS = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


class Fields:
    """Reads a mapping's fields by key.

    Whatever is read is put back in its proper case and type, so that the file is valid when it is written out.
    """

    def __init__(self, file: File, data: dict[str, object], prefix: str = "") -> None:
        self.file, self.data, self._prefix = file, data, prefix
        self._keys = {str(key).strip().casefold(): key for key in data}
        self._asked: set[str] = set()

    def get(self, key: str) -> object:
        key = self._prefix + key
        self._asked.add(key)
        if key not in self.data and (written := self._keys.get(key.casefold())) in self.data:
            self.data[key] = self.data.pop(written)
        if key in self.data and self.data[key] is None:
            del self.data[key]
        return self.data.get(key)

    def text(self, key: str, default: str = "") -> str:
        value = self.get(key)
        if isinstance(value, dict | list):
            raise self.wrong(key, msg("text"))
        if value is None:
            return default
        return unicodedata.normalize("NFC", self._mend(key, value if isinstance(value, str) else json.dumps(value)))

    def needed(self, key: str) -> str:
        if not self.text(key).strip():
            raise self.problem(key, msg("“{key}” is missing", key=key))
        return self.text(key).strip()

    def number(self, key: str, low: int = 0, high: int = limits.NUMBER, default: int = 0) -> int:
        value = self.get(key)
        if value is None:
            return default
        written = str(int(value) if isinstance(value, bool) else value).strip().replace("−", "-")
        if not _WHOLE.fullmatch(written) or not low <= float(written) <= high:
            raise self.wrong(key, msg("a whole number from {low} to {high}", low=low, high=high))
        return self._mend(key, int(float(written)))

    def flag(self, key: str) -> bool:
        value = self.get(key)
        if value is not None and str(value).strip().casefold() not in _FLAGS:
            raise self.wrong(key, msg("true or false"))
        return value is not None and self._mend(key, _FLAGS[str(value).strip().casefold()])

    def one_of(self, key: str, options: Collection[str], default: str = "") -> str:
        """Reads text that must be one of some options, in any case. Empty text gives the default."""
        written = self.text(key).strip()
        found = next((each for each in options if each.casefold() == written.casefold()), None)
        if written and found is None:
            raise self.problem(key, unknown(key, written, options).message)
        return self._mend(key, found) if found else default

    def texts(self, key: str) -> list[str]:
        value = self.get(key) or []
        if not isinstance(value, list) or not all(isinstance(each, str) for each in value):
            raise self.wrong(key, msg("a list of text"))
        return value

    def under(self, key: str, prefix: str = "") -> "Fields":
        value = self.get(key)
        if not isinstance(value, dict | None):
            raise self.wrong(key, msg("a mapping"))
        return Fields(self.file, {} if value is None else value, prefix)

    def each(self, key: str) -> list["Fields"]:
        value = self.get(key)
        if not isinstance(value, list | None) or not all(isinstance(each, dict) for each in value or ()):
            raise self.wrong(key, msg("a list of mappings"))
        if len(value or ()) > _LONGEST_LIST:
            raise self.problem(key, msg("“{key}” lists at most {limit} things", key=key, limit=_LONGEST_LIST))
        return [Fields(self.file, each) for each in value or ()]

    def rest(self) -> Iterator[tuple[str, str]]:
        """Gives what has not been read and is not blank, as text."""
        for key, value in self.data.items():
            if key not in self._asked and value not in (None, "", [], {}) and value is not False:
                yield str(key), value if isinstance(value, str) else json.dumps(value, ensure_ascii=False)

    def close(self, *also: str) -> None:
        """Refuses any other key."""
        for key in also:
            self.get(key)
        for key in self.data:
            if key not in self._asked:
                raise self.problem(str(key), unknown(msg("key"), key, self._asked).message)

    def refuse_slips(self) -> None:
        """Refuses an unread key that is nearly one of ours, since it is probably misspelt."""
        for key, _ in self.rest():
            names = [each.removeprefix(self._prefix) for each in self._asked if each not in self.data]
            if key.startswith(self._prefix) and get_close_matches(key[len(self._prefix) :], names, 1, 0.85):
                raise self.problem(key, unknown(msg("key"), key, self._asked - self.data.keys()).message)

    def wrong(self, key: str, wanted: Word) -> Malformed:
        found = json.dumps(self.get(key), ensure_ascii=False)[:60]
        return self.problem(key, msg("“{key}” must be {wanted}, and is {found}", key=key, wanted=wanted, found=found))

    def problem(self, key: str, problem: Word) -> Malformed:
        lines = getattr(self.data, "lines", {})
        line = lines.get(self._keys.get((self._prefix + key).casefold(), key)) or getattr(self.data, "line", 0)
        return self.file.problem(problem, line)

    def _mend(self, key: str, value: T) -> T:
        self.data[self._prefix + key] = value
        return value
