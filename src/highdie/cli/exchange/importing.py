"""`highdie import` reads files into a table."""

from collections.abc import Sequence
from pathlib import Path

import click

from highdie.cli.arguments import files_argument, json_option
from highdie.cli.exchange.tables import as_table, played, stored
from highdie.cli.output import print_json, say
from highdie.cli.storage import data_option, db_option, open_database
from highdie.engine.data.parsing import convert as typed
from highdie.engine.errors import Malformed
from highdie.engine.state import GM_SEAT
from highdie.engine.visibility.pictures import pictures_in
from highdie.engine.words import counted, msg
from highdie.exchange.import_plan import Report
from highdie.exchange.importing import FilesByFormat
from highdie.exchange.table_file import Title
from highdie.exchange.unpacking import from_disk


@click.command("import")
@files_argument
@click.option("--table", metavar="TABLE", help="The id or name of a table to import into. The default is a new one.")
@click.option("--name", help="What to call a new table.")
@click.option("--preview", is_flag=True, help="Say what would come in, and write nothing.")
@data_option
@db_option
@json_option
def import_(
    files: Sequence[Path],
    table: str | None,
    name: str | None,
    preview: bool,
    data: Path | None,
    db: str | None,
    as_json: bool,
) -> None:
    """Import characters, a crew, factions, a Foundry world or a whole table, from files, zips or folders.

    The server may be running.
    """
    from highdie.store.pictures import Pictures
    from highdie.store.tables import Stale, Tables

    given = from_disk(files)
    report: dict[str, object] | None
    if table:
        database = open_database(data, db, create=False)
        id, into = stored(database, table)
        whole, turn, report = played(FilesByFormat(given), into)
        try:
            if not preview:
                for picture in whole.pictures[len(into.pictures) :]:
                    Pictures(database, id).add(picture, GM_SEAT, pictures_in(whole.state), len(into.log))
                Tables(database).append(id, turn)
        except Stale:
            raise Malformed(msg("Someone made a move meanwhile, so nothing was imported. Try again.")) from None
    else:
        whole, report = as_table(given)
        whole = whole._replace(name=typed(name, Title)) if name else whole
        id = "" if preview else Tables(open_database(data, db)).create(*whole).id
    if as_json:
        print_json({"table": id or None, "name": whole.name, "written": not preview, "report": report})
        return
    if report:
        _print_report(typed(report, Report))
    else:
        say(
            counted(
                "A whole table, with {n} entry in its log", "A whole table, with {n} entries in its log", len(whole.log)
            )
        )
    say(msg("Nothing was written.") if preview else msg("Imported into {name} ({id})", name=whole.name, id=id))


def _print_report(report: Report) -> None:
    say(msg("Read as: {formats}", formats=report.formats))
    for each in report.arrivals:
        name = each.name or msg("No name yet")
        line = msg("  {part}: {name}", part=each.part, name=name)
        say(msg("{line} (replaces the one here)", line=line) if each.replaces else line)
    for kind, names in report.homebrew.items():
        say(msg("  Homebrew {kind}: {names}", kind=kind, names=names))
    for entry in report.abilities:
        name = entry.name if entry.name == entry.becomes else f"{entry.name} → {entry.becomes}"
        say(msg("  Automated: {name}", name=name) if entry.automated else msg("  Stays text: {name}", name=name))
    for note in report.notes:
        say(msg("  Kept as a note: {what}: {text}", what=note.what, text=" ".join(note.text.split())[:200]))
    for warning in report.warnings:
        say(msg("  Mind: {warning}", warning=warning))
    if report.pictures:
        say(counted("  {n} picture", "  {n} pictures", report.pictures))
    if report.passed_over:
        say(msg("  Passed over, since they have no place here: {kinds}.", kinds=report.passed_over))
    if report.skipped:
        say(counted("  {n} file was passed over", "  {n} files were passed over", len(report.skipped)))
