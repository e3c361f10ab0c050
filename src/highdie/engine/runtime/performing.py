"""Makes a move: reads its parameters, checks who is making it, runs the rule and checks the tracks."""

from operator import attrgetter
from typing import Any

from msgspec import UNSET

from highdie.engine import limits
from highdie.engine.data.parsing import convert, marked_in, parse
from highdie.engine.data.paths import Path, value_at
from highdie.engine.data.sizes import check_given, check_growth
from highdie.engine.dice import Dice, TypedFaces, bad_faces
from highdie.engine.errors import Forbidden, Malformed, Refused
from highdie.engine.moves import AnyMove, Params, step
from highdie.engine.play import AnyPlay, MoveFrame
from highdie.engine.schema import Count, Json, Record, Sheet
from highdie.engine.state import SETUP, Seat, State
from highdie.engine.tracks import Track
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import msg

_setup = attrgetter(*SETUP)
_STOWED = marked_in(State, "stowed")


class Intent(Record, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """What the mover knew on setting out to make a move."""

    seen: Count
    """The newest entry that they had seen."""
    again: bool = False
    """Whether the mover knows that the move has been made, and means to make it again."""


class Request(Record, frozen=True, kw_only=True):
    """A step as it is asked for: a move with its parameters, beside the keys that any move takes."""

    move: str
    params: dict[str, Json] = {}
    faces: TypedFaces | None = None
    anyway: bool = False
    draft: str | None = None
    intent: Intent | None = None
    """Without one, a move is made whether or not its occasion has passed."""


def read_request(step: object) -> Request:
    if not isinstance(step, dict) or "move" not in step:
        raise Malformed(msg("A step is an object that names its `move`."))
    params = dict(step)
    common = {key: params.pop(key) for key in ("move", "faces", "anyway", "draft", "intent") if key in params}
    return convert({**common, "params": params}, Request)


def read_params(play: AnyPlay, move: AnyMove, data: object, seat: Seat | None = None) -> Params:
    """Ids are checked against what `seat` can see, which is by default the mover's."""
    kind = play.rules.params_of(move)
    if isinstance(data, dict):
        check_given(data, kind)
    try:
        return parse(data, kind, SeatView(play, seat).known)
    except Malformed:
        if seat in (None, play.seat):
            raise
        # That error names what another seat can see, so the mover gets one that names no id.
        parse(data, kind)
        raise Malformed(msg("Something that this roll names is no longer on the table.")) from None


def check_role(play: AnyPlay, move: AnyMove) -> None:
    if not move.by.players:
        play.need_gm(msg("Only the {gm} can do that."))


def check_holder(play: AnyPlay, move: AnyMove, params: Params) -> None:
    character = getattr(params, move.by.holder_of) if move.by.holder_of else None
    if character is not None:
        check_holds(play, character)


def check_holds(play: AnyPlay, character: str) -> None:
    if not play.holds(character):
        raise Forbidden(msg("{name} is not yours to play.", name=play.who(character)))


def perform(play: AnyPlay, move: AnyMove, params: Params, dice: Dice) -> Any:
    if not play.seat.is_gm:
        check_role(play, move)
        check_holder(play, move, params)
    frame = MoveFrame(move, params, dice, play.state, play.state)
    play.frames.append(frame)
    frame.result = move.make(play, params)
    if play.rulebook and _setup(play.state) != _setup(frame.before):
        reread_rules(play)
        furnish(play)
        trim_tracks(play)
    # A pack's trigger could otherwise show the table that someone has whispered, or who raised the X-card.
    if play.audience is None and not move.anonymous:
        after_move(play, frame)
    if play.state.on_show:
        _keep_secret_off_show(play, play.state.on_show.path)
    frame.after = play.state
    return frame.result


@step
def after_move(play: AnyPlay, frame: MoveFrame) -> None:
    """Follows a move's own rule, as part of that move."""


@step
def furnish(play: AnyPlay) -> None:
    """Adds the sheets that the table's rules take for granted, where they are missing."""


def _keep_secret_off_show(play: AnyPlay, shown: Path) -> None:
    sheet = value_at(play.state, shown)
    if not (isinstance(sheet, Sheet) and shown == play.rules.part_of(shown)) or getattr(sheet, "secret", False):
        play.put("on_show", value=None)


def reread_rules(play: AnyPlay) -> None:
    """Makes the rest of the move play by the variants, packs and options that the state names now."""
    assert play.rulebook
    play.rules = play.rulebook(play.state)
    play.content = play.rules.content


def check_faces_used(play: AnyPlay, faces: TypedFaces | None) -> None:
    if faces and play.frame.roll is None:
        raise bad_faces(msg("This move rolls no dice, so it takes no faces."))


def trim_tracks(play: AnyPlay) -> None:
    """Trims each shortened track to as many marks as still fit. What the table shares can shorten anyone's."""
    shared = any(len(part) == 1 or part[0] in SETUP for part in play.touched)
    for part in [(name,) for name in play.rules.tracks] if shared else list(play.touched):
        old, new = value_at(play.before, part), value_at(play.state, part)
        for track in play.rules.tracks.get(part[0], ()):
            moved = set(track.moved(part, old, new))
            for keys in track.moved(part, UNSET, new):
                if keys not in moved:
                    _trim(play, track, keys)


def _trim(play: AnyPlay, track: Track, keys: Path) -> None:
    try:
        length = track.length(play, *keys)
    except Malformed:
        return  # Its pack has gone, and its marks wait for that to come back.
    # A value can lie below the track too, if it was set by hand while the track's module was off.
    value = track.value(play, *keys)
    if length >= track.low and not track.low <= value <= length:
        play.put(*track.path(*keys), value=max(track.low, min(value, length)))


def check_real_dice(play: AnyPlay) -> None:
    if not play.state.real_dice and not play.seat.is_gm:
        raise Refused("no_real_dice", msg("The {gm} has turned off typed-in dice at this table."))


def check_bounds(play: AnyPlay) -> None:
    """Refuses an impossible state, whichever move led to it."""
    for part, old, new in play.changed_parts():
        check_part(play, part, old, new)


def check_sizes(play: AnyPlay) -> None:
    """Refuses a move that would store a list past its limit. Undo may bring back one that was stored so."""
    for part, old, new, names in () if play.reverted else play.rewrites():
        if part[0] not in _STOWED:
            check_growth(old, new, part[0], names)


def check_part(play: AnyPlay, part: Path, old: object, new: object) -> None:
    """Checks each track that has moved between two values of a part."""
    if part[0] in play.rules.tracked:
        for track in play.rules.tracked[part[0]].rewritten(old, new):
            for keys in track.moved(part, old, new):
                track.check(play, *keys)
    if old is UNSET and len(part) > 1:
        check_room(part[0], len(value_at(play.state, part[:1])))


def check_room(part: str, sheets: int) -> None:
    if sheets > (limit := limits.SHEETS.get(part, limits.OTHER_SHEETS)):
        raise Refused(
            "table_full", msg("A table holds at most {limit} entries under “{sheets}”.", limit=limit, sheets=part)
        )
