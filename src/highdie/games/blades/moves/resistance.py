"""Resistance and armor."""

from highdie.engine.errors import Malformed
from highdie.engine.levels import Band
from highdie.engine.modifiers import line
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Name, Number, Record
from highdie.engine.state import CharacterId
from highdie.engine.words import Message, Term, msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.content import ArmorBox, AttributeId, To
from highdie.games.blades.moves.consequences import Consequence, lessen, pick
from highdie.games.blades.moves.last_roll import lapse_reminder
from highdie.games.blades.moves.load import wear_armor
from highdie.games.blades.moves.ratings import attribute_rating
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
) -> Resisted:
    """Pays stress to lessen the oldest consequence not yet resisted. With none open, it just marks the stress."""
    check_in_play(play, character)
    waiting = play.waiting(character, Consequence)
    id = pick(play, character, prompt or next((id for id, each in waiting.items() if not each.resisted), None))
    faced = waiting[id] if id else Consequence()
    attribute = _attribute(play, faced, attribute)
    if faced.resisted:
        play.forbid("already_resisted", msg("A consequence can be resisted only once."))

    bonuses = bonuses_for(play, character, {"roll": "resistance", "attribute": attribute}, use)
    rating = line(Term("attributes", attribute), attribute_rating(play, character, attribute))
    dice, roll = play.roll_pool([rating, *bonuses.lines(To.DICE)], adjust)
    stress = -1 if roll.critical else max(0, play.numbers.resistance_stress - roll.highest)

    level = None
    if id:
        play.change("characters", character, "prompts", id, resisted=True)
        avoids = next(each for each in (avoid, faced.avoid, play.numbers.resistance_avoids) if each is not None)
        level = lessen(play, character, id, avoid=avoids)
    lapse_reminder(play, character)
    trauma = take_stress(play, character, stress)
    name = play.who(character)
    play.tell(msg("{name} resists with {attribute}", name=name, attribute=Term("attributes", attribute)), _cost(stress))
    return Resisted(dice=dice, highest=roll.highest, band=roll.band, stress=stress, trauma=trauma, level=level)


@move(by=OWNER)
def armor(play: Play, character: CharacterId, kind: ArmorBox = ArmorBox.ARMOR, prompt: Name | None = None) -> Armored:
    """Marks an armor box to take a level off a consequence, declaring the armor if the load has room."""
    name, box = play.who(character), Term("armor", kind)
    id = pick(play, character, prompt)
    if getattr(play.sheet(character).armor, kind):
        play.forbid("armor_spent", msg("{name} has already used their {armor}.", name=name, armor=box))
    if kind is ArmorBox.SPECIAL:
        play.forbid("no_special_armor", msg("{name} has no ability that uses special armor.", name=name))
    wear_armor(play, character, kind)
    play.change("characters", character, "armor", **{kind.value: True})
    lapse_reminder(play, character)
    play.tell(msg("{name} uses their {armor}", name=name, armor=box))
    return Armored(level=lessen(play, character, id) if id else None)


def _attribute(play: Play, faced: Consequence, chosen: str | None) -> str:
    attribute = chosen or faced.attribute
    if attribute is None:
        raise Malformed(msg("Name the `attribute` that resists: {names}.", names=tuple(play.content.attributes)))
    if faced.attribute not in (None, attribute):
        named = Term("attributes", faced.attribute or "")
        play.forbid("wrong_attribute", msg("The GM said that {attribute} resists this.", attribute=named))
    return attribute


def _cost(stress: int) -> Message:
    if stress < 0:
        return msg("Critical: clears 1 stress")
    return msg("{stress} stress", stress=stress) if stress else msg("No stress")
