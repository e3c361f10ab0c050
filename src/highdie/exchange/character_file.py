"""Reads and writes one character of any game, with the portrait, the clocks and the homebrew that their sheet names."""

from collections.abc import Sequence

from msgspec import to_builtins

from highdie import catalog
from highdie.engine.common.own_packs import KindId
from highdie.engine.data.parsing import marked_in, parse
from highdie.engine.data.paths import Path, strings_in
from highdie.engine.pictures import Picture
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Id, Name, Record, Text
from highdie.engine.state import ANY_PLAYER
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import msg
from highdie.exchange.files import File
from highdie.exchange.formats import Format
from highdie.exchange.intake import Intake
from highdie.exchange.own_files import heading, kind_of
from highdie.exchange.renaming import Renaming
from highdie.exchange.table_file import TABLE, VIEW

KIND = "character"


class _HomebrewEntry(Record, frozen=True, kw_only=True):
    kind: Id
    id: Id
    entry: dict[str, object]
    words: dict[Id, Text]


class _Contents(Record, frozen=True, kw_only=True):
    highdie: str
    version: int
    game: Name
    character: dict[str, object]
    clocks: dict[Id, dict[str, object]] = {}
    homebrew: tuple[_HomebrewEntry, ...] = ()
    """Each entry comes after those that it names."""
    pictures: tuple[Picture, ...] = ()


def recognises(file: File) -> bool:
    kind = kind_of(file)
    if kind == TABLE:
        raise file.problem(msg("this is a whole table. The host imports it by itself, from the home page."))
    if kind == VIEW:
        raise file.problem(msg("this is one player's view of a table. Only the {gm}'s export can be imported."))
    return kind == KIND


def write(play: AnyPlay, owners: Sequence[Path]) -> dict[str, object]:
    """Writes a character's file.

    The file is for handing to the character's player, so even the GM's holds no secret clock.
    """
    sight, kept = SeatView(play, ANY_PLAYER), marked_in(play.rules.part_types["characters"], "kept")
    sheet = {name: value for name, value in sight.stored(owners[0]).items() if name not in kept}
    named = dict.fromkeys(strings_in(sheet))
    clocks = {id: sight.stored(("clocks", id)) for id in sight.known("clocks") or () if id in named}
    # A clock's ties to other sheets stay behind with those sheets.
    clocks = {id: {name: clock[name] for name in ("name", "size", "filled")} for id, clock in clocks.items()}
    homebrew: dict[tuple[str, str], object] = {}
    _gather(play, sheet, homebrew)
    _gather(play, _reserved_for(play, {*named, *(id for _, id in homebrew)}), homebrew)
    return heading(KIND, play.rules.game.id) | {"character": sheet, "clocks": clocks, "homebrew": [*homebrew.values()]}


def read(files: Sequence[File], intake: Intake) -> None:
    for file in files:
        with file.blamed():
            _read(parse(file.mapping, _Contents), intake)


def _read(contents: _Contents, intake: Intake) -> None:
    rules = intake.play.rules
    intake.need_game(catalog.game_named(contents.game))
    owner = intake.place("characters", parse(contents.character.get("name", ""), Name))
    renaming, arrived = Renaming(rules.ids["kinds"]), list[tuple[_HomebrewEntry, str]]()
    for id, clock in contents.clocks.items():
        renaming.add("clocks", id, intake.add_clock(owner, parse(clock, rules.part_types["clocks"])))
    for each in contents.homebrew:
        arrived.append((each, _take(each, renaming, intake, owner)))
        renaming.add(each.kind, each.id, arrived[-1][1])
    given = renaming.sheet(contents.character, rules.part_types["characters"])
    portrait = next((each for each in contents.pictures if each.id == given.get("portrait")), None)
    given["portrait"] = portrait and intake.picture(portrait)
    kept = marked_in(rules.part_types["characters"], "kept")
    sheet = parse({name: value for name, value in given.items() if name not in kept}, rules.part_types["characters"])
    intake.put(owner, sheet)
    for kind in rules.ids["kinds"]:
        held = getattr(sheet, kind, None)
        if isinstance(held, tuple) and any(hasattr(each, "mode") for each in getattr(rules.content, kind).values()):
            for id in filter(lambda each: isinstance(each, str), held):
                intake.hold(owner, kind, intake.called(kind, id), id=intake.match(kind, id))
    for each, id in arrived:
        if each.words.get("text") and not intake.match(each.kind, id):
            intake.note(owner, id, each.words["text"])


def _take(brewed: _HomebrewEntry, renaming: Renaming, intake: Intake, owner: Path) -> str:
    """Gives what the sheet stores for an entry. One with rules that differ from the table's never passes for it."""
    kind = parse(brewed.kind, KindId, intake.play.rules.ids.get)
    words = {"name": brewed.id} | brewed.words
    data = renaming.entry(brewed.entry, intake.kinds[kind])
    if not (known := intake.match(kind, words["name"])):
        # Formulas read a track or a list by its id, so that is kept where it is free.
        same = kind in ("tracks", "lists") and not intake.match(kind, brewed.id)
        return intake.define(kind, words, data, brewed.id if same else None) or words["name"]
    theirs, texts = parse(data, intake.kinds[kind]), intake.play.rules.texts.get(kind, {})
    for id in filter(None, (intake.match(kind, brewed.id), known)):
        if intake.entry(kind, id) == theirs and words.get("text", "") in ("", texts.get(id, {}).get("text", "")):
            return id
    # The rules name some entries by id, such as an action, so only one that carries its own rules is copied.
    own = intake.define(kind, words, data) if hasattr(theirs, "modifiers") else None
    intake.warn_of_difference(owner, words["name"], words.get("text", ""), copied=bool(own))
    return own or known


def _reserved_for(play: AnyPlay, held: set[str]) -> list[str]:
    """Gives the table's own tracks, lists and moves that are `for` one of some entries."""
    entries = (
        each for pack in play.state.own_packs.values() for kind in pack.content.values() for each in kind.items()
    )
    return [id for id, entry in entries if isinstance(entry, dict) and not held.isdisjoint(entry.get("for", ()))]


def _gather(play: AnyPlay, data: object, found: dict[tuple[str, str], object]) -> None:
    named = set(strings_in(data))
    for pack in play.state.own_packs.values():
        for kind, entries in pack.content.items():
            for id in [id for id in entries if id in named and id in play.rules.ids.get(kind, ())]:
                if (kind, id) not in found:
                    entry, found[kind, id] = to_builtins(getattr(play.content, kind)[id]), None
                    _gather(play, entry, found)
                    del found[kind, id]
                    words = dict(play.rules.texts.get(kind, {}).get(id, {}))
                    found[kind, id] = {"kind": kind, "id": id, "entry": entry, "words": words}


CHARACTER_FILE = Format(
    id="highdie",
    name=msg("highdie character"),
    game="",
    recognises=recognises,
    read=read,
    write=write,
    parts=("characters",),
    carries_pictures=True,
)
FORMATS = (CHARACTER_FILE,)
