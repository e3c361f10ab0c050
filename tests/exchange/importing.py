"""Imports into a table in memory, as the pages and the command do."""

import io
import zipfile
from pathlib import Path

import highdie
from highdie.engine.state import GM_SEAT, Seat
from highdie.exchange.exporting import ExportSource, export
from highdie.exchange.files import File
from highdie.exchange.importing import FilesByFormat, plan_import


def files_of(*contents):
    return [
        each if isinstance(each, File) else File(f"file-{number}", each.encode() if isinstance(each, str) else each)
        for number, each in enumerate(contents, 1)
    ]


def bring(*contents, table=None, seat=None):
    """Gives the table and the import's report."""
    table = table or highdie.Table()
    plan = plan_import(FilesByFormat(files_of(*contents)), table.ledger, Seat(seat, seat) if seat else GM_SEAT)
    table.step(plan.step(), seat)
    return table, plan.report.view(table.wording(seat))


def zipped(members):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in members.items():
            archive.writestr(name, content)
    return data.getvalue()


def fixture(name):
    return (Path(__file__).parent / "files" / name).read_text(encoding="utf-8")


def exported(table, to, sheet=None, seat=None):
    """The bytes of a download."""
    play = table.ledger.play(Seat(seat, seat) if seat else GM_SEAT)
    log = table.ledger.log
    entries = log.stored if to == "table" else log.oldest_first
    return export(ExportSource(play, "Test", [GM_SEAT], entries), to, sheet).encoded()
