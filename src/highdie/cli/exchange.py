"""`highdie import`, `highdie export` and `highdie convert`."""

import json
import time
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import click
import yaml
from msgspec import to_builtins

from highdie import catalog
from highdie.cli.output import print_json, say
from highdie.cli.storage import data_option, db_option, open_database
from highdie.engine.errors import Malformed, unknown
from highdie.engine.ledger import Turn
from highdie.engine.parsing import convert as typed
from highdie.engine.schema import Json
from highdie.engine.state import GM_SEAT
from highdie.engine.views import Sight
from highdie.engine.words import counted, msg
from highdie.exchange import exporting
from highdie.exchange.files import File, from_disk, unpacked
from highdie.exchange.importing import Sorted, read_parcel
from highdie.exchange.table_file import TABLE, Title, WholeTable, table_among

if TYPE_CHECKING:
    from sqlalchemy import Engine

_files = click.argument("files", metavar="FILE...", nargs=-1, required=True, type=click.Path(path_type=Path))
_json = click.option("--json", "as_json", is_flag=True, help="Print JSON, on one line.")
_yaml = click.option("--yaml", "as_yaml", is_flag=True, help="Print YAML.")


@click.command("import")
@_files
@click.option("--table", metavar="TABLE", help="The id or name of a table to import into. The default is a new one.")
@click.option("--name", help="What to call a new table.")
@click.option("--preview", is_flag=True, help="Say what would come in, and write nothing.")
@data_option
@db_option
@_json
def import_(
    files: Sequence[Path],
    table: str | None,
    name: str | None,
    preview: bool,
    data: Path | None,
    db: str | None,
    as_json: bool,
) -> None:
    """Import characters, a crew, factions or a whole table. The server may be running."""
    from highdie.store.tables import Stale, Tables

    given = from_disk(files)
    if table:
        database = open_database(data, db, create=False)
        id, into = _stored(database, table)
        whole, turn, report = _played(Sorted(given), into)
        try:
            if not preview:
                Tables(database).append(id, turn)
        except Stale:
            raise Malformed(msg("Someone made a move meanwhile, so nothing was imported. Try again.")) from None
    else:
        whole, report = _as_table(given)
        whole = whole._replace(name=typed(name, Title)) if name else whole
        id = "" if preview else Tables(open_database(data, db)).create(*whole).id
    if as_json:
        print_json({"table": id or None, "name": whole.name, "written": not preview, "report": report})
        return
    if report:
        _print_report(report)
    else:
        say(
            counted(
                "A whole table, with {n} entry in its log", "A whole table, with {n} entries in its log", len(whole.log)
            )
        )
    say(msg("Nothing was written.") if preview else msg("Imported into {name} ({id})", name=whole.name, id=id))


@click.command()
@click.argument("table")
@click.option("--to", default="highdie", metavar="highdie|ocf|markdown", help="The format. The default is highdie's.")
@click.option("--character", metavar="ID", help="Only this character.")
@click.option("--seat", default=GM_SEAT.id, metavar="SEAT", help="Only what this seat may see, by its id or name.")
@click.option("-o", "--output", type=click.Path(dir_okay=False, path_type=Path), help="A new file to write.")
@data_option
@db_option
@_json
@_yaml
def export(
    table: str,
    to: str,
    character: str | None,
    seat: str,
    output: Path | None,
    data: Path | None,
    db: str | None,
    as_json: bool,
    as_yaml: bool,
) -> None:
    """Export a table, by its id or name: whole, its sheets, or its journal and log."""
    _, whole = _stored(open_database(data, db, create=False), table)
    seats = {key: each for each in reversed(whole.seats) for key in (each.name, each.id)}
    if seat not in seats:
        raise unknown(msg("seat"), seat, seats)
    if character and to == exporting.JOURNAL:
        raise click.UsageError("The journal is the whole table's. Leave out --character.")
    source = exporting.Source(whole.ledger().play(seats[seat]), whole.name, whole.seats, lambda: whole.log)
    to = TABLE if to == "highdie" and not character else to
    text = _encoded(exporting.export(source, to, character and f"characters.{character}"), as_json, as_yaml)
    if output is None:
        click.echo(text, nl=False)
        return
    try:
        with output.open("xb") as file:
            file.write(text)
    except OSError as error:
        raise click.UsageError(f"Cannot write {output}: {error.strerror}.") from None


