"""A game declares these contributions, to tell a pack's rules what they may name."""

from collections.abc import Callable, Collection, Iterator, Sequence
from typing import Any, NamedTuple

from msgspec import UNSET

from highdie.engine.assembly.rules import Rules
from highdie.engine.data.paths import Path, value_at
from highdie.engine.hooks import Contribution
from highdie.engine.mechanics.sheets import SHEETS
from highdie.engine.mechanics.vocabulary import CHARACTER, MECHANICS, ROLLS
from highdie.engine.play import AnyPlay
from highdie.engine.tracks import Track
from highdie.engine.words import Message, Secret, Word, in_sense, msg


class Holder(NamedTuple):
    """Points at one sheet, or at one row of a list on it. The kind of a row is `row_kind` of its list."""

    kind: str
    sheet: Path
    row: str = ""

    @property
    def keys(self) -> Path:
        return (*self.sheet[1:], self.row) if self.row else self.sheet[1:]

    @property
    def path(self) -> Path:
        return (*self.sheet, "lists", self.kind.removesuffix(row_kind("")), self.row) if self.row else self.sheet


class SheetKind(Contribution, frozen=True):
    """Declares a kind of sheet that a pack's rules can name. Its sheets have the fields of `Marks`."""

    id: str
    label: Word
    part: str
    """The part of the state that holds it."""
    many: bool = False

    @property
    def pattern(self) -> str:
        return f"{self.part}.*" if self.many or self.part == SHEETS else self.part

    def holder(self, id: str = "") -> Holder:
        return Holder(self.id, (self.part, id or self.id) if self.many or self.part == SHEETS else (self.part,))

    def holders(self, play: AnyPlay) -> Iterator[Holder]:
        every = map(self.holder, getattr(play.state, self.part)) if self.many else [self.holder()]
        return (each for each in every if kind_at(play, each.sheet) is self)


class NamedValue(Contribution, frozen=True):
    """Declares a number that formulas read and effects change. Its id is its kind of sheet, a dot and its name.

    Each of its functions takes the play and the sheet's keys, and then any amount.
    """

    id: str
    label: Word
    track: Track | None = None
    read: Callable[..., int] | None = None
    add: Callable[..., object] | None = None
    """The game's rule for changing the value, where that does more than stop at the ends of its track."""
    marked: bool = False
    """Whether paying with the value marks its track, as with stress, instead of spending from it."""
    purse: tuple[Callable[..., int], Callable[..., object]] | None = None
    """The game's rules for paying with the value: one says how much there is, and one takes a payment or refuses."""
    one: Word = ""
    """What a single one is called, where the label is a plural."""
    called: Callable[..., Word] | None = None
    """Gives a sheet's own word for the value, which is empty if it has none."""

    def unit(self, amount: object) -> Word:
        """Gives the word that follows an amount."""
        return self.one if self.one and amount in (1, -1) else self.label

    def quantity(self, amount: Word, unit: Word) -> Message:
        """Describes an amount. Many languages count things ("2 moedas") but measure the rest ("2 de estresse")."""
        if self.one:
            return in_sense("countable", "{n} {what}", n=amount, what=unit)
        return msg("{n} {what}", n=amount, what=unit)

    @property
    def of(self) -> str:
        """Gives its kind of sheet."""
        return self.id.partition(".")[0]

    @property
    def name(self) -> str:
        return self.id.partition(".")[2]

    def value(self, play: AnyPlay, *keys: str) -> int:
        return self.read(play, *keys) if self.read else self.track.value(play, *keys) if self.track else 0


class NamedFormula(Contribution, frozen=True):
    """Declares a place in the game's rules where one of the packs' `formulas` is read."""

    id: str
    label: Word
    sheets: Sequence[str] = ("me",)
    """The names by which the formula can read characters."""
    numbers: Sequence[str] = ()
    roll: bool = False


class NamedPrice(NamedFormula, frozen=True):
    """Declares a built-in option whose cost is one of the packs' `prices`."""


class Superseded(Contribution, frozen=True):
    """A variant has a rule of its own in place of the formula or price with this id, so the editor hides it."""

    id: str


class NamedOption(Contribution, frozen=True):
    """Declares something built in that can go on a roll, so that `used` and `excludes` may name it."""

    id: str
    label: Word


class RatingInput(Contribution, frozen=True):
    """Declares a kind of input that chooses a character's rating. The choice is also the roll's fact of that name."""

    id: str
    kind_of_content: str
    type: Any
    label: Word = msg("An action")
    chosen: Word = msg("The action chosen")


class RollKind(Contribution, frozen=True):
    """Declares a roll that the condition `roll` can name."""

    kind = ROLLS

    id: str
    label: Word
    has_payer: bool = True
    """A character makes it, and can pay for what they turn on."""
    facts: Collection[str] | None = None
    """The facts that such a roll has beside `roll`. With None, no condition on it is checked."""
    targets: Collection[str] | None = None
    """The targets of modifiers that such a roll reads."""
    thrown: bool = True
    """Whether the roll has dice of its own, so that a trigger can follow it."""


CHARACTERS = SheetKind(CHARACTER, msg("Character"), "characters", many=True)


def row_kind(list_id: str) -> str:
    return f"{list_id}[]"


def links_of(rules: Rules, kind: str) -> dict[str, str]:
    entry = MECHANICS(rules).sheets.get(kind)
    return entry.links if entry else {}


def kind_at(play: AnyPlay, sheet: Path) -> SheetKind | None:
    """Gives the kind of the sheet at a path, if there is such a sheet and the table's rules know its kind."""
    kinds, stored = play.rules.each(SheetKind), value_at(play.state, sheet)
    if stored is UNSET or len(sheet) != 1 + (sheet[0] in play.rules.collections):
        return None
    if sheet[0] != SHEETS:
        return next((each for each in kinds.values() if each.part == sheet[0]), None)
    kind = kinds.get(stored.kind or sheet[1])
    return kind if kind and kind.part == SHEETS and kind.many == bool(stored.kind) else None


def is_secret(play: AnyPlay, holder: Holder) -> bool:
    return value_at(play.state, (*holder.sheet, "secret")) is True


def title(play: AnyPlay, holder: Holder) -> Word:
    """Gives what a sheet or a row is called, so that a secret one's name reaches the GM alone."""
    if holder.kind == CHARACTER:
        return play.who(holder.sheet[1])
    kind = play.rules.each(SheetKind).get(holder.kind)
    name: Word = value_at(play.state, (*holder.path, "name")) or (kind.label if kind else msg("A blank row"))
    return Secret(name) if is_secret(play, holder) else name
