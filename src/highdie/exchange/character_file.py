"""One character of any game, with the portrait, the clocks and the homebrew that their sheet names."""

from collections.abc import Mapping, Sequence

from msgspec import to_builtins

from highdie import catalog
from highdie.engine.common.own_packs import KindId
from highdie.engine.data.parsing import marked_in, parse
from highdie.engine.data.paths import Path, strings_in
from highdie.engine.pictures import Picture
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Id, Json, Name, Record, Text
from highdie.engine.state import ANY_PLAYER
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import msg
from highdie.exchange.files import File
from highdie.exchange.formats import Format
from highdie.exchange.intake import Intake
from highdie.exchange.own_files import heading, kind_of
from highdie.exchange.table_file import TABLE, VIEW

KIND = "character"


class _Brewed(Record, frozen=True, kw_only=True):
    kind: Id
    id: Id
    entry: dict[str, Json]
    words: dict[Id, Text]


class _Contents(Record, frozen=True, kw_only=True):
    highdie: str
    version: int
    game: Name
    character: dict[str, Json]
    clocks: dict[Id, dict[str, Json]] = {}
    homebrew: tuple[_Brewed, ...] = ()
    """Each comes after those that it names."""
    pictures: tuple[Picture, ...] = ()


def recognises(file: File) -> bool:
    kind = kind_of(file)
    if kind == TABLE:
        raise file.problem(msg("this is a whole table. The host imports it by itself, from the home page."))
    if kind == VIEW:
        raise file.problem(msg("this is one player's view of a table. Only the {gm}'s export can be imported."))
    return kind == KIND


def write(play: AnyPlay, owners: Sequence[Path]) -> Json:
    """The file is for handing to the character's player, so even the GM's holds no secret clock."""
    sight, kept = SeatView(play, ANY_PLAYER), marked_in(play.rules.part_types["characters"], "kept")
    sheet = {name: value for name, value in sight.stored(owners[0]).items() if name not in kept}
    named = dict.fromkeys(strings_in(sheet))
    clocks = {id: sight.stored(("clocks", id)) for id in sight.known("clocks") or () if id in named}
    # A clock's ties to other sheets stay behind with those sheets.
    clocks = {id: {name: clock[name] for name in ("name", "size", "filled")} for id, clock in clocks.items()}
    homebrew: dict[tuple[str, str], Json] = {}
    _gather(play, sheet, homebrew)
    return heading(KIND, play.rules.game.id) | {"character": sheet, "clocks": clocks, "homebrew": [*homebrew.values()]}


def read(files: Sequence[File], intake: Intake) -> None:
    for file in files:
        with file.blamed():
            _read(parse(file.mapping, _Contents), intake)


def _read(contents: _Contents, intake: Intake) -> None:
    rules = intake.play.rules
    intake.need_game(catalog.game_named(contents.game))
    owner = intake.place("characters", parse(contents.character.get("name", ""), Name))
    ids = {id: intake.add_clock(owner, parse(each, rules.part_types["clocks"])) for id, each in contents.clocks.items()}
    for each in contents.homebrew:
        kind = parse(each.kind, KindId, rules.ids.get)
        words = {"name": each.id} | each.words
        found = intake.match(kind, words["name"]) or intake.define(kind, words, _renamed(each.entry, ids))
        ids[each.id] = found or words["name"]
    given = _renamed(contents.character, ids)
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
    for each in contents.homebrew:
        if each.words.get("text") and not intake.match(each.kind, ids[each.id]):
            intake.note(owner, ids[each.id], each.words["text"])


def _gather(play: AnyPlay, data: Json, found: dict[tuple[str, str], Json]) -> None:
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


def _renamed(data: Json, ids: Mapping[str, str]) -> Json:
    """The keys of a sheet or an entry are its fields, so only those further down can be ids."""

    def swap(each: Json) -> Json:
        if isinstance(each, dict):
            return {swap(key): swap(value) for key, value in each.items()}
        return list(map(swap, each)) if isinstance(each, list) else ids.get(each, each)

    return {name: swap(value) for name, value in data.items()}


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
