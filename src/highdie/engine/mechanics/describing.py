"""Describes the sheets, tracks and moves that a table's packs declare, as one seat's page draws them."""

from copy import copy
from typing import Literal, NamedTuple

from highdie.engine.mechanics.formulas import parsed
from highdie.engine.mechanics.holders import is_for
from highdie.engine.mechanics.inputs import MoveInput, choices, inputs_of
from highdie.engine.mechanics.lists import lists_on, rows_of
from highdie.engine.mechanics.names import Holder, RatingInput, SheetKind, is_secret, links_of, title
from highdie.engine.mechanics.pack_moves import MOVES, PackMove, scope_for
from highdie.engine.mechanics.paying import bill_for, can_pay, has_no_price, price_words
from highdie.engine.mechanics.scope import IT, Scope, split
from highdie.engine.mechanics.sheets import SHEETS
from highdie.engine.mechanics.tracks import PackTrack, pack_tracks
from highdie.engine.mechanics.vocabulary import CHARACTER
from highdie.engine.mechanics.wording import GROUPS
from highdie.engine.play import AnyPlay
from highdie.engine.schema import JsonObject, Record, replace
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import Term, Word

_MOST_DRAWN, _MOST_TAPPED = 24, 9


class ChoiceShown(NamedTuple):
    id: str
    name: Word


class TrackShown(Record, frozen=True, kw_only=True):
    """Describes one track. The move `set` writes its `path` by hand, and `mark_track` changes it by its rules."""

    id: str
    name: Word
    path: str
    value: int
    least: int = 0
    most: int
    look: Literal["boxes", "dots", "clock"] = "boxes"
    group: Word = ""
    drawn: str = ""
    """The `look` to draw, or blank where no picture would be legible and the number stands alone."""
    tapped: bool = False
    """Its boxes are few enough to be buttons on a phone."""


class RowShown(Record, frozen=True, kw_only=True):
    id: str
    name: str
    path: str
    boxes: tuple[TrackShown, ...]


class ListShown(Record, frozen=True, kw_only=True):
    """Describes one list. The move `add_row` adds to it, and `remove` takes away a row's `path`."""

    id: str
    name: Word
    rows: tuple[RowShown, ...]
    room: int


class LinkShown(Record, frozen=True, kw_only=True):
    id: str
    name: Word
    path: str
    target: str
    choices: tuple[ChoiceShown, ...]


class SheetShown(Record, frozen=True, kw_only=True):
    id: str
    kind: str
    name: Word
    path: str
    secret: bool
    writable: bool
    tracks: tuple[TrackShown, ...]
    lists: tuple[ListShown, ...]
    links: tuple[LinkShown, ...]


class KindShown(Record, frozen=True, kw_only=True):
    """Describes one kind of sheet. Where there are `many`, the move `add_sheet` makes another."""

    id: str
    name: Word
    many: bool
    sheets: tuple[SheetShown, ...]


class InputShown(Record, frozen=True, kw_only=True):
    """Describes one input of a move. An input with no `choices` is a number."""

    id: str
    name: Word
    choices: tuple[ChoiceShown, ...] | None = None
    least: int = 0
    most: int = 0


class MoveShown(Record, frozen=True, kw_only=True):
    id: str
    name: Word
    text: Word
    gm: bool
    takes_character: bool
    activity: bool
    rolls: bool
    inputs: tuple[InputShown, ...]
    price: tuple[Word, ...]
    affordable: bool
    open: bool
    """Its `if` holds, or hangs on an input that is still to be given."""


def sheet_shown(play: AnyPlay, holder: Holder) -> SheetShown:
    """Describes what the packs declare on any sheet, such as `CHARACTERS.holder(id)`."""
    play, path, rules = _as_known(play), ".".join(holder.sheet), play.rules
    character = holder.sheet[1] if holder.kind == CHARACTER else None
    lists = [
        id for id, each in lists_on(rules, rules.each(SheetKind)[holder.kind]).items() if is_for(play, each, character)
    ]
    tracks = tuple(
        _track_shown(track, path, track.value(play, *holder.keys), track.length(play, *holder.keys))
        for track in pack_tracks(rules, holder.kind).values()
        if is_for(play, track.entry, character)
    )
    links = tuple(
        LinkShown(
            id=id,
            name=Term(SHEETS, holder.kind, id),
            path=f"{path}.links.{id}",
            target=to.sheet[-1] if (to := Scope(play).having(IT, holder).reach((IT, id))[0]) else "",
            choices=tuple(ChoiceShown(id=each.sheet[-1], name=title(play, each)) for each in Scope(play).every(kind)),
        )
        for id, kind in links_of(rules, holder.kind).items()
    )
    mine = holder.sheet[0] in rules.shared or (holder.kind == CHARACTER and play.holds(holder.sheet[1]))
    return SheetShown(
        id=holder.sheet[-1],
        kind=holder.kind,
        name=title(play, holder),
        path=path,
        secret=is_secret(play, holder),
        writable=play.seat.is_gm or mine,
        tracks=tracks,
        lists=tuple(_list_shown(play, holder, id) for id in lists),
        links=links,
    )


def blank_sheet(play: AnyPlay, kind: str) -> SheetShown:
    """Describes a sheet that nobody has filled in, for paper."""
    rules, scope = play.rules, Scope(_as_known(play))
    known = rules.each(SheetKind)[kind]
    lists = {id: each for id, each in lists_on(rules, known).items() if not each.for_}
    tracks = [each for each in pack_tracks(rules, kind).values() if not each.entry.for_]
    return SheetShown(
        id="",
        kind=kind,
        name=known.label,
        path="",
        secret=False,
        writable=False,
        tracks=tuple(_track_shown(each, "", 0, scope.value(each.entry.most)) for each in tracks),
        lists=tuple(ListShown(id=id, name=Term("lists", id), rows=(), room=each.rows) for id, each in lists.items()),
        links=tuple(
            LinkShown(id=id, name=Term(SHEETS, kind, id), path="", target="", choices=())
            for id in links_of(rules, kind)
        ),
    )


