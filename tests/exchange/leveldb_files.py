"""Writes LevelDB's files, by its published formats."""

import struct

import cramjam
import google_crc32c

BLOCK = 32_768


def varint(number):
    return bytes([number]) if number < 128 else bytes([number & 127 | 128]) + varint(number >> 7)


def sized(data):
    return varint(len(data)) + data


def checksum(data):
    crc = google_crc32c.value(data)
    return struct.pack("<I", ((crc >> 15 | crc << 17) + 0xA282EAD8) % 2**32)


def log(*records):
    """A record that does not fit in what is left of a block goes on in the next."""
    out = b""
    for record in records:
        first = True
        while first or record:
            if BLOCK - len(out) % BLOCK < 7:
                out += bytes(BLOCK - len(out) % BLOCK)
            room = BLOCK - len(out) % BLOCK - 7
            piece, record = record[:room], record[room:]
            kind = bytes(
                [{(True, False): 1, (True, True): 2, (False, True): 3, (False, False): 4}[first, bool(record)]]
            )
            out += checksum(kind + piece) + struct.pack("<H", len(piece)) + kind + piece
            first = False
    return out


def batch(sequence, writes):
    """A value of None deletes its key."""
    each = (b"\0" + sized(key) if value is None else b"\1" + sized(key) + sized(value) for key, value in writes.items())
    return struct.pack("<QI", sequence, len(writes)) + b"".join(each)


def internal(key, sequence, value=b""):
    return key + struct.pack("<Q", sequence << 8 | (value is not None))


def block(entries, restart_each):
    out, restarts, last = b"", [], b""
    for number, (key, value) in enumerate(entries):
        if number % restart_each == 0:
            restarts, last = [*restarts, len(out)], b""
        shared = next((at for at, pair in enumerate(zip(key, last, strict=False)) if len(set(pair)) > 1), 0)
        out += varint(shared) + varint(len(key) - shared) + varint(len(value)) + key[shared:] + value
        last = key
    return out + struct.pack(f"<{len(restarts or [0]) + 1}I", *(restarts or [0]), len(restarts or [0]))


def table(sequence, writes, snappy=True):
    out = bytearray()

    def put(data):
        stored = bytes(cramjam.snappy.compress_raw(data)) + b"\1" if snappy else data + b"\0"
        handle = varint(len(out)) + varint(len(stored) - 1)
        out.extend(stored + checksum(stored))
        return handle

    entries = [(internal(key, sequence, value), value or b"") for key, value in sorted(writes.items())]
    groups = [entries[start : start + 20] for start in range(0, len(entries), 20)]
    index = [(group[-1][0], put(block(group, 16))) for group in groups]
    footer = put(block([], 1)) + put(block(index, 1))
    return bytes(out) + footer.ljust(40, b"\0") + struct.pack("<Q", 0xDB4775248B80FB57)


def edit(first_log, added=None, dropped=()):
    """`added` gives each new table's bytes and its writes, by its number."""
    out = b"\1" + sized(b"leveldb.BytewiseComparator") + b"\2" + varint(first_log) + b"\3\x63\4" + varint(10**6)
    out += b"".join(b"\6\0" + varint(number) for number in dropped)
    for number, (data, writes) in (added or {}).items():
        bounds = sized(internal(min(writes), 10**6)) + sized(internal(max(writes), 0))
        out += b"\7\0" + varint(number) + varint(len(data)) + bounds
    return out


def folder(settled, recent=None, stale=None):
    """`settled` is in a table, `recent` in the log, and `stale` in files that no longer count."""
    stale = stale or {b"!gone!": b"{}"}
    old, new = table(9_000_000, stale), table(1, settled)
    added = {5: (new, settled)} if settled else {}
    return {
        "CURRENT": b"MANIFEST-000007\n",
        "LOCK": b"",
        "LOG": b"Recovering log #3\n",
        "MANIFEST-000002": log(edit(3, {4: (old, stale)})),
        "MANIFEST-000007": log(edit(3, {4: (old, stale)}), edit(8, added, dropped=[4])),
        "000003.log": log(batch(9_500_000, stale)),
        "000004.ldb": old,
        "000005.ldb": new,
        "000008.log": log(batch(2_000_000, recent)) if recent else b"",
    }
