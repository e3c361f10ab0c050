"""The parameters of an action roll, made alone or as a group."""

from enum import StrEnum
from typing import Annotated

from highdie.engine.bargains import Price
from highdie.engine.effect import Factor
from highdie.engine.levels import Effect, Position
from highdie.engine.moves import Params
from highdie.engine.runtime.drafts import JOINABLE, PERSONAL, Offerable
from highdie.engine.schema import Name, Number
from highdie.engine.state import CharacterId, ClockId
from highdie.games.blades.content.scoundrel import ActionId
from highdie.games.blades.sheets.scoundrel import Benefit
from highdie.games.blades.sheets.vocabulary import CohortId


class Push(StrEnum):
    DIE = "die"
    EFFECT = "effect"
    ACT = "act"


class Effort(Params, frozen=True, kw_only=True):
    """What one scoundrel puts into a roll."""

    push: tuple[Push, ...] = ()
    special_armor: bool = False
    """Whether special armor pays for one of the pushes."""
    bargain: Name = ""
    bargain_price: Price | None = None
    harm_applies: bool = True
    waive: tuple[Number, ...] = ()
    """The levels of harm that do not bear on this roll."""
    use: tuple[Name, ...] = ()
    adjust: Number = 0


class Stakes(Params, frozen=True, kw_only=True):
    """What is the same for everyone who rolls."""

    action: ActionId
    position: Position = Position.RISKY
    effect: Effect = Effect.STANDARD
    factors: dict[Factor, Number] = {}
    """Levels of effect gained or lost to each factor."""
    trade: Benefit | None = None
    """What is gained, for a step of the other: position for effect, or effect for position."""
    assist: Annotated[CharacterId | None, JOINABLE] = None
    """The teammate who pays to add a die."""
    setup: Benefit | None = None
    """What a success gives those who follow through, which makes the roll a setup."""
    follow: CharacterId | None = None
    """The teammate whose setup this roll follows through on."""
    gather: bool = False
    """Whether the roll gathers information, in which case the goal is the question."""
    adjust: Number = 0
    goal: Name = ""
    clock: ClockId | None = None
    """The clock that the roll's effect ticks."""

    @property
    def lead(self) -> str:
        """Gives the scoundrel whose roll it is."""
        raise NotImplementedError

    @property
    def rollers(self) -> dict[str, Effort]:
        raise NotImplementedError

    @property
    def front(self) -> str:
        """Gives the roller who stands for the rest: the leader, if they roll."""
        return self.lead if self.lead in self.rollers else next(iter(self.rollers), self.lead)

    @property
    def rolling(self) -> tuple[str, ...]:
        return tuple(self.rollers)

    @property
    def helped(self) -> str:
        """Gives the roller who gets the die from an assist."""
        return self.front


class Attempt(Stakes, frozen=True, kw_only=True):
    character: CharacterId
    push: tuple[Push, ...] = ()
    """What the scoundrel pushes for. Each benefit is paid for, and can be taken once."""
    special_armor: bool = False
    """Whether special armor pays for one of the pushes."""
    bargain: Offerable = ""
    """The words of a devil's bargain, which adds a die."""
    bargain_price: Price | None = None
    """What the bargain costs, if the roll is to pay it."""
    harm_applies: bool = True
    """Whether the scoundrel's harm bears on this roll at all."""
    waive: tuple[Number, ...] = ()
    """The levels of harm that do not bear on this roll."""
    use: tuple[Name, ...] = ()

    @property
    def lead(self) -> str:
        return self.character

    @property
    def rolling(self) -> tuple[str, ...]:
        return (self.character,)

    @property
    def front(self) -> str:
        return self.character

    @property
    def rollers(self) -> dict[str, Effort]:
        effort = Effort(
            push=self.push,
            special_armor=self.special_armor,
            bargain=self.bargain,
            bargain_price=self.bargain_price,
            harm_applies=self.harm_applies,
            waive=self.waive,
            use=self.use,
        )
        return {self.character: effort}


class GroupAttempt(Stakes, frozen=True, kw_only=True):
    leader: CharacterId
    members: Annotated[tuple[CharacterId, ...], JOINABLE] = ()
    """The scoundrels who roll. The leader need not be one of them."""
    efforts: Annotated[dict[CharacterId, Effort], PERSONAL] = {}
    """What each member puts into their own roll."""
    assisted: CharacterId | None = None
    """The member who gets the assist. By default it is the leader, or else the first member."""
    cohorts: dict[CohortId, Name] = {}
    """The cohorts that roll along, each with the type of work that this is. Blank means its own type."""
    use: tuple[Name, ...] = ()
    """What the leader turns on for the cohorts."""

    @property
    def lead(self) -> str:
        return self.leader

    @property
    def rollers(self) -> dict[str, Effort]:
        return {member: self.efforts.get(member, Effort()) for member in self.members}

    @property
    def helped(self) -> str:
        return self.assisted or self.front
