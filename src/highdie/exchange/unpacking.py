"""Lists the files that someone hands in, with any zip or folder among them opened."""

import io
import mmap
import os
import re
import weakref
import zipfile
from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath
from typing import IO, cast

from highdie.engine import limits
from highdie.engine.state import Seat
from highdie.engine.words import msg, said
from highdie.exchange.files import File, LazyFile, ReadBudget, failure_refused
from highdie.packs.yaml_files import problem_in

MOST_FILES = 5_000
MOST_LISTED = 50_000
"""This limit also counts the files of a zip or a folder that are never read."""
_DIRECTORY_BYTES = 200 * MOST_LISTED
_UTF8_NAME = 0x800
_WHOLE_TABLE = re.compile(rb'\s*\{\s*"highdie"\s*:\s*"table"')


def upload_limit(seat: Seat) -> int:
    """Gives the most bytes that a seat may upload. Only the GM can import a world, which comes with its maps."""
    return limits.ARCHIVE_BYTES if seat.is_gm else limits.FILE_BYTES


def from_disk(paths: Iterable[Path]) -> list[File]:
    """Lists the files at some paths, with each folder replaced by the files in it."""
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
    """Maps a whole table's export into memory if it is past the limit on other files, and otherwise gives None."""
    start, size = opened.read(100), opened.seek(0, io.SEEK_END)
    opened.seek(0)
    if size <= limits.FILE_BYTES or not _WHOLE_TABLE.match(start):
        return None
    return File(name, cast(bytes, mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ)))


def listing(files: Iterable[File]) -> list[File]:
    """Lists files with each zip replaced by the files in it, and reads none of them yet."""
    found: list[File] = []
    for file in files:
        inside = _unzipped(file) if not file.archive and file.is_zip else [file]
        found += (each for each in inside if not (each.archive and _hidden(each.name)))
        _check_count(file, len(found), MOST_LISTED)
    return found


def check_readable(files: Sequence[File]) -> None:
    """Refuses files that together are too many or too large to read."""
    budget = ReadBudget()
    for count, file in enumerate(files, 1):
        budget.spend(file, file.size)
        _check_count(file, count, MOST_FILES)


def unpacked(files: Iterable[File]) -> list[File]:
    """Lists files with each zip replaced by the files in it, and refuses them if together they pass the limits."""
    check_readable(found := listing(files))
    return found


class _ZipStream(io.BufferedReader):
    """Limits the size of one read, and so the entries of a zip, whose directory is read in one piece."""

    def read(self, size: int | None = -1) -> bytes:
        if size and size > _DIRECTORY_BYTES:
            raise zipfile.BadZipFile(said(msg("an import is at most {limit} files", limit=MOST_LISTED)))
        return super().read(size)


def _unzipped(file: File) -> list[File]:
    with failure_refused(file):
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
    """Gives a zip member's path. Windows may write backslashes, and macOS writes UTF-8 without saying so."""
    name = member.filename.replace("\\", "/")
    return name if member.flag_bits & _UTF8_NAME else name.encode("cp437").decode(errors="replace")


def _hidden(name: str) -> bool:
    """Says whether a file is left unlisted, as an operating system's own file or one nested past the limit."""
    parts = PurePosixPath(name).parts
    return len(parts) > limits.NESTING or any(part.startswith(".") or part == "__MACOSX" for part in parts)


def _check_count(file: File, count: int, limit: int) -> None:
    if count > limit:
        raise file.problem(msg("an import is at most {limit} files", limit=limit))
