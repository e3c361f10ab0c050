"""A play is the one way that a move reads and changes the table."""

from __future__ import annotations

import re
from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping, Sequence
from operator import attrgetter
from typing import Any, Generic, NamedTuple, TypeVar

from msgspec import UNSET, Struct
from msgspec.structs import replace

from highdie.engine import limits
from highdie.engine.assembly.rules import Rules
from highdie.engine.data.changes import rewritten
from highdie.engine.data.dataclass_fields import DataclassFields
from highdie.engine.data.paths import Path, value_at, with_value
from highdie.engine.dice import Dice, Roll, Throw, WrongFaces, check_pool
from highdie.engine.entries import Entry, History
from highdie.engine.errors import AgainstTheRules, Forbidden, Refused
from highdie.engine.modifiers import Line, line, total
from highdie.engine.moves import AnyMove, Params
from highdie.engine.pools import Pool, Reading
from highdie.engine.state import Prompt, Seat, State
from highdie.engine.tracks import Track
from highdie.engine.words import Message, Secret, Word, msg

S = TypeVar("S", bound=State)
C = TypeVar("C", bound=Struct)
R = TypeVar("R", bound=Hashable)
Q = TypeVar("Q", bound=Prompt)


class Cost(NamedTuple):
    """Something grave that a move does, and the character it befalls, unless it befalls the whole table."""

    words: Word
    character: str | None


class MoveFrame(Struct):
    """One move as it is being made, with what it has said so far."""

    move: AnyMove
    params: Params
    dice: Dice
    before: State
    after: State
    result: object = None
    headline: Word = ""
    outcome: Word = ""
    remarks: list[Word] = []
    breakdowns: dict[str, tuple[Line, ...]] = {}
    roll: Roll[Any] | None = None
    throw: Throw | None = None
    secret: bool = False
    costs: list[Cost] = []
    events: list[Any] = []
    """The events whose triggers are still to run."""
    fired: set[Hashable] = set()
    effects: int = 0

    __dataclass_fields__ = DataclassFields()


class Waivers(Struct):
    """What other people have allowed this move to do."""

    anyway: bool = False
    rules: Collection[str] = ()
    """The codes of the refusals that the GM has waived."""
    agreed: Collection[str] = ()
    """The characters whose players have agreed to take part."""
    supposed: bool = False
    """The move is only being tried, as if everyone had agreed."""

    __dataclass_fields__ = DataclassFields()


