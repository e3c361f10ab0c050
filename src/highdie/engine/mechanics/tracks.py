"""Makes the sheets and tracks that a table's packs declare, and the moves that keep them."""

from collections.abc import Callable, Iterator
from functools import partial
from typing import Annotated, Any

from msgspec import UNSET

from highdie.engine.assembly.rules import Rules
from highdie.engine.common.clocks import Added
from highdie.engine.common.corrections import check_may_write
from highdie.engine.data.paths import Path, value_at
from highdie.engine.errors import unknown
from highdie.engine.game import Corrected, Derived
from highdie.engine.hooks import Ids, Unneeded, Wrap
from highdie.engine.mechanics.names import Holder, NamedValue, SheetKind, is_secret, kind_at, links_of, title
from highdie.engine.mechanics.scope import IT, ME, Scope
from highdie.engine.mechanics.sheets import PACK_SHEET, SHEETS
from highdie.engine.mechanics.steps import given_start
from highdie.engine.mechanics.vocabulary import CHARACTER, MECHANICS, TrackEntry
from highdie.engine.moves import ANYONE, move
from highdie.engine.play import AnyPlay, MoveFrame, id_taken
from highdie.engine.runtime.performing import after_move, furnish
from highdie.engine.schema import Id, Name, Number, Record, ref
from highdie.engine.tracks import Track
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import Term, msg

TrackId = Annotated[str, ref("tracks", "track")]
SheetKindId = Annotated[str, ref("sheet_kinds", "kind of sheet")]


class PackTrack(Track):
    """A pack declares this track. It is stored only once it has been changed, and stands at its start until then."""

    def __init__(self, id: str, entry: TrackEntry, kind: SheetKind) -> None:
        super().__init__(f"{kind.pattern}.tracks.{id}", Term("tracks", id), low=entry.least)
        self.id, self.entry, self.kind = id, entry, kind

    def length(self, play: Any, *keys: str) -> int:
        return max(self.low, self._scope(play, keys).value(self.entry.most))

    def value(self, play: Any, *keys: str) -> int:
        stored = value_at(play.state, self.path(*keys))
        marks: int = self.start(play, *keys) if stored is UNSET else stored
        return marks

    def set(self, play: AnyPlay, *keys: str, value: int) -> None:
        play.put(*self.path(*keys), value=value)

    def start(self, play: AnyPlay, *keys: str) -> int:
        given = given_start(play, self.kind.holder(*keys), self.id)
        return max(self.low, Scope(play, numbers_only=True).value(self.entry.start) if given is None else given)

    def _scope(self, play: AnyPlay, keys: Path) -> Scope:
        holder = self.kind.holder(*keys)
        return Scope(play, sheets={IT: holder, ME: holder} if self.kind.id == CHARACTER else {IT: holder})


class TrackMarked(Record, frozen=True, kw_only=True):
    value: int


@move(by=ANYONE)
def add_sheet(play: AnyPlay, kind: SheetKindId, name: Name, id: Id | None = None, secret: bool | None = None) -> Added:
    """Makes a sheet of a kind of which there are many."""
    entry = MECHANICS(play).sheets[kind]
    secret = entry.secret and play.seat.is_gm if secret is None else secret
    if secret:
        play.keep_secret()
    if id and id in play.rules.each(SheetKind) and not play.rules.each(SheetKind)[id].many:
        raise id_taken(id)
    sheet = PACK_SHEET.new(play, id).set(kind=kind, name=name.strip(), secret=secret)
    play.tell(msg("{name} enters the story", name=title(play, Holder(kind, sheet.path))), Term("sheets", kind))
    return Added(id=sheet.id)


@move(by=ANYONE)
def mark_track(play: AnyPlay, track: TrackId, sheet: Name | None = None, by: Number = 1) -> TrackMarked:
    """Marks one of the packs' tracks, or clears it if negative. Unlike `set`, an end sets off its triggers.

    `sheet` is the id of the character, faction or other sheet, where there are many of that kind.
    """
    holder = writable_sheet(play, MECHANICS(play).tracks[track].sheet, sheet)
    marked = play.rules.each(NamedValue)[f"{holder.kind}.{track}"].track
    assert marked
    play.frame.secret = is_secret(play, holder)
    play.mark(marked, *holder.keys, by=by)
    play.tell(msg("{name}: {track}", name=title(play, holder), track=marked.label))
    return TrackMarked(value=marked.value(play, *holder.keys))


def visible_sheet(play: AnyPlay, kind: str, id: str | None) -> Holder:
    """Gives a sheet of a kind. One that the seat cannot see is as unknown as one that never was."""
    kinds, hides = play.rules.each(SheetKind), SeatView(play).hides
    if kind not in kinds:
        raise unknown(msg("kind of sheet"), kind, kinds)
    visible = {
        each.sheet[-1]: each for each in kinds[kind].holders(play) if not hides(value_at(play.state, each.sheet))
    }
    if (id := id or ("" if kinds[kind].many else kinds[kind].holder().sheet[-1])) not in visible:
        raise unknown(kinds[kind].label, id, visible)
    return visible[id]


