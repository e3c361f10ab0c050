"""Answers the steps in `crew.politics` from the table's factions."""

from collections.abc import Callable, Collection

from highdie.engine.game import derived
from highdie.engine.hooks import wraps
from highdie.engine.words import msg
from highdie.games.blades.bonuses import crew_sheet_bonuses
from highdie.games.blades.modules.crew.politics import at_war, faction_tier, factions_at, hold_is_lowered, shift_status
from highdie.games.blades.modules.factions.sheet import FACTION
from highdie.games.blades.modules.factions.status import any_war, move_status
from highdie.games.blades.play import Play
from highdie.games.blades.targets import FOR_THE_CREW, Target

TO_KEEP_HOLD_AT_WAR = Target(
    "keep_hold_at_war", msg("Keeps its hold at war"), msg("Keeps the crew's hold as it is during a war."), FOR_THE_CREW
)
AT_WAR = derived("crew.at_war")(at_war)


@wraps(at_war)
def _at_war(_inner: Callable[..., bool], play: Play) -> bool:
    return any_war(play)


@wraps(hold_is_lowered)
def _hold_is_lowered(_inner: Callable[..., bool], play: Play) -> bool:
    return at_war(play) and not crew_sheet_bonuses(play).applying(TO_KEEP_HOLD_AT_WAR.id)


@wraps(shift_status)
def _shift_status(_inner: Callable[..., int], play: Play, faction: str, by: int) -> int:
    return move_status(play, faction, by)


@wraps(faction_tier)
def _faction_tier(_inner: Callable[..., object], play: Play, faction: str | None) -> int | None:
    return FACTION(play, faction).tier if faction and faction in FACTION.all(play) else None


@wraps(factions_at)
def _factions_at(_inner: Callable[..., object], play: Play, statuses: Collection[int]) -> list[str]:
    return [id for id, faction in FACTION.all(play).items() if faction.status in statuses]
