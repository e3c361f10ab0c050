"""A scoundrel spends full xp clocks on ratings and abilities."""

from collections.abc import Callable

from highdie.engine.errors import Malformed, Refused
from highdie.engine.game import derived
from highdie.engine.handles import AddedFields
from highdie.engine.hooks import wraps
from highdie.engine.moves import OWNER, Occasion, move
from highdie.engine.schema import Name, Record, Sheet, Shown
from highdie.engine.state import CharacterId
from highdie.engine.tracks import Track
from highdie.engine.words import Message, Term, msg
from highdie.games.blades.content.scoundrel import ActionId, AttributeId
from highdie.games.blades.modules.advancement.xp import PLAYBOOK_TRACK, advance_bought, cap_on
from highdie.games.blades.moves.abilities import take_ability
from highdie.games.blades.moves.ratings import action_rating, add_dot, attribute_rating
from highdie.games.blades.play import Play
from highdie.games.blades.recap import TurningPoints
from highdie.games.deep_cuts.xp_clocks.store import CLOCK_NUMBERS, STORE, ability_price, clocks_words, pay_clocks


class AttributeFields(Sheet, frozen=True, kw_only=True):
    attribute_ratings: Shown[dict[AttributeId, int]] = {}
    """One that is not here still follows from its actions."""


ATTRIBUTE_SHEET = AddedFields("characters.*", AttributeFields)
ATTRIBUTE = Track("characters.*.attribute_ratings.*", msg("Attribute"), lambda play, *_: play.numbers.action_dots)
SPENDING_TURNS = TurningPoints("xp_clocks", late_moves=("spend_xp",))


class Spent(Record, frozen=True, kw_only=True):
    clocks: int


@derived("characters.*.attribute_ratings")
def every_rating(play: Play, character: str) -> dict[str, int]:
    return {id: attribute_rating(play, character, id) for id in play.content.attributes}


@wraps(attribute_rating)
def _as_bought(inner: Callable[..., int], play: Play, character: str, attribute: str) -> int:
    own = ATTRIBUTE_SHEET(play, character).attribute_ratings
    bought = CLOCK_NUMBERS(play).attributes_bought and attribute in own
    return own[attribute] if bought else inner(play, character, attribute)


def rating_price(play: Play, rating: int) -> int:
    return rating * CLOCK_NUMBERS(play).rating_clocks


@move(by=OWNER, occasion=Occasion(per=("character", "action", "attribute", "ability")))
def spend_xp(
    play: Play,
    character: CharacterId,
    action: ActionId | None = None,
    attribute: AttributeId | None = None,
    ability: Name = "",
    choice: ActionId | None = None,
) -> Spent:
    """Spends full xp clocks on a point of an action or an attribute, or on an ability and any `choice` it asks."""
    ability = play.listed("abilities", ability)
    if bool(action) + bool(attribute) + bool(ability) != 1:
        raise Malformed(msg("Choose one action, attribute or ability."))
    if action:
        clocks, headline = _buy_dot(play, character, action)
    elif attribute:
        clocks, headline = _buy_point(play, character, attribute)
    else:
        clocks, headline = _buy_ability(play, character, ability, choice)
    play.tell(headline, clocks_words(clocks))
    return Spent(clocks=clocks)


def _buy_dot(play: Play, character: str, action: str) -> tuple[int, Message]:
    rating, attribute = action_rating(play, character, action) + 1, play.content.actions[action].attribute
    if rating > (cap := cap_on(play, character, action)):
        play.forbid("rating_capped", msg("An action cannot be advanced past {cap}.", cap=cap))
    pay_clocks(play, STORE, character, clocks=(clocks := rating_price(play, rating)))
    if attribute and CLOCK_NUMBERS(play).attributes_bought:
        _write_attribute(play, character, attribute, attribute_rating(play, character, attribute))
    add_dot(play, character, action)
    advance_bought(play, character, attribute or PLAYBOOK_TRACK, rating, owed=False)
    return clocks, msg("{name} gains a dot in {action}", name=play.who(character), action=Term("actions", action))


def _buy_point(play: Play, character: str, attribute: str) -> tuple[int, Message]:
    if not CLOCK_NUMBERS(play).attributes_bought:
        raise Refused("attributes_follow", msg("At this table an attribute follows from its actions."))
    rating, term = attribute_rating(play, character, attribute) + 1, Term("attributes", attribute)
    pay_clocks(play, STORE, character, clocks=(clocks := rating_price(play, rating)))
    _write_attribute(play, character, attribute, rating)
    advance_bought(play, character, attribute, rating, owed=False)
    return clocks, msg("{name} raises {attribute} to {n}", name=play.who(character), attribute=term, n=rating)


def _buy_ability(play: Play, character: str, ability: str, choice: str | None) -> tuple[int, Message]:
    own = play.playbook(character).abilities
    clocks = ability_price(play, veteran=bool(own) and ability not in own)
    pay_clocks(play, STORE, character, clocks=clocks)
    take_ability(play, character, ability, choice)
    advance_bought(play, character, PLAYBOOK_TRACK, 0, owed=False)
    return clocks, msg("{name} gains {ability}", name=play.who(character), ability=Term("abilities", ability))


def _write_attribute(play: Play, character: str, attribute: str, rating: int) -> None:
    ratings = ATTRIBUTE_SHEET(play, character).attribute_ratings
    ATTRIBUTE_SHEET.at(play, character).set(attribute_ratings=ratings | {attribute: rating})
