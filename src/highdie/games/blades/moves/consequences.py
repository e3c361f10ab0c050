"""Consequences: given by the GM, and open until they are accepted or brought to nothing."""

from collections.abc import Callable
from enum import StrEnum

from highdie.engine.common.clocks import SEGMENTS, Added
from highdie.engine.common.seating import prompt_gone
from highdie.engine.effect import with_effect
from highdie.engine.errors import Refused
from highdie.engine.harm import describe_harm
from highdie.engine.hooks import Contribution
from highdie.engine.levels import Position
from highdie.engine.moves import GM, OWNER, move, step
from highdie.engine.schema import Level, Name, Number, Record, Shown, replace
from highdie.engine.state import CharacterId, ClockId
from highdie.engine.words import Message, Term, counted, msg
from highdie.games.blades.content.scoundrel import AttributeId
from highdie.games.blades.moves.last_roll import THREAT, Threat, lapse_reminder, revise
from highdie.games.blades.moves.presence import check_in_play
from highdie.games.blades.play import Play


class ConsequenceKind(StrEnum):
    HARM = "harm"
    COMPLICATION = "complication"
    REDUCED_EFFECT = "reduced_effect"
    WORSE_POSITION = "worse_position"
    LOST_OPPORTUNITY = "lost_opportunity"
    HEAT = "heat"


class Consequence(Threat, frozen=True, kw_only=True, tag="consequence"):
    """A variant's own kind of consequence is a subclass, and wraps `suffer`."""

    kind: Shown[ConsequenceKind] = ConsequenceKind.COMPLICATION
    level: Shown[Level] = 1
    text: Shown[Name] = ""
    clock: Shown[ClockId | None] = None
    attribute: Shown[AttributeId | None] = None
    """What resists it, if the GM has said."""
    avoid: Shown[bool | None] = None
    """Whether resisting avoids it whole, if the GM has said."""
    resisted: Shown[bool] = False
    protecting: Shown[bool] = False
    """Whether it was taken over from a teammate."""

    def question(self) -> Message:
        if self.kind is ConsequenceKind.HARM:
            return describe_harm(self.level, self.text)
        kind: Message | Term = Term("consequences", self.kind)
        if self.kind is ConsequenceKind.COMPLICATION:
            kind = msg("Level {level} complication", level=self.level)
        elif self.kind is ConsequenceKind.HEAT:
            kind = msg("+{heat} heat", heat=self.level)
        elif self.level > 1:
            kind = counted("{kind}, {n} level", "{kind}, {n} levels", self.level, kind=kind)
        return msg("{kind}: {text}", kind=kind, text=self.text) if self.text else msg("{kind}", kind=kind)


class Accepted(Record, frozen=True, kw_only=True):
    kind: ConsequenceKind
    level: int


class ConsequenceRule(Contribution, frozen=True):
    """A kind of consequence that the GM can give at this table. Its words are among the packs' `consequences`."""

    kind = "consequences"
    id: str
    order: int
    suffer: Callable[[Play, str, Consequence], object] = lambda _play, _character, _faced: None
    graded: bool = False
    """Its usual level follows the position of the roll."""
    check_level: Callable[[int], None] = lambda _level: None


@move(by=GM)
def consequence(
    play: Play,
    character: CharacterId,
    kind: ConsequenceKind,
    level: Number | None = None,
    text: Name = "",
    clock: ClockId | None = None,
    attribute: AttributeId | None = None,
    avoid: bool | None = None,
) -> Added:
    """Hands a scoundrel a consequence. Harm and complications default to the level of the last roll's position."""
    rule = play.item(ConsequenceRule, kind, msg("kind of consequence"))
    check_in_play(play, character)
    roll = play.sheet(character).last_roll
    if level is None:
        level = level_at_stake(play, character) if rule.graded else 1
    rule.check_level(level)
    if level < 1:
        raise Refused("off_track", msg("A consequence's level is at least 1, not {level}.", level=level))
    given = Consequence(kind=kind, level=level, text=text, clock=clock, attribute=attribute, avoid=avoid, roll=roll)
    lapse_reminder(play, character)
    play.tell(msg("{name} faces a consequence", name=play.who(character)), given.question())
    return Added(id=play.ask("characters", character, prompt=given))


