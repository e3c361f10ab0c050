"""Cohorts share the alert and its conditions. An id that one shares with a scoundrel means the scoundrel."""

from collections.abc import Callable

from highdie.engine.handles import AddedParams
from highdie.engine.hooks import wraps
from highdie.engine.levels import Band, Effect
from highdie.engine.modifiers import Line
from highdie.engine.words import Word
from highdie.games.blades.modules.cohorts import cohorts
from highdie.games.blades.modules.cohorts.harm import harm_cohort
from highdie.games.blades.modules.cohorts.sheet import COHORT, CohortHarm
from highdie.games.blades.play import Play
from highdie.games.code_black.moves.alert import SEVERE_HARM, strike
from highdie.games.code_black.moves.attention import draw_attention
from highdie.games.code_black.moves.rolls import embark, stealth_effect, venture_of
from highdie.games.code_black.operatives import is_scoundrel, name_of, operatives
from highdie.games.code_black.sheets import STEALTH, Tactics
from highdie.games.code_black.tracking import alert_of, taken_out, tracking

COHORT_TACTICS = AddedParams(Tactics, "cohort_roll")


@wraps(operatives)
def living_cohorts(inner: Callable[[Play], list[str]], play: Play) -> list[str]:
    living = (id for id, cohort in COHORT.all(play).items() if cohort.harm < CohortHarm.DEAD)
    return inner(play) + [id for id in living if not is_scoundrel(play, id)]


@wraps(name_of)
def name_cohort(inner: Callable[[Play, str], Word | None], play: Play, operative: str) -> Word | None:
    return inner(play, operative) or (cohorts.cohort_name(play, operative) if operative in COHORT.all(play) else None)


@wraps(taken_out)
def broken(inner: Callable[[Play, str], bool], play: Play, operative: str) -> bool:
    if is_scoundrel(play, operative):
        return inner(play, operative)
    return COHORT(play, operative).harm >= CohortHarm.BROKEN and operative not in STEALTH(play).fighting_on


@wraps(strike)
def strike_cohort(
    inner: Callable[..., None], play: Play, operative: str, text: str, attribute: str | None, armor: str | None
) -> None:
    if is_scoundrel(play, operative):
        inner(play, operative, text, attribute, armor)
        return
    harm_cohort(play, operative, SEVERE_HARM, armor)
    if text:
        play.remark(text)


@wraps(cohorts.cohort_roll)
def cohort_roll(
    inner: Callable[..., cohorts.CohortRolled], play: Play, cohort: str, *args: object, **params: object
) -> cohorts.CohortRolled:
    venture = venture_of(play.params)
    embark(play, venture)
    if not tracking(play):
        return inner(play, cohort, *args, **params)
    cohorts.check_distinct_id(play, cohort)
    level = alert_of(play, cohort)
    rolled = inner(play, cohort, *args, **params)
    draw_attention(play, venture, level, rolled.band, effect=rolled.effect)
    return rolled


@wraps(cohorts.cohort_effect)
def cohort_effect(inner: Callable[..., Effect], play: Play, cohort: str, lines: list[Line], band: Band) -> Effect:
    if not tracking(play):
        return inner(play, cohort, lines, band)
    return stealth_effect(
        play, venture_of(play.params), alert_of(play, cohort), lambda more: inner(play, cohort, lines + more, band)
    )