class Play(Generic[S, C]):
    """The table during one move. It always holds the current state, so read a sheet afresh after a change."""

    def __init__(
        self,
        rules: Rules,
        state: S,
        seat: Seat,
        *,
        seq: int = 0,
        leave: Waivers | None = None,
        log: History = tuple,
        seats: Collection[str] | None = None,
        dice_limit: int = limits.TABLE_DICE,
        rulebook: Callable[[State], Rules] | None = None,
    ) -> None:
        self.rules = rules
        self.content: C = rules.content  # type: ignore[assignment]
        self.before = self.state = state
        self.seat = seat
        self.seq = seq
        self.waivers = leave or Waivers()
        self.log = log
        self.seats = seats
        self.dice_limit = dice_limit
        self.rulebook = rulebook
        self.touched: dict[Path, None] = {}
        self.filled: set[Path] = set()
        """The paths of the tracks that have filled up and started over."""
        self.frames: list[MoveFrame] = []
        self.waived: list[str] = []
        self.reverted: list[Entry] = []
        self.unasked: dict[str, None] = {}
        """The characters whose agreement was only supposed."""
        self.judging: set[int] = set()
        """The identities of the modifiers whose `if` is being worked out."""
        self.audience: tuple[str, ...] | None = None
        """The only seats that will hear of a private move."""
        self._ids = 0
        self._compared: S | None = None

    def part(self, path: Path) -> Any:
        """Gives what is at a path, or UNSET. It is quickest for one of a collection's sheets."""
        if len(path) == 2 and path[0] in self.rules.collections:
            return getattr(self.state, path[0]).get(path[1], UNSET)
        return value_at(self.state, path)

    # Changing the state

    def put(self, *path: str, value: object) -> None:
        if len(path) > 2 and path[0] in self.rules.collections:
            sheet = getattr(self.state, path[0])[path[1]]
            self._put_sheet(path[0], path[1], with_value(sheet, path[2:], value))
        else:
            self.state = with_value(self.state, path, value)
            self.touched[self.rules.part_of(path)] = None

    def change(self, *path: str, **fields: object) -> None:
        """Sets fields of the sheet at a path."""
        self.set_fields(path, fields)

    def set_fields(self, path: Path, fields: Mapping[str, object]) -> None:
        """Does what `change` does, for a caller that already has the path and the fields packed."""
        if len(path) == 2 and path[0] in self.rules.collections:
            part, id = path
            self._put_sheet(part, id, replace(getattr(self.state, part)[id], **fields))
        else:
            self.put(*path, value=replace(value_at(self.state, path), **fields))

    def _put_sheet(self, part: str, id: str, sheet: object) -> None:
        """Replaces one of a collection's sheets. Most changes come to this, and it needs no walk along a path."""
        sheets = getattr(self.state, part).copy()
        sheets[id] = sheet
        self.state = replace(self.state, **{part: sheets})
        self.touched[part, id] = None

    def drop(self, *path: str) -> None:
        self.put(*path, value=UNSET)

    def add(self, part: str, id: str | None, /, **fields: object) -> str:
        """Adds a sheet, and gives its id. A made-up id says nothing of the sheet, which may be secret."""
        sheets = getattr(self.state, part)
        if id in sheets:
            raise id_taken(str(id))
        id = id or self.fresh_id(part[0], sheets)
        self.put(part, id, value=self.rules.part_types[part](**fields))
        return id

    def fresh_id(self, prefix: str, taken: Collection[str] = ()) -> str:
        """Gives an id made from this entry's number, so that none is used twice and no counter is stored."""
        while True:
            self._ids += 1
            id = f"{prefix}{self.seq}" if self._ids == 1 else f"{prefix}{self.seq}-{self._ids}"
            if id not in taken:
                return id

    def mark(self, track: Track, *keys: str, by: int) -> int:
        """Moves a track, stopping at its ends. Gives how far it moved."""
        return self._mark(track, keys, track.value(self, *keys), track.length(self, *keys), by)

    def _mark(self, track: Track, keys: Path, old: int, length: int, by: int) -> int:
        new = self.within_ends(old, by, track.low, length)
        if new != old:
            self.put(*track.path(*keys), value=new)
        if track in self.rules.watched:
            self.rules.watched[track](self, keys, old, by)
        return new - old

    def within_ends(self, old: int, by: int, low: int, length: int) -> int:
        """Gives a track's value after a marking. One that is past its length may stay there."""
        return max(low, min(max(old, length), old + by))

    def fill(self, track: Track, *keys: str, by: int, carry: bool = True) -> int:
        """Marks a track that clears when it is full. Gives the number of times that it filled."""
        old, length = track.value(self, *keys), track.length(self, *keys)
        if by <= 0 or old + by < max(1, length):
            self._mark(track, keys, old, length, by)
            return 0
        times, rest = divmod(old + by, max(1, length)) if carry else (1, 0)
        self.filled.add(track.path(*keys))
        self.put(*track.path(*keys), value=rest)
        if track in self.rules.watched:
            self.rules.watched[track](self, keys, old, by)
        return times

    # Prompts

    def ask(self, *owner: str, prompt: Prompt) -> str:
        held = self.part(owner).prompts
        id = self.fresh_id("p", held)
        self.set_fields(owner, {"prompts": {**held, id: prompt}})
        return id

    def write(self, character: str, /, **fields: object) -> None:
        self.change("characters", character, **fields)

    def waiting(self, character: str, kind: type[Q]) -> dict[str, Q]:
        return self.prompts(kind, "characters", character)

    def prompts(self, kind: type[Q], *owner: str) -> dict[str, Q]:
        """Gives a sheet's open prompts of one kind, oldest first."""
        if not (held := getattr(self.part(owner), "prompts", None)):
            return {}
        found = {id: prompt for id, prompt in held.items() if isinstance(prompt, kind)}
        return {id: found[id] for id in oldest_first(found)} if len(found) > 1 else found

    def close(self, *owner: str, prompts: Iterable[str]) -> None:
        for id in prompts:
            self.drop(*owner, "prompts", id)

    # Dice

    def roll(self, roll: Roll[R]) -> R:
        frame = self.frames[-1]
        if frame.roll is not None:
            raise RuntimeError(f"{frame.move.name} rolls twice; the second roll must be a move of its own")
        for dice in roll.hands().values():
            check_pool(dice, self.dice_limit)
        frame.roll = roll
        try:
            reading, frame.throw = frame.dice.roll(roll)
        except WrongFaces as error:
            raise error.naming(self.hand_name) from None
        return reading

    def hand_name(self, hand: str) -> Word:
        """Gives what one hand of a roll is called. A game whose hands are not all characters' overrides this."""
        return hand if value_at(self.state, ("characters", hand)) is UNSET else self.who(hand)

    def roll_pool(self, lines: Sequence[Line], adjust: int = 0) -> tuple[int, Reading]:
        """Rolls the sum of some lines and the free adjustment. Gives the number of dice and their reading."""
        dice = max(0, self.tally("dice", [*lines, *adjustment(adjust)]))
        return dice, self.roll(Pool(dice, self.rules.die))

    # Refusing

    def forbid(self, code: str, rule: Message) -> None:
        """Refuses what is against the rules. If the GM has allowed it, this returns and the move goes on."""
        if not self.waivers.anyway and code not in self.waivers.rules:
            raise AgainstTheRules(code, rule)
        if code not in self.waived:
            self.waived.append(code)

    def holds(self, character: str) -> bool:
        return self.seat.is_gm or value_at(self.state, ("characters", character, "seat")) == self.seat.id

    def need_gm(self, why: Message) -> None:
        if not self.seat.is_gm:
            raise Forbidden(why)

    def need_agreement(self, character: str) -> None:
        """Requires that a character's player has agreed on the draft, before the character pays or risks something."""
        if self.holds(character) or character in self.waivers.agreed:
            return
        if not self.waivers.supposed:
            raise Refused("not_agreed", msg("{name} has not agreed yet.", name=self.who(character)))
        self.unasked[character] = None

    # Saying what happened

    @property
    def frame(self) -> MoveFrame:
        return self.frames[-1]

    @property
    def params(self) -> Params:
        """Gives the parameters of the move in hand, those added by variants included."""
        return self.frames[-1].params

    def tell(self, headline: Word, outcome: Word = "") -> None:
        """Sets the log's line for this move. The last one told stands."""
        frame = self.frames[-1]
        frame.headline, frame.outcome = headline, outcome

    def remark(self, words: Word) -> None:
        self.frames[-1].remarks.append(words)

    def warn(self, words: Word, character: str | None = None) -> None:
        """Remarks on something grave, in the present tense. Every preview of the move warns of it beforehand."""
        self.remark(words)
        self.frame.costs.append(Cost(words, character))

    def tally(self, name: str, lines: Sequence[Line]) -> int:
        """Sums some lines, and keeps them as the breakdown of a number."""
        self.frames[-1].breakdowns[name] = tuple(lines)
        return total(lines)

    def keep_secret(self) -> None:
        self.need_gm(msg("Only the {gm} can keep a secret."))
        self.frame.secret = True

    def keep_private(self, *others: str) -> None:
        """Keeps the move from every seat but the mover's and these. It must change nothing that the rest can see."""
        self.audience = tuple(dict.fromkeys((self.seat.id, *others)))

    def name(self, *path: str) -> Word:
        """Gives what a sheet is called, worded so that a secret one's name reaches the GM alone."""
        sheet = self.part(path)
        if getattr(sheet, "creating", False) and not sheet.name:
            return msg("A stranger")
        name: str = getattr(sheet, "name", "") or path[-1]
        return Secret(name) if getattr(sheet, "secret", False) else name

    def who(self, character: str) -> Word:
        """Gives what the table calls a character. A game with aliases overrides this."""
        return self.name("characters", character)

    def changed_parts(self) -> Iterator[tuple[Path, Any, Any]]:
        for part in self.touched:
            old, new = getattr(self.before, part[0]), getattr(self.state, part[0])
            yield (part, old, new) if len(part) == 1 else (part, old.get(part[1], UNSET), new.get(part[1], UNSET))

    def rewrites(self) -> list[tuple[Path, Any, Any, list[str] | None]]:
        """Gives each changed part with its old and new value and the fields that were `rewritten`."""
        if self._compared is not self.state:
            self._rewrites = [(part, old, new, rewritten(old, new)) for part, old, new in self.changed_parts()]
            self._compared = self.state
        return self._rewrites

    # Released names

    doing = frame
    doings = property(attrgetter("frames"))
    leave = property(attrgetter("waivers"), lambda play, waivers: setattr(play, "waivers", waivers))


AnyPlay = Play[Any, Any]


def adjustment(adjust: int) -> list[Line]:
    return [line(msg("Adjustment"), adjust)] if adjust else []


def id_taken(id: str) -> Refused:
    return Refused("id_taken", msg("The id “{id}” cannot be used. Choose another.", id=id))


def oldest_first(ids: Iterable[str]) -> list[str]:
    """Gives fresh ids in the order that they were made. A dict's own order does not survive an undo."""
    return sorted(ids, key=_numbers_in)


def made_at(id: str) -> int | None:
    """Gives the number of the entry that made a fresh id."""
    return next(iter(_numbers_in(id)), None)


def _numbers_in(id: str) -> list[int]:
    return [int(number) for number in re.findall(r"\d{1,18}", id)]
