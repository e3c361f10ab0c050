"""Finds the pictures among the files of an import, which another tool's sheets name by their paths."""

import unicodedata
from collections.abc import Iterable, Iterator
from urllib.parse import unquote

from highdie.engine import limits
from highdie.engine.errors import Malformed
from highdie.engine.pictures import Picture
from highdie.engine.state import Seat
from highdie.engine.words import Word, msg
from highdie.exchange.files import File, ReadBudget
from highdie.exchange.images import ENCODER, check_header, encode_picture

_NAMED = 10


class PictureFiles:
    """Finds and converts the pictures that sheets link to.

    A picture that is missing or cannot be used is reported and never stops an import. No address is fetched.
    """

    def __init__(self, files: Iterable[File]) -> None:
        self._by_name: dict[str, list[File]] = {}
        for file in files:
            if file.is_media:
                self._by_name.setdefault(_plain(file.path.name), []).append(file)
        self._converted: dict[File, Picture] = {}
        self.begin(converting=True)

    def __bool__(self) -> bool:
        return bool(self._by_name)

    def begin(self, *, converting: bool) -> None:
        """Starts a reading of the files. What an earlier one converted is not converted again."""
        self._converting = converting
        self._folders: dict[str, str] = {}
        self._missing: dict[str, None] = {}
        self._unusable: dict[str, None] = {}
        self.taken: dict[File, None] = {}

    @property
    def pictures(self) -> list[Picture]:
        return [self._converted[file] for file in self.taken if file in self._converted]

    def also_known_as(self, theirs: str, folder: str) -> None:
        """Says that the paths which start with `theirs` lead into a folder of these files, whatever its name is now."""
        self._folders[_plain(theirs)] = _plain(folder)

    def take(self, link: str, seat: Seat) -> str | None:
        """Gives the id of the picture at a link, unless there is none or pictures are only being counted."""
        if not link:
            return None
        path = _plain(unquote(link.partition("?")[0]))
        if (file := self._find(path)) is None:
            self._missing[path.rpartition("/")[2][:60]] = None
            return None
        if file not in self.taken:
            if file.path.name in self._unusable or not self._is_usable(file, seat):
                self._unusable[file.path.name] = None
                return None
            self.taken[file] = None
        return self._converted[file].id if self._converting else None

    def warnings(self) -> Iterator[Word]:
        if self._missing:
            yield msg("These pictures are not among the files: {names}.", names=_some(self._missing))
        if self._unusable:
            yield msg(
                "These pictures are left out, since they are damaged, too large, too many, or not JPEG, PNG, WebP "
                "or GIF: {names}.",
                names=_some(self._unusable),
            )

    def _find(self, path: str) -> File | None:
        """Finds the picture at a path.

        The whole path has to fit, since another picture of the same name may be a secret one.
        """
        moved = {ours + path.removeprefix(theirs) for theirs, ours in self._folders.items() if path.startswith(theirs)}
        for file in self._by_name.get(path.rpartition("/")[2], ()):
            if _plain(file.name) in moved or f"/{_plain(file.name)}".endswith(f"/{path}"):
                return file
        return None

    def _is_usable(self, file: File, seat: Seat) -> bool:
        if file in self._converted:
            return True
        full = sum(each.weight for each in self._converted.values()) > limits.TABLE_PICTURE_BYTES // 2
        if (
            full
            or file.size > limits.PICTURE_BYTES
            or len(self.taken) + len(self._unusable) >= limits.IMPORTED_PICTURES
        ):
            return False
        try:
            check_header(data := ReadBudget().read(file))
            if self._converting:
                self._converted[file] = ENCODER.submit(encode_picture, data, seat).result()
        except Malformed:
            return False
        return True


def _plain(path: str) -> str:
    """Normalises a path, since Windows and macOS ignore case, and macOS takes accents apart."""
    return unicodedata.normalize("NFC", path).casefold().lstrip("/")


def _some(names: Iterable[str]) -> tuple[str, ...]:
    every = tuple(names)
    return every if len(every) <= _NAMED else (*every[:_NAMED], "…")
