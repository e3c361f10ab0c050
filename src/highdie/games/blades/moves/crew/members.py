"""What the crew writes on its members' sheets: a dot, and the quality of their items."""

from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.moves import OWNER, move
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import crew_sheet_bonuses, crew_sources, item_of
from highdie.games.blades.content import ActionId, To
from highdie.games.blades.moves.crew.standing import own_tier
from highdie.games.blades.moves.load import items_for
from highdie.games.blades.moves.ratings import DOTS, action_rating
from highdie.games.blades.play import Play


def dots_owed(play: Play, character: str) -> dict[str, list[str]]:
    """By crew ability, the actions that could take its dot. The modifier's amount is as high as they may go."""
    sheet = play.sheet(character)
    if sheet.creating or play.crew.founding:
        return {}
    owed = {
        source.term.id: [
            action
            for action in play.content.actions
            if modifier.fits({"action": action}) and action_rating(play, character, action) < modifier.amount
        ]
        for source in crew_sources(play)
        for modifier in source.modifiers
        if modifier.to is To.BONUS_DOT and source.term.id not in sheet.crew_dots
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
    play.put(*DOTS.path(character, action), value=DOTS.value(play, character, action) + 1)
    play.put("characters", character, "crew_dots", source, value=action)
    play.tell(msg("{name} gains a dot in {action}", name=name, action=term), Term("crew_abilities", source))


@derived("characters.*.item_quality")
def item_quality(play: Play, character: str) -> dict[str, int]:
    """The crew's tier, with one more for a fine item and one for the upgrade of its kind."""
    tier = own_tier(play, character)
    items = items_for(play, character) | {id: item_of(play, character, id) for id in play.sheet(character).items}
    kinds = {item.kind for item in items.values()}
    better = {kind: crew_sheet_bonuses(play, {"item_kind": kind}).total(To.ITEM_QUALITY) for kind in kinds}
    return {id: tier + item.fine + better[item.kind] for id, item in items.items()}
