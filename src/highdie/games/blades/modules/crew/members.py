"""Some crew abilities give each member an action dot."""

from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.handles import AddedFields
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Name, Sheet, Shown
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import crew_sources
from highdie.games.blades.content.scoundrel import ActionId
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.moves.ratings import action_rating, add_dot
from highdie.games.blades.play import Play
from highdie.games.blades.targets import ON_THE_SHEET, Target


class MemberFields(Sheet, frozen=True, kw_only=True):
    crew_dots: Shown[dict[Name, ActionId]] = {}
    """This maps each crew ability to the action that took its dot. The dot is counted in `actions`."""


MEMBER_SHEET = AddedFields("characters.*", MemberFields)
TO_BONUS_DOT = Target(
    "bonus_dot",
    msg("A free dot, up to this rating"),
    msg("Gives each member a dot, up to this rating, in one of the actions that `when` lists."),
    ON_THE_SHEET,
    amount=3,
    reads=("action",),
)


def dots_owed(play: Play, character: str) -> dict[str, list[str]]:
    """Gives the actions that could take each crew ability's dot, which its modifier's amount limits."""
    sheet = play.sheet(character)
    if sheet.creating or CREW(play).founding:
        return {}
    owed = {
        source.term.id: [
            action
            for action in play.content.actions
            if modifier.fits({"action": action}) and action_rating(play, character, action) < modifier.amount
        ]
        for source in crew_sources(play)
        for modifier in source.modifiers
        if modifier.to == TO_BONUS_DOT.id and source.term.id not in MEMBER_SHEET(play, character).crew_dots
    }
    return {id: actions for id, actions in owed.items() if actions}


DOTS_OWED = derived("characters.*.crew_dots_owed")(dots_owed)


@move(by=OWNER)
def take_crew_dot(play: Play, character: CharacterId, action: ActionId) -> None:
    """Takes the dot that a crew ability gives each member. It may pass the limit on starting ratings."""
    name, term, owed = play.who(character), Term("actions", action), dots_owed(play, character)
    if not owed:
        raise Refused("no_crew_dot", msg("The crew owes {name} no dot.", name=name))
    source = next((id for id, actions in owed.items() if action in actions), next(iter(owed)))
    if action not in owed[source]:
        choices = tuple(Term("actions", each) for each in owed[source])
        play.forbid("not_that_action", msg("That dot can go to: {actions}.", actions=choices))
    add_dot(play, character, action)
    MEMBER_SHEET.at(play, character).set(crew_dots=MEMBER_SHEET(play, character).crew_dots | {source: action})
    play.tell(msg("{name} gains a dot in {action}", name=name, action=term), Term("crew_abilities", source))
