"""A faction works toward its goals, each of which is a clock."""

from highdie.engine.common.clocks import SEGMENTS, Added, add_clock
from highdie.engine.effect import ticks_for
from highdie.engine.errors import Refused
from highdie.engine.levels import Band, Effect
from highdie.engine.modifiers import line
from highdie.engine.moves import GM, Occasion, move
from highdie.engine.schema import Id, Name, Number, Record
from highdie.engine.state import ClockId
from highdie.engine.words import counted, msg
from highdie.games.blades.modules.factions.factions import fighting_tier
from highdie.games.blades.modules.factions.sheet import FACTION
from highdie.games.blades.moves.rolling import FORTUNE_ROLL, roll_dice
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import BLADES_CLOCK
from highdie.games.blades.sheets.vocabulary import FactionId


class GoalAdvanced(Record, frozen=True, kw_only=True):
    dice: int
    highest: int
    band: Band
    ticks: int
    """What the roll is worth, whether or not the clock has room for it."""
    filled: int
    full: bool


def goals(play: Play) -> dict[str, list[str]]:
    """Gives each faction's goals that the seat can see and that are not archived."""
    found: dict[str, list[str]] = {faction: [] for faction in FACTION.all(play)}
    for id, clock in play.state.clocks.items():
        if clock.faction in found and not clock.archived and (play.seat.is_gm or not clock.secret):
            found[clock.faction].append(id)
    return found


def goal_ticks(play: Play, band: Band) -> int:
    return ticks_for(play, Effect.LIMITED.shifted(band.rank))


@move(by=GM)
def add_goal(
    play: Play,
    faction: FactionId,
    name: Name,
    size: Number = 8,
    filled: Number = 0,
    secret: bool = False,
    aside: bool = True,
    id: Id | None = None,
) -> Added:
    """Starts a faction's clock. It is among the scene's clocks only if it is not `aside`."""
    added = add_clock(play, name=name, size=size, id=id, filled=filled, secret=secret)
    BLADES_CLOCK.at(play, added.id).set(faction=faction, aside=aside)
    goal = play.name("clocks", added.id)
    play.tell(msg("{name} has a new goal: {goal}", name=play.name("factions", faction), goal=goal))
    return added


@move(by=GM, occasion=Occasion(per=("clock",)))
def advance_goal(play: Play, clock: ClockId, adjust: Number = 0) -> GoalAdvanced:
    """Ticks a faction's clock by a fortune roll of its tier. The roll is as secret as the clock."""
    sheet, goal = play.state.clocks[clock], play.name("clocks", clock)
    faction = sheet.faction
    if faction is None or faction not in FACTION.all(play):
        raise Refused("not_a_goal", msg("{clock} is no faction's goal.", clock=goal))
    if sheet.filled == sheet.size:
        raise Refused("goal_reached", msg("{clock} is already full.", clock=goal))
    if sheet.secret:
        play.keep_secret()
    tier = fighting_tier(play, faction)
    source = msg("Tier") if tier == FACTION(play, faction).tier else msg("Tier, at war")
    dice, reading = roll_dice(play, FORTUNE_ROLL, [line(source, tier)], adjust)
    ticks = goal_ticks(play, reading.band)
    filled = sheet.filled + play.mark(SEGMENTS, clock, by=ticks)
    full = filled == sheet.size
    outcome = msg("Achieved") if full else counted("{n} tick", "{n} ticks", ticks)
    play.tell(msg("{name} works on a goal: {goal}", name=play.name("factions", faction), goal=goal), outcome)
    return GoalAdvanced(dice=dice, highest=reading.highest, band=reading.band, ticks=ticks, filled=filled, full=full)
