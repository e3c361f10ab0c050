from random import Random

import pytest

from highdie.engine import limits
from highdie.engine.errors import Malformed
from highdie.exchange.files import File, ReadBudget
from highdie.exchange.leveldb import read_leveldb
from tests.exchange.leveldb_files import batch, edit, folder, log, table

SETTLED = {b"!items!%03d" % number: b"value %d" % number for number in range(70)}


def read(files):
    return read_leveldb({name: File(name, data) for name, data in files.items()}, ReadBudget())


def test_the_log_overrides_the_tables_and_stale_files_count_for_nothing():
    long = bytes(range(256)) * 300
    recent = {b"!items!001": None, b"!items!002": long, b"!items!new": b""}
    expected = {key: value for key, value in (SETTLED | recent).items() if value is not None}
    assert read(folder(SETTLED, recent, stale={b"!items!003": b"old", b"!items!gone": b"old"})) == expected


@pytest.mark.parametrize("seed", range(5))
def test_the_newest_write_wins_whichever_file_holds_it(seed):
    chance, expected, added, files = Random(seed), {}, {}, {}
    for sequence, number in enumerate(chance.sample(range(10, 40), 6), 1):
        writes = {key: chance.choice([None, chance.randbytes(9)]) for key in chance.sample(list(SETTLED), 30)}
        files[f"{number:06}.{chance.choice(['ldb', 'sst'])}"] = data = table(sequence, writes, chance.random() < 0.5)
        added[number], expected = (data, writes), expected | writes
    files |= {"CURRENT": b"MANIFEST-000001\r\n", "MANIFEST-000001": log(edit(50, added))}
    assert read(files) == {key: value for key, value in expected.items() if value is not None}


@pytest.mark.parametrize("lost", [1, 20, 40_000])
def test_a_write_that_was_cut_short_does_not_count(lost):
    whole = log(batch(100, {b"a": b"1"}), batch(101, {b"b": bytes(50_000)}))
    assert read(folder({}) | {"000008.log": whole[:-lost]}) == {b"a": b"1"}


@pytest.mark.parametrize("name", ["000005.ldb", "000008.log", "MANIFEST-000007"])
def test_a_changed_byte_is_refused_with_the_files_name(name):
    files = folder(SETTLED, {b"a": bytes(100)})
    files[name] = files[name][:30] + bytes([files[name][30] ^ 1]) + files[name][31:]
    with pytest.raises(Malformed, match=f"{name}: this file is damaged"):
        read(files)


@pytest.mark.parametrize("name", ["000005.ldb", "MANIFEST-000007"])
def test_a_missing_file_is_named(name):
    with pytest.raises(Malformed, match=f"lacks {name}"):
        read({each: data for each, data in folder(SETTLED).items() if each != name})


def test_a_table_that_inflates_past_the_limit_is_refused(monkeypatch):
    monkeypatch.setattr(limits, "FILE_BYTES", 1_000_000)
    files = folder({b"a": bytes(2_000_000)})
    assert len(files["000005.ldb"]) < 200_000
    with pytest.raises(Malformed, match="at most 1 MB"):
        read(files)
