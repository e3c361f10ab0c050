"""Resistance and armor."""

from highdie.engine.errors import Malformed
from highdie.engine.levels import Band
from highdie.engine.modifiers import Bonuses, Facts, Line, line
from highdie.engine.moves import OWNER, move, step
from highdie.engine.schema import Name, Number, Record
from highdie.engine.state import CharacterId
from highdie.engine.words import Message, Term, msg
from highdie.games.blades.bonuses import bonuses_for, check_use
from highdie.games.blades.content import AbilityId, ArmorBox, AttributeId, To
from highdie.games.blades.moves.consequences import Consequence, avoids, lessen, pick
from highdie.games.blades.moves.last_roll import lapse_reminder
from highdie.games.blades.moves.load import wear_armor
from highdie.games.blades.moves.pushing import pay_for
from highdie.games.blades.moves.ratings import attribute_rating
from highdie.games.blades.moves.special_armor import shields, spend_special_armor
from highdie.games.blades.moves.stress import check_in_play, take_stress
from highdie.games.blades.play import Play


class Resisted(Record, frozen=True, kw_only=True):
    dice: int
    highest: int
    band: Band
    stress: int
    """What the roll cost, before the ends of the track."""
    trauma: bool
    level: int | None
    """What is left of the consequence, if one was open."""


class Armored(Record, frozen=True, kw_only=True):
    level: int | None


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
    check_in_play(play, character)
    id, faced = to_resist(play, character, prompt)
    attribute = _attribute(play, faced, attribute)
    check_resistible(play, character, faced)

    bonuses = resistance_bonuses(play, character, attribute, faced, protecting, use)
    check_use(play, use, bonuses)
    pay_for(play, character, bonuses)
    lines = resistance_lines(play, character, attribute, bonuses)
    dice, roll = play.roll_pool([*lines, *_staked(character, faced)], adjust)
    stress = -1 if roll.critical else max(0, play.numbers.resistance_stress - roll.highest)

    level = None
    if id:
        play.change("characters", character, "prompts", id, resisted=True)
        level = lessen(play, character, id, avoid=avoids(play, faced, avoid))
    lapse_reminder(play, character)
    trauma = take_stress(play, character, stress)
    name = play.who(character)
    play.tell(msg("{name} resists with {attribute}", name=name, attribute=Term("attributes", attribute)), _cost(stress))
    return Resisted(dice=dice, highest=roll.highest, band=roll.band, stress=stress, trauma=trauma, level=level)


@step
def check_resistible(play: Play, character: str, faced: Consequence) -> None:
    if faced.resisted:
        play.forbid("already_resisted", msg("A consequence can be resisted only once."))


def to_resist(play: Play, character: str, prompt: str | None) -> tuple[str | None, Consequence]:
    """With none open, the GM said it aloud, and it comes of the last roll if that fell short."""
    waiting = play.waiting(character, Consequence)
    id = pick(play, character, prompt or next((id for id, each in waiting.items() if not each.resisted), None))
    if id:
        return id, waiting[id]
    roll = play.sheet(character).last_roll
    return None, Consequence(roll=roll if roll and roll.band.rank < Band.FULL.rank else None)


def resistance_lines(play: Play, character: str, attribute: str, bonuses: Bonuses) -> list[Line]:
    return [line(Term("attributes", attribute), attribute_rating(play, character, attribute)), *bonuses.lines(To.DICE)]


def resistance_bonuses(
    play: Play, character: str, attribute: str | None, faced: Consequence, protecting: bool, use: tuple[str, ...] = ()
) -> Bonuses:
    facts: Facts = {"roll": "resistance", "attribute": attribute, "protecting": protecting or faced.protecting}
    return bonuses_for(play, character, facts, use)


@move(by=OWNER)
def armor(
    play: Play,
    character: CharacterId,
    kind: ArmorBox = ArmorBox.ARMOR,
    prompt: Name | None = None,
    ability: AbilityId | None = None,
    avoid: bool | None = None,
) -> Armored:
    """Marks an armor box against a consequence, declaring the armor if the load has room.

    Special armor does what its `ability` says: by default, the first on the sheet that fits.
    """
    name, box = play.who(character), Term("armor", kind)
    id = pick(play, character, prompt)
    faced = play.waiting(character, Consequence)[id] if id else None
    whole = False
    if kind is ArmorBox.SPECIAL:
        able = [each for each in shields(play, character, faced) if ability in (None, each[0].id)]
        does = spend_special_armor(play, character, able)
        whole = does is To.SPECIAL_AVOID or bool(faced and does is To.SPECIAL_RESIST and avoids(play, faced, avoid))
    else:
        if getattr(play.sheet(character).armor, kind):
            play.forbid("armor_spent", msg("{name} has already used their {armor}.", name=name, armor=box))
        wear_armor(play, character, kind)
        play.change("characters", character, "armor", **{kind.value: True})
    lapse_reminder(play, character)
    play.tell(msg("{name} uses their {armor}", name=name, armor=box))
    return Armored(level=lessen(play, character, id, avoid=whole) if id else None)


def _staked(character: str, faced: Consequence) -> tuple[Line, ...]:
    return faced.roll.resistance.get(character, ()) if faced.roll else ()


def _attribute(play: Play, faced: Consequence, chosen: str | None) -> str:
    attribute = chosen or faced.attribute
    if attribute is None:
        raise Malformed(msg("Name the attribute that resists: {names}.", names=tuple(play.content.attributes)))
    if faced.attribute not in (None, attribute):
        named = Term("attributes", faced.attribute or "")
        play.forbid("wrong_attribute", msg("The GM said that {attribute} resists this.", attribute=named))
    return attribute


def _cost(stress: int) -> Message:
    if stress < 0:
        return msg("Critical: clears 1 stress")
    return msg("{stress} stress", stress=stress) if stress else msg("No stress")
