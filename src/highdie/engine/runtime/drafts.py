"""A draft is a roll being set up: a move's parameters so far, shared with the table and kept outside its log."""

from msgspec import UNSET, Struct, inspect, to_builtins

from highdie.engine import limits
from highdie.engine.bargains import Price, check_price
from highdie.engine.data.parsing import check_names, fields_of
from highdie.engine.data.paths import value_at, with_value
from highdie.engine.dice import TypedFaces, bad_faces, check_faces
from highdie.engine.errors import Forbidden, Malformed, Refused
from highdie.engine.play import AnyPlay
from highdie.engine.runtime.agreement import needing_agreement
from highdie.engine.runtime.draft_rows import Row, edited_rows
from highdie.engine.runtime.performing import check_holder, check_holds, check_real_dice, check_role, read_params
from highdie.engine.runtime.suggestions import Suggestion, answered, with_prices
from highdie.engine.schema import (
    JOINABLE,
    PERSONAL,
    Json,
    JsonObject,
    Name,
    Offerable,
    Record,
    bare,
    marks,
    ref_in,
    replace,
    shape_of,
)
from highdie.engine.state import GM_SEAT, CharacterId
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import msg

__all__ = ["JOINABLE", "PERSONAL", "Offerable", "Suggestion"]


class Draft(Record, frozen=True, kw_only=True):
    id: str
    seat: str
    move: str
    params: dict[str, Json]
    offers: tuple[Suggestion, ...] = ()
    agreed: tuple[str, ...] = ()
    allowed: tuple[str, ...] = ()
    faces: TypedFaces | None = None
    plea: bool = False
    """A refused move that its player asks the GM to allow. Only those two see it."""
    asks: tuple[str, ...] = ()
    """The characters whose players have yet to agree to a plea. They see it too."""
    asked: bool = False
    """The GM set it up, and has asked its player to roll it."""
    rows: dict[str, tuple[int, ...]] = {}
    """The keys of each list that has been edited by row, and last its next key. Until then they count from 0."""


