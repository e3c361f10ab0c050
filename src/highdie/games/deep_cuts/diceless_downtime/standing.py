"""In its last step after a score, the crew buys off heat and has its hold worked out."""

from highdie.engine.errors import Refused
from highdie.engine.handles import AddedFields
from highdie.engine.hooks import after, before
from highdie.engine.modifiers import Line, line, total
from highdie.engine.moves import ANYONE, ONCE, move, step
from highdie.engine.schema import Count, Kept, Sheet
from highdie.engine.words import msg
from highdie.games.blades.modules.crew.payoff import PAYOFF, Haul, Takings, take_payoff
from highdie.games.blades.modules.crew.rep import pay_rep
from highdie.games.blades.modules.crew.treasury import pay_crew_coin
from highdie.games.blades.modules.downtime.phase import begin_downtime, end_downtime
from highdie.games.blades.modules.heat.heat import HEAT_SHEET, clear_heat
from highdie.games.blades.play import Play


class StandingFields(Sheet, frozen=True, kw_only=True):
    standing_due: Kept[bool] = False
    """A score has been paid off, and the crew's friends have not yet had their say."""


STANDING = AddedFields("aftermath", StandingFields)


@step
def friends_relief(play: Play) -> list[Line]:
    """Gives the heat that powerful friends take off after a score."""
    return []


@step
def weigh_hold(play: Play) -> None:
    """Sets the crew's hold after a score, at a table where it follows from turf."""


def heat_after_friends(play: Play) -> int:
    return max(0, HEAT_SHEET(play).heat - (total(friends_relief(play)) if STANDING(play).standing_due else 0))


@move(by=ANYONE, aloud=True, occasion=ONCE)
def settle_standing(play: Play, coin: Count = 0, rep: Count = 0) -> None:
    """Clears a heat for each powerful friend, once a score, and for each coin or rep spent, then sets the hold."""
    if coin + rep > (left := heat_after_friends(play)):
        raise Refused("overpaid", msg("Only {heat} heat is left to buy off.", heat=left))
    pay_crew_coin(play, coin)
    pay_rep(play, rep)
    friends = friends_relief(play) if STANDING(play).standing_due else []
    spent = [each for each in (line(msg("Coin"), coin), line(msg("Rep"), rep)) if each.amount]
    cleared = clear_heat(play, play.tally("relief", [*friends, *spent]))
    STANDING.at(play).set(standing_due=False)
    weigh_hold(play)
    play.tell(msg("The crew sees to its heat and hold"), msg("−{heat} heat", heat=cleared) if cleared else "")


@after(take_payoff)
def _falls_due(play: Play, haul: Haul, paid: Takings) -> None:
    if not PAYOFF(play).payoff:
        STANDING.at(play).set(standing_due=True)


def _catch_up(play: Play) -> None:
    """Applies the friends' relief and sets the hold for a table that has skipped this step."""
    if STANDING(play).standing_due:
        STANDING.at(play).set(standing_due=False)
        clear_heat(play, total(friends_relief(play)))
        weigh_hold(play)


SETTLED_BY_DOWNTIME = before(begin_downtime)(_catch_up)
SETTLED_BY_ITS_END = before(end_downtime)(_catch_up)
