"""A push always works, and an attribute's roll says what it costs.

Against a scoundrel's own consequence that is the move `resist`, which the pack prices by band.
"""

from collections.abc import Callable

from highdie.engine.common.seating import prompt_gone
from highdie.engine.errors import Refused
from highdie.engine.hooks import wraps
from highdie.engine.mechanics.names import Superseded
from highdie.engine.mechanics.paying import Bill
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Name, Number
from highdie.engine.state import CharacterId, Prompt
from highdie.engine.words import Message, Word, msg
from highdie.games.blades.content.scoundrel import AttributeId
from highdie.games.blades.modules.stress.resistance import Resisted, roll_resistance
from highdie.games.blades.moves import action, group_action
from highdie.games.blades.moves.attempt import Push
from highdie.games.blades.moves.consequences import Consequence
from highdie.games.blades.moves.prices import LEAD_PRICE, PUSH_PRICE, charge_pushes, push_benefits
from highdie.games.blades.offers import cost_of_leading, cost_of_push
from highdie.games.blades.play import Play
from highdie.games.deep_cuts.threat_roll.groups import led_into

ROLLED_PUSH = Superseded(PUSH_PRICE.id)
FREE_LEADING = Superseded(LEAD_PRICE.id)


class PushOwed(Prompt, frozen=True, kw_only=True, tag="push_owed"):
    """A move makes at most one roll, so a push that was part of one is rolled for afterwards."""

    def question(self) -> Message:
        return msg("What does the push cost?")


@move(by=OWNER)
def push(
    play: Play,
    character: CharacterId,
    attribute: AttributeId | None = None,
    teammate: CharacterId | None = None,
    prompt: Name | None = None,
    use: tuple[Name, ...] = (),
    adjust: Number = 0,
) -> Resisted:
    """Rolls for a push that is owed, or that was said aloud. A leader pushes against a `teammate`'s consequence."""
    id, faced = to_push_against(play, character, teammate, prompt)
    if teammate:
        play.remark(msg("For {name}", name=play.who(teammate)))
    else:
        play.answer(character, *[prompt] if prompt else list(play.waiting(character, PushOwed))[:1])
    return roll_resistance(play, character, faced, teammate or character, id, attribute, use=use, adjust=adjust)


def to_push_against(
    play: Play, character: str, teammate: str | None, prompt: str | None
) -> tuple[str | None, Consequence]:
    if teammate is None:
        if prompt and prompt not in play.waiting(character, PushOwed):
            raise prompt_gone()
        return None, Consequence()
    led = led_into(play, character, teammate)
    if prompt and prompt not in play.waiting(teammate, Consequence):
        raise prompt_gone()
    id = prompt or next((id for id, each in led.items() if not each.resisted), None)
    if id is None or id not in led:
        text = msg("{name} led {teammate} into no such threat.", name=play.who(character), teammate=play.who(teammate))
        raise Refused("not_led", text)
    return id, led[id]


@wraps(charge_pushes)
def _owe(inner: Callable[..., Bill], play: Play, character: str, pushes: int) -> Bill:
    """Asks for a roll for each push. The action rolls of Blades keep their price, so that the lab can compare them."""
    if play.frame.move.name in (action.action.name, group_action.group_action.name):
        return inner(play, character, pushes)
    for _ in range(pushes):
        play.ask("characters", character, prompt=PushOwed())
    play.remark(msg("{name} owes a roll for pushing", name=play.who(character)))
    return {}


@wraps(push_benefits)
def _no_die(inner: Callable[..., list[Push]], play: Play) -> list[Push]:
    return [each for each in inner(play) if each is not Push.DIE]


@wraps(cost_of_push)
def _rolled_for(inner: Callable[..., Word], play: Play, character: str) -> Word:
    return inner(play, character) and msg("a roll for stress")


@wraps(cost_of_leading)
def _free(_inner: Callable[..., Word], _play: Play, character: str) -> Word:
    return msg("free")
