"""Cuts imported sheets to what this table can hold. Whatever is cut is kept as a note."""

from collections.abc import Iterable

from msgspec import UNSET, inspect, json, to_builtins

from highdie.engine import limits
from highdie.engine.assembly.declarations import sheet_type
from highdie.engine.data.parsing import convert, fields_of
from highdie.engine.data.paths import Path, value_at
from highdie.engine.errors import Refused
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Sheet, bare, shape_of
from highdie.engine.state import Character
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import msg
from highdie.exchange.intake import Intake
from highdie.exchange.loose import Loose

_LOOKS = ("portrait", "colour", "cameo")
_HOLDING = ("seat", "offered")


def lay_out(intake: Intake, play: AnyPlay) -> None:
    """Puts each sheet into a scratch play whose rules already have the private pack.

    A field that the table's sheet lacks, because its module has been deleted, is kept as a note.
    """
    for owner, sheet in intake.sheets.items():
        kind = sheet_type(play.rules.part_types[owner[0]])
        data = to_builtins(sheet) | intake.extended.get(owner, {}) | _carried_over(value_at(play.state, owner), sheet)
        for field in [field for field in data if field not in fields_of(kind)]:
            for place, text in Loose({field: json.decode(json.encode(data.pop(field)))}).rest():
                intake.note(owner, place, text)
        play.put(*owner, value=convert(_shortened(intake, owner, data, shape_of(kind)), kind))
    for owner in intake.sheets:
        _trim_lists(intake, play, owner)
        for track in play.rules.tracks.get(owner[0], ()):
            for keys in track.moved(owner, UNSET, value_at(play.state, owner)):
                value, high = track.value(play, *keys), track.length(play, *keys)
                if not track.low <= value <= high:
                    play.put(*track.path(*keys), value=max(track.low, min(high, value)))
                    place = ".".join(track.path(*keys)[len(owner) :])
                    what = msg("{place} runs from {low} to {high} here, and was", place=place, low=track.low, high=high)
                    intake.note(owner, what, value)


def _carried_over(old: object, new: Sheet) -> dict[str, object]:
    """Gives what a sheet keeps from the one that it replaces: the player, and any portrait or colours that it lacks."""
    if not old:
        return {}
    looks = (name for name in _LOOKS if getattr(new, name, "") is None)
    return {name: getattr(old, name) for name in (*looks, *(_HOLDING if isinstance(old, Character) else ()))}


def write_notes(intake: Intake, play: AnyPlay) -> None:
    say = SeatView(play).wording.say
    lines: dict[tuple[Path, str], list[str]] = {}
    for owner, each in intake.leftovers:
        field = "secret_notes" if each.secret else "notes"
        lines.setdefault((owner, field), []).append(f"{say(each.what)}: {each.text}")
    for (owner, field), kept in lines.items():
        sheet = value_at(play.state, owner) if owner else None
        written = getattr(sheet, field, "")
        joined = "\n\n".join(filter(None, (written, _not_yet_in(written, kept))))
        if hasattr(sheet, field) and len(joined) <= limits.NOTE:
            play.change(*owner, **{field: joined})
            continue
        name = say(msg("Imported: {name}", name=sheet.name) if sheet else msg("Imported"))[: limits.NAME]
        _write_note(play, name, kept)


def _write_note(play: AnyPlay, name: str, lines: Iterable[str]) -> None:
    """Writes lines into a note of the table's, or adds them to the GM's note of that name.

    The GM's note is secret, since it may be about a secret sheet.
    """
    earlier = {id: each for id, each in play.state.notes.items() if play.seat.is_gm and each.name == name}
    text = _not_yet_in("\n".join(each.text for each in earlier.values()), lines)
    for id, note in earlier.items():
        if text and note.secret and len(note.text) + len(text) < limits.NOTE:
            play.change("notes", id, text=f"{note.text}\n{text}", revision=note.revision + 1)
            return
    for start in range(0, len(text), limits.NOTE):
        play.add("notes", None, name=name, text=text[start : start + limits.NOTE], secret=play.seat.is_gm)


def _not_yet_in(written: str, lines: Iterable[str]) -> str:
    written = f"\n{written}\n"
    return "\n".join(line for line in dict.fromkeys(lines) if f"\n{line}\n" not in written)


def _trim_lists(intake: Intake, play: AnyPlay, owner: Path) -> None:
    """Cuts each list that a rule bounds, such as harm, to the items that fit, and notes the others."""
    for each in play.rules.corrected:
        path = (*owner, *each.pattern[len(owner) :])
        if each.pattern[0] != owner[0] or not isinstance(items := value_at(play.state, path), tuple):
            continue
        kept: tuple[object, ...] = ()
        for item in items:
            play.put(*path, value=(*kept, item))
            try:
                each.rule(play, *owner[1:])
                kept = (*kept, item)
            except Refused:
                plain = to_builtins(item)
                said = ", ".join(f"{key} {value}" for key, value in plain.items()) if isinstance(plain, dict) else plain
                intake.note(owner, msg("No room under {place}", place=path[-1]), said)
        play.put(*path, value=kept)


def _shortened(intake: Intake, owner: Path, data: object, shape: inspect.Type, field: str = "") -> object:
    match data, bare(shape):
        case str(), inspect.StrType(max_length=int(limit)) if len(data) > limit:
            intake.note(owner, msg("{place}, in full", place=field), data, secret=field == "secret_notes")
            return data[: limit - 1] + "…"
        case dict(), inspect.StructType(cls=kind):
            shapes = fields_of(kind)
            return {name: _shortened(intake, owner, value, shapes[name], name) for name, value in data.items()}
        case dict(), inspect.DictType(key_type=keys, value_type=values):
            return {
                _shortened(intake, owner, key, keys, field): _shortened(intake, owner, value, values, field)
                for key, value in data.items()
            }
        case list() | tuple(), inspect.VarTupleType(item_type=items):
            return [_shortened(intake, owner, item, items, field) for item in data]
    return data
