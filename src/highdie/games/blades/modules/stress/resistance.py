"""A scoundrel resists a consequence by rolling an attribute, and pays for it in stress."""

from collections.abc import Callable, Sequence

from highdie.engine.errors import Malformed
from highdie.engine.hooks import Condition, wraps
from highdie.engine.levels import Band
from highdie.engine.mechanics.names import NamedFormula
from highdie.engine.mechanics.scope import Scope
from highdie.engine.modifiers import Bonuses, Facts, Line, line, total
from highdie.engine.moves import OWNER, move, step
from highdie.engine.schema import Name, Number, Record, replace
from highdie.engine.state import CharacterId
from highdie.engine.words import Message, Term, Word, msg
from highdie.games.blades.bonuses import bonuses_for, check_use
from highdie.games.blades.content.scoundrel import AttributeId
from highdie.games.blades.modules.stress.stress import STRESS_NUMBERS, own_word, take_stress
from highdie.games.blades.moves.action import staked_dice
from highdie.games.blades.moves.consequences import (
    Consequence,
    avoids,
    lessen,
    level_at_stake,
    pick,
    rewrite,
    usually_avoids,
)
from highdie.games.blades.moves.last_roll import lapse_reminder
from highdie.games.blades.moves.presence import check_in_play
from highdie.games.blades.moves.prices import pay_for
from highdie.games.blades.moves.ratings import attribute_rating
from highdie.games.blades.moves.roller import Roller
from highdie.games.blades.moves.rolling import TO_DICE, RollInHand, roll_dice
from highdie.games.blades.offers import BonusOffer, toggles_for
from highdie.games.blades.play import Play
from highdie.games.blades.targets import ON_A_ROLL, RollKind, Target

RESISTANCE_ROLL = RollKind("resistance", msg("Resistance"), facts=("attribute", "protecting"), targets=(TO_DICE.id,))
ATTRIBUTE_CONDITION = Condition("attribute", AttributeId, msg("Attributes"))
PROTECTING_CONDITION = Condition("protecting", bool, msg("Protecting a teammate"))
RESISTANCE_COST = NamedFormula("resistance_cost", msg("Stress for resisting"), roll=True)
RESISTANCE_LEVELS = NamedFormula("resistance_levels", msg("Levels that resisting takes off"), roll=True)
TO_LATER_RESISTANCE = Target(
    "later_resistance",
    msg("Dice to resist what follows"),
    msg("Adds dice to resisting this roll's consequences."),
    ON_A_ROLL,
    amount=1,
    reads=("position",),
    when={"roll": ["action"]},
    gives=msg("{n}d to resist what follows"),
)


class Resisted(Record, frozen=True, kw_only=True):
    dice: int
    highest: int
    band: Band
    stress: int
    """This is the roll's full cost, even if the track could not take or clear that much."""
    trauma: bool
    level: int | None
    """This is what is left of the consequence, or None if none was open."""


@move(by=OWNER)
def resist(
    play: Play,
    character: CharacterId,
    attribute: AttributeId | None = None,
    avoid: bool | None = None,
    prompt: Name | None = None,
    use: tuple[Name, ...] = (),
    adjust: Number = 0,
    protecting: bool = False,
) -> Resisted:
    """Pays stress to lessen the oldest consequence not yet resisted. With none open, it just marks the stress.

    `protecting` says that a consequence which the GM gave aloud was meant for a teammate.
    """
    id, faced = to_resist(play, character, prompt)
    return roll_resistance(play, character, faced, character, id, attribute, avoid, use, adjust, protecting)


def roll_resistance(
    play: Play,
    character: str,
    faced: Consequence,
    holder: str,
    id: str | None,
    attribute: str | None,
    avoid: bool | None = None,
    use: tuple[str, ...] = (),
    adjust: int = 0,
    protecting: bool = False,
) -> Resisted:
    """Rolls a scoundrel's resistance and marks its stress. With an `id`, it lessens that consequence of `holder`."""
    check_in_play(play, character)
    attribute = _attribute(play, faced, attribute)
    check_resistible(play, character, faced)

    bonuses = resistance_bonuses(play, character, attribute, faced, protecting, use)
    check_use(play, use, bonuses)
    pay_for(play, character, bonuses)
    lines = resistance_lines(play, character, attribute, bonuses)
    in_hand = RollInHand(_facts(attribute, faced, protecting), (character,))
    dice, roll = roll_dice(play, in_hand, [*lines, *_dice_from_the_roll(character, faced)], adjust)
    rolled = Scope.of(play, character).rolled(roll.highest, roll.band)
    stress = rolled.formula(RESISTANCE_COST.id)

    level = None
    if id:
        rewrite(play, holder, id, replace(faced, resisted=True))
        level = lessen(play, holder, id, avoid=avoids(play, faced, avoid), by=rolled.formula(RESISTANCE_LEVELS.id))
    lapse_reminder(play, character)
    trauma = take_stress(play, character, stress)
    name = play.who(character)
    play.tell(
        msg("{name} resists with {attribute}", name=name, attribute=Term("attributes", attribute)),
        _cost_words(stress, roll.critical, own_word(play, character, "stress")),
    )
    return Resisted(dice=dice, highest=roll.highest, band=roll.band, stress=stress, trauma=trauma, level=level)


