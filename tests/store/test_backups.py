import json
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest

from highdie import Malformed
from highdie.cli import main
from highdie.store import database
from highdie.store.backups import KEEP_DAYS, KEEP_LATEST, Reason
from highdie.store.database import backups_of, connect
from highdie.store.tables import Tables
from tests.store.filling import add_table


def names(engine):
    return sorted(each.name for each in Tables(engine).listings())


def run(capsys, *args):
    with pytest.raises(SystemExit) as stopped:
        main([str(each) for each in args])
    return stopped.value.code, *capsys.readouterr()


def test_a_restore_puts_the_tables_back_and_can_itself_be_taken_back(engine, tmp_path, capsys):
    saved = json.loads(run(capsys, "backup", "--data", tmp_path, "--json")[1])["backup"]
    add_table(engine, "Second")
    before = json.loads(run(capsys, "restore", saved, "--data", tmp_path, "--json")[1])["before"]
    assert names(engine) == ["First"]
    run(capsys, "restore", before, "--data", tmp_path)
    assert names(engine) == ["First", "Second"]


@pytest.mark.parametrize("content", [b"not a database" * 100, b"", "cut"])
def test_a_bad_backup_is_refused_and_changes_nothing(engine, tmp_path, capsys, content):
    bad = backups_of(engine).make(Reason.BY_HAND, tmp_path / "bad")
    bad.write_bytes(bad.read_bytes()[:10_000] if content == "cut" else content)
    status, _, error = run(capsys, "restore", bad, "--data", tmp_path)
    assert (status, len(error.splitlines()), names(engine)) == (2, 1, ["First"])
    assert str(bad) in error


def test_a_backup_overwrites_nothing_and_needs_tables(engine, tmp_path, capsys):
    assert run(capsys, "backup", engine.url.database, "--data", tmp_path)[0] == 2
    assert run(capsys, "backup", "--data", tmp_path / "typo")[0] == 2
    assert not (tmp_path / "typo").exists()


def test_a_database_from_a_newer_release_is_refused_untouched(engine, tmp_path):
    newer = backups_of(engine).make(Reason.BY_HAND, tmp_path / "newer")
    with closing(sqlite3.connect(newer)) as raw, raw:
        raw.execute("UPDATE alembic_version SET version_num = '999'")
    before = newer.read_bytes()
    for attempt in (lambda: connect(f"sqlite:///{newer}"), lambda: database.restore(engine, newer)):
        with pytest.raises(Malformed, match="newer highdie"):
            attempt()
    assert (newer.read_bytes(), names(engine)) == (before, ["First"])


def test_a_migration_is_preceded_by_a_backup(engine, tmp_path, monkeypatch):
    scripts = shutil.copytree(Path(database.__file__).parent / "migrations", tmp_path / "migrations")
    now = backups_of(engine).format_of(Path(engine.url.database))
    (scripts / "versions" / "next.py").write_text(
        f"from alembic import op\nrevision, down_revision = 'next', '{now}'\n"
        "def upgrade():\n    op.execute(\"UPDATE tables SET name = 'Migrated'\")\n"
    )
    monkeypatch.setattr(database, "MIGRATIONS", str(scripts))
    assert names(connect(engine.url)) == ["Migrated"]
    (backup,) = backups_of(engine).listed()
    assert (backup.reason, backups_of(engine).format_of(backup.file)) == (Reason.MIGRATION, now)


def test_rotation_keeps_the_latest_and_one_a_day_and_those_made_by_hand(engine):
    backups, start = backups_of(engine), datetime(2020, 1, 1, tzinfo=UTC)
    backups.folder.mkdir()
    for hours in range(0, 24 * 30, 6):
        (backups.folder / f"highdie_{start + timedelta(hours=hours):%Y%m%d-%H%M%S.%f}_automatic.sqlite3").touch()
    (backups.folder / "highdie_20190101-000000.000000_by-hand.sqlite3").touch()
    backups.rotate(played=0)
    days = [each.made.date() for each in backups.listed() if each.reason is Reason.AUTOMATIC]
    assert (len(set(days)), len(days)) == (KEEP_DAYS, KEEP_LATEST + KEEP_DAYS - KEEP_LATEST // 4)
    assert backups.listed()[-1].reason is Reason.BY_HAND

    played = datetime.now(UTC).timestamp()
    backups.rotate(played)
    newest = backups.listed()[0]
    backups.rotate(played)
    assert backups.listed()[0] == newest
    assert names(connect(f"sqlite:///{newest.file}")) == ["First"]
