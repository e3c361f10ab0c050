"""A payoff records its target, and tries the patience of a boss who gets no tithe."""

from highdie.engine.common.clocks import SEGMENTS
from highdie.engine.handles import AddedFields, AddedNumbers
from highdie.engine.hooks import after
from highdie.engine.schema import Kept, Record, Sheet
from highdie.engine.state import ClockId
from highdie.engine.words import msg
from highdie.games.blades.content.entries import Segments
from highdie.games.blades.modules.crew.payoff import Haul, Takings, record_target, take_payoff
from highdie.games.blades.modules.crew.politics import shift_status
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.past_score import PAST_SCORE
from highdie.games.blades.sheets.table import BLADES_CLOCK
from highdie.games.blades.sheets.vocabulary import FactionId


class PatienceFields(Sheet, frozen=True, kw_only=True):
    boss: Kept[FactionId | None] = None
    patience: Kept[ClockId | None] = None


PATIENCE = AddedFields("aftermath", PatienceFields)


class PatienceNumbers(Record, frozen=True, kw_only=True):
    patience_segments: Segments


PATIENCE_NUMBERS = AddedNumbers(PatienceNumbers)


@after(record_target)
def _name_target(play: Play, score: str, haul: Haul) -> None:
    if (
        haul.target
        and not play.state.scores[score].target
        and isinstance(name := play.name("factions", haul.target), str)
    ):
        PAST_SCORE.at(play, score).set(target=name)


@after(take_payoff, order=60)
def _try_patience(play: Play, haul: Haul, paid: Takings) -> None:
    """Ticks the boss's clock if the tithe is withheld. Each time that it fills, the crew loses a status."""
    if haul.boss != PATIENCE(play).boss:
        PATIENCE.at(play).set(boss=haul.boss, patience=None)
    if haul.tithe or not haul.boss:
        return
    clock = PATIENCE(play).patience
    if clock is None or clock not in play.state.clocks:
        name = play.text("clocks", "patience")
        clock = BLADES_CLOCK.new(play).set(name=name, size=PATIENCE_NUMBERS(play).patience_segments, danger=True).id
        PATIENCE.at(play).set(patience=clock)
    play.remark(msg("{boss} goes unpaid", boss=play.name("factions", haul.boss)))
    shift_status(play, haul.boss, -play.fill(SEGMENTS, clock, by=1))
