"""What a pack writes to add sheets, tracks, lists, options, triggers and moves."""

from collections.abc import Iterator
from typing import Annotated, Literal

from msgspec import Meta, field

from highdie.engine import limits
from highdie.engine.errors import Malformed
from highdie.engine.handles import AddedKinds
from highdie.engine.levels import Band
from highdie.engine.modifiers import Fact
from highdie.engine.schema import Id, Length, Name, Number, Record
from highdie.engine.words import msg

Written = int | str
"""A formula as a pack has it. An empty one is no formula, so an empty `if` always holds."""
Pay = dict[Name, Written]
"""An amount for each name that is paid from."""
CHARACTER, ROLLS = "character", "rolls"
"""The kind of sheet that every game has, and the kind of id that the fact `roll` holds."""


class Effect(Record, frozen=True, kw_only=True, omit_defaults=True):
    """An effect does one of five things."""

    add: Name = ""
    set: Name = ""
    offer: Name = ""
    reduce: Literal["consequence"] | None = None
    say: Name = ""
    by: Written = 1
    to: Written = ""
    each: Name = ""
    """The effect is applied for every sheet of this kind: a character as `me`, and any other as `it`."""
    if_: Written = field(name="if", default="")

    def __post_init__(self) -> None:
        if sum(map(bool, (self.add, self.set, self.offer, self.reduce, self.say))) != 1:
            raise Malformed(msg("An effect has just one of `add`, `set`, `offer`, `reduce` and `say`."))
        if bool(self.set) != (self.to != "") or (self.by != 1 and not (self.add or self.reduce)):
            raise Malformed(msg("`set` needs `to`, and only `add` and `reduce` take `by`."))

    @property
    def target(self) -> str:
        return self.add or self.set


Effects = Annotated[tuple[Effect, ...], Meta(max_length=limits.ITEMS)]


class Trigger(Record, frozen=True, kw_only=True, omit_defaults=True):
    after: Name
    when: dict[str, Fact | tuple[Fact, ...]] = {}
    if_: Written = field(name="if", default="")
    do: Effects


class Mechanical(Record, frozen=True, kw_only=True):
    """The keys that an entry with modifiers takes beside them."""

    pay: Pay = {}
    """The price that is taken when the entry is named in `use`."""
    excludes: tuple[Name, ...] = ()
    triggers: Annotated[tuple[Trigger, ...], Meta(max_length=limits.ITEMS)] = ()


class SheetEntry(Record, frozen=True, kw_only=True):
    many: bool = False
    secret: bool = False
    """A new sheet of this kind starts as the GM's secret."""
    links: dict[Id, Name] = {}
    """The kind of sheet at which each points."""


class Reserved(Record, frozen=True, kw_only=True):
    for_: tuple[Name, ...] = field(name="for", default=())
    """Only those who hold one of these abilities, items, upgrades or claims have it. With none, everyone has."""


class TrackEntry(Reserved, frozen=True, kw_only=True):
    sheet: Name
    most: Written
    least: Number = 0
    start: Written = 0
    group: Name = ""
    look: Literal["boxes", "dots", "clock"] = "boxes"
    takes: Literal["harm"] | None = None
    paid: Literal["spend", "mark"] | None = None
    """Paying marks a track called `stress`, and spends any other, unless this says otherwise."""


class ListEntry(Reserved, frozen=True, kw_only=True):
    sheet: Name
    rows: Length = 12
    boxes: dict[Id, Length] = {}


class Input(Record, frozen=True, kw_only=True, omit_defaults=True):
    """An input of a pack's move: a number, or with `one_of` a choice among names."""

    least: Number = 0
    most: Number = limits.TABLE_DICE
    one_of: tuple[Name, ...] = ()

    def __post_init__(self) -> None:
        if self.least > self.most:
            raise Malformed(msg("`least` cannot be more than `most`."))


class MoveEntry(Reserved, frozen=True, kw_only=True):
    inputs: Annotated[dict[Id, Name | Input], Meta(max_length=limits.INPUTS)] = {}
    gm: bool = False
    activity: bool = False
    if_: Written = field(name="if", default="")
    pay: Pay = {}
    dice: Written = ""
    do: Effects = ()
    outcomes: dict[Band, Effects] = {}

    @property
    def rolls(self) -> bool:
        return self.dice != ""

    def outcome(self, band: Band) -> tuple[Effect, ...]:
        return self.outcomes.get(band, self.outcomes.get(Band.FULL, ()) if band is Band.CRITICAL else ())

    def effects(self) -> Iterator[Effect]:
        for effects in (self.do, *self.outcomes.values()):
            yield from effects


class StartingTracks(Record, frozen=True, kw_only=True):
    """A game adds this to the kinds of entry that give tracks their starting values, such as playbooks."""

    tracks: dict[Id, Number] = {}


class Mechanics(Record, frozen=True, kw_only=True):
    sheets: dict[Id, SheetEntry] = {}
    tracks: dict[Id, TrackEntry] = {}
    lists: dict[Id, ListEntry] = {}
    moves: dict[Id, MoveEntry] = {}
    prices: dict[Id, Pay] = {}
    formulas: dict[Id, Written] = {}


MECHANICS = AddedKinds(Mechanics)
