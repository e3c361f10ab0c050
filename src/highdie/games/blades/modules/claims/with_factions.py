"""Seizing a claim changes the crew's statuses, and an ability can count allies as turf."""

from collections.abc import Callable

from highdie.engine.handles import AddedNumbers
from highdie.engine.hooks import after, before, wraps
from highdie.engine.modifiers import Line, line
from highdie.engine.schema import Count, Record, replace
from highdie.engine.words import msg
from highdie.games.blades.bonuses import crew_sheet_bonuses
from highdie.games.blades.modules.claims.holdings import CLAIM, CLAIMS_SHEET
from highdie.games.blades.modules.claims.seizing import react_to_seizure
from highdie.games.blades.modules.claims.turf import borrowed_turf
from highdie.games.blades.modules.crew.politics import factions_at, shift_status
from highdie.games.blades.modules.factions.factions import remove_faction
from highdie.games.blades.modules.factions.sheet import ALLIES
from highdie.games.blades.play import Play
from highdie.games.blades.targets import FOR_THE_CREW, Target


class SeizureNumbers(Record, frozen=True, kw_only=True):
    seizure_anger: Count
    seizure_favor: Count


SEIZURE_NUMBERS = AddedNumbers(SeizureNumbers)
TO_ALLY_TURF = Target(
    "ally_turf", msg("Allies that count as turf"), msg("Counts up to so many allies as turf."), FOR_THE_CREW, amount=3
)


@after(react_to_seizure)
def _shift_statuses(play: Play, owner: str | None, enemies: tuple[str, ...]) -> None:
    if owner:
        shift_status(play, owner, -SEIZURE_NUMBERS(play).seizure_anger)
    for enemy in dict.fromkeys(enemies):
        shift_status(play, enemy, SEIZURE_NUMBERS(play).seizure_favor)


@wraps(borrowed_turf)
def _allies(inner: Callable[..., list[Line]], play: Play) -> list[Line]:
    counted = crew_sheet_bonuses(play).lines(TO_ALLY_TURF.id)
    lines = [line(each.source, min(each.amount, len(factions_at(play, [ALLIES])))) for each in counted]
    return inner(play) + [each for each in lines if each.amount]


@before(remove_faction)
def _disown(play: Play, faction: str) -> None:
    for id, claim in CLAIMS_SHEET(play).claims.items():
        if claim.owner == faction:
            CLAIM.at(play, id).put(replace(claim, owner=None))
