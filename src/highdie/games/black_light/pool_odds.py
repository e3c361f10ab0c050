"""Works out the odds of a Black Light action by its numbers of dice."""

from collections.abc import Sequence
from fractions import Fraction

from highdie.engine.levels import Band
from highdie.engine.pool_questions import Grid, PoolAnswer, Pools, ScratchTable, Trial, pool_question
from highdie.engine.words import msg


@pool_question(Pools("light", "0-5"), Pools("black", "0-5"))
def black_light(table: ScratchTable, lights: Sequence[int], blacks: Sequence[int]) -> PoolAnswer:
    """The chance of success and of Panic in a Black Light action.

    LIGHT and BLACK are each a number of dice, a range or a list: 3, 0-5 (the default) or 1,4.
    """
    trial = table({"roller": {"stress": 0}})
    odds = {light: {black: _chances(trial, light, black) for black in blacks} for light in lights}
    columns = [msg("{n} black", n=dice) for dice in blacks]
    titles = {"success": msg("Success (4 or more)"), Band.FULL: msg("No complication (6)"), "panic": msg("Panic")}
    grids = [
        Grid(title, columns, [(msg("{n} light", n=n), [each[key] for each in row.values()]) for n, row in odds.items()])
        for key, title in titles.items()
    ]
    return PoolAnswer(odds, grids=grids)


def _chances(trial: Trial, light: int, black: int) -> dict[str, Fraction]:
    outcomes = trial({"move": "action", "character": "roller", "adjust": light, "adjust_black": black})
    found, panic = outcomes.odds("result.band"), outcomes.odds("result.panic")
    bands = {band.value: found.get(band, Fraction(0)) for band in (Band.BAD, Band.PARTIAL, Band.FULL)}
    return {**bands, "success": 1 - bands[Band.BAD], "panic": panic.get(True, Fraction(0))}