@step
def check_resistible(play: Play, character: str, faced: Consequence) -> None:
    """Forbids resisting a consequence a second time."""
    if faced.resisted:
        play.forbid("already_resisted", msg("A consequence can be resisted only once."))


def to_resist(play: Play, character: str, prompt: str | None) -> tuple[str | None, Consequence]:
    """Gives the consequence to resist. One that the GM said aloud comes of the last roll, if that fell short."""
    waiting = play.waiting(character, Consequence)
    id = pick(play, character, prompt or next((id for id, each in waiting.items() if not each.resisted), None))
    if id:
        return id, waiting[id]
    roll = play.sheet(character).last_roll
    return None, Consequence(roll=roll if roll and roll.band.rank < Band.FULL.rank else None)


def resistance_lines(play: Play, character: str, attribute: str, bonuses: Bonuses) -> list[Line]:
    return [
        line(Term("attributes", attribute), attribute_rating(play, character, attribute)),
        *bonuses.lines(TO_DICE.id),
    ]


def resistance_bonuses(
    play: Play, character: str, attribute: str | None, faced: Consequence, protecting: bool, use: tuple[str, ...] = ()
) -> Bonuses:
    return bonuses_for(play, character, _facts(attribute, faced, protecting), use)


def level_once_resisted(play: Play, character: str, avoid: bool | None = None) -> int:
    """Gives what is left of the usual consequence of the last roll, where none was written down to resist."""
    return 0 if avoids(play, Consequence(), avoid) else level_at_stake(play, character) - 1


def resistance_dice(play: Play, character: str) -> dict[str, int]:
    """Gives the dice that a scoundrel has in each attribute against any consequence."""
    bonuses = {id: resistance_bonuses(play, character, id, Consequence(), False) for id in play.content.attributes}
    return {id: max(0, total(resistance_lines(play, character, id, each))) for id, each in bonuses.items()}


def resistance_offers(play: Play, character: str, attribute: str | None, prompt: str | None = None) -> list[BonusOffer]:
    _, faced = to_resist(play, character, prompt)
    return toggles_for(play, resistance_bonuses(play, character, attribute or faced.attribute, faced, False), character)


@wraps(usually_avoids)
def _as_the_table_plays(_inner: Callable[..., bool], play: Play) -> bool:
    return STRESS_NUMBERS(play).resistance_avoids


@wraps(staked_dice)
def _stake(_inner: Callable[..., object], play: Play, rollers: Sequence[Roller]) -> dict[str, tuple[Line, ...]]:
    return {each.character: tuple(lines) for each in rollers if (lines := each.bonuses.lines(TO_LATER_RESISTANCE.id))}


def _facts(attribute: str | None, faced: Consequence, protecting: bool) -> Facts:
    return {"roll": RESISTANCE_ROLL.id, "attribute": attribute, "protecting": protecting or faced.protecting}


def _dice_from_the_roll(character: str, faced: Consequence) -> tuple[Line, ...]:
    return faced.roll.resistance.get(character, ()) if faced.roll else ()


def _attribute(play: Play, faced: Consequence, chosen: str | None) -> str:
    attribute = chosen or faced.attribute
    if attribute is None:
        raise Malformed(msg("Name the attribute that resists: {names}.", names=tuple(play.content.attributes)))
    if faced.attribute not in (None, attribute):
        named = Term("attributes", faced.attribute or "")
        play.forbid("wrong_attribute", msg("The GM said that {attribute} resists this.", attribute=named))
    return attribute


def _cost_words(stress: int, critical: bool, own: Word = "") -> Message:
    if own:
        return msg("{n} {what}", n=str(stress).replace("-", "−"), what=own)
    if stress < 0:
        return (
            msg("Critical: clears 1 stress") if critical and stress == -1 else msg("−{stress} stress", stress=-stress)
        )
    return msg("{n} stress", n=stress) if stress else msg("No stress")
