"""The time that an activity takes: free at first, and then for coin or rep."""

from enum import StrEnum

from highdie.engine.game import derived
from highdie.engine.words import msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.content import To
from highdie.games.blades.moves.coin import pay_coin
from highdie.games.blades.moves.stress import check_in_play
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase


class Pay(StrEnum):
    COIN = "coin"


def activities_left(play: Play, character: str) -> int:
    used = play.sheet(character).downtime
    allowance = play.numbers.free_activities if play.state.phase is Phase.DOWNTIME else 0
    return max(
        0, allowance + bonuses_for(play, character).total(To.ACTIVITIES) + used.received - used.given - used.spent
    )


ACTIVITIES_LEFT = derived("characters.*.activities_left")(activities_left)


def spend_activity(play: Play, character: str, pay: Pay | None = None) -> None:
    """Takes a free activity if one is left, and otherwise the price. Outside downtime it is a flashback."""
    check_in_play(play, character)
    if activities_left(play, character):
        play.change("characters", character, "downtime", spent=play.sheet(character).downtime.spent + 1)
    elif pay:
        pay_coin(play, character, play.numbers.activity_price)
    else:
        play.forbid("no_activities", msg("{name} has no free activity left.", name=play.who(character)))
