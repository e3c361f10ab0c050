"""The files that someone hands in, with any zip among them opened."""

import io
import json
import lzma
import mmap
import re
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path, PurePosixPath
from typing import IO, NoReturn, cast

from highdie.engine import limits
from highdie.engine.data.parsing import check_nesting, too_deep
from highdie.engine.errors import HighdieError, Malformed
from highdie.engine.schema import Json
from highdie.engine.words import Word, msg
from highdie.packs.yaml_files import load_yaml, problem_in

MOST_FILES = 5_000
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_BROKEN_ZIP = (zipfile.BadZipFile, zlib.error, lzma.LZMAError, EOFError, OSError, RuntimeError, ValueError)
_OPENS_AS_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[{\]])')
_WHOLE_TABLE = re.compile(rb'\s*\{\s*"highdie"\s*:\s*"table"')
_HALF_CHARACTER = re.compile(r"\\u[dD][89a-fA-F]")


@dataclass(frozen=True, eq=False)
class File:
    name: str
    data: bytes
    archive: str = ""
    """The zip that it came in. Such a file is passed over if no format knows it."""

    @cached_property
    def text(self) -> str:
        try:
            return self.data.decode("utf-8-sig")
        except UnicodeDecodeError as error:
            line = self.data.count(b"\n", 0, error.start) + 1
            raise self.problem(msg("not UTF-8 text; save it as UTF-8"), line) from None

    @cached_property
    def document(self) -> Json:
        """The whole file as JSON or YAML."""
        return self.json(self.text) if self.opens_as_json else load_yaml(self.text.encode(), Path(self.name))

    @cached_property
    def mapping(self) -> dict[str, Json]:
        """For telling formats apart: the document if it is a mapping, and otherwise an empty one."""
        try:
            return self.document if isinstance(self.document, dict) else {}
        except Malformed:
            return {}

    @cached_property
    def located(self) -> dict[str, Json]:
        """The mapping with the line of each key, which JSON has too wherever it is also YAML."""
        if self.opens_as_json and len(self.data) <= limits.REQUEST_BYTES:
            with suppress(Malformed):
                if (as_yaml := load_yaml(self.text.encode(), Path(self.name))) == self.mapping:
                    return as_yaml  # type: ignore[no-any-return]
        return self.mapping

    @property
    def opens_as_json(self) -> bool:
        return bool(_OPENS_AS_JSON.match(self.text))

    def json(self, text: str, line: int = 1) -> Json:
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


def from_disk(paths: Iterable[Path]) -> list[File]:
    paths = list(paths)
    files, room = [], limits.FILE_BYTES
    for path in paths:
        try:
            with path.open("rb") as opened:
                if len(paths) == 1 and path.is_file() and (table := mapped_table(str(path), opened)):
                    return [table]
                files.append(File(str(path), opened.read(room + 1)))
        except OSError as error:
            raise problem_in(path, 0, error.strerror or str(error)) from None
        room = _left(room, files[-1], len(files[-1].data))
    return files


def mapped_table(name: str, opened: IO[bytes]) -> File | None:
    """A whole table's export that is past the limit on other files. Its bytes stay on the disk."""
    start, size = opened.read(100), opened.seek(0, io.SEEK_END)
    opened.seek(0)
    if size <= limits.FILE_BYTES or not _WHOLE_TABLE.match(start):
        return None
    return File(name, cast(bytes, mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ)))


def unpacked(files: Iterable[File]) -> list[File]:
    """Each zip gives way to the files in it. All of them together must fit the limits."""
    found: list[File] = []
    room = limits.FILE_BYTES
    for file in files:
        inside = _unzipped(file, room) if file.data[:4] in _ZIP else [file]
        room = _left(room, file, sum(len(each.data) for each in inside))
        found += inside
        _check_count(file, len(found))
    return found


def _unzipped(file: File, room: int) -> list[File]:
    try:
        with zipfile.ZipFile(io.BytesIO(file.data)) as archive:
            _check_count(file, len(archive.infolist()))
            members = [each for each in archive.infolist() if not each.is_dir() and not _hidden(each.filename)]
            _left(room, file, sum(each.file_size for each in members))
            # A read of a stated size cannot be made to inflate more than that.
            return [File(each.filename, archive.open(each).read(each.file_size), file.name) for each in members]
    except _BROKEN_ZIP as error:
        raise file.problem(msg("this zip cannot be opened: {problem}", problem=str(error)[: limits.NAME])) from None


def _hidden(name: str) -> bool:
    return any(part.startswith(".") or part == "__MACOSX" for part in PurePosixPath(name).parts)


def _left(room: int, file: File, size: int) -> int:
    if size > room:
        raise file.problem(msg("an import is at most {size} MB, unzipped", size=limits.FILE_BYTES // 10**6))
    return room - size


def _check_count(file: File, count: int) -> None:
    if count > MOST_FILES:
        raise file.problem(msg("an import is at most {limit} files", limit=MOST_FILES))


def _no_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a number")
