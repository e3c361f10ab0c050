"""Works out the odds of a resistance roll by its number of dice."""

from collections.abc import Sequence

from highdie.engine.pool_questions import PoolAnswer, ScratchTable, pool_question
from highdie.engine.words import msg
from highdie.games.blades.questions.pools import POOLS, by_pool


@pool_question(POOLS)
def resist(table: ScratchTable, pools: Sequence[int]) -> PoolAnswer:
    """The chance of each cost in stress of a resistance roll.

    POOLS is a number of dice, a range or a list: 3, 0-7 (the default) or 1,4.
    """
    trial = table({"roller": {}})
    step = {"move": "resist", "character": "roller", "attribute": trial.any_of("attributes")}
    odds = {dice: dict(sorted(trial({**step, "adjust": dice}).odds("result.stress").items())) for dice in pools}
    return by_pool(odds, lambda n: msg("Clear {n} stress", n=-n) if n < 0 else msg("{n} stress", n=n))
