"""Acquiring an asset."""

from highdie.engine.modifiers import line, total
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Count, Name, replace
from highdie.engine.words import msg
from highdie.games.blades.content import To
from highdie.games.blades.moves.crew.standing import tier_lines
from highdie.games.blades.moves.downtime.all_hands import cohort_works, worker
from highdie.games.blades.moves.downtime.results import Done, settle
from highdie.games.blades.moves.downtime.rolling import Undertaking, roll_activity, undertake, with_goal
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.crew import CohortId
from highdie.games.blades.sheets.downtime import Activity, Asset


class Acquisition(Undertaking, frozen=True, kw_only=True):
    text: Name = ""
    minimum: Count = 0
    """The least quality that will do."""
    restricted: bool = False
    cohort: CohortId | None = None


@move(by=OWNER)
def acquire_asset(play: Play, wanted: Acquisition) -> Done:
    """Rolls the crew's tier for the quality of something borrowed or hired. Getting it again has +1d.

    One of the same name that could still be used stays on the sheet beside it.
    """
    character, name, facts = wanted.character, wanted.text.strip(), {"roll": Activity.ASSET}
    tier = tier_lines(play, play.sheet(character).in_prison and not wanted.cohort)
    if wanted.cohort:
        lines, bonuses = cohort_works(play, wanted, wanted.cohort, facts)
    else:
        bonuses = undertake(play, wanted, facts)
        lines = [*tier, *bonuses.lines(To.DICE)]
    held = play.sheet(character).assets
    same = {id: each for id, each in held.items() if name and each.name.casefold() == name.casefold()}
    if any(each.quality >= each.minimum for each in same.values()):
        lines.append(line(msg("Acquired before"), 1))
    spent = (id for id, each in same.items() if each.used or each.quality < each.minimum)
    id = next(spent, None) or play.fresh_id("a", held)
    asset = Asset(name=name, minimum=wanted.minimum, restricted=wanted.restricted)
    play.put("characters", character, "assets", id, value=asset)
    roll = replace(roll_activity(play, wanted, Activity.ASSET, lines, bonuses), base=total(tier), subject=id)
    headline = msg("{name} acquires an asset", name=worker(play, character, wanted.cohort))
    return settle(play, character, roll, with_goal(headline, name))