def kinds_shown(play: AnyPlay) -> list[KindShown]:
    """Describes the sheets that the packs add to the table."""
    play = _as_known(play)
    return [
        KindShown(
            id=id, name=kind.label, many=kind.many, sheets=tuple(sheet_shown(play, each) for each in kind.holders(play))
        )
        for id, kind in play.rules.each(SheetKind).items()
        if kind.part == SHEETS and (kind.many or any(kind.holders(play)))
    ]


def moves_shown(play: AnyPlay, character: str | None = None) -> list[MoveShown]:
    """Describes the packs' moves that the seat may make, for one character if it names one."""
    own = (each for each in play.rules.moves.values() if isinstance(each, PackMove))
    own = (each for each in own if not character or is_for(play, each.entry, character))
    return [move_shown(play, each.name, {CHARACTER: character}) for each in own if play.seat.is_gm or each.by.players]


def move_shown(play: AnyPlay, id: str, given: JsonObject) -> MoveShown:
    """Describes one of the packs' moves, with its price for the parameters that are given so far."""
    play, move = _as_known(play), play.rules.moves[id]
    assert isinstance(move, PackMove)
    entry, asked = move.entry, list(inputs_of(play.rules, move.entry))
    least = {each.name: each.bounds.least for each in asked if each.form == "number"}
    scope = scope_for(play, id, {**least, **given})
    unknown = {each.name for each in asked} - given.keys() | (set() if scope.me else {"me"})
    undecided = entry.if_ != "" and any(
        name[0] in unknown for name in (*parsed(entry.if_).names, *parsed(entry.if_).counts)
    )
    bill = bill_for(scope, entry.pay)
    return MoveShown(
        id=id,
        name=Term(MOVES, id),
        text=Term(MOVES, id, "text") if move.summary else "",
        gm=entry.gm,
        takes_character=move.has_character,
        activity=entry.activity,
        rolls=entry.rolls,
        inputs=tuple(_input_shown(scope, each) for each in asked),
        price=price_words(play, bill),
        affordable=can_pay(play, bill),
        open=(undecided or scope.holds(entry.if_)) and not has_no_price(play, Term(MOVES, id), entry.pay),
    )


def first_step(play: AnyPlay, id: str, given: JsonObject, about: str | None = None) -> JsonObject:
    """Gives a move with the first choice for each input, or the sheet that it is `about` where that is one."""
    step: dict[str, object] = {"move": id, **given}
    for index in range(len(move_shown(play, id, step).inputs)):
        # A row's choices hang on the inputs before it.
        asked = move_shown(play, id, step).inputs[index]
        if asked.choices is None:
            step[asked.id] = asked.least
        elif ids := [each.id for each in asked.choices]:
            step[asked.id] = about if about in ids else ids[0]
    return step


def _track_shown(track: PackTrack, sheet: str, value: int, most: int) -> TrackShown:
    entry = track.entry
    legible = track.low >= 0 and (2 if entry.look == "clock" else 1) <= most <= _MOST_DRAWN
    return TrackShown(
        id=track.id,
        name=track.label,
        path=f"{sheet}.tracks.{track.id}",
        value=value,
        least=track.low,
        most=most,
        look=entry.look,
        group=Term(GROUPS, entry.group) if entry.group else "",
        drawn=entry.look if legible else "",
        tapped=legible and entry.look == "boxes" and track.low == 0 and most <= _MOST_TAPPED,
    )


def _input_shown(scope: Scope, asked: MoveInput) -> InputShown:
    name, rules = Term(MOVES, scope.source.id, asked.name), scope.play.rules
    named: dict[str, Word]
    if asked.form == "number":
        return InputShown(id=asked.name, name=name, least=asked.bounds.least, most=asked.bounds.most)
    if asked.form == "rating":
        kind = rules.each(RatingInput)[asked.of].kind_of_content
        named = {id: Term(kind, id) for id in rules.ids[kind]}
    elif asked.form == "choice":
        named = {id: spot.value.label if (spot := scope.spot(split(id))) else id for id in asked.bounds.one_of}
    else:
        named = {id: title(scope.play, each) for id, each in choices(scope, asked).items()}
    return InputShown(
        id=asked.name, name=name, choices=tuple(ChoiceShown(id=id, name=each) for id, each in named.items())
    )


def _list_shown(play: AnyPlay, holder: Holder, id: str) -> ListShown:
    entry, rows = lists_on(play.rules, play.rules.each(SheetKind)[holder.kind])[id], []
    for key, row in rows_of(play, holder.sheet, id).items():
        path = ".".join((*holder.sheet, "lists", id, key))
        boxes = tuple(
            TrackShown(
                id=box, name=Term("lists", id, box), path=f"{path}.boxes.{box}", value=row.boxes.get(box, 0), most=most
            )
            for box, most in entry.boxes.items()
        )
        rows.append(RowShown(id=key, name=row.name, path=path, boxes=boxes))
    return ListShown(id=id, name=Term("lists", id), rows=tuple(rows), room=max(0, entry.rows - len(rows)))


def _as_known(play: AnyPlay) -> AnyPlay:
    """Gives the table without the sheets that are kept from the seat, so that no price or length can tell of them."""
    hides = SeatView(play).hides
    sheets = getattr(play.state, SHEETS)
    if not any(map(hides, sheets.values())):
        return play
    known = copy(play)
    known.state = replace(play.state, sheets={id: each for id, each in sheets.items() if not hides(each)})
    return known
