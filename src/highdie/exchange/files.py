"""The files that someone hands in, with any zip or folder among them opened."""

import io
import json
import mmap
import os
import re
import weakref
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO, NoReturn, cast

from highdie.engine import limits
from highdie.engine.data.parsing import check_nesting, too_deep
from highdie.engine.errors import HighdieError, Malformed
from highdie.engine.schema import Json
from highdie.engine.state import Seat
from highdie.engine.words import Word, msg, said
from highdie.packs.yaml_files import load_yaml, problem_in

MOST_FILES = 5_000
MOST_LISTED = 50_000
"""With those of a zip or a folder that are never read."""
_DIRECTORY_BYTES = 200 * MOST_LISTED
_PIECE = 2**20
_UTF8_NAME = 0x800
_MEDIA = re.compile(
    r"\.(png|jpe?g|gif|webp|avif|svg|bmp|tiff?|psd|mp[34]|m4[av]|og[gv]|opus|wav|flac|webm|mov|pdf)$", re.I
)
_ZIP = (b"PK\x03\x04", b"PK\x05\x06")
_UNREADABLE = (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError)
_OPENS_AS_JSON = re.compile(r'\s*(\{\s*["}]|\[\s*[{\]])')
_WHOLE_TABLE = re.compile(rb'\s*\{\s*"highdie"\s*:\s*"table"')
_HALF_CHARACTER = re.compile(r"\\u[dD][89a-fA-F]")


@dataclass(eq=False, repr=False)
class File:
    name: str
    data: bytes
    archive: str = ""
    """The zip or the folder that it came in. Such a file is passed over if no format knows it."""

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


class LazyFile(File):
    """A file on the disk or in a zip, which takes no memory until it is read."""

    def __init__(self, name: str, size: int, opener: Callable[[], IO[bytes]], archive: str = "") -> None:
        self.name, self.size, self.archive, self._opener = name, size, archive, opener

    @cached_property
    def data(self) -> bytes:  # type: ignore[override]
        return Allowance().read(self)

    def open(self) -> IO[bytes]:
        return self._opener()

    @property
    def is_zip(self) -> bool:
        with _failure_refused(self), self.open() as opened:
            return opened.read(4) in _ZIP


class Allowance:
    """How many more bytes may be read, once they are unzipped."""

    def __init__(self) -> None:
        self._left = limits.FILE_BYTES

    def spend(self, file: File, size: int) -> None:
        self._left -= size
        if self._left < 0:
            text = msg("an import is at most {size} MB unzipped, besides pictures", size=limits.FILE_BYTES // 10**6)
            raise file.problem(text)

    def read(self, file: File) -> bytes:
        self.spend(file, file.size)
        with _failure_refused(file), file.open() as opened:
            # A read of a stated size cannot be made to inflate more than that.
            return b"".join(opened.read(min(_PIECE, file.size - at)) for at in range(0, file.size, _PIECE))


def upload_limit(seat: Seat) -> int:
    """Only the GM can import a world, which comes with its maps."""
    return limits.ARCHIVE_BYTES if seat.is_gm else limits.FILE_BYTES


def from_disk(paths: Iterable[Path]) -> list[File]:
    """A folder gives way to the files in it."""
    paths, files = list(paths), list[File]()
    for path in paths:
        try:
            if path.is_dir():
                files += islice(_in_folder(path), MOST_LISTED + 1)
                continue
            with path.open("rb") as opened:
                if not path.is_file():
                    files.append(File(str(path), opened.read(limits.FILE_BYTES + 1)))
                elif len(paths) == 1 and (table := mapped_table(str(path), opened)):
                    return [table]
                else:
                    files.append(_on_disk(path, str(path)))
        except OSError as error:
            raise problem_in(path, 0, error.strerror or str(error)) from None
    return files


def _in_folder(top: Path) -> Iterator[File]:
    whole = top.resolve()
    for folder, folders, names in os.walk(whole):
        folders[:] = sorted(name for name in folders if not _hidden(name))
        for path in (Path(folder, name) for name in sorted(names)):
            if path.is_file() and not _hidden(path.name):
                yield _on_disk(path, path.relative_to(whole.parent).as_posix(), str(top))


def _on_disk(path: Path, name: str, archive: str = "") -> File:
    return LazyFile(name, path.stat().st_size, lambda: path.open("rb"), archive)


def mapped_table(name: str, opened: IO[bytes]) -> File | None:
    """A whole table's export that is past the limit on other files. Its bytes stay on the disk."""
    start, size = opened.read(100), opened.seek(0, io.SEEK_END)
    opened.seek(0)
    if size <= limits.FILE_BYTES or not _WHOLE_TABLE.match(start):
        return None
    return File(name, cast(bytes, mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ)))


