"""Reads files into a plan for an import. Nothing is written until the plan's step is played."""

from collections.abc import Iterable, Iterator, Sequence

from highdie import catalog
from highdie.engine.common.importing import PLAYERS_BRING, take_in_pack
from highdie.engine.data.pack import Pack
from highdie.engine.data.parsing import parse
from highdie.engine.data.paths import Path, value_at
from highdie.engine.errors import Forbidden, Malformed
from highdie.engine.play import AnyPlay
from highdie.engine.runtime.ledger import Ledger
from highdie.engine.schema import replace
from highdie.engine.state import Origin, Seat
from highdie.engine.visibility.pictures import pictures_in
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import msg, said
from highdie.exchange import unknown_formats
from highdie.exchange.every_module import with_every_module
from highdie.exchange.files import File
from highdie.exchange.fitting import lay_out, write_notes
from highdie.exchange.formats import Format, format_of, formats
from highdie.exchange.import_plan import EntryMapping, ImportedSheet, ImportPlan, Report
from highdie.exchange.intake import Intake, name_of
from highdie.exchange.picture_files import PictureFiles
from highdie.exchange.unpacking import check_readable, listing


class FilesByFormat:
    """Sorts files by their format, and refuses any file that is of none."""

    def __init__(self, files: Iterable[File]) -> None:
        self.by_format: dict[Format, list[File]] = {}
        # The order in which files are chosen decides nothing.
        rest = sorted(listing(files), key=lambda file: (file.archive, file.name))
        self.picture_files = PictureFiles(rest)
        for each in formats().values():
            if each.select_files and (selected := dict.fromkeys(each.select_files(rest))):
                self.by_format[each] = list(selected)
                rest = [file for file in rest if file not in selected]
        check_readable([file for file in rest if not file.is_media])
        self.skipped: list[File] = []
        for file in rest:
            format = None if file.is_media else format_of(file)
            (self.by_format.setdefault(format, []) if format else self.skipped).append(file)
        opened = {file.archive for files in self.by_format.values() for file in files if file.archive}
        if lost := [file for file in self.skipped if file.archive not in opened]:
            together = [file for file in lost if file is lost[0] or "" != file.archive == lost[0].archive]
            raise unknown_formats.refusal(together, [each.name for each in formats().values()])
        if not self.by_format:
            raise Malformed(msg("There is no file to import."))

    @property
    def game(self) -> str:
        format, files = next(iter(self.by_format.items()))
        return format.game or str(files[0].mapping.get("game"))


def plan_import(files: FilesByFormat, ledger: Ledger, seat: Seat, *, preview: bool = False) -> ImportPlan:
    """Works out what a seat's import would bring to a table, and tries it, so that the table will take it.

    A `preview` counts another tool's pictures and leaves them out, since converting them is slow.
    """
    files.picture_files.begin(converting=not preview)
    with ledger.worded(seat):
        intake = Intake(with_every_module(ledger.play(seat)), files.picture_files)
        for format, its_files in files.by_format.items():
            with its_files[0].blamed():
                intake.need_game(catalog.game_named(format.game or ledger.rules.game.id))
            format.read(its_files, intake)
        if not seat.is_gm:
            _leave_out_what_is_the_gms(intake)
        plan = _make_plan(intake, with_every_module(ledger.play(seat)), files)
        ledger.propose(plan.step(), seat, 0)
        return plan


def _leave_out_what_is_the_gms(intake: Intake) -> None:
    if not any(owner[0] == "characters" for owner in intake.sheets):
        raise Forbidden(msg("A player can import their own character. Ask the {gm} to import the rest."))
    gone = {owner for owner in intake.sheets if owner[0] not in PLAYERS_BRING}
    if names := tuple(name_of(intake.sheets.pop(owner)) or owner[0] for owner in sorted(gone)):
        intake.warn(msg("Only the {gm} can import these, so they are left out: {names}.", names=names))
    intake.held = [each for each in intake.held if each.owner not in gone]
    intake.leftovers = [each for each in intake.leftovers if each[0] not in gone]
    intake.documents = {owner: each for owner, each in intake.documents.items() if owner not in gone}


def _make_plan(intake: Intake, play: AnyPlay, files: FilesByFormat) -> ImportPlan:
    pack = parse(intake.pack, Pack) if intake.defined else None
    passed_over = tuple({said(each): each for each in intake.passed_over}.values())
    if not (intake.sheets or pack or intake.leftovers or intake.matched):
        if intake.warnings:
            raise Malformed(msg("There is nothing to import in these files. {why}", why=intake.warnings[0]))
        if passed_over:
            raise Malformed(msg("These files hold only what has no place here: {kinds}.", kinds=passed_over))
        raise Malformed(msg("There is nothing to import in these files."))
    if pack:
        take_in_pack(play, pack)
    lay_out(intake, play)
    write_notes(intake, play)
    changed = (part for part, _, _ in play.changed_parts() if part[0] != "own_packs")
    sheets = {part: value_at(play.state, part) for part in (*intake.sheets, *changed)}
    in_use = pictures_in(play.state)
    pictures = tuple(each for each in (*intake.pictures, *files.picture_files.pictures) if each.id in in_use)
    report = Report(
        formats=tuple(said(format.name) for format in files.by_format),
        arrivals=tuple(
            ImportedSheet(part[0], sheet.name, _exists(intake.play, part)) for part, sheet in sheets.items()
        ),
        homebrew={kind: tuple(names.values()) for kind, names in intake.defined.items()},
        abilities=tuple(_entry_mappings(intake, play)),
        notes=tuple(replace(each, owner=_name(play, owner)) for owner, each in intake.leftovers),
        warnings=(*intake.warnings, *files.picture_files.warnings()),
        skipped=tuple(file.name for file in files.skipped if file not in files.picture_files.taken),
        passed_over=passed_over,
        pictures=len(intake.pictures) + len(files.picture_files.taken),
    )
    return ImportPlan(sheets, pack, tuple(_origins(intake, play)), report, pictures, tuple(intake.withdrawn))


def _entry_mappings(intake: Intake, play: AnyPlay) -> Iterator[EntryMapping]:
    wording = SeatView(play).wording
    for owner, kind, name, id in dict.fromkeys(intake.held):
        entry = getattr(play.content, kind).get(id)
        automated = getattr(entry, "mode", "text") != "text"
        yield EntryMapping(_name(play, owner), kind, name, wording.term(kind, id) if id else name, automated)


def _origins(intake: Intake, play: AnyPlay) -> Iterator[Origin]:
    for owner, (format, document) in intake.documents.items():
        draft = formats()[format].baseline
        origin = Origin(sheet=".".join(owner), format=format, document=document)
        # One sheet's baseline may name another by the id in its document.
        play.put("origins", origin.id, value=origin)
        yield replace(origin, baseline=draft(play, owner, document)) if draft else origin


def _exists(play: AnyPlay, part: Sequence[str]) -> bool:
    old = value_at(play.state, tuple(part))
    return bool(old) and (len(part) > 1 or old != type(old)())


def _name(play: AnyPlay, owner: Path) -> str:
    return name_of(value_at(play.state, owner)) if owner else ""