class Edit(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A change to a draft. Each field that is given is applied."""

    change: dict[str, Json] = {}
    """New values by parameter or dotted path. Null puts back the default."""
    rows: dict[str, dict[int, Row | None]] = {}
    """Changed fields, by list and by a row's key. The list's next key adds a row, and null removes one."""
    offer: dict[str, Name] = {}
    price: dict[str, Price | None] = {}
    """The price of what this edit offers, by the same parameter."""
    decline: Name = ""
    """The seat whose offer is turned down."""
    ask: bool = False
    """The GM hands the roll to its character's player."""
    join: dict[str, CharacterId] = {}
    leave: dict[str, CharacterId] = {}
    faces: dict[CharacterId, tuple[int, ...]] = {}
    """A member's own real dice so far. An empty list takes them back, which whoever leads the roll may do too."""
    allow: Name = ""
    """The code of a refusal that the GM waives."""


def open_draft(play: AnyPlay, draft: Draft) -> Draft:
    move = play.rules.move(draft.move)
    check_role(play, move)
    if move.anonymous or not (move.drafted or draft.plea):
        raise Malformed(msg("“{move}” is made at once, not set up as a draft.", move=move.name))
    params = read_params(play, move, draft.params)
    check_holder(play, move, params)
    asks = needing_agreement(play, move, params) if draft.plea else ()
    return _changed(play, replace(draft, params={}, asks=asks), draft.params, opening=True)


def subject(play: AnyPlay, draft: Draft) -> str | None:
    """Gives the character whose roll it is."""
    move = play.rules.moves.get(draft.move)
    return draft.params.get(move.by.holder_of) if move else None


def leads(play: AnyPlay, draft: Draft) -> bool:
    """Tells whether the seat may change the draft at will, roll it or give it up."""
    if any(map(play.holds, draft.asks)):
        return True
    character = subject(play, draft)
    return play.holds(character) if character and not draft.plea else play.seat.is_gm or play.seat.id == draft.seat


def check_leads(play: AnyPlay, draft: Draft) -> None:
    if not leads(play, draft):
        raise Forbidden(msg("That roll is someone else's to set up."))


def edit_draft(play: AnyPlay, draft: Draft, edit: Edit) -> Draft:
    if draft.plea and edit != Edit(allow=edit.allow):
        raise Refused("plea", msg("A request to the {gm} cannot be changed. Take it back and ask again."))
    draft = _offered(play, _answered(play, draft, edit), edit)
    for param, edits in edit.rows.items():
        draft = _with_rows(play, draft, param, edits)
    if edit.ask:
        draft = _handed_over(play, draft)
    for param, character in edit.join.items():
        draft = _joined(play, draft, param, character, joins=True)
    for param, character in edit.leave.items():
        draft = _joined(play, draft, param, character, joins=False)
    if any(edit.faces.values()):
        check_real_dice(play)
    for character, faces in edit.faces.items():
        if faces or not leads(play, draft):
            check_holds(play, character)
        _check_rolls(play, draft, character)
        check_faces(faces, play.rules.die.sides)
        typed = (draft.faces if isinstance(draft.faces, dict) else {}) | {character: faces[: limits.TABLE_DICE]}
        draft = replace(draft, faces={hand: each for hand, each in typed.items() if each} or None)
    if edit.allow == "not_agreed" and (given := tuple(filter(play.holds, draft.asks))):
        asks = tuple(each for each in draft.asks if each not in given)
        draft = replace(draft, asks=asks, agreed=(*draft.agreed, *given))
    elif edit.allow:
        play.need_gm(msg("Only the {gm} can allow what the rules refuse."))
        draft = replace(draft, allowed=tuple(dict.fromkeys((*draft.allowed, edit.allow))))
    return draft


def draft_view(play: AnyPlay, draft: Draft) -> dict[str, object] | None:
    """Gives the draft as a seat sees it, or None if it is not theirs to see or names something that has gone."""
    if draft.plea and not leads(play, draft):
        return None
    sight = SeatView(play)
    try:
        params = read_params(play, play.rules.move(draft.move), draft.params, GM_SEAT)
    except Malformed:
        return None
    view: dict[str, Json] = sight.show(replace(draft, params={}))
    return view | {"params": sight.show(params), "character": subject(play, draft), "mine": leads(play, draft)}


def _offered(play: AnyPlay, draft: Draft, edit: Edit) -> Draft:
    if not edit.price.keys() <= edit.offer.keys():
        raise Malformed(msg("A price goes with an offer."))
    for param, text in edit.offer.items():
        _marked(play, draft, param, "offerable")
        if price := edit.price.get(param):
            check_names(to_builtins(price), shape_of(Price), SeatView(play).known)
            check_price(play, price)
        others = [each for each in draft.offers if (each.seat, each.param) != (play.seat.id, param)]
        mine = Suggestion(param=param, text=text, seat=play.seat.id, by=play.seat.name, price=price)
        draft = replace(draft, offers=(*others, mine) if text.strip() else tuple(others))
    return draft


def _answered(play: AnyPlay, draft: Draft, edit: Edit) -> Draft:
    if edit.decline:
        check_leads(play, draft)
    names = fields_of(play.rules.params_of(play.rules.move(draft.move)))
    draft = _changed(play, draft, with_prices(edit.change, draft.params, draft.offers, names))
    return replace(
        draft, offers=tuple(answered(each, edit.change, draft.params, edit.decline) for each in draft.offers)
    )


def _with_rows(play: AnyPlay, draft: Draft, param: str, edits: dict[int, Row | None]) -> Draft:
    """What a seat does not send stays as it is, so a player's edit keeps a secret that the GM put in a row."""
    check_leads(play, draft)
    move = play.rules.move(draft.move)
    kind = play.rules.params_of(move)
    check_names({param: list(edits.values())}, shape_of(kind), SeatView(play).known)
    shape = bare(fields_of(kind)[param])
    if not (isinstance(shape, inspect.VarTupleType) and isinstance(bare(shape.item_type), inspect.StructType)):
        raise Malformed(msg("“{param}” is not a list of rows.", param=param))
    held = to_builtins(getattr(read_params(play, move, draft.params, GM_SEAT), param))
    rows, keys = edited_rows(held, draft.rows.get(param, ()), edits)
    params = draft.params | {param: rows}
    read_params(play, move, params, GM_SEAT)
    return replace(draft, params=params, rows=draft.rows | {param: keys})


def _handed_over(play: AnyPlay, draft: Draft) -> Draft:
    play.need_gm(msg("Only the {gm} can ask for a roll."))
    sheet = play.state.characters.get(subject(play, draft) or "")
    if not sheet or sheet.seat == GM_SEAT.id:
        raise Refused("no_player", msg("That roll has no player to ask."))
    return replace(draft, seat=sheet.seat, asked=True)


def _changed(play: AnyPlay, draft: Draft, change: JsonObject, *, opening: bool = False) -> Draft:
    move = play.rules.move(draft.move)
    kind = play.rules.params_of(move)
    params, pledged = draft.params, []
    for dotted, value in change.items():
        path = tuple(dotted.split(".", limits.NESTING))
        nested = _nested(path, value)
        check_names(nested, shape_of(kind), SeatView(play).known)
        if marks(fields_of(kind)[path[0]]).get("personal"):
            named = nested[path[0]]
            for character in named if isinstance(named, dict) and named else params.get(path[0], ()):
                check_holds(play, character)
                pledged.append(character)
        elif not opening:
            check_leads(play, draft)
        for depth in range(1, len(path)):
            if not isinstance(value_at(params, path[:depth]), dict):
                params = with_value(params, path[:depth], {})
        params = with_value(params, path, UNSET if value is None else value)
    read_params(play, move, params, GM_SEAT)
    if not opening and params.get(move.by.holder_of) != subject(play, draft):
        raise Refused("other_character", msg("Start a new roll for another character."))
    rewritten = {dotted.partition(".")[0] for dotted in change}
    draft = replace(draft, rows={name: keys for name, keys in draft.rows.items() if name not in rewritten})
    draft = _without_absent(play, draft, params)
    if any(marks(shape).get("joinable") for shape in fields_of(kind).values()):
        return draft
    # With nothing to join, a player agrees by filling in their own part.
    return replace(draft, agreed=tuple(dict.fromkeys((*draft.agreed, *pledged))))


def _joined(play: AnyPlay, draft: Draft, param: str, character: str, *, joins: bool) -> Draft:
    shape = _marked(play, draft, param, "joinable")
    check_holds(play, character)
    now = draft.params.get(param)
    if isinstance(bare(shape), inspect.VarTupleType):
        others = [each for each in now or () if each != character]
        value: Json = (now if character in (now or ()) else [*others, character]) if joins else others
    elif joins and now not in (None, character) and now in draft.agreed:
        raise Refused("place_taken", msg("{name} is already helping.", name=play.name("characters", now)))
    else:
        value = character if joins else (None if now == character else now)
    draft = _without_absent(play, draft, {**draft.params, param: value})
    return replace(draft, agreed=tuple(dict.fromkeys((*draft.agreed, character)))) if joins else draft


def _without_absent(play: AnyPlay, draft: Draft, params: dict[str, Json]) -> Draft:
    """Drops the agreement and the real dice of any character whose part in the roll has changed."""
    shapes = fields_of(play.rules.params_of(play.rules.move(draft.move)))
    joinable = [name for name, shape in shapes.items() if marks(shape).get("joinable") and ref_in(shape)]

    def parts(values: JsonObject, character: str) -> list[str]:
        named = {name: values.get(name) for name in joinable}
        return [name for name, who in named.items() if character in (who if isinstance(who, list | tuple) else [who])]

    def same(character: str) -> bool:
        return parts(params, character) == parts(draft.params, character)

    faces = draft.faces
    if isinstance(faces, dict) and draft.params:
        faces = {hand: each for hand, each in faces.items() if same(hand)} or None
    return replace(draft, params=params, agreed=tuple(filter(same, draft.agreed)), faces=faces)


def _marked(play: AnyPlay, draft: Draft, param: str, mark: str) -> inspect.Type:
    shape = fields_of(play.rules.params_of(play.rules.move(draft.move))).get(param)
    if shape is None or not marks(shape).get(mark):
        raise Malformed(msg("“{param}” is not open to other players.", param=param[: limits.NAME]))
    return shape


def _check_rolls(play: AnyPlay, draft: Draft, character: str) -> None:
    """Refuses dice from someone who has no hand in the roll, since they would stop it from being made."""
    shapes = fields_of(play.rules.params_of(play.rules.move(draft.move)))
    groups = [
        draft.params.get(name) or ()
        for name, shape in shapes.items()
        if marks(shape).get("joinable") and isinstance(bare(shape), inspect.VarTupleType)
    ]
    if not any(character in group or character == subject(play, draft) for group in groups):
        raise bad_faces(msg("{name} has no dice of their own in this roll.", name=play.name("characters", character)))


def _nested(path: tuple[str, ...], value: object) -> Json:
    return {path[0]: _nested(path[1:], value)} if path else value
