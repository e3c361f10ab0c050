"""A target is something that a modifier can change. A game declares each beside the rule that reads it."""

from collections.abc import Mapping, Sequence
from typing import Annotated

from highdie.engine.hooks import Condition, Contribution
from highdie.engine.modifiers import Fact
from highdie.engine.schema import ref
from highdie.engine.words import Message, Word, msg

TargetId = Annotated[str, ref("targets", "target")]
ON_A_ROLL = msg("On a roll")
COSTS = msg("What its bonus costs")
ON_THE_SHEET = msg("On the sheet")


class Target(Contribution, frozen=True):
    """Declares something that a modifier can change. A pack names it in `to`."""

    kind = "targets"
    id: str
    label: Word
    help: Word
    group: Word
    """The homebrew form lists it under this heading."""
    amount: int | None = None
    """A new modifier starts with this amount. With None, the target is only on or off."""
    reads: tuple[str, ...] = ()
    """The homebrew form asks about those of these conditions that the table has."""
    when: Mapping[str, Sequence[Fact]] = {}
    """A new modifier starts with this condition."""
    gives: Message | None = None
    """An offer says this of it, with the amount as `{n}`."""
    always_offered: bool = False
    """Whether a modifier of this target means nothing unless a player turns it on."""
    chosen_in_play: bool = False
    """A player chooses when it works, though not by naming it in `use`."""
    says: Word = ""
    """The homebrew form asks for its own words under this label."""
    needs: tuple[str, ...] = ()
    """The homebrew form offers it only while these modules are on, beside its own."""


class WordedCondition(Condition, frozen=True, kw_only=True):
    """Declares a condition whose values are not entries of a pack, and so gives the words for them."""

    words: Mapping[str, Word]


ROLL_CONDITION = Condition("roll", Annotated[str, ref("rolls", "roll")], msg("Rolls"))
