"""Declares what a pack writes to add sheets, tracks, lists, options, triggers and moves."""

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
"""This is a formula as a pack has it. An empty one is no formula, so an empty `if` always holds."""
Pay = dict[Name, Written]
"""An amount for each name that is paid from."""
CHARACTER, ROLLS = "character", "rolls"
"""The kind of sheet that every game has, and the kind of id that the fact `roll` holds."""


class Effect(Record, frozen=True, kw_only=True, omit_defaults=True):
    """An effect does one of five things."""

    add: Name = ""
    """The value to add to. A track stops at its ends, and a built-in value keeps its own rule."""
    set: Name = ""
    """The value to set."""
    offer: Name = ""
    """The move to offer in a prompt, which closes when that move is made."""
    reduce: Literal["consequence"] | None = None
    """Takes levels off the consequence that the move answers."""
    say: Name = ""
    """The field of the entry's words to put in the log."""
    by: Written = 1
    """A formula for how much `add` adds, or how many levels `reduce` takes off."""
    to: Written = ""
    """A formula for the value that `set` gives."""
    each: Name = ""
    """The effect is applied for every sheet of this kind: a character as `me`, and any other as `it`."""
    if_: Written = field(name="if", default="")
    """A formula that must hold for the effect to apply."""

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
    """The event, or the move, that sets it off."""
    when: dict[str, Fact | tuple[Fact, ...]] = {}
    """Each fact must have this value, or one of these."""
    if_: Written = field(name="if", default="")
    """A formula that must hold as well."""
    do: Effects
    """The effects, which run in order."""


class Mechanical(Record, frozen=True, kw_only=True):
    """An entry with modifiers takes these keys beside them."""

    pay: Pay = {}
    """A formula for each value that is paid from. The price is taken when the entry is named in `use`."""
    excludes: tuple[Name, ...] = ()
    """The options that cannot go on the same roll, unless the GM allows it."""
    triggers: Annotated[tuple[Trigger, ...], Meta(max_length=limits.ITEMS)] = ()
    """What happens by itself. A trigger runs at most once for each sheet in a move, so nothing loops."""


class SheetEntry(Record, frozen=True, kw_only=True):
    many: bool = False
    """Whether people add such sheets with `add_sheet`. Otherwise the table has one, whose id is the kind."""
    secret: bool = False
    """A new sheet of this kind starts as the GM's secret."""
    links: dict[Id, Name] = {}
    """The kind of sheet that each link points at, by the link's name. There must be many of that kind."""


class Restricted(Record, frozen=True, kw_only=True):
    for_: tuple[Name, ...] = field(name="for", default=())
    """Only those who hold one of these abilities, items, upgrades or claims have it. With none, everyone has."""


class TrackEntry(Restricted, frozen=True, kw_only=True):
    sheet: Name
    """The kind of sheet that the track is on."""
    most: Written
    """A formula for its upper end."""
    least: Number = 0
    """Its lower end."""
    start: Written = 0
    """Where it stands until it is changed, unless the `tracks` of a playbook or a crew type say otherwise."""
    group: Name = ""
    """The heading that it is drawn under."""
    look: Literal["boxes", "dots", "clock"] = "boxes"
    """How it is drawn."""
    takes: Literal["harm"] | None = None
    """A harm consequence fills the track by its level. The module `harm` must be off."""
    paid: Literal["spend", "mark"] | None = None
    """Paying marks a track called `stress`, and spends any other, unless this says otherwise."""


class ListEntry(Restricted, frozen=True, kw_only=True):
    sheet: Name
    """The kind of sheet that the list is on."""
    rows: Length = 12
    """The most rows that can be written in."""
    boxes: dict[Id, Length] = {}
    """How many boxes of each name a row has."""


class Input(Record, frozen=True, kw_only=True, omit_defaults=True):
    """An input of a pack's move is a number, or with `one_of` a choice among names."""

    least: Number = 0
    most: Number = limits.TABLE_DICE
    one_of: tuple[Name, ...] = ()

    def __post_init__(self) -> None:
        if self.least > self.most:
            raise Malformed(msg("`least` cannot be more than `most`."))


class MoveEntry(Restricted, frozen=True, kw_only=True):
    inputs: Annotated[dict[Id, Name | Input], Meta(max_length=limits.INPUTS)] = {}
    """What whoever makes the move chooses, by name."""
    gm: bool = False
    """Whether only the GM makes it."""
    activity: bool = False
    """Whether it uses a downtime activity. It then takes `pay` and `friend`, and coin can raise its result."""
    if_: Written = field(name="if", default="")
    """A formula that must hold. If not, the move is refused with `not_now`, which the GM can allow."""
    pay: Pay = {}
    """A formula for each value that is paid from, before the roll."""
    dice: Written = ""
    """A formula for the dice to roll. Without it, the move does not roll."""
    do: Effects = ()
    """The effects that follow the roll, whatever it showed."""
    outcomes: dict[Band, Effects] = {}
    """The further effects of each band. A missing `critical` reads as `full`."""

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
