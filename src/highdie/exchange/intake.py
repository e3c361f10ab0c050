"""Collects what a format's reader finds. It knows the table that the files are bound for, and changes nothing there."""

import json
from collections.abc import Callable, Container, Mapping
from itertools import chain, count
from typing import NamedTuple, TypeVar

from msgspec import UNSET, to_builtins

from highdie.engine import limits
from highdie.engine.data.pack import ENGLISH, Pack, text_fields
from highdie.engine.data.parsing import convert
from highdie.engine.data.paths import Path, strings_in, value_at
from highdie.engine.errors import Malformed
from highdie.engine.game import Game
from highdie.engine.pictures import Picture
from highdie.engine.play import AnyPlay
from highdie.engine.runtime.performing import check_room
from highdie.engine.schema import Json, Sheet, replace
from highdie.engine.state import Clock
from highdie.engine.words import Word, Wording, msg
from highdie.exchange.images import brought_by, checked
from highdie.exchange.import_plan import Leftover
from highdie.exchange.names import Names, same_name, slug
from highdie.exchange.picture_files import PictureFiles
from highdie.packs.checking import kinds_of

PRIVATE_PACK = Pack(id="imported", name="Imported", version="1.0.0", credit="", licence="Private to this table")


T = TypeVar("T")


class HeldEntry(NamedTuple):
    """A sheet holds this ability, upgrade or claim. The id is empty for a write-in."""

    owner: Path
    kind: str
    name: str
    id: str


