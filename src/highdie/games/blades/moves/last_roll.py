"""A scoundrel's last action roll stays on the table, and later moves apply a difference to it."""

from typing import ClassVar

from highdie.engine.effect import with_effect
from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.handles import Handle
from highdie.engine.levels import Band, Effect, Position
from highdie.engine.moves import GM, OWNER, move, step
from highdie.engine.schema import Record, Shown, replace
from highdie.engine.state import CharacterId, Prompt
from highdie.engine.words import Message, Term, msg
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import SCOUNDREL, ActionRoll


class NameThePrice(Prompt, frozen=True, kw_only=True, tag="price"):
    """Reminds the GM to give a consequence. It lapses at the scoundrel's next roll."""

    for_gm: ClassVar[bool] = True

    def question(self) -> Message:
        return msg("What does the roll cost?")


class Threat(Prompt, frozen=True, kw_only=True, tag="threat"):
    """Something that a scoundrel is about to suffer, with the roll behind it."""

    roll: Shown[ActionRoll | None] = None


THREAT = Handle("characters.*.prompts.*", Threat)


class Revised(Record, frozen=True, kw_only=True):
    effect: Effect


def lapse_reminder(play: Play, character: str) -> None:
    if (left := without_reminder(play, character)) is not play.sheet(character).prompts:
        SCOUNDREL.at(play, character).set(prompts=left)


def without_reminder(play: Play, character: str) -> dict[str, Prompt]:
    """Gives a scoundrel's prompts, less the reminder to name a price for their last roll."""
    held = play.sheet(character).prompts
    left = {id: prompt for id, prompt in held.items() if not isinstance(prompt, NameThePrice)} if held else held
    return held if len(left) == len(held) else left


def last_roll_of(play: Play, character: str) -> ActionRoll:
    roll = play.sheet(character).last_roll
    if roll is None:
        raise Refused("no_roll", msg("{name} has not made an action roll.", name=play.who(character)))
    return roll


@step
def revise(play: Play, roll: ActionRoll) -> None:
    """Rewrites a roll wherever it is kept: with each who made it, and behind each open consequence."""
    for character, sheet in play.state.characters.items():
        if sheet.setup and sheet.setup.roll == roll.id and roll.effect is Effect.ZERO:
            SCOUNDREL.at(play, character).set(setup=None)
        if sheet.last_roll and sheet.last_roll.id == roll.id:
            SCOUNDREL.at(play, character).set(last_roll=roll)
        for id, threat in play.waiting(character, Threat).items() if sheet.prompts else ():
            if threat.roll and threat.roll.id == roll.id:
                THREAT.at(play, character, id).set(roll=roll)


def may_withdraw(roll: ActionRoll | None) -> bool:
    return bool(roll and roll.position is Position.CONTROLLED and roll.band.rank < Band.FULL.rank and not roll.settled)


@derived("characters.*.can_withdraw")
def can_withdraw(play: Play, character: str) -> bool:
    return may_withdraw(play.sheet(character).last_roll)


@move(by=OWNER)
def withdraw(play: Play, character: CharacterId) -> Revised:
    """Backs out of a controlled roll of 5 or less: it has no effect and no consequence."""
    roll = last_roll_of(play, character)
    if roll.settled:
        play.forbid("roll_settled", msg("That roll has been settled, so it is too late to withdraw."))
    elif not may_withdraw(roll):
        play.forbid("cannot_withdraw", msg("You can withdraw only from a controlled roll of 5 or less."))
    revise(play, replace(with_effect(play, roll, Effect.ZERO), settled=True, withdrawn=True))
    for each, sheet in play.state.characters.items():
        threats = play.waiting(each, Threat).items()
        play.answer(each, *(id for id, threat in threats if threat.roll and threat.roll.id == roll.id))
        if sheet.last_roll and sheet.last_roll.id == roll.id:
            lapse_reminder(play, each)
    play.tell(msg("{name} withdraws", name=play.who(character)))
    return Revised(effect=Effect.ZERO)


@move(by=GM)
def grant_effect(play: Play, character: CharacterId, effect: Effect) -> Revised:
    """Gives the last roll another effect, as when a bad outcome still achieves something."""
    revise(play, with_effect(play, last_roll_of(play, character), effect))
    name, term = play.who(character), Term("effects", effect)
    play.tell(msg("{name}'s roll has {effect} effect", name=name, effect=term))
    return Revised(effect=effect)
