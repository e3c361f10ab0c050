"""Consequences: given by the GM, and open until they are accepted or brought to nothing."""

from enum import StrEnum

from highdie.engine.common.clocks import SEGMENTS, Added
from highdie.engine.common.seating import prompt_gone
from highdie.engine.effect import with_effect
from highdie.engine.errors import Refused
from highdie.engine.harm import check_harm_level, describe_harm
from highdie.engine.levels import Position
from highdie.engine.moves import GM, OWNER, move, step
from highdie.engine.schema import Level, Name, Number, Record, Shown, replace
from highdie.engine.state import CharacterId, ClockId
from highdie.engine.words import Message, Term, counted, msg
from highdie.games.blades.content import AttributeId
from highdie.games.blades.moves.crew.heat import add_heat
from highdie.games.blades.moves.harm import suffer_harm
from highdie.games.blades.moves.last_roll import Threat, lapse_reminder, revise
from highdie.games.blades.moves.stress import check_in_play
from highdie.games.blades.play import Play


class Kind(StrEnum):
    HARM = "harm"
    COMPLICATION = "complication"
    REDUCED_EFFECT = "reduced_effect"
    WORSE_POSITION = "worse_position"
    LOST_OPPORTUNITY = "lost_opportunity"
    HEAT = "heat"


class Consequence(Threat, frozen=True, kw_only=True, tag="consequence"):
    """A variant's own kind of consequence is a subclass, and wraps `suffer`."""

    kind: Shown[Kind] = Kind.COMPLICATION
    level: Shown[Level] = 1
    text: Shown[Name] = ""
    clock: Shown[ClockId | None] = None
    attribute: Shown[AttributeId | None] = None
    """What resists it, if the GM has said."""
    avoid: Shown[bool | None] = None
    """Whether resisting avoids it whole, if the GM has said."""
    resisted: Shown[bool] = False
    protecting: Shown[bool] = False
    """It was taken over from a teammate."""

    def question(self) -> Message:
        if self.kind is Kind.HARM:
            return describe_harm(self.level, self.text)
        kind: Message | Term = Term("consequences", self.kind)
        if self.kind is Kind.COMPLICATION:
            kind = msg("Level {level} complication", level=self.level)
        elif self.kind is Kind.HEAT:
            kind = msg("+{level} heat", level=self.level)
        elif self.level > 1:
            kind = counted("{kind}, {n} level", "{kind}, {n} levels", self.level, kind=kind)
        return msg("{kind}: {text}", kind=kind, text=self.text) if self.text else msg("{kind}", kind=kind)


class Accepted(Record, frozen=True, kw_only=True):
    kind: Kind
    level: int


@move(by=GM)
def consequence(
    play: Play,
    character: CharacterId,
    kind: Kind,
    level: Number | None = None,
    text: Name = "",
    clock: ClockId | None = None,
    attribute: AttributeId | None = None,
    avoid: bool | None = None,
) -> Added:
    """Hands a scoundrel a consequence. Harm and complications default to the level of the last roll's position."""
    check_in_play(play, character)
    roll = play.sheet(character).last_roll
    if level is None:
        graded = kind in (Kind.HARM, Kind.COMPLICATION)
        level = level_at_stake(play, character) if graded else 1
    if kind is Kind.HARM:
        check_harm_level(level)
    elif level < 1:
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
    roll = faced.roll
    if faced.kind is Kind.HARM:
        suffer_harm(play, character, faced.level, faced.text)
    elif faced.kind is Kind.HEAT:
        add_heat(play, faced.level)
    elif faced.kind is Kind.COMPLICATION and faced.clock in play.state.clocks:
        play.mark(SEGMENTS, faced.clock, by=faced.level)
    elif faced.kind is Kind.REDUCED_EFFECT and roll:
        revise(play, with_effect(play, roll, roll.effect.shifted(-faced.level)))
    elif faced.kind is Kind.WORSE_POSITION and roll:
        revise(play, replace(roll, next_position=(roll.next_position or roll.position).shifted(-faced.level)))


def usual_level(position: Position) -> int:
    return 3 - position.rank


def level_at_stake(play: Play, character: str) -> int:
    roll = play.sheet(character).last_roll
    return usual_level(roll.position if roll else Position.RISKY)


def level_once_resisted(play: Play, character: str, avoid: bool | None = None) -> int:
    """What is left of the usual consequence of the last roll, where none was written down to resist."""
    return 0 if avoids(play, Consequence(), avoid) else level_at_stake(play, character) - 1


def pick(play: Play, character: str, prompt: str | None) -> str | None:
    """The consequence that is meant, or None if none is open: the GM said it aloud."""
    waiting = play.waiting(character, Consequence)
    if prompt is not None and prompt not in waiting:
        raise prompt_gone()
    return prompt or next(iter(waiting), None)


def settle(play: Play, character: str, id: str) -> Consequence:
    """Answering a consequence commits the scoundrel to the roll behind it."""
    if roll := play.waiting(character, Consequence)[id].roll:
        revise(play, replace(roll, settled=True))
    return play.waiting(character, Consequence)[id]


def avoids(play: Play, faced: Consequence, said: bool | None) -> bool:
    """Whether resisting avoids it whole: as is said now, as the GM said in giving it, or as the table plays."""
    return next(each for each in (said, faced.avoid, play.numbers.resistance_avoids) if each is not None)


def lessen(play: Play, character: str, id: str, *, avoid: bool = False) -> int:
    """Takes off one level, or all. Gives the level that is left."""
    faced = settle(play, character, id)
    if avoid or faced.level <= 1:
        play.answer(character, id)
        play.remark(msg("Avoided: {consequence}", consequence=faced.question()))
        return 0
    lighter = replace(faced, level=faced.level - 1)
    play.put("characters", character, "prompts", id, value=lighter)
    play.remark(msg("Reduced to: {consequence}", consequence=lighter.question()))
    return lighter.level