class Intake:
    """Collects the sheets, homebrew and notes of one import.

    An owner is a sheet's path, such as `("characters", id)` or `("crew",)`. The empty one is the table.
    """

    def __init__(self, play: AnyPlay, picture_files: PictureFiles | None = None) -> None:
        self.play, self.picture_files = play, PictureFiles(()) if picture_files is None else picture_files
        self.matched = False
        """Says whether the files hold an entry that the table has, and so are not empty even if they add nothing."""
        self.passed_over: list[Word] = []
        self.withdrawn: dict[str, None] = {}
        self.sheets: dict[Path, Sheet] = {}
        self.extended: dict[Path, dict[str, object]] = {}
        self.held: list[HeldEntry] = []
        self.leftovers: list[tuple[Path, Leftover]] = []
        self.warnings: list[Word] = []
        self.defined: dict[str, dict[str, str]] = {}
        self.documents: dict[Path, tuple[str, object]] = {}
        self.pictures: list[Picture] = []
        kept = play.state.own_packs.get(PRIVATE_PACK.id, PRIVATE_PACK)
        self.pack: dict[str, Json] = to_builtins(kept)
        content: type = type(play.content)
        self.kinds = kinds_of(content)
        self._names = Names(play.rules)
        self._entry_ids = {id for kind in play.rules.ids["kinds"] for id in play.rules.ids[kind]}
        self._counts: dict[str, int] = {}

    def need_game(self, game: Game) -> None:
        if game is not (played := self.play.rules.game):
            raise Malformed(msg("this is for {game}, and the table plays {played}", game=game.name, played=played.name))

    # Sheets

    def reserve(self, part: str, name: str) -> Path:
        """Reserves a path for a new sheet in a collection.

        The id of one that could be secret does not show its name.
        """
        self._counts[part] = self._counts.get(part, 0) + 1
        check_room(part, self._counts[part])
        kind, there = self.play.rules.part_types[part], getattr(self.play.state, part)
        base = "" if "secret" in kind.__struct_fields__ else slug(name)
        id = _free(base or self.play.fresh_id(part[0]), lambda id: id in there or (part, id) in self.sheets)
        self.sheets[part, id] = kind()
        return part, id

    def find(self, part: str, name: str, among: Container[str] | None = None, **fields: object) -> Path | None:
        """Takes the place of the table's sheet with a name, and these fields, that this import has not written yet.

        A player can only add, and so finds none.
        """
        there = getattr(self.play.state, part) if self.play.seat.is_gm else {}
        for id, sheet in there.items():
            if (part, id) not in self.sheets and (among is None or id in among) and _is(sheet, name, fields):
                self.sheets[part, id] = sheet
                return part, id
        return None

    def place(self, part: str, name: str, among: Container[str] | None = None, **fields: object) -> Path:
        """Gives the path that `find` gives, or else a new one, so that a file that is imported again adds nothing."""
        return self.find(part, name, among, **fields) or self.reserve(part, name)

    def put(self, owner: Path, sheet: Sheet) -> None:
        """Sets the sheet at a path.

        Text that is too long, and a number that is off its track, are cut to fit later and kept as notes.
        """
        self.sheets[owner] = sheet

    def extend(self, owner: Path, **fields: object) -> None:
        """Gives a sheet fields that a variant adds, and that the reader's own type of sheet therefore lacks."""
        self.extended.setdefault(owner, {}).update(fields)

    def add(self, part: str, sheet: Sheet) -> str:
        owner = self.reserve(part, name_of(sheet))
        self.put(owner, sheet)
        return owner[1]

    def add_clock(self, owner: Path, clock: Clock) -> str:
        """Adds a clock that a sheet names. It takes the place of one of that name which the table's sheet has."""
        there = value_at(self.play.state, owner)
        place = self.place("clocks", clock.name, set(strings_in(to_builtins(there))) if there else ())
        self.put(place, replace(self.sheet(place, Clock), name=clock.name, size=clock.size, filled=clock.filled))
        return place[1]

    def named(self, part: str, name: str, **fields: object) -> Path | None:
        """Finds the sheet with a name and these fields, in this import or at the table, to avoid adding it twice."""
        there = {(part, id): sheet for id, sheet in getattr(self.play.state, part, {}).items()}
        sheets = (self.sheets | there | self.sheets).items()
        return next((path for path, sheet in sheets if path[0] == part and _is(sheet, name, fields)), None)

    def sheet(self, owner: Path, type: type[T] = object) -> T:  # type: ignore[assignment]
        """Gives a sheet as it stands in this import, or else at the table. It must be of `type`."""
        sheet = self.sheets[owner] if owner in self.sheets else value_at(self.play.state, owner)
        assert isinstance(sheet, type)
        return sheet

    def picture(self, picture: Picture) -> str:
        """Takes in a picture from one of highdie's own files, and gives the id that a sheet names it by here."""
        self.pictures.append(brought_by(self.play.seat, checked(picture)))
        return self.pictures[-1].id

    def image(self, link: str) -> str | None:
        """Gives the id of the picture that another tool's file names by its path, if it came with the files."""
        return self.picture_files.take(link, self.play.seat)

    # Content

    def match(self, kind: str, name: str) -> str | None:
        """Gives the id of the entry that a name means: one of the table's packs, or one defined in this import."""
        if kind not in self.kinds:
            return None
        defined = (id for id, each in self.defined.get(kind, {}).items() if id == name or same_name(each, name))
        found = self._names.match(kind, name) or next(defined, None)
        self.matched |= bool(found)
        return found

    def called(self, kind: str, id: str) -> str:
        return self.defined.get(kind, {}).get(id) or Wording(self.play.rules.texts).term(kind, id)

    def entry(self, kind: str, id: str, type: type[T] = object) -> T:  # type: ignore[assignment]
        """Gives an entry as it stands in this import, or else in the table's packs. It must be of `type`."""
        if id in self.defined.get(kind, {}):
            entry = convert(self.pack["content"][kind][id], self.kinds[kind])
        else:
            entry = getattr(self.play.content, kind)[id]
        assert isinstance(entry, type)
        return entry

    def listed(self, kind: str, name: str) -> str:
        """Gives the id that a name means, or else the name as a write-in."""
        return self.match(kind, name) or name.strip()

    def hold(self, owner: Path, kind: str, name: str, text: str = "", id: str | None = None) -> str:
        """Records for the report that a sheet has an ability, upgrade or claim, and gives what the sheet stores.

        That is `id`, or the entry that the name means, or else the name, and then `text` is kept as a note.
        """
        id = id or self.match(kind, name)
        if id is None and text:
            self.note(owner, name, text)
        self.held.append(HeldEntry(owner, kind, name, id or ""))
        return id or name.strip()

    def define(self, kind: str, words: Mapping[str, str], entry: object = None, id: str | None = None) -> str | None:
        """Puts an entry in the table's private pack and gives its id. Only the GM can, so a player gets None.

        `words` has its `name`, and any of `text` and the like. The same entry twice is kept once.
        With an `id` it replaces that entry, and keeps any of its words that are not given.
        """
        if not self.play.seat.is_gm or kind not in self.kinds:
            return None
        name = words["name"].strip()[: limits.NAME]
        said = {field: text[: limits.NOTE] for field, text in words.items() if text} | {"name": name}
        entries = self.pack["content"].setdefault(kind, {})
        texts = self.pack["text"].setdefault(ENGLISH, {}).setdefault(kind, {})
        entry = json.loads(json.dumps(to_builtins(entry or {})))  # A stored pack has lists for tuples.

        def taken(id: str) -> bool:
            return id in self._entry_ids and (entries.get(id, UNSET), texts.get(id)) != (entry, said)

        id = id or _free(slug(name) or kind, taken)
        entries[id], texts[id] = entry, text_fields(texts.get(id, {})) | said
        self._entry_ids.add(id)
        self.defined.setdefault(kind, {})[id] = name
        return id

    # The report

    def note(self, owner: Path, what: Word, text: object, *, secret: bool = False) -> None:
        """Keeps what has no place: in the sheet's `notes` or `secret_notes`, or else in a note of the table's."""
        self.leftovers.append((owner, Leftover("", what, str(text), secret)))

    def warn(self, warning: Word) -> None:
        self.warnings.append(warning)

    def warn_of_difference(self, owner: Path, name: str, text: str, *, copied: bool) -> None:
        """Says that a file's entry is not the table's of that name. Unless it was `copied`, its text is kept."""
        if copied:
            self.warn(msg("{name} is different in this file, so that version is added beside the table's.", name=name))
            return
        self.warn(msg("{name} is different in this file, and the table's version is used.", name=name))
        if text:
            self.note(owner, msg("{name}, at the former table", name=name), text)

    def pass_over(self, kind: Word) -> None:
        """Names a kind of thing that has no place here, for the report's one line of them."""
        self.passed_over.append(kind)

    def remembered(self, owner: Path, format: str) -> object:
        """Gives the document that a format keeps for a sheet, from this import or an earlier one, or else None."""
        origin = self.play.state.origins.get("-".join(owner))
        kept, document = self.documents.get(owner) or ((origin.format, origin.document) if origin else ("", None))
        return document if kept == format else None

    def remember(self, owner: Path, format: str, document: object) -> None:
        """Keeps a sheet's document with the table, for a format that writes it back with nothing lost."""
        self.documents[owner] = format, document


def name_of(sheet: object) -> str:
    """Gives a sheet's name, which is empty if it has none or there is no sheet."""
    return getattr(sheet, "name", "")


def _is(sheet: Sheet, name: str, fields: Mapping[str, object]) -> bool:
    same = same_name(name_of(sheet), name) or "" != name_of(sheet) == name
    return same and all(getattr(sheet, field) == value for field, value in fields.items())


def _free(base: str, taken: Callable[[str], bool]) -> str:
    return next(id for id in chain([base], (f"{base}-{number}" for number in count(2))) if not taken(id))
