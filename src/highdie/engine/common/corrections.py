"""The fiction outranks the software: any stored value can be set by hand."""

from msgspec import UNSET, inspect, to_builtins

from highdie.engine.data.parsing import check_names, convert, fields_of
from highdie.engine.data.paths import Path, value_at, with_value
from highdie.engine.errors import Forbidden, Malformed, Refused, unknown
from highdie.engine.moves import ANYONE, OWNER, move
from highdie.engine.play import AnyPlay
from highdie.engine.runtime.performing import furnish, trim_tracks
from highdie.engine.schema import Id, Json, Sheet, Text, bare, marks, shape_of
from highdie.engine.state import CHARACTER, SETUP, CharacterId, State
from highdie.engine.tracks import differing
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import Message, Term, msg


@move(by=ANYONE, name="set")
def set_value(play: AnyPlay, path: Text, value: Json) -> None:
    """Sets the stored value at a dotted path. A player may do so on their own sheet or one that all share."""
    _write(play, {tuple(path.split(".")): value})


@move(by=ANYONE)
def edit(play: AnyPlay, path: Text, fields: dict[str, Json]) -> None:
    """Sets several values under one path at once. Each key is a field, or a dotted path from there."""
    _write(play, {tuple(f"{path}.{name}".split(".")): value for name, value in fields.items()})


@move(by=ANYONE)
def remove(play: AnyPlay, path: Text) -> None:
    """Removes a sheet, a keyed value or an item of a list. Undo brings it back."""
    _write(play, {tuple(path.split(".")): UNSET})


@move(by=OWNER)
def discard_character(play: AnyPlay, character: CharacterId) -> None:
    """Throws away a sheet that was begun and never finished. Undo brings it back."""
    if not getattr(play.state.characters[character], "creating", False):
        name = play.who(character)
        raise Refused("already_created", msg("{name} is already made, and can retire.", name=name))
    play.tell(msg("An unfinished sheet is thrown away"))
    CHARACTER.at(play, character).drop()


def write_stored(play: AnyPlay, path: Path, value: object) -> None:
    """Writes plain data into the state, with no check but that of its type."""
    part = play.rules.part_of(path)
    if len(path) > len(part):
        value = with_value(to_builtins(value_at(play.state, part)), path[len(part) :], value)
    play.put(*part, value=value if value is UNSET else convert(value, play.rules.part_types[part[0]]))


def _write(play: AnyPlay, values: dict[Path, object]) -> None:
    before = play.state
    for path, value in values.items():
        shape, holder = _shape_at(play, path)
        check_may_write(play, path)
        part = play.rules.part_of(path)
        if value is UNSET and (isinstance(holder, inspect.StructType) or value_at(play.state, path) is UNSET):
            raise Malformed(msg("There is nothing to remove at “{path}”.", path=".".join(path)))
        check_names(value, shape, SeatView(play).known, path[-1])
        name = play.name(*part) if value_at(play.state, (*part, "name")) else msg("Something with no name")
        write_stored(play, path, value)
        removed = value is UNSET and path == part
        play.tell(msg("{name} is removed", name=name) if removed else _corrected(play, part, before))
    furnish(play)
    trim_tracks(play)
    apply_corrected(play, before)


def apply_corrected(play: AnyPlay, before: State) -> None:
    """Runs the rules that hold even for values written by hand, wherever the state differs from `before`."""
    for each in play.rules.corrected:
        for keys in differing(each.pattern, before, play.state):
            each.rule(play, *keys)


def _corrected(play: AnyPlay, part: Path, before: State) -> Message:
    if part[0] in SETUP:
        return msg("The table's rules change")
    if not value_at(play.state, (*part, "name")):
        # A sheet of which a pack declares one goes by the pack's name for it.
        if part[-1] in play.rules.texts.get(part[0], {}) and value_at(play.state, (*part, "secret")) is False:
            return msg("{name} is changed by hand", name=Term(part[0], part[-1]))
        return msg("Something is changed by hand")
    was_secret, is_secret = (value_at(state, (*part, "secret")) is True for state in (before, play.state))
    name = play.name(*part)
    if was_secret == is_secret or value_at(before, part) is UNSET:
        return msg("{name} is changed by hand", name=name)
    return msg("{name} is now secret", name=name) if is_secret else msg("{name} is revealed", name=name)


def _shape_at(play: AnyPlay, path: Path) -> tuple[inspect.Type, inspect.Type]:
    """Gives the type of a stored value and of what holds it. A path that the seat cannot see does not exist."""
    sight = SeatView(play)
    shape = holder = shape_of(play.rules.state_type)
    for depth, key in enumerate(path, 1):
        holder, held = bare(shape), value_at(play.state, path[: depth - 1])
        last, seen = depth == len(path), sight.at(path[:depth]) is not UNSET
        if isinstance(held, Sheet) and isinstance(holder, inspect.UnionType):
            holder = shape_of(type(held))
        if isinstance(holder, inspect.DictType) and (seen or (last and depth > len(play.rules.part_of(path)))):
            check_names(key, holder.key_type, sight.known, path[depth - 2])
            convert(key, Id)
            shape = holder.value_type
        elif isinstance(holder, inspect.VarTupleType) and seen:
            shape = holder.item_type
        elif not seen:
            raise sight.missing(path)
        elif isinstance(holder, inspect.StructType) and key in fields_of(holder.cls):
            shape = fields_of(holder.cls)[key]
        else:
            raise Malformed(msg("“{path}” is worked out from other values. Set those.", path=".".join(path)))
        if marks(shape).get("kept"):
            play.need_gm(msg("The rules keep that value. Only the {gm} can change it."))
        if not last and value_at(play.state, path[:depth]) is UNSET:
            raise unknown(msg("path"), ".".join(path[:depth]), ())
    if len(path) == 1 and path[0] in play.rules.collections:
        raise Malformed(msg("Set one entry of “{sheets}” at a time.", sheets=path[0]))
    return shape, holder


def check_may_write(play: AnyPlay, path: Path) -> None:
    if play.seat.is_gm:
        return
    inside = len(path) > len(play.rules.part_of(path))
    if not inside or not (path[0] in play.rules.shared or (path[0] == "characters" and play.holds(path[1]))):
        raise Forbidden(msg("You can change your own sheet and what the table shares. Ask the {gm} for the rest."))
