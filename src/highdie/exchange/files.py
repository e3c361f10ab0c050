"""Reads one uploaded file as bytes, text, JSON or YAML, within the limits."""

import io
import json
import re
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import IO, NoReturn

from highdie.engine import limits
from highdie.engine.data.parsing import check_nesting, too_deep
from highdie.engine.errors import HighdieError, Malformed
from highdie.engine.schema import Json
from highdie.engine.words import Word, msg
from highdie.packs.yaml_files import load_yaml, problem_in

_PIECE = 2**20
_MEDIA = re.compile(
    r"\.(png|jpe?g|gif|webp|avif|svg|bmp|tiff?|psd|mp[34]|m4[av]|og[gv]|opus|wav|flac|webm|mov|pdf)$", re.I
)
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
_OPENS_AS_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[{\]])')
_HALF_CHARACTER = re.compile(r"\\u[dD][89a-fA-F]")


@dataclass(eq=False, repr=False)
class File:
    name: str
    data: bytes
    archive: str = ""
    """This is the zip or the folder that it came in. Such a file is passed over if no format knows it."""

    def __post_init__(self) -> None:
        self.size = len(self.data)

    def open(self) -> IO[bytes]:
        return io.BytesIO(self.data)

    @property
    def is_zip(self) -> bool:
        return self.data[:4] in _ZIP

    @cached_property
    def path(self) -> PurePosixPath:
        return PurePosixPath(self.name.replace("\\", "/"))

    @property
    def is_media(self) -> bool:
        """Says whether this is a picture, a sound or the like in a zip or a folder, read only if a sheet names it."""
        return bool(self.archive and _MEDIA.search(self.name))

    @cached_property
    def text(self) -> str:
        try:
            return self.data.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            line = self.data.count(b"\n", 0, error.start) + 1
            raise self.problem(msg("not UTF-8 text; save it as UTF-8"), line) from None

    @cached_property
    def document(self) -> object:
        """Gives the whole file as JSON or YAML."""
        return self.json(self.text) if self.opens_as_json else load_yaml(self.text.encode(), Path(self.name))

    @cached_property
    def mapping(self) -> dict[str, Json]:
        """Gives the document if it is a mapping, and otherwise an empty one, for telling formats apart."""
        try:
            return self.document if isinstance(self.document, dict) else {}
        except Malformed:
            return {}

    @cached_property
    def located(self) -> dict[str, Json]:
        """Gives the mapping with the line of each key, which JSON has too wherever it is also YAML."""
        if self.opens_as_json and len(self.data) <= limits.REQUEST_BYTES:
            with suppress(Malformed):
                as_yaml = load_yaml(self.text.encode(), Path(self.name))
                if isinstance(as_yaml, dict) and as_yaml == self.mapping:
                    return as_yaml
        return self.mapping

    @property
    def opens_as_json(self) -> bool:
        return bool(_OPENS_AS_JSON.match(self.text))

    def json(self, text: str, line: int = 1) -> object:
        """Reads a piece of the file that starts at a line, within the limit on nesting."""
        try:
            data = json.loads(text, parse_constant=_no_constant)
            if _HALF_CHARACTER.search(text):
                json.dumps(data, ensure_ascii=False).encode()
        except json.JSONDecodeError as error:
            raise self.problem(msg("not valid JSON: {problem}", problem=error.msg), line + error.lineno - 1) from None
        except RecursionError:
            raise self.problem(too_deep().message) from None
        except ValueError as error:
            raise self.problem(msg("not valid JSON: {problem}", problem=str(error))) from None
        with self.blamed():
            check_nesting(data)
        return data

    def problem(self, problem: Word, line: int = 0) -> Malformed:
        return problem_in(Path(self.name), line, problem)

    @contextmanager
    def blamed(self, line: int = 0) -> Iterator[None]:
        """Puts the file's name before any error of ours."""
        try:
            yield
        except HighdieError as error:
            raise self.problem(error.message, line) from None


class LazyFile(File):
    """Stands for a file on the disk or in a zip, which takes no memory until it is read."""

    def __init__(self, name: str, size: int, opener: Callable[[], IO[bytes]], archive: str = "") -> None:
        self.name, self.size, self.archive, self._opener = name, size, archive, opener

    @cached_property
    def data(self) -> bytes:  # type: ignore[override]
        return ReadBudget().read(self)

    def open(self) -> IO[bytes]:
        return self._opener()

    @property
    def is_zip(self) -> bool:
        with failure_refused(self), self.open() as opened:
            return opened.read(4) in _ZIP


class ReadBudget:
    """Counts how many more bytes may be read, once they are unzipped."""

    def __init__(self) -> None:
        self._left = limits.FILE_BYTES

    def spend(self, file: File, size: int) -> None:
        self._left -= size
        if self._left < 0:
            text = msg("an import is at most {size} MB unzipped, besides pictures", size=limits.FILE_BYTES // 10**6)
            raise file.problem(text)

    def read(self, file: File) -> bytes:
        self.spend(file, file.size)
        with failure_refused(file), file.open() as opened:
            # A read of a stated size cannot be made to inflate more than that.
            return b"".join(opened.read(min(_PIECE, file.size - at)) for at in range(0, file.size, _PIECE))


@contextmanager
def failure_refused(file: File) -> Iterator[None]:
    try:
        yield
    except _UNREADABLE as error:
        problem = str(getattr(error, "strerror", None) or error)[: limits.NAME]
        raise file.problem(msg("this file cannot be opened: {problem}", problem=problem)) from None


def _no_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a number")
