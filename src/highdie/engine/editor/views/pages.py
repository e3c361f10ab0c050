"""Builds the view models of the homebrew page and its dialogs, which list the kinds that the modules declare."""

from msgspec import to_builtins

from highdie.engine.common.own_packs import own_flaws
from highdie.engine.data.pack import HOMEBREW
from highdie.engine.data.parsing import convert
from highdie.engine.editor.brewing import HomebrewKind, brew_form
from highdie.engine.editor.kinds import STARTS, named_slots
from highdie.engine.hooks import view_model
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Record
from highdie.engine.viewer import Viewer
from highdie.engine.words import Term, Word, msg


class Shelf(Record, frozen=True):
    kind: str
    heading: Word
    new: Word
    ids: list[str]
    starts: list[tuple[str, Word]] = []
    """Each opens a new entry that is partly filled in."""
    standing: list[tuple[str, Word]] = []
    """The GM can change these entries of the game's own."""
    extensible: bool = True
    worded: bool = False
    described: bool = True


class Shelves(Record, frozen=True):
    groups: list[tuple[Word, list[Shelf]]]
    written_in: list[tuple[str, str]]
    """These entries have no form of their own. Each has its kind and its id."""
    exportable: bool
    dice: bool
    """The game's dice can be changed."""
    switches: bool
    """The game has modules to turn off."""


def _own(play: AnyPlay) -> dict[str, list[str]]:
    """Gives the ids of the homebrew's entries that count at this table, by kind."""
    pack = play.state.own_packs.get(HOMEBREW)
    content = pack.content if pack else {}
    return {kind: [id for id in ids if id in play.rules.ids.get(kind, ())] for kind, ids in content.items()}


@view_model("pages/homebrew.html")
def homebrew_page(play: AnyPlay, viewer: Viewer) -> Shelves:
    if not viewer.gm:
        viewer.go("start")
    kinds, own = play.rules.each(HomebrewKind), _own(play)
    groups: dict[str, tuple[Word, list[Shelf]]] = {}
    for id, kind in kinds.items():
        shelves = groups.setdefault(repr(kind.group), (kind.group, []))[1]
        starts = [(key, each.new) for key, each in STARTS.items() if each.kind == id]
        slots = named_slots(play, id)
        standing = slots or {each: Term(id, each) for each in play.rules.ids[id] if kind.listed}
        ids = [] if standing else own.get(id, [])
        listed = list(standing.items())
        shelves.append(
            Shelf(id, kind.heading, kind.new, ids, starts, listed, slots is None, kind.worded, kind.described)
        )
    written_in = [(kind, id) for kind, ids in own.items() if kind not in kinds for id in ids]
    exportable, dice = bool(own or play.state.options), "die_sides" in play.rules.ids["options"]
    return Shelves(list(groups.values()), written_in, exportable, dice, bool(play.rules.installed.modules))


class Flaws(Record, frozen=True):
    problems: list[tuple[Word, Word]]
    """Each has the name of its entry."""


@view_model("homebrew/flaws.html", slot="pack-flaws")
def pack_flaws(play: AnyPlay) -> Flaws | None:
    """Tells the GM of the rules that today's checks would refuse. A table still opens with them."""
    flaws = own_flaws(play) if play.seat.is_gm else []
    return Flaws([(Term(*map(str, each.place[:2])), each.problem) for each in flaws]) if flaws else None


@view_model("dialogs/brew_from.html")
def entries_to_copy(play: AnyPlay, kind: str = "") -> Shelf | None:
    known = play.rules.each(HomebrewKind).get(kind)
    return Shelf(kind, known.heading, known.new, list(play.rules.ids[kind])) if known and play.seat.is_gm else None


class EntryForm(Record, frozen=True):
    kind: str
    id: str | None
    title: Word
    name: Word
    p: dict[str, object]
    """This is all that the form holds. Its `words` and `entry` are also given apart."""
    words: dict[str, object]
    entry: dict[str, object]
    removable: bool
    named: bool
    kept: dict[str, object]
    """The form's fields are laid over this, so that what it does not show is not lost."""


@view_model("dialogs/brew.html")
def entry_form(
    play: AnyPlay, kind: str = "", id: str = "", like: str = "", start: str = "", form: dict[str, object] | None = None
) -> EntryForm | None:
    """Opens a new entry, the one with an `id`, or a copy `like` another. `form` is what it holds now."""
    known, source = play.rules.each(HomebrewKind).get(kind), id or like
    slots, begun = named_slots(play, kind), STARTS.get(start)
    if not (known and play.seat.is_gm) or ((source or slots) and source not in (slots or play.rules.ids[kind])):
        return None
    first = to_builtins(brew_form(play, kind, source) if source else begun.form(play) if begun else {})
    p = dict(form or first)
    words, entry = (convert(p.get(part) or {}, dict[str, object]) for part in ("words", "entry"))
    name = str(words.get("name") or "")
    return EntryForm(
        kind=kind,
        id=id or None,
        title=slots[id] if slots else Term(kind, id) if id else (begun or known).new,
        name=msg("{name} (copy)", name=name) if like and not form else name,
        p=p,
        words=words,
        entry=entry,
        removable=id in _own(play).get(kind, ()),
        named=not slots,
        kept={part: first[part] for part in ("words", "entry") if part in first},
    )
