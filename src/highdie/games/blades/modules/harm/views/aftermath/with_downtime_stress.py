"""Words the stress that it costs to treat yourself or to go untreated."""

from highdie.engine.hooks import view_model
from highdie.engine.words import msg
from highdie.games.blades.modules.harm.views.aftermath.with_downtime import Prices
from highdie.games.blades.modules.harm.with_downtime_stress import CARE_NUMBERS
from highdie.games.blades.play import Play


@view_model("forms/recover.html")
def prices(play: Play) -> Prices:
    numbers = CARE_NUMBERS(play)
    return Prices(
        msg("{n} stress", n=numbers.self_treatment_stress),
        msg("zero dice, {stress} stress", stress=numbers.untreated_stress),
    )
