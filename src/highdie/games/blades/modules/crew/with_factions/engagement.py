"""A score against one of the table's factions has its tier weighed against the crew's."""

from collections.abc import Callable
from typing import Literal

from highdie.engine.handles import AddedEntryFields
from highdie.engine.hooks import wraps
from highdie.engine.schema import Record
from highdie.games.blades.modules.crew.standing import current_tier
from highdie.games.blades.modules.factions.sheet import FACTION
from highdie.games.blades.moves.prep import known_answers
from highdie.games.blades.play import Play


class TierQuestion(Record, frozen=True, kw_only=True):
    target_tier: Literal["lower", "higher"] | None = None


TIER_QUESTION = AddedEntryFields("engagement_questions", TierQuestion)


@wraps(known_answers)
def _weigh_tiers(inner: Callable[..., tuple[str, ...]], play: Play) -> tuple[str, ...]:
    score, known = play.state.score, inner(play)
    named = (each for each in FACTION.all(play).values() if _plain(each.name) == _plain(score.target))
    target = None if score.ended or not score.target else next(named, None)
    if not target or target.tier == current_tier(play):
        return known
    answer = "lower" if target.tier < current_tier(play) else "higher"
    return (*known, *(id for id in play.content.engagement_questions if TIER_QUESTION(play, id).target_tier == answer))


def _plain(name: str) -> str:
    return name.casefold().removeprefix("the ")
