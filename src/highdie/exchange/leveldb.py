"""Reads a LevelDB folder as LevelDB would open it, in bounded memory and without writing.

LevelDB's own bindings need the folder on a disk, write to it, and put no limit on what a stranger's file inflates to.
The format is described in LevelDB's `doc/impl.md`, `doc/log_format.md` and `doc/table_format.md`.
"""

import struct
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from typing import NamedTuple

import cramjam
import google_crc32c

from highdie.engine.words import msg
from highdie.exchange.files import File, ReadBudget

CURRENT = "CURRENT"
_LOG_BLOCK = 32_768
_LOG_HEADER = struct.Struct("<IHB")
_WHOLE, _FIRST, _MIDDLE, _LAST = 1, 2, 3, 4
_COMPARATOR, _LOG, _NEXT_FILE, _LAST_SEQUENCE, _POINTER, _DROPPED_TABLE, _NEW_TABLE, _PREVIOUS_LOG = *range(1, 8), 9
_FOOTER = 48
_MAGIC = bytes.fromhex("57fb808b247547db")
_PLAIN, _SNAPPY = 0, 1
_OVERHEAD = 200
"""This is what an entry or a block is charged besides its bytes, so that millions of empty ones are refused too."""


class _Write(NamedTuple):
    key: bytes
    sequence: int
    value: bytes | None
    """The value is None for a deletion."""


class _DamageError(Exception):
    pass


class _Cursor:
    def __init__(self, data: bytes) -> None:
        self._data, self._at = data, 0

    def __bool__(self) -> bool:
        return self._at < len(self._data)

    def take(self, size: int) -> bytes:
        self._at += size
        if self._at > len(self._data):
            raise _DamageError
        return self._data[self._at - size : self._at]

    def fixed(self, size: int) -> int:
        return int.from_bytes(self.take(size), "little")

    def varint(self) -> int:
        number = 0
        for shift in range(0, 64, 7):
            (byte,) = self.take(1)
            number |= (byte & 0x7F) << shift
            if byte < 0x80:
                return number
        raise _DamageError

    def sized(self) -> bytes:
        return self.take(self.varint())


def read_leveldb(folder: Mapping[str, File], budget: ReadBudget) -> dict[bytes, bytes]:
    """Gives the live keys and values of a folder's files, by their own names. Stale files are never opened."""
    current = folder[CURRENT]

    def named(*names: str) -> File:
        if found := next(filter(None, map(folder.get, names)), None):
            return found
        text = msg("its folder lacks {name}. Close the world, and copy the whole folder again.", name=names[0])
        raise current.problem(text)

    manifest = named(budget.read(current)[:100].decode("utf-8-sig", "replace").strip())
    with _damage_refused(manifest):
        tables, first_log, previous_log = _version(manifest, budget)
    sources = [(named(f"{number:06}.ldb", f"{number:06}.sst"), _table_writes) for number in sorted(tables)]
    for name, file in folder.items():
        number = name.removesuffix(".log")
        if number != name and number.isdecimal() and (int(number) >= first_log or int(number) == previous_log):
            sources.append((file, _log_writes))
    latest: dict[bytes, _Write] = {}
    for file, writes_in in sources:
        with _damage_refused(file):
            for write in writes_in(file, budget):
                budget.spend(file, len(write.key) + _OVERHEAD)
                if write.sequence >= latest.get(write.key, write).sequence:
                    latest[write.key] = write
    return {key: value for key, _, value in sorted(latest.values()) if value is not None}


