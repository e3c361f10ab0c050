"""Builds the view models for pushing and resisting."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import EntryView, Look, PromptView, Viewer
from highdie.engine.words import Word, msg
from highdie.games.blades.modules.stress.resistance import Resisted, resistance_dice, resistance_offers
from highdie.games.blades.modules.stress.stress import stress_to_trauma
from highdie.games.blades.moves.consequences import Consequence
from highdie.games.blades.offers import BonusOffer
from highdie.games.blades.play import Play


class ResistForm(Record, frozen=True):
    dice: dict[str, Word]
    offers: list[BonusOffer]
    left: int | None
    """This level is left of the consequence, if one is open."""
    may_protect: bool
    brink: int


@view_model("forms/resist.html")
def resist_form(
    play: Play,
    look: Look,
    character: CharacterId,
    attribute: str = "",
    prompt: str = "",
    amending: EntryView | None = None,
) -> ResistForm:
    left = look.first.result(Resisted).level if look.first else None
    faced = None if amending else prompt or None
    offers = resistance_offers(play, character, attribute or None, faced) if look.first else []
    aloud = bool(look.first) and left is None and len(play.scoundrels()) > 1
    dice: dict[str, Word] = {id: msg("{n}d", n=n) for id, n in resistance_dice(play, character).items()}
    return ResistForm(dice, offers, left, aloud, stress_to_trauma(play, character))


class Resistances(Record, frozen=True):
    looks: dict[str, Look]
    brink: int


@view_model("stress/resistances.html", slot="answers", order=10)
def resistances(play: Play, viewer: Viewer, id: CharacterId, prompt: PromptView, faced: Consequence) -> Resistances:
    step = {"move": "resist", "character": id, "prompt": prompt["id"]}
    attributes = [faced.attribute] if faced.attribute else list(play.content.attributes)
    looks = {each: viewer.preview(step | {"attribute": each}) for each in attributes}
    return Resistances({each: look for each, look in looks.items() if not look.objection}, stress_to_trauma(play, id))


class Best(Record, frozen=True):
    attribute: str


def best_attribute(play: Play, character: str) -> str:
    dice = resistance_dice(play, character)
    return max(reversed(dice), key=dice.__getitem__)


@view_model("stress/for_them.html", slot="protect-aloud", order=10)
def for_them(play: Play, id: CharacterId) -> Best:
    return Best(best_attribute(play, id))


@view_model("stress/aloud.html", slot="resist-aloud")
def aloud(play: Play, id: CharacterId) -> Best:
    """Starts from the attribute of the action that was rolled, or from the best one if that action has none."""
    roll = play.sheet(id).last_roll
    action = play.content.actions.get(roll.action) if roll else None
    return Best((action and action.attribute) or best_attribute(play, id))
