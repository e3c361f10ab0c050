"""Actions and attributes."""

from highdie.engine.game import derived
from highdie.engine.moves import step
from highdie.engine.tracks import Track
from highdie.engine.words import msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import SCOUNDREL
from highdie.games.blades.targets import ON_THE_SHEET, Target

TO_TOP_RATING = Target(
    "top_rating",
    msg("Some actions go as high as this"),
    msg("Lets the actions that `when` lists be advanced to this rating, whatever the cap."),
    ON_THE_SHEET,
    amount=5,
    reads=("action",),
)


def top_rating(play: Play, character: str, action: str) -> int:
    """Gives how high an ability lets one action go, or 0 if none speaks of it."""
    granted = bonuses_for(play, character, {"action": action}).lines(TO_TOP_RATING.id)
    return max((each.amount for each in granted), default=0)


DOTS = Track(
    "characters.*.actions.*",
    msg("An action's rating"),
    lambda play, character, action: max(play.numbers.action_dots, top_rating(play, character, action)),
)


def action_rating(play: Play, character: str, action: str) -> int:
    return play.sheet(character).actions.get(action, 0)


def actions_under(play: Play, attribute: str) -> list[str]:
    return [id for id, action in play.content.actions.items() if action.attribute == attribute]


@step
def attribute_rating(play: Play, character: str, attribute: str) -> int:
    """Gives the number of an attribute's actions that have a dot."""
    dots = play.sheet(character).actions
    return len([action for action in actions_under(play, attribute) if dots.get(action, 0) > 0])


@derived("characters.*.actions")
def every_action(play: Play, character: str) -> dict[str, int]:
    return dict.fromkeys(play.content.actions, 0) | play.sheet(character).actions


@derived("characters.*.attributes")
def every_attribute(play: Play, character: str) -> dict[str, int]:
    return {id: attribute_rating(play, character, id) for id in play.content.attributes}


def add_dot(play: Play, character: str, action: str) -> None:
    SCOUNDREL.at(play, character).set(
        actions=play.sheet(character).actions | {action: action_rating(play, character, action) + 1}
    )