@move(by=OWNER)
def accept(play: Play, character: CharacterId, prompt: Name | None = None) -> Accepted:
    """Takes an open consequence as it stands: the oldest, unless `prompt` names one."""
    id = pick(play, character, prompt)
    if id is None:
        raise Refused("no_consequence", msg("{name} has no consequence to accept.", name=play.who(character)))
    faced = settle(play, character, id)
    play.answer(character, id)
    play.tell(msg("{name} accepts", name=play.who(character)), faced.question())
    suffer(play, character, faced)
    return Accepted(kind=faced.kind, level=faced.level)


@step
def suffer(play: Play, character: str, faced: Consequence) -> None:
    """Applies a consequence to a scoundrel, by the rule for its kind."""
    if rule := play.rules.each(ConsequenceRule).get(faced.kind):
        rule.suffer(play, character, faced)


def _complicate(play: Play, _character: str, faced: Consequence) -> None:
    if faced.clock in play.state.clocks:
        play.mark(SEGMENTS, faced.clock, by=faced.level)


def _reduce_effect(play: Play, _character: str, faced: Consequence) -> None:
    if roll := faced.roll:
        revise(play, with_effect(play, roll, roll.effect.shifted(-faced.level)))


def _worsen_position(play: Play, _character: str, faced: Consequence) -> None:
    if roll := faced.roll:
        revise(play, replace(roll, next_position=(roll.next_position or roll.position).shifted(-faced.level)))


COMPLICATION = ConsequenceRule(ConsequenceKind.COMPLICATION.value, 20, _complicate, graded=True)
REDUCED_EFFECT = ConsequenceRule(ConsequenceKind.REDUCED_EFFECT.value, 30, _reduce_effect)
WORSE_POSITION = ConsequenceRule(ConsequenceKind.WORSE_POSITION.value, 40, _worsen_position)
LOST_OPPORTUNITY = ConsequenceRule(ConsequenceKind.LOST_OPPORTUNITY.value, 60)


def usual_level(position: Position) -> int:
    return 3 - position.rank


def level_at_stake(play: Play, character: str) -> int:
    roll = play.sheet(character).last_roll
    return usual_level(roll.position if roll else Position.RISKY)


def pick(play: Play, character: str, prompt: str | None) -> str | None:
    """Gives the consequence that is meant, or None if none is open: the GM said it aloud."""
    waiting = play.waiting(character, Consequence)
    if prompt is not None and prompt not in waiting:
        raise prompt_gone()
    return prompt or next(iter(waiting), None)


def settle(play: Play, character: str, id: str) -> Consequence:
    """Commits a scoundrel to the roll behind a consequence that they answer, and gives that consequence."""
    faced = play.waiting(character, Consequence)[id]
    if faced.roll is None or faced.roll.settled:
        return faced
    revise(play, replace(faced.roll, settled=True))
    return play.waiting(character, Consequence)[id]


def avoids(play: Play, faced: Consequence, said: bool | None) -> bool:
    """Says whether resisting avoids a consequence whole: as is said now, as the GM said, or as the table plays."""
    return next(each for each in (said, faced.avoid, usually_avoids(play)) if each is not None)


def lessen(play: Play, character: str, id: str, *, avoid: bool = False, by: int = 1) -> int:
    """Takes off some levels, or all. Gives the level that is left."""
    faced = settle(play, character, id)
    if by <= 0:
        return faced.level
    if avoid or faced.level <= by:
        play.answer(character, id)
        play.remark(msg("Avoided: {consequence}", consequence=faced.question()))
        return 0
    lighter = replace(faced, level=faced.level - by)
    rewrite(play, character, id, lighter)
    play.remark(msg("Reduced to: {consequence}", consequence=lighter.question()))
    return lighter.level


@step
def usually_avoids(play: Play) -> bool:
    """Says whether a consequence that is fended off goes altogether, where nobody has ruled on it."""
    return False


def rewrite(play: Play, character: str, id: str, faced: Consequence) -> None:
    """Puts a changed consequence in the place of an open one."""
    THREAT.at(play, character, id).put(faced)
