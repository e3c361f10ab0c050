"""Builds the view model of a recovery that is not rolled."""

from highdie.engine.hooks import view_model
from highdie.engine.words import Word, counted
from highdie.games.blades.play import Play
from highdie.games.deep_cuts.diceless_downtime.views import NotRolled
from highdie.games.deep_cuts.diceless_downtime.with_harm import RECOVERY_NUMBERS


class Recovering(NotRolled, frozen=True, kw_only=True):
    untreated_price: Word


@view_model("forms/recover.html")
def recovering(play: Play) -> Recovering:
    words = counted("{n} segment", "{n} segments", RECOVERY_NUMBERS(play).untreated_ticks)
    return Recovering(untreated_price=words)
