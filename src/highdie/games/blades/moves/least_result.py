"""A modifier can keep a roll's result from falling below some band, whatever the dice show."""

from collections.abc import Callable, Iterator

from highdie.engine.assembly.rules import Rules
from highdie.engine.hooks import FromContent, Wrap
from highdie.engine.levels import Band
from highdie.engine.mechanics.steps import options_taken
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import bonuses_for, crew_bonuses
from highdie.games.blades.moves.rolling import RollInHand, read_band
from highdie.games.blades.play import Play
from highdie.games.blades.targets import ON_A_ROLL, RollKind, Target

TO_LEAST_RESULT = Target(
    "least_result",
    msg("The result is at least this many steps above a bad outcome"),
    msg("Lifts a lower result to so many bands above a bad outcome. The highest die stays as it fell."),
    ON_A_ROLL,
    amount=1,
    reads=("roll", "action", "position"),
    when={"roll": ["action"]},
    gives=msg("a safety net"),
)


def _lifted(inner: Callable[..., Band], play: Play, roll: RollInHand, band: Band) -> Band:
    band, kind = inner(play, roll, band), play.rules.each(RollKind).get(roll.kind)
    if not kind or (kind.targets is not None and TO_LEAST_RESULT.id not in kind.targets):
        return band
    held = [bonuses_for(play, each, roll.facts, options_taken(play, each)) for each in roll.rollers]
    floors = (
        each.lines(TO_LEAST_RESULT.id) for each in held or [crew_bonuses(play, roll.facts, options_taken(play, None))]
    )
    best = max((line for lines in floors for line in lines), key=lambda line: line.amount, default=None)
    if not best or best.amount <= band.rank or band is Band.CRITICAL:
        return band
    play.remark(msg("{source} lifts the result from: {band}", source=best.source, band=Term("bands", band)))
    return max((each for each in Band if each.rank <= best.amount), key=lambda each: each.rank)


def _if_needed(rules: Rules) -> Iterator[Wrap]:
    """Wraps the reading of a roll only at a table that has such a modifier, so that no other pays for looking."""
    if TO_LEAST_RESULT.id in rules.targeted:
        yield Wrap(read_band, _lifted)


LEAST_RESULT = FromContent("least result", _if_needed)
