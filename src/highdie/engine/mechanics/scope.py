"""A scope gives the names in a pack's rules their meaning during one move."""

from collections.abc import Collection, Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

from msgspec import Struct

from highdie.engine.assembly.rules import Rules
from highdie.engine.data.paths import value_at
from highdie.engine.levels import Band
from highdie.engine.mechanics.formulas import DottedName, Formula, parsed
from highdie.engine.mechanics.names import CHARACTERS, Holder, NamedValue, SheetKind, kind_at, links_of
from highdie.engine.mechanics.steps import in_play, options_taken
from highdie.engine.mechanics.vocabulary import CHARACTER, MECHANICS, Written
from highdie.engine.play import AnyPlay
from highdie.engine.schema import replace
from highdie.engine.words import Term, Word

ME, IT, NUMBERS, RESULT = "me", "it", "numbers", "result"
ROLL_NUMBERS = ("highest", "critical")
_NO_SOURCE = Term("", "")
character_holder = lru_cache(maxsize=1024)(CHARACTERS.holder)


class Spot(NamedTuple):
    """Points at one value on one sheet."""

    value: NamedValue
    holder: Holder

    @property
    def key(self) -> str:
        return "/".join((self.value.id, self.holder.row, *self.holder.sheet))

    @classmethod
    def at(cls, play: AnyPlay, key: str) -> "Spot | None":
        """Gives the spot with a key, if it is still there."""
        id, row, *sheet = key.split("/")
        value, holder = play.rules.each(NamedValue).get(id), Holder(id.partition(".")[0], tuple(sheet), row)
        return cls(value, holder) if value and value_at(play.state, holder.path) else None

    def read(self, play: AnyPlay) -> int:
        return self.value.value(play, *self.holder.keys)

    def unit(self, play: AnyPlay, amount: int) -> Word:
        """Gives the word that follows an amount, as this sheet has it."""
        return (self.value.called and self.value.called(play, *self.holder.keys)) or self.value.unit(amount)

    def add(self, play: AnyPlay, by: int) -> int:
        """Changes the value by its own rule, and gives how much of the change has counted."""
        value, keys, before = self.value, self.holder.keys, self.read(play)
        if by and value.add:
            value.add(play, *keys, by)
        elif by and value.track:
            play.mark(value.track, *keys, by=by)
        # A value's own rule can carry what is added somewhere else, as the last box of stress does.
        return by if value.add and by > 0 else self.read(play) - before


class Scope(Struct):
    """Gives a rule's names their values. A name that means nothing here reads 0, as when its module is turned off."""

    play: AnyPlay
    source: Term = _NO_SOURCE
    """The entry whose rule this is."""
    sheets: Mapping[str, Holder] = {}
    numbers: Mapping[str, int] = {}
    aliases: Mapping[str, DottedName] = {}
    """The name that was chosen for each input that is a choice."""
    band: Band | None = None
    prompt: str | None = None
    """The consequence that the move answers."""
    credit: dict[str, int] = {}
    """What a lower result of the same roll has already brought, by `Spot.key`. Formulas read the table without it."""
    brought: dict[str, int] = {}
    """What the effects have brought so far, in the same form."""
    numbers_only: bool = False
    """Whether sheets are out of reach, as where a track's start is worked out and could otherwise depend on itself."""

    @classmethod
    def of(cls, play: AnyPlay, character: str | None = None, **numbers: int) -> "Scope":
        return cls(play, _NO_SOURCE, {ME: character_holder(character)} if character else {}, numbers)

    @property
    def me(self) -> str | None:
        return self.sheets[ME].sheet[1] if ME in self.sheets else None

    def having(self, name: str, holder: Holder) -> "Scope":
        return replace(self, sheets={**self.sheets, name: holder})

    def rolled(self, highest: int, band: Band) -> "Scope":
        """Makes the roll in hand known, and gives this same scope."""
        self.numbers, self.band = {**self.numbers, "highest": highest, "critical": int(band is Band.CRITICAL)}, band
        return self

    def value(self, written: Written) -> int:
        return parsed(written).run(self)

    def holds(self, written: Written) -> bool:
        return written == "" or bool(self.value(written))

    def formula(self, id: str) -> int:
        """Works out one of the packs' `formulas`."""
        return self.value(MECHANICS(self.play).formulas.get(id, 0))

    def read(self, name: DottedName) -> int:
        if name[0] == NUMBERS:
            found = getattr(self.play.content.numbers, name[-1], 0)
            return int(found) if isinstance(found, int) else 0
        if (number := self.numbers.get(".".join(name))) is not None:
            return number
        spot = None if self.numbers_only else self.spot(name)
        return spot.read(self.play) - (self.credit.get(spot.key, 0) if self.credit else 0) if spot else 0

    def count(self, name: DottedName) -> int:
        """Sums a value over every sheet of a kind, or counts the sheets. A list's values are sums already."""
        kind = self.play.rules.each(SheetKind).get(name[0])
        if name[0] in self.sheets or not kind or not kind.many:
            return self.read(name)
        return sum(self.having(IT, each).read((IT, *name[1:])) if name[1:] else 1 for each in self.every(kind.id))

    def count_where(self, condition: Formula) -> int:
        """Counts the sheets, of the kind that a condition names, for which it holds."""
        kind = next(kinds_counted(self.play.rules, condition, self.sheets), "")
        return sum(bool(condition.run(self.having(kind, each))) for each in self.every(kind))

    def used(self, option: str) -> bool:
        return bool(self.play.frames) and option in options_taken(self.play, self.me)

    def every(self, kind: str) -> list[Holder]:
        if kind == CHARACTER:
            return [CHARACTERS.holder(id) for id in in_play(self.play)]
        known = self.play.rules.each(SheetKind).get(kind)
        return list(known.holders(self.play)) if known else []

    def spot(self, name: DottedName) -> Spot | None:
        holder, rest = self.reach(name)
        value = holder and self.play.rules.each(NamedValue).get(".".join((holder.kind, *rest)))
        return Spot(value, holder) if holder and value else None

    def reach(self, name: DottedName) -> tuple[Holder | None, DottedName]:
        """Follows a name to its last sheet, and gives that with the rest of the name."""
        if name[0] in self.sheets and not MECHANICS(self.play).sheets:
            return self.sheets[name[0]], name[1:]
        root, *rest = (*self.aliases.get(name[0], name[:1]), *name[1:])
        kinds = self.play.rules.each(SheetKind)
        holder = self.sheets.get(root)
        if holder is None and root in kinds and not kinds[root].many:
            holder = next(kinds[root].holders(self.play), None)
        while holder and rest and (target := links_of(self.play.rules, holder.kind).get(rest[0])):
            id, kind = value_at(self.play.state, (*holder.sheet, "links", rest.pop(0))), kinds.get(target)
            holder = kind.holder(id) if id and kind and kind_at(self.play, kind.holder(id).sheet) is kind else None
        return holder, tuple(rest)


def kinds_counted(rules: Rules, condition: Formula, named: Collection[str]) -> Iterator[str]:
    """Gives each kind of sheet that a condition names, of which there are many and none is `named` already."""
    kinds, roots = rules.each(SheetKind), dict.fromkeys(name[0] for name in condition.names)
    return (root for root in roots if root in kinds and kinds[root].many and root not in named)


@lru_cache(maxsize=4096)
def split(name: str) -> DottedName:
    return tuple(name.split("."))
