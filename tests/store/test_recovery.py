"""The accidents that befall a laptop's data folder."""

import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import SimpleNamespace

import pytest
from sqlalchemy.exc import OperationalError

from highdie import add_ons
from highdie.store import backups as backups_module
from highdie.store import database
from highdie.store.backups import KEEP_LATEST, Backups, Reason
from highdie.store.damage import Damaged
from highdie.store.database import backups_of, connect, sqlite_url
from highdie.store.tables import Tables
from tests.accidents import garble, truncate
from tests.store.filling import add_table


def names(folder):
    engine = connect(sqlite_url(folder))
    found = sorted(each.name for each in Tables(engine).listings())
    engine.dispose()
    return found


@pytest.fixture
def file(engine):
    return Path(engine.url.database)


@pytest.mark.parametrize(
    "accident", [truncate, garble, lambda file: file.write_bytes(b""), lambda file: file.write_bytes(b"?" * 9000)]
)
def test_a_restore_sets_a_damaged_file_aside(engine, file, tmp_path, highdie, accident):
    good = backups_of(engine).make(Reason.BY_HAND)
    engine.dispose()
    accident(file)
    wreck = file.read_bytes()
    ran = highdie("restore", good, "--data", tmp_path, "--json")
    assert (ran.status, names(tmp_path)) == (0, ["First"])
    assert (Path(ran.json["before"]) / file.name).read_bytes() == wreck


@pytest.mark.parametrize("accident", [truncate, lambda file: file.write_bytes(b"")])
def test_serve_names_the_newest_sound_backup_and_the_ways_back(engine, file, tmp_path, highdie, accident):
    _, sound, spoilt = (backups_of(engine).make(Reason.BY_HAND) for _ in range(3))
    engine.dispose()
    garble(spoilt)
    accident(file)
    ran = highdie("serve", "--port", 0, "--data", tmp_path)
    assert ran.status == 2
    assert "double-click" in ran.err
    assert f'highdie restore "{sound}" --data "{tmp_path}"' in ran.err


def test_a_damaged_database_makes_no_backup_and_pushes_none_out(engine, file):
    backups = backups_of(engine)
    for _ in range(KEEP_LATEST):
        backups.make(Reason.AUTOMATIC)
    before = sorted(backups.folder.iterdir())
    add_table(engine, "Second")
    engine.dispose()
    garble(file)
    with pytest.raises(Damaged):
        backups.rotate(played=1)
    assert sorted(backups.folder.iterdir()) == before


def test_garbled_contents_in_sound_pages_are_damage_too(engine, file):
    with closing(sqlite3.connect(file)) as raw, raw:
        raw.execute("UPDATE parts SET data = x'7b00ff'")
    with pytest.raises(Damaged, match="garbled"):
        backups_of(engine).make(Reason.BY_HAND)


def test_backups_go_on_and_keep_their_order_when_the_clock_is_set_back(engine, monkeypatch):
    backups = backups_of(engine)
    for _ in range(KEEP_LATEST):
        backups.make(Reason.AUTOMATIC)
    long_ago = datetime.now(UTC) - timedelta(days=4000)
    monkeypatch.setattr(backups_module, "datetime", SimpleNamespace(now=lambda _: long_ago, strptime=datetime.strptime))
    add_table(engine, "Second")
    backups.rotate(long_ago.timestamp())
    newest = backups.newest_sound()
    assert (newest.made, len(backups.listed())) == (long_ago, KEEP_LATEST)
    with closing(sqlite3.connect(newest.file)) as raw:
        assert raw.execute("SELECT count(*) FROM tables").fetchone() == (2,)


def test_what_a_killed_backup_left_is_cleared_away(engine, file):
    killed = (
        "import os, pathlib, sys; from highdie.store import backups; backups.check = lambda *_: os._exit(9);"
        "backups.Backups(pathlib.Path(sys.argv[1])).make(backups.Reason.BY_HAND)"
    )
    subprocess.run([sys.executable, "-c", killed, file], check=False, timeout=60)
    backups = Backups(file)
    assert (len(list(backups.folder.glob("*.partial"))), backups.listed()) == (1, [])
    backups.rotate(played=0)
    assert list(backups.folder.glob("*.partial*")) == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows does not let an open file be moved")
def test_nothing_is_written_while_the_folder_is_away(tmp_path):
    home, away = tmp_path / "home", tmp_path / "away"
    home.mkdir()
    engine = connect(sqlite_url(home))
    home.rename(away)
    with pytest.raises(OperationalError, match="moved or removed"):
        add_table(engine, "Refused")
    away.rename(home)
    add_table(engine, "Kept")
    engine.dispose()
    assert names(home) == ["Kept"]


def test_a_restored_table_is_never_taken_for_the_one_that_was_open(engine):
    (before,) = Tables(engine).listings()
    database.restore(engine, backups_of(engine).make(Reason.BY_HAND))
    (after,) = Tables(engine).listings()
    assert (after.seq, after.revision) != (before.seq, before.revision)


@pytest.mark.parametrize("which", ["", "highdie.sqlite3"])
def test_a_read_only_folder_or_file_is_named(engine, tmp_path, highdie, monkeypatch, which):
    # The tests may run as root, whom no permission stops.
    monkeypatch.setattr(os, "access", lambda path, _: path != tmp_path / which)
    ran = highdie("serve", "--port", 0, "--data", tmp_path)
    assert (ran.status, f"{tmp_path / which} is read-only" in ran.err) == (2, True)


def test_a_package_whose_pack_does_not_load_stops_no_other(tmp_path, monkeypatch):
    def load():
        raise ImportError("no module named moths")

    monkeypatch.setattr(add_ons, "entry_points", lambda group: [SimpleNamespace(name="moths", load=load)])
    (tmp_path / "mine.yaml").write_text("id: mine\nname: Mine\nversion: 1\ncredit: Us\nlicence: MIT\n")
    installed = add_ons.AddOns(tmp_path)
    assert (list(installed.packs), len(installed.problems)) == (["mine"], 1)