@click.command()
@_files
@click.option("--to", required=True, metavar="highdie|ocf", help="The format to print.")
@_json
@_yaml
def convert(files: Sequence[Path], to: str, as_json: bool, as_yaml: bool) -> None:
    """Print files in another format. No table is touched."""
    whole, report = _as_table(from_disk(files))
    play = whole.ledger().play(GM_SEAT)
    if to == "highdie":
        view, blank = Sight(play).view(), catalog.new_state(whole.game)
        sheets = {
            part: view[part] if part in play.rules.collections or _written(whole, blank, part) else None
            for part in view
            if part in play.rules.collections or part in play.rules.game.shared
        }
        content = {"game": whole.game, **sheets, "own_packs": to_builtins(whole.state.own_packs), "report": report}
        made = exporting.Export("", "", content)
    else:
        made = exporting.export(exporting.Source(play, whole.name, whole.seats, lambda: whole.log), to)
    click.echo(_encoded(made, as_json, as_yaml), nl=False)


def _written(whole: WholeTable, blank: object, part: str) -> bool:
    return part in whole.state.origins or bool(getattr(whole.state, part) != getattr(blank, part))


def _as_table(files: list[File]) -> tuple[WholeTable, Json]:
    """The table that the files hold, or else a new one with them imported, and the report of that."""
    if whole := table_among(unpacked(files)):
        return whole, None
    found = Sorted(files)
    seat = GM_SEAT._replace(name=catalog.game_named(found.game).gm)
    name = Path(files[0].name).stem.encode(errors="replace").decode().strip()[:60] or "Imported"
    whole, _, report = _played(found, WholeTable(name, found.game, catalog.new_state(found.game), seats=[seat]))
    return whole, report


def _played(files: Sorted, table: WholeTable) -> tuple[WholeTable, Turn, Json]:
    ledger, gm = table.ledger(), next(seat for seat in table.seats if seat.is_gm)
    parcel = read_parcel(files, ledger, gm)
    turn = ledger.propose(parcel.step(), gm, time.time())
    report = parcel.report.view(Sight(ledger.play(gm)).wording)
    return table._replace(state=turn.state, log=[*table.log, turn.entry]), turn, report


def _stored(database: "Engine", wanted: str) -> tuple[str, WholeTable]:
    from highdie.store.seats import Seats
    from highdie.store.tables import Tables

    tables = Tables(database)
    listings = [each for each in tables.listings() if not each.deleted]
    found = [each.id for each in listings if wanted.casefold() in (each.id, each.name.casefold())]
    if len(found) > 1:
        raise Malformed(msg("Several tables have that name. Give one of these ids: {ids}.", ids=tuple(found)))
    if not found or not (saved := tables.open(found[0])):
        raise unknown(msg("table"), wanted, [each.name for each in listings])
    id, name, game = saved.listing[:3]
    log = [*tables.newest_first(id, saved.listing.seq + 1)][::-1]
    return id, WholeTable(name, game, saved.state, log, list(Seats(database).at(id).values()))


def _encoded(made: exporting.Export, as_json: bool, as_yaml: bool) -> bytes:
    if as_json:
        return (
            json.dumps({"markdown": made.content} if isinstance(made.content, str) else made.content) + "\n"
        ).encode()
    if as_yaml and not isinstance(made.content, str):
        return yaml.safe_dump(json.loads(made.encoded()), allow_unicode=True, sort_keys=False).encode()
    return made.encoded()


def _print_report(report: Json) -> None:
    say(msg("Read as: {formats}", formats=tuple(report["formats"])))
    for each in report["arrivals"]:
        name = each["name"] or msg("No name yet")
        line = msg("  {part}: {name}", part=each["part"], name=name)
        say(msg("{line} (replaces the one here)", line=line) if each["replaces"] else line)
    for kind, names in report["homebrew"].items():
        say(msg("  Homebrew {kind}: {names}", kind=kind, names=tuple(names)))
    for each in report["abilities"]:
        name = each["name"] if each["name"] == each["becomes"] else f"{each['name']} → {each['becomes']}"
        say(msg("  Automated: {name}", name=name) if each["automated"] else msg("  Stays text: {name}", name=name))
    for each in report["notes"]:
        say(msg("  Kept as a note: {what}: {text}", what=each["what"], text=" ".join(each["text"].split())[:200]))
    for warning in report["warnings"]:
        say(msg("  Mind: {warning}", warning=warning))
    if skipped := report["skipped"]:
        say(counted("  {n} file was passed over", "  {n} files were passed over", len(skipped)))
