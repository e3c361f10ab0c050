"""The time that an activity takes: free at first, and then for coin or rep."""

from enum import StrEnum

from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.moves import OWNER, move
from highdie.engine.state import CharacterId
from highdie.engine.words import msg
from highdie.games.blades.bonuses import bonuses_for, crew_sheet_bonuses
from highdie.games.blades.content import To
from highdie.games.blades.moves.coin import pay_coin
from highdie.games.blades.moves.crew.rep import pay_rep
from highdie.games.blades.moves.crew.standing import at_war
from highdie.games.blades.moves.crew.treasury import pay_crew_coin
from highdie.games.blades.moves.stress import check_in_play
from highdie.games.blades.play import Play


class Pay(StrEnum):
    COIN = "coin"
    CREW_COIN = "crew_coin"
    REP = "rep"
    GROUNDS = "grounds"
    """The hunting grounds' free activity, toward a favored operation there."""


def allowance(play: Play) -> int:
    """Everyone's free activities."""
    if not play.in_downtime:
        return 0
    pressed = at_war(play) and not crew_sheet_bonuses(play).applying(To.KEEP_ACTIVITIES_AT_WAR)
    return play.numbers.war_activities if pressed else play.numbers.free_activities


def activities_left(play: Play, character: str) -> int:
    used = play.sheet(character).downtime
    return max(0, allowance(play) + _planned(play, character) + used.received - used.spent)


def activities_to_give(play: Play, character: str) -> int:
    return min(_planned(play, character), activities_left(play, character))


def grounds_activities_left(play: Play) -> int:
    return max(0, crew_sheet_bonuses(play).total(To.GROUNDS_ACTIVITIES) - play.state.aftermath.grounds_activities)


ACTIVITIES_LEFT = derived("characters.*.activities_left")(activities_left)
ACTIVITIES_TO_GIVE = derived("characters.*.activities_to_give")(activities_to_give)
GROUNDS_ACTIVITIES_LEFT = derived("aftermath.grounds_activities_left")(grounds_activities_left)


def spend_activity(play: Play, character: str, pay: Pay | None = None) -> None:
    """Takes a free activity if one is left, and otherwise the price. Outside downtime it is a flashback.

    It is then too late to improve the result of the activity before.
    """
    check_in_play(play, character)
    name, price = play.who(character), play.numbers.activity_price
    if play.sheet(character).lost:
        play.forbid("lost", msg("{name} is lost to their vice.", name=name))
    play.change("characters", character, "downtime", last=None)
    if pay is Pay.GROUNDS:
        _work_the_grounds(play)
    elif activities_left(play, character):
        play.change("characters", character, "downtime", spent=play.sheet(character).downtime.spent + 1)
    elif pay is Pay.COIN:
        pay_coin(play, character, price)
    elif pay is Pay.CREW_COIN:
        pay_crew_coin(play, price)
    elif pay is Pay.REP:
        pay_rep(play, price)
    elif play.in_downtime:
        rule = msg("{name} has no free activity left. Another costs {n} coin or {n} rep.", name=name, n=price)
        play.forbid("no_activities", rule)
    else:
        rule = msg("Outside downtime an activity is a flashback, and costs {n} coin or {n} rep.", n=price)
        play.forbid("no_activities", rule)


@move(by=OWNER)
def give_activity(play: Play, character: CharacterId, to: CharacterId) -> None:
    """Passes on an extra activity that an ability gives. Until then it is its holder's."""
    name = play.who(character)
    if to == character:
        raise Refused("own_activity", msg("That activity is already {name}'s.", name=name))
    check_in_play(play, to)
    if not activities_to_give(play, character):
        play.forbid("no_activity_to_give", msg("{name} has no extra activity to give.", name=name))
    play.change("characters", character, "downtime", given=play.sheet(character).downtime.given + 1)
    play.change("characters", to, "downtime", received=play.sheet(to).downtime.received + 1)
    play.tell(msg("{name} frees an activity for {other}", name=name, other=play.who(to)))


def _planned(play: Play, character: str) -> int:
    return max(0, bonuses_for(play, character).total(To.ACTIVITIES) - play.sheet(character).downtime.given)


def _work_the_grounds(play: Play) -> None:
    score = play.state.score
    if not grounds_activities_left(play):
        play.forbid(
            "no_grounds_activity", msg("The crew has no free activity from hunting grounds left for this score.")
        )
    elif score.operation and not score.ended and play.listed("operations", score.operation) not in play.crew.operations:
        play.forbid("not_favored", msg("The hunting grounds help only with an operation that the crew favors."))
    play.change("aftermath", grounds_activities=play.state.aftermath.grounds_activities + 1)
    play.remark(msg("The hunting grounds make it free"))
