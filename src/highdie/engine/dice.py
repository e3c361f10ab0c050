"""Dice are handed to a move, which sees only a reading of them."""

from collections.abc import Callable, Hashable, Iterable, Mapping
from random import Random
from typing import Protocol, TypeVar

from highdie.engine.distribution import Distribution
from highdie.engine.errors import Refused
from highdie.engine.schema import Record, replace
from highdie.engine.words import Message, Term, Word, counted, msg

R = TypeVar("R", bound=Hashable)

Faces = Mapping[str, tuple[int, ...]]
"""Faces by hand: a roller, a colour, or `ONE_HAND` for a plain pool."""

ONE_HAND = ""
SIDES = 6
TypedFaces = tuple[int, ...] | dict[str, tuple[int, ...]]


class Roll(Protocol[R]):
    """A way to roll and read dice. `readings` must be the distribution of `read` over every throw of `hands`.

    Its dice have six sides, unless it has an attribute `sides`.
    """

    def hands(self) -> Mapping[str, int]:
        """Gives how many dice each hand throws."""

    def read(self, faces: Faces) -> R: ...

    def readings(self) -> Distribution[R]: ...

    def decisive(self, faces: Faces) -> Mapping[str, int]:
        """Gives the face that counts in each hand, to be picked out when the dice are drawn."""


class Throw(Record, frozen=True, kw_only=True):
    """A throw is the dice as they fell, for the log."""

    faces: dict[str, tuple[int, ...]]
    decisive: dict[str, int]
    typed: bool = False
    sides: int = SIDES


class Dice(Protocol):
    """Where a move gets the reading of a roll from."""

    def roll(self, roll: Roll[R]) -> tuple[R, Throw | None]: ...

    def chance(self) -> Random:
        """Randomness for picks that are not rolls, such as a random name."""

    def with_faces(self, *, typed: Faces | None = None, kept: Faces | None = None) -> "Dice":
        """Gives the same source with faces typed in, or kept from the roll that is being amended."""


class WrongFaces(Refused):
    """Typed faces do not fit the roll. The dice know a hand only by its id."""

    def naming(self, name: Callable[[str], Word]) -> Refused:
        hand = self.message.args.get("hand")
        named = {"hand": name(hand)} if isinstance(hand, str) else {}
        return bad_faces(replace(self.message, args=self.message.args | named))


class ThrownDice:
    """Dice that show real faces: first any kept from before, then those typed in, or else fresh ones."""

    def __init__(
        self, random: Random, typed: Faces | None = None, kept: Faces | None = None, *, throw_rest: bool = False
    ) -> None:
        self._random = random
        self._typed = typed
        self._kept = kept or {}
        self._throw_rest = throw_rest

    def roll(self, roll: Roll[R]) -> tuple[R, Throw]:
        hands, sides = roll.hands(), sides_of(roll)
        if self._typed and any(faces and hand not in hands for hand, faces in self._typed.items()):
            raise bad_faces(
                msg("This roll takes one list of faces.")
                if ONE_HAND in hands
                else msg("This roll takes faces for each of: {hands}.", hands=tuple(hands))
            )
        faces = {}
        for hand, count in hands.items():
            faces[hand] = self._hand(hand, count, sides)
        throw = Throw(faces=faces, decisive=dict(roll.decisive(faces)), typed=bool(self._typed), sides=sides)
        return roll.read(faces), throw

    def chance(self) -> Random:
        return self._random

    def with_faces(self, *, typed: Faces | None = None, kept: Faces | None = None) -> "ThrownDice":
        return ThrownDice(self._random, self._typed if typed is None else typed, kept)

    def _hand(self, hand: str, count: int, sides: int) -> tuple[int, ...]:
        if kept := self._kept.get(hand, ())[:count]:
            check_faces(kept, sides)
        wanted = count - len(kept)
        if self._typed is None or (self._throw_rest and hand not in self._typed):
            return (*kept, *map(self._random.choice, [range(1, sides + 1)] * wanted))
        typed = self._typed.get(hand, ())
        check_faces(typed, sides)
        if len(typed) != wanted:
            needs = counted("{n} face", "{n} faces", wanted)
            raise WrongFaces(
                "bad_faces",
                msg(
                    "This roll needs {needs} for {hand}, not {got}.",
                    needs=needs,
                    hand=Term("hands", hand),
                    got=len(typed),
                )
                if hand
                else msg("This roll needs {needs}, not {got}.", needs=needs, got=len(typed)),
            )
        return kept + typed


def sides_of(roll: object) -> int:
    return getattr(roll, "sides", SIDES)


def check_faces(faces: Iterable[int], sides: int) -> None:
    for face in faces:
        if not 1 <= face <= sides:
            raise bad_faces(msg("A die shows 1 to {sides}, not {face}.", sides=sides, face=face))


def by_hand(faces: TypedFaces | None) -> Faces | None:
    return {ONE_HAND: faces} if isinstance(faces, tuple) else faces


def bad_faces(message: Message) -> Refused:
    return Refused("bad_faces", message)


def check_pool(dice: int, limit: int) -> None:
    if dice > limit:
        raise Refused("too_many_dice", msg("A pool holds at most {limit} dice, not {dice}.", limit=limit, dice=dice))