def writable_sheet(play: AnyPlay, kind: str, id: str | None) -> Holder:
    holder = visible_sheet(play, kind, id)
    check_may_write(play, (*holder.sheet, "tracks"))
    return holder


def pack_tracks(rules: Rules, kind: str) -> dict[str, PackTrack]:
    known = rules.each(SheetKind).get(kind)
    every = rules.tracks.get(known.part, ()) if known else ()
    return {each.id: each for each in every if isinstance(each, PackTrack) and each.kind is known}


def sheet_rules(rules: Rules) -> Iterator[object]:
    own = {id: each for id, each in MECHANICS(rules).sheets.items() if id not in rules.declared.each(SheetKind)}
    yield from (SheetKind(id, Term("sheets", id), SHEETS, each.many) for id, each in own.items())
    many = [id for id, each in own.items() if each.many]
    yield Ids("sheet_kinds", many)
    if not many:
        yield Unneeded(add_sheet)
    if single := {id: each.secret for id, each in own.items() if not each.many}:
        yield Wrap(furnish, partial(_furnish, single))


def is_marked(track: str, paid: object) -> bool:
    """Says whether paying with a track fills it. Unless its entry says how it is `paid`, only stress is filled."""
    return paid == "mark" if paid else track == "stress"


def track_rules(rules: Rules) -> Iterator[object]:
    kinds, entries = rules.each(SheetKind), MECHANICS(rules).tracks
    tracks = [PackTrack(id, each, kinds[each.sheet]) for id, each in entries.items() if each.sheet in kinds]
    for track in tracks:
        marked = is_marked(track.id, track.entry.paid)
        one = Term("tracks", track.id, "one") if "one" in rules.texts.get("tracks", {}).get(track.id, {}) else ""
        yield from (track, NamedValue(f"{track.kind.id}.{track.id}", track.label, track, marked=marked, one=one))
    for pattern in {each.kind.pattern for each in tracks}:
        yield Derived(f"{pattern}.tracks", partial(_shown, pattern.partition(".")[0]))
    for kind in {each.pattern: each for each in kinds.values()}.values():
        yield Corrected(f"{kind.pattern}.links.*", partial(_check_link, kind.part))
        if kind.id != CHARACTER:
            yield Corrected(f"{kind.pattern}.tracks.*", partial(_check_declared, kind.part))
    if not tracks:
        yield Unneeded(mark_track)
    if elastic := [each for each in tracks if isinstance(each.entry.most, str)]:
        yield Wrap(after_move, partial(_trim, elastic), order=90)


def _furnish(single: dict[str, bool], inner: Callable[..., None], play: AnyPlay) -> None:
    inner(play)
    for id, secret in single.items():
        if id not in PACK_SHEET.all(play):
            PACK_SHEET.new(play, id).set(secret=secret)


def _shown(part: str, play: AnyPlay, *keys: str) -> dict[str, int]:
    kind, stored = kind_at(play, (part, *keys)), value_at(play.state, (part, *keys, "tracks"))
    declared = pack_tracks(play.rules, kind.id) if kind else {}
    return {id: each.value(play, *keys) for id, each in declared.items()} | dict(stored)


def _trim(elastic: list[PackTrack], inner: Callable[..., None], play: AnyPlay, frame: MoveFrame) -> None:
    """Trims each track whose length follows another value to as many marks as still fit."""
    inner(play, frame)
    for track in elastic if not play.reverted else ():
        for holder in track.kind.holders(play):
            stored, length = value_at(play.state, track.path(*holder.keys)), track.length(play, *holder.keys)
            by_hand = frame.move.name in ("set", "edit") and stored != value_at(frame.before, track.path(*holder.keys))
            if track.value(play, *holder.keys) > length and not by_hand:
                track.set(play, *holder.keys, value=length)


def _check_declared(part: str, play: AnyPlay, *keys: str) -> None:
    kind = kind_at(play, (part, *keys[:-1]))
    if keys[-1] not in (declared := pack_tracks(play.rules, kind.id) if kind else {}):
        raise unknown(msg("track"), keys[-1], declared)


def _check_link(part: str, play: AnyPlay, *keys: str) -> None:
    kind = kind_at(play, (part, *keys[:-1]))
    if keys[-1] not in (links := links_of(play.rules, kind.id) if kind else {}):
        raise unknown(msg("link"), keys[-1], links)
    if target := value_at(play.state, (part, *keys[:-1], "links", keys[-1])):
        visible_sheet(play, links[keys[-1]], target)