def _version(manifest: File, budget: ReadBudget) -> tuple[set[int], int, int]:
    """Gives the numbers of the live tables, of the first live log, and of one earlier log that may be live too."""
    tables: set[tuple[int, int]] = set()
    numbers: dict[int, int] = {}
    for edit in _log_records(manifest, budget):
        while edit:
            tag = edit.varint()
            budget.spend(manifest, _OVERHEAD // 10)
            if tag in (_LOG, _NEXT_FILE, _LAST_SEQUENCE, _PREVIOUS_LOG):
                numbers[tag] = edit.varint()
            elif tag == _DROPPED_TABLE:
                tables.discard((edit.varint(), edit.varint()))
            elif tag == _NEW_TABLE:
                tables.add((edit.varint(), edit.varint()))
                _size, _smallest, _largest = edit.varint(), edit.sized(), edit.sized()
            elif tag == _POINTER:
                _level, _key = edit.varint(), edit.sized()
            elif tag == _COMPARATOR:
                edit.sized()
            else:
                raise _DamageError
    if _LOG not in numbers:
        raise _DamageError
    return {number for _, number in tables}, numbers[_LOG], numbers.get(_PREVIOUS_LOG, 0)


def _log_records(file: File, budget: ReadBudget) -> Iterator[_Cursor]:
    """Gives the records of a log file.

    A record that the file's end cuts short was still being written, and does not count.
    """
    data, pieces = budget.read(file), list[bytes]()
    for start in range(0, len(data), _LOG_BLOCK):
        at, block = 0, data[start : start + _LOG_BLOCK]
        while at + _LOG_HEADER.size <= len(block):
            checksum, size, kind = _LOG_HEADER.unpack_from(block, at)
            at += _LOG_HEADER.size + size
            if (kind, size) == (0, 0) or (at > len(block) and len(block) < _LOG_BLOCK):
                break
            piece = block[at - size : at]
            _check(bytes([kind]) + piece, checksum)
            budget.spend(file, _OVERHEAD)
            if kind in (_WHOLE, _FIRST):
                pieces = []
            elif kind not in (_MIDDLE, _LAST) or not pieces:
                raise _DamageError
            pieces.append(piece)
            if kind in (_WHOLE, _LAST):
                yield _Cursor(b"".join(pieces))
                pieces = []


def _log_writes(file: File, budget: ReadBudget) -> Iterator[_Write]:
    for batch in _log_records(file, budget):
        first, count = batch.fixed(8), batch.fixed(4)
        for sequence in range(first, first + count):
            puts, key = batch.fixed(1), batch.sized()
            yield _Write(key, sequence, batch.sized() if puts else None)


def _table_writes(file: File, budget: ReadBudget) -> Iterator[_Write]:
    data = budget.read(file)
    if not data.endswith(_MAGIC):
        raise _DamageError

    def entries(handle: _Cursor) -> Iterator[tuple[bytes, bytes]]:
        start, size = handle.varint(), handle.varint()
        stored = _Cursor(data[start : start + size + 5])
        block, packing, checksum = stored.take(size), stored.take(1), stored.fixed(4)
        _check(block + packing, checksum)
        if packing[0] not in (_PLAIN, _SNAPPY):
            raise _DamageError
        inflated = size if packing[0] == _PLAIN else cramjam.snappy.decompress_raw_len(block)
        budget.spend(file, max(size, inflated) + _OVERHEAD)
        for key, value in _block_entries(
            block if packing[0] == _PLAIN else bytes(cramjam.snappy.decompress_raw(block))
        ):
            budget.spend(file, len(key))
            yield key, value

    footer = _Cursor(data[-_FOOTER:])
    _filters = footer.varint(), footer.varint()
    for _, handle in entries(footer):
        for key, value in entries(_Cursor(handle)):
            sequence, puts = divmod(_Cursor(key[-8:]).fixed(8), 256)
            yield _Write(key[:-8], sequence, value if puts else None)


def _block_entries(block: bytes) -> Iterator[tuple[bytes, bytes]]:
    """Gives a block's keys and values. Each key is stored as what it adds to the start of the one before."""
    restarts = _Cursor(block[-4:]).fixed(4)
    entries, key = _Cursor(block[: -4 * (restarts + 1)]), b""
    while entries:
        shared, own, size = entries.varint(), entries.varint(), entries.varint()
        key = key[:shared] + entries.take(own)
        yield key, entries.take(size)


def _check(data: bytes, masked: int) -> None:
    crc = google_crc32c.value(data)
    if masked != ((crc >> 15 | crc << 17) + 0xA282EAD8) & 0xFFFFFFFF:
        raise _DamageError


@contextmanager
def _damage_refused(file: File) -> Iterator[None]:
    try:
        yield
    except (_DamageError, cramjam.DecompressionError):
        raise file.problem(msg("this file is damaged. Close the world, and copy the whole folder again.")) from None
