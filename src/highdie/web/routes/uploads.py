"""Receives a form's files into one temporary file, so that their size and number cost no memory."""

import asyncio
import io
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from tempfile import TemporaryFile
from typing import IO, TYPE_CHECKING, NamedTuple

from litestar.datastructures import UploadFile
from litestar.exceptions import HTTPException
from multipart import MultipartSegment, ParserError, ParserLimitReached, PushMultipartParser

from highdie.engine import limits
from highdie.engine.errors import Malformed
from highdie.engine.words import msg
from highdie.exchange.files import File, LazyFile
from highdie.exchange.unpacking import MOST_LISTED
from highdie.web.routes.bodies import AnyRequest, naming_limit

if TYPE_CHECKING:
    from _typeshed import WriteableBuffer

FOLDER = "folder"
"""The files in this field are those of one folder, each named by its path."""
_PATH = 1_000


class Upload(NamedTuple):
    files: list[File]
    fields: dict[str, str]


class _Part(NamedTuple):
    field: str
    filename: str | None
    start: int
    size: int


class _Window(io.RawIOBase):
    """Reads a stretch of the temporary file as a file of its own."""

    def __init__(self, whole: IO[bytes], part: _Part) -> None:
        self._whole, self._part, self._at = whole, part, 0

    def readable(self) -> bool:
        return True

    def seekable(self) -> bool:
        return True

    def seek(self, offset: int, whence: int = io.SEEK_SET) -> int:
        at = offset + (0, self._at, self._part.size)[whence]
        if at < 0:
            raise OSError("seek before the start")
        self._at = at
        return at

    def readinto(self, buffer: "WriteableBuffer") -> int:
        into = memoryview(buffer)
        self._whole.seek(self._part.start + self._at)
        data = self._whole.read(max(0, min(len(into), self._part.size - self._at)))
        into[: len(data)] = data
        self._at += len(data)
        return len(data)


class _Spool:
    def __init__(self, whole: IO[bytes], boundary: str) -> None:
        self._whole, self._parts = whole, list[_Part]()
        self.parser = PushMultipartParser(boundary, max_segment_count=MOST_LISTED)

    def take(self, chunk: bytes) -> None:
        for piece in self.parser.parse(chunk):
            if isinstance(piece, MultipartSegment):
                filename = piece.filename and piece.filename[:_PATH]
                self._parts.append(_Part((piece.name or "")[: limits.NAME], filename, self._whole.tell(), 0))
            elif piece:
                self._whole.write(piece)
            else:
                self._parts[-1] = self._parts[-1]._replace(size=self._whole.tell() - self._parts[-1].start)

    def upload(self) -> Upload:
        files = [self._file(part, part.filename) for part in self._parts if part.filename]
        typed = [part for part in self._parts if part.filename is None][: limits.ITEMS]
        return Upload(
            files, {each.field: self._open(each).read(limits.NAME).decode(errors="replace") for each in typed}
        )

    def _file(self, part: _Part, name: str) -> File:
        if part.field == FOLDER:
            return LazyFile(name, part.size, partial(self._open, part), name.partition("/")[0])
        return LazyFile(name[: limits.NAME], part.size, partial(self._open, part))

    def _open(self, part: _Part) -> IO[bytes]:
        return io.BufferedReader(_Window(self._whole, part))


def broken_upload() -> Malformed:
    return Malformed(msg("The upload is not a whole form with files. Try again."))


async def form_files(request: AnyRequest, most: int) -> list[UploadFile]:
    """Gives a form's files as Litestar reads them, each in a temporary file of its own. `most` is for the refusal."""
    try:
        with naming_limit(most):
            form = await request.form()
    except ValueError:
        raise broken_upload() from None
    return [each for _, each in form.multi_items() if isinstance(each, UploadFile)]


@asynccontextmanager
async def received(request: AnyRequest, most: int) -> AsyncIterator[Upload]:
    """Gives a form of at most so many bytes. Its files can be read, by one thread at a time, until the block ends."""
    whole = await asyncio.to_thread(TemporaryFile)
    try:
        yield await _receive(request, whole, most)
    finally:
        await asyncio.to_thread(whole.close)


async def _receive(request: AnyRequest, whole: IO[bytes], most: int) -> Upload:
    too_large = HTTPException(status_code=413, extra={"limit": most})
    room = most + limits.REQUEST_BYTES
    if (request.content_length or 0) > room:
        raise too_large
    try:
        spool = _Spool(whole, request.content_type[1].get("boundary", ""))
        async for chunk in request.stream():
            if (room := room - len(chunk)) < 0:
                raise too_large
            if not spool.parser.closed:
                await asyncio.to_thread(spool.take, chunk)
        if not spool.parser.closed:
            spool.take(b"")
    except ParserLimitReached:
        raise Malformed(msg("An import is at most {limit} files.", limit=MOST_LISTED)) from None
    except (ParserError, ValueError):
        raise broken_upload() from None
    return await asyncio.to_thread(spool.upload)
