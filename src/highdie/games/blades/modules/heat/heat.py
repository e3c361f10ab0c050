"""The crew marks and clears heat, and a full track raises its wanted level."""

from highdie.engine.handles import AddedFields, AddedNumbers
from highdie.engine.hooks import after
from highdie.engine.moves import ANYONE, move, step
from highdie.engine.schema import Count, Length, Number, Record, Sheet, Shown
from highdie.engine.tracks import Track
from highdie.engine.words import msg
from highdie.games.blades.bonuses import StandingCondition
from highdie.games.blades.moves.consequences import ConsequenceKind, ConsequenceRule
from highdie.games.blades.moves.past_scores import record_standing
from highdie.games.blades.play import Play
from highdie.games.blades.recap import Tally, TurningPoints


class HeatFields(Sheet, frozen=True, kw_only=True):
    heat: Shown[int] = 0
    wanted: Shown[int] = 0


HEAT_SHEET = AddedFields("crew", HeatFields)


class HeatRecord(Sheet, frozen=True, kw_only=True):
    heat: Shown[Count] = 0
    wanted: Shown[Count] = 0


HEAT_RECORD = AddedFields("scores.*", HeatRecord)


class HeatNumbers(Record, frozen=True, kw_only=True):
    heat_boxes: Length
    wanted_boxes: Length
    high_profile_heat: Count
    hostile_turf_heat: Count
    killing_heat: Count


HEAT_NUMBERS = AddedNumbers(HeatNumbers)
HEAT = Track("crew.heat", msg("Heat"), lambda play: HEAT_NUMBERS(play).heat_boxes)
WANTED = Track("crew.wanted", msg("The wanted level"), lambda play: HEAT_NUMBERS(play).wanted_boxes)


def add_heat(play: Play, heat: int) -> None:
    """Marks heat, or clears it if negative. A full track raises the wanted level, and the excess carries over."""
    if levels := play.mark(WANTED, by=play.fill(HEAT, by=heat)):
        become_wanted(play, levels)


@step
def become_wanted(play: Play, levels: int) -> None:
    """Runs after the wanted level rises by one or more `levels`, and says so in the log."""
    play.remark(msg("The wanted level rises to {wanted}", wanted=HEAT_SHEET(play).wanted))


def clear_heat(play: Play, heat: int | None = None) -> int:
    """Clears so much heat, or all of it, and gives how much was cleared."""
    return -play.mark(HEAT, by=-(HEAT_SHEET(play).heat if heat is None else heat))


@move(by=ANYONE)
def mark_heat(play: Play, amount: Number = 1) -> None:
    """Marks heat, or clears it if negative. Unlike `set`, the last box raises the wanted level."""
    add_heat(play, amount)
    play.tell(msg("The crew takes heat") if amount >= 0 else msg("The crew sheds heat"))


HEAT_CONDITION = StandingCondition("heat", Count, msg("Heat"), read=lambda play: HEAT_SHEET(play).heat)
HEAT_CONSEQUENCE = ConsequenceRule(ConsequenceKind.HEAT.value, 50, lambda play, _, faced: add_heat(play, faced.level))
HEAT_TURNS = TurningPoints("heat", fields=("crew.wanted",))
HEAT_TALLY = Tally("crew.heat", msg("heat"), 20)
WANTED_TALLY = Tally("crew.wanted", msg("wanted level"), 30)


@after(record_standing)
def _record_heat(play: Play, score: str) -> None:
    HEAT_RECORD.at(play, score).set(heat=HEAT_SHEET(play).heat, wanted=HEAT_SHEET(play).wanted)
