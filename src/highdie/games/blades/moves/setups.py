"""Setting up a teammate, and following through."""

from highdie.engine.errors import Refused
from highdie.engine.levels import Effect
from highdie.engine.moves import OWNER, move
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, msg
from highdie.games.blades.moves.attempt import Stakes
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import SCOUNDREL, ActionRoll, Benefit, Opening


def setups_for(play: Play, attempt: Stakes) -> dict[str, Opening]:
    """Gives the setups that a roll may follow. Nobody follows their own, except along with others."""
    alone = list(attempt.rollers)
    return {id: sheet.setup for id, sheet in play.state.characters.items() if sheet.setup and [id] != alone}


def followed(play: Play, attempt: Stakes) -> Benefit | None:
    setup = play.sheet(attempt.follow).setup if attempt.follow else None
    return setup.benefit if setup else None


def check_follow(play: Play, attempt: Stakes) -> None:
    if attempt.follow is None:
        return
    if play.sheet(attempt.follow).setup is None:
        raise _no_setup(play, attempt.follow)
    if attempt.follow not in setups_for(play, attempt):
        play.forbid("own_setup", msg("A setup is for a teammate to follow."))
    play.remark(msg("Follows {name}'s setup", name=play.who(attempt.follow)))


def leave_setup(play: Play, attempt: Stakes, roll: ActionRoll) -> None:
    if attempt.setup and roll.effect is not Effect.ZERO:
        SCOUNDREL.at(play, attempt.lead).set(setup=Opening(benefit=attempt.setup, goal=attempt.goal, roll=roll.id))
        play.remark(msg("Whoever follows through gains {benefit}", benefit=Term("benefits", attempt.setup)))


@move(by=OWNER)
def clear_setup(play: Play, character: CharacterId) -> None:
    """Ends a setup whose moment has passed."""
    if play.sheet(character).setup is None:
        raise _no_setup(play, character)
    SCOUNDREL.at(play, character).set(setup=None)
    play.tell(msg("{name}'s setup has passed", name=play.who(character)))


def _no_setup(play: Play, character: str) -> Refused:
    return Refused("no_setup", msg("{name} has set nothing up.", name=play.who(character)))
