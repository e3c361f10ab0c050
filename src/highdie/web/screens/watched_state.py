"""Makes a copy of the state that notes each field as it is read, whichever rule reads it.

Its sheets are subclasses of the real ones, so rules cannot tell them apart. Only msgspec's own functions, such as
`asdict`, read a sheet unnoticed.
"""

from collections.abc import Callable, Iterator
from functools import cache, lru_cache, partial
from typing import Any, cast

from msgspec import Struct, defstruct
from msgspec.structs import asdict

from highdie.engine.data.paths import Path
from highdie.engine.history.log import Entry, History
from highdie.engine.play import AnyPlay
from highdie.engine.runtime.ledger import Ledger
from highdie.engine.schema import Sheet
from highdie.engine.state import Prompt, Seat, State
from highdie.web.hosting.listeners import LOG
from highdie.web.hosting.read_tracking import IDS, READS, Recorded, note_read

FEW = 50
"""A collection with more sheets is watched whole, unless it is the characters, whom every roll changes."""


def watched_state(ledger: Ledger) -> State:
    state: State = _state_type(type(ledger.state), frozenset(ledger.rules.collections))(**asdict(ledger.state))
    return state


def watched_play(ledger: Ledger, seat: Seat, state: State) -> AnyPlay:
    """Gives a seat's play over a watched state, with a log that is watched too."""
    play = ledger.play(seat)
    play.before = play.state = state
    play.log = partial(_read_log, play.log)
    play.__class__ = _play_type(cast(Any, type(play)))
    return play


@cache
def _play_type(real: Any) -> Any:
    """Subclasses a play so that looking for one kind of prompt does not read the others, which every roll changes."""

    def prompts(play: AnyPlay, kind: type[Prompt], *owner: str) -> dict[str, Prompt]:
        found: Recorded[dict[str, Prompt]] = Recorded(real.prompts, play, kind, *owner)
        held = (*owner, "prompts")
        if held in found.reads:
            found.reads.remove(held)
            found.reads.update([(*held, each) for each in (*found.value, *_tags(kind))])
        return found.use()

    return type(real.__name__, (real,), {"prompts": prompts, "__module__": real.__module__})


def _tags(kind: type[Prompt]) -> list[str]:
    return [str(kind.__struct_config__.tag), *(tag for each in kind.__subclasses__() for tag in _tags(each))]


def _read_log(log: History) -> Iterator[Entry]:
    note_read(LOG)
    return iter(log())


@cache
def _state_type(real: object, collections: frozenset[str]) -> Any:
    def reader(part: str, stored: Callable[[Struct], object]) -> Callable[[Struct], object]:
        def read(state: Struct) -> object:
            if part not in (parts := vars(state)):
                parts[part] = _watched_part(part, stored(state), many=part in collections)
            value, path = parts[part]
            if path and (reads := READS.get()) is not None:
                reads.add(path)
            return value

        return read

    return _subclass(real, reader)


def _watched_part(part: str, value: object, *, many: bool) -> tuple[object, Path]:
    """Gives a part, and what merely fetching it counts as reading."""
    if many and isinstance(value, dict) and (len(value) <= FEW or part == "characters"):
        return {id: _watched_sheet(sheet, (part, id)) for id, sheet in value.items()}, (part, IDS)
    return (_watched_sheet(value, (part,)), ()) if isinstance(value, Sheet) else (value, (part,))


def _watched_sheet(sheet: Struct, path: Path) -> object:
    watched = _sheet_type(getattr(sheet, "_real", sheet.__class__), path[0])(**asdict(sheet))
    vars(watched)["_path"] = path
    return watched


@cache
def _sheet_type(real: Any, part: str) -> Any:
    """Subclasses a sheet to note its reads. A rule's copy has no path, so it counts as reading the whole part."""

    def reader(field: str, stored: Callable[[Struct], object]) -> Callable[..., object]:
        def read(sheet: Any) -> object:
            if (reads := READS.get()) is not None:
                reads.add(_field_of(sheet._path, field) if sheet._path else (part,))
            return stored(sheet)

        return read

    def equal(sheet: Struct, other: Struct) -> bool:
        note_read((part,))
        return isinstance(other, real) and asdict(sheet) == asdict(other)

    compared = {"__eq__": equal, "__ne__": lambda sheet, other: not equal(sheet, other), "__hash__": real.__hash__}
    return _subclass(real, reader, _path=(), _real=real, **compared)


@lru_cache(maxsize=20_000)
def _field_of(sheet: Path, field: str) -> Path:
    """Gives a field's path. Every region that reads the field keeps it, so they share one tuple."""
    return (*sheet, field)


def _subclass(real: Any, reader: Callable[..., Callable[..., object]], **namespace: object) -> object:
    made = defstruct(real.__name__, [], bases=(real,), module=real.__module__, namespace=namespace, dict=True)
    for field in real.__struct_fields__:
        setattr(made, field, property(reader(field, getattr(real, field).__get__)))
    return made
