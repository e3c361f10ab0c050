"""A scoundrel reduces heat as an activity, and some abilities change it in each downtime."""

from highdie.engine.handles import AddedFields, AddedNumbers
from highdie.engine.hooks import after
from highdie.engine.modifiers import Facts
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Count, Kept, Name, Record, Sheet, replace
from highdie.engine.words import msg
from highdie.games.blades.bonuses import crew_sheet_bonuses
from highdie.games.blades.modules.downtime.activities import IN_DOWNTIME, Activity, Tile
from highdie.games.blades.modules.downtime.assets import asset_obtained
from highdie.games.blades.modules.downtime.phase import AS_DOWNTIME_ENDS, begin_downtime, end_downtime
from highdie.games.blades.modules.downtime.results import (
    ON_AN_ACTION,
    ActivityResult,
    ActivityRollKind,
    Settled,
    result_ticks,
    settle_activity,
)
from highdie.games.blades.modules.downtime.rolling import ActionOrCohortParams, roll_action_or_cohort, worker
from highdie.games.blades.modules.downtime.sheet import ActivityRoll, Asset
from highdie.games.blades.modules.heat.heat import HEAT_SHEET, add_heat, clear_heat
from highdie.games.blades.moves.rolling import with_goal
from highdie.games.blades.play import Play
from highdie.games.blades.shorthand import shorthand
from highdie.games.blades.targets import Target


class LyingLowFields(Sheet, frozen=True, kw_only=True):
    heat_to_shed: Kept[Count] = 0
    """The heat that abilities could not clear as downtime began, since there was none. It comes off at the end."""


LYING_LOW = AddedFields("aftermath", LyingLowFields)


class AssetHeatNumbers(Record, frozen=True, kw_only=True):
    restricted_heat: Count


ASSET_HEAT_NUMBERS = AddedNumbers(AssetHeatNumbers)
TO_DOWNTIME_HEAT = Target(
    "downtime_heat", msg("Heat each downtime"), msg("Adds heat in each downtime."), IN_DOWNTIME, amount=-1
)
TO_NO_HEAT_REP = Target(
    "no_heat_rep",
    msg("Rep for a downtime with no heat"),
    msg("Gives rep for ending a downtime with no heat."),
    IN_DOWNTIME,
    amount=1,
)
REP_SHORTHAND = shorthand(
    TO_NO_HEAT_REP,
    lambda n, own: None if own else AS_DOWNTIME_ENDS | {"if": "crew.heat == 0", "do": [{"add": "crew.rep", "by": n}]},
)


class CoverUp(ActionOrCohortParams, frozen=True, kw_only=True):
    text: Name = ""


@move(by=OWNER, drafted=True)
def reduce_heat(play: Play, work: CoverUp) -> ActivityResult:
    """Rolls an action, or a cohort's quality, to clear heat. The wanted level stays."""
    roll = roll_action_or_cohort(play, work, _facts(play, work))
    headline = msg("{name} reduces heat", name=worker(play, work.character, work.cohort))
    return settle_activity(play, work.character, roll, with_goal(headline, work.text))


def _facts(_play: Play, _work: CoverUp) -> Facts:
    return {"roll": REDUCE_HEAT_ROLL.id}


def _settle(play: Play, _character: str, roll: ActivityRoll, done: ActivityResult) -> Settled:
    ticks = result_ticks(play, roll)
    cleared = clear_heat(play, ticks - roll.applied)
    outcome = msg("−{heat} heat", heat=roll.applied + cleared) if roll.applied + cleared else msg("No heat to clear")
    return ticks, replace(done, ticks=ticks), outcome


REDUCE_HEAT_ROLL = ActivityRollKind(
    "reduce_heat",
    msg("Reducing heat"),
    settle=_settle,
    to_gain=lambda play, _: HEAT_SHEET(play).heat,
    facts=("action",),
    targets=ON_AN_ACTION,
)
COVERING_UP = Activity(
    "reduce_heat",
    msg("Reduce heat"),
    30,
    lambda play, _: [Tile(hint=msg("the crew has {heat}", heat=HEAT_SHEET(play).heat))],
    _facts,
)


@after(asset_obtained)
def _restricted(play: Play, asset: Asset) -> None:
    if asset.restricted:
        add_heat(play, ASSET_HEAT_NUMBERS(play).restricted_heat)


@after(begin_downtime)
def _lie_low(play: Play) -> None:
    heat = play.tally("heat", crew_sheet_bonuses(play).lines(TO_DOWNTIME_HEAT.id))
    LYING_LOW.at(play).set(heat_to_shed=max(0, -heat - HEAT_SHEET(play).heat))
    add_heat(play, heat)


@after(end_downtime)
def _resurface(play: Play) -> None:
    clear_heat(play, LYING_LOW(play).heat_to_shed)
    LYING_LOW.at(play).set(heat_to_shed=0)