def listing(files: Iterable[File]) -> list[File]:
    """Each zip gives way to the files in it, and none of them is read yet."""
    found: list[File] = []
    for file in files:
        inside = _unzipped(file) if not file.archive and file.is_zip else [file]
        found += (each for each in inside if not (each.archive and _hidden(each.name)))
        _check_count(file, len(found), MOST_LISTED)
    return found


def check_readable(files: Sequence[File]) -> None:
    """Refuses files that together are too many or too large to read."""
    allowance = Allowance()
    for count, file in enumerate(files, 1):
        allowance.spend(file, file.size)
        _check_count(file, count, MOST_FILES)


def unpacked(files: Iterable[File]) -> list[File]:
    """Each zip gives way to the files in it. All of them together must fit the limits."""
    check_readable(found := listing(files))
    return found


class _ZipStream(io.BufferedReader):
    """A zip's directory is read in one piece, so a limit on a read is a limit on its entries."""

    def read(self, size: int | None = -1) -> bytes:
        if size and size > _DIRECTORY_BYTES:
            raise zipfile.BadZipFile(said(msg("an import is at most {limit} files", limit=MOST_LISTED)))
        return super().read(size)


def _unzipped(file: File) -> list[File]:
    with _failure_refused(file):
        stream = _ZipStream(cast(io.RawIOBase, file.open()))
        try:
            archive = zipfile.ZipFile(stream)
        except BaseException:
            stream.close()
            raise
    weakref.finalize(archive, stream.close)
    _check_count(file, len(archive.infolist()), MOST_LISTED)
    if any(each.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for each in archive.infolist()):
        # Python puts no limit on what one read of the other methods inflates to.
        raise file.problem(msg("this zip is packed by an unusual method. Zip it again, with Deflate."))
    named = ((_path_of(each), each) for each in archive.infolist())
    return [
        LazyFile(name, each.file_size, partial(archive.open, each), file.name)
        for name, each in named
        if not name.endswith("/")
    ]


def _path_of(member: zipfile.ZipInfo) -> str:
    """Windows may write backslashes, and macOS writes UTF-8 without saying so."""
    name = member.filename.replace("\\", "/")
    if not member.flag_bits & _UTF8_NAME:
        with suppress(UnicodeError):
            return name.encode("cp437").decode()
    return name


@contextmanager
def _failure_refused(file: File) -> Iterator[None]:
    try:
        yield
    except _UNREADABLE as error:
        problem = str(getattr(error, "strerror", None) or error)[: limits.NAME]
        raise file.problem(msg("this file cannot be opened: {problem}", problem=problem)) from None


def _hidden(name: str) -> bool:
    """An operating system's own file is never listed, and nor is one nested past the limit."""
    parts = PurePosixPath(name).parts
    return len(parts) > limits.NESTING or any(part.startswith(".") or part == "__MACOSX" for part in parts)


def _check_count(file: File, count: int, limit: int) -> None:
    if count > limit:
        raise file.problem(msg("an import is at most {limit} files", limit=limit))


def _no_constant(name: str) -> NoReturn:
    raise ValueError(f"{name} is not a number")
