"""A scoundrel acquires an asset as a downtime activity."""

from highdie.engine.modifiers import Facts, line, total
from highdie.engine.moves import OWNER, move, step
from highdie.engine.schema import Count, Name, replace
from highdie.engine.words import msg
from highdie.games.blades.modules.downtime.activities import Activity, Tile
from highdie.games.blades.modules.downtime.results import (
    ActivityResult,
    ActivityRollKind,
    Settled,
    result_quality,
    settle_activity,
    too_poor,
)
from highdie.games.blades.modules.downtime.rolling import (
    ActivityParams,
    base_quality_lines,
    cohort_works,
    roll_activity,
    undertake,
    worker,
)
from highdie.games.blades.modules.downtime.sheet import ASSET, DOWNTIME_NUMBERS, DOWNTIME_SHEET, ActivityRoll, Asset
from highdie.games.blades.moves.rolling import TO_DICE, with_goal
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import CohortId


class Acquisition(ActivityParams, frozen=True, kw_only=True):
    text: Name = ""
    minimum: Count = 0
    """The least quality that will do."""
    restricted: bool = False
    cohort: CohortId | None = None


@move(by=OWNER)
def acquire_asset(play: Play, wanted: Acquisition) -> ActivityResult:
    """Rolls the crew's tier for the quality of something borrowed or hired. Getting it again has +1d.

    One of the same name that could still be used stays on the sheet beside it.
    """
    character, name, facts = wanted.character, wanted.text.strip(), _facts(play, wanted)
    tier = base_quality_lines(play, None if wanted.cohort else character)
    if wanted.cohort:
        lines, bonuses = cohort_works(play, wanted, wanted.cohort, facts)
    else:
        bonuses = undertake(play, wanted, facts)
        lines = [*tier, *bonuses.lines(TO_DICE.id)]
    held = DOWNTIME_SHEET(play, character).assets
    same = {id: each for id, each in held.items() if name and each.name.casefold() == name.casefold()}
    if any(each.good_enough for each in same.values()):
        lines.append(line(msg("Acquired before"), 1))
    spent = (id for id, each in same.items() if each.used or not each.good_enough)
    id = next(spent, None) or play.fresh_id("a", held)
    asset = Asset(name=name, minimum=wanted.minimum, restricted=wanted.restricted)
    ASSET.at(play, character, id).put(asset)
    roll = replace(roll_activity(play, wanted, ASSET_ROLL.id, lines, bonuses), base=total(tier), subject=id)
    headline = msg("{name} acquires an asset", name=worker(play, character, wanted.cohort))
    return settle_activity(play, character, roll, with_goal(headline, name))


@step
def asset_obtained(play: Play, asset: Asset) -> None:
    """Runs when a result is first good enough for the asset that was wanted."""


def _facts(_play: Play, _wanted: Acquisition) -> Facts:
    return {"roll": ASSET_ROLL.id}


def _settle(play: Play, character: str, roll: ActivityRoll, done: ActivityResult) -> Settled:
    quality, asset = result_quality(roll), DOWNTIME_SHEET(play, character).assets.get(roll.subject)
    got = bool(asset and quality >= asset.minimum)
    if asset:
        ASSET.at(play, character, roll.subject).set(quality=quality)
        if not got:
            play.remark(too_poor(asset.minimum))
        elif not roll.applied:
            asset_obtained(play, asset)
    return int(got), replace(done, quality=quality), msg("Quality {quality}", quality=quality)


ASSET_ROLL = ActivityRollKind(
    "acquire_asset",
    msg("Acquiring an asset"),
    settle=_settle,
    price_beyond=lambda play: DOWNTIME_NUMBERS(play).beyond_critical_coin,
)
ACQUIRING = Activity(
    "acquire_asset", msg("Acquire an asset"), 60, lambda *_: [Tile(hint=msg("borrow or hire"))], _facts
)
