"""What an activity's roll brings. Each rule applies only what the roll has not brought already."""

from collections.abc import Callable

from highdie.engine.common.clocks import SEGMENTS
from highdie.engine.effect import ticks_for
from highdie.engine.harm import healed
from highdie.engine.levels import Band, Effect
from highdie.engine.schema import Record, replace
from highdie.engine.state import Prompt
from highdie.engine.words import Message, Term, Word, counted, msg
from highdie.games.blades.moves.crew.heat import add_heat, clear_heat
from highdie.games.blades.moves.harm import HEALING
from highdie.games.blades.moves.stress import STRESS
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.downtime import Activity, ActivityRoll


class Overindulged(Prompt, frozen=True, kw_only=True, tag="overindulgence"):
    def question(self) -> Message:
        return msg("You went too far. What did you do?")


class Done(Record, frozen=True, kw_only=True):
    character: str
    dice: int
    highest: int
    band: Band
    """After abilities and coin."""
    ticks: int | None = None
    """Segments of a clock, or heat cleared."""
    quality: int | None = None
    stress: int | None = None
    overindulged: bool | None = None


def settle(play: Play, character: str, roll: ActivityRoll, headline: Word) -> Done:
    """Applies a roll as it now stands, and keeps it as the scoundrel's last."""
    done = Done(character=character, dice=roll.dice, highest=roll.highest, band=roll.band)
    applied, done, outcome = _RULES[roll.activity](play, character, roll, done)
    play.change("characters", character, "downtime", last=replace(roll, applied=applied))
    play.tell(headline, outcome)
    return done


Settled = tuple[int, Done, Word]
"""How much the roll has now brought in all, the move's result, and its words."""


def _ticks(play: Play, roll: ActivityRoll) -> int:
    return ticks_for(play, Effect.LIMITED.shifted(roll.level))


def _quality(roll: ActivityRoll) -> int:
    return max(0, roll.base + roll.level - Band.PARTIAL.rank)


def _project(play: Play, _character: str, roll: ActivityRoll, done: Done) -> Settled:
    ticks = _ticks(play, roll)
    if roll.clock and roll.clock in play.state.clocks:
        tick_project_clock(play, roll.clock, ticks - roll.applied)
    return ticks, replace(done, ticks=ticks), counted("{n} segment", "{n} segments", ticks)


def tick_project_clock(play: Play, clock: str, ticks: int) -> None:
    moved, now = play.mark(SEGMENTS, clock, by=ticks), play.state.clocks[clock]
    if moved and now.filled == now.size and not now.secret:
        play.remark(msg("{project} is finished", project=play.name("clocks", clock)))


def _recovery(play: Play, character: str, roll: ActivityRoll, done: Done) -> Settled:
    ticks = _ticks(play, roll)
    for _ in range(play.fill(HEALING, character, by=ticks - roll.applied)):
        play.write(character, harm=healed(play.sheet(character).harm))
        play.remark(msg("Each wound is a level lighter"))
    return ticks, replace(done, ticks=ticks), counted("{n} segment", "{n} segments", ticks)


def _heat(play: Play, _character: str, roll: ActivityRoll, done: Done) -> Settled:
    ticks = _ticks(play, roll)
    cleared = clear_heat(play, ticks - roll.applied)
    outcome = msg("−{heat} heat", heat=cleared) if cleared else msg("No heat to clear")
    return ticks, replace(done, ticks=ticks), outcome


def _vice(play: Play, character: str, roll: ActivityRoll, done: Done) -> Settled:
    """A raised result counts as the lowest die of its band."""
    relief = max(
        roll.highest, min(face for face in range(1, 7) if Band.of(face).rank >= min(roll.level, Band.FULL.rank))
    )
    play.mark(STRESS, character, by=roll.applied - relief)
    if roll.applied <= roll.base < relief:
        play.ask("characters", character, prompt=Overindulged())
    over = relief > roll.base
    outcome = msg("Overindulged") if over else msg("−{stress} stress", stress=relief)
    return relief, replace(done, stress=relief, overindulged=over), outcome


def _asset(play: Play, character: str, roll: ActivityRoll, done: Done) -> Settled:
    quality, asset = _quality(roll), play.sheet(character).assets.get(roll.subject)
    got = bool(asset and quality >= asset.minimum)
    if asset:
        play.change("characters", character, "assets", roll.subject, quality=quality)
        if not got:
            play.remark(_too_poor(asset.minimum))
        elif asset.restricted and not roll.applied:
            add_heat(play, play.numbers.restricted_heat)
    return int(got), replace(done, quality=quality), msg("Quality {quality}", quality=quality)


def _creation(play: Play, character: str, roll: ActivityRoll, done: Done) -> Settled:
    quality, made = _quality(roll), play.sheet(character).creations.get(roll.subject)
    sound = bool(made and quality >= made.minimum)
    if made:
        stages = made.stages_done + (sound and not roll.applied)
        play.change("characters", character, "creations", roll.subject, quality=quality, stages_done=stages)
        if not sound:
            play.remark(_too_poor(made.minimum))
        elif made.stages > 1:
            play.remark(msg("Stage {done} of {stages} is done", done=stages, stages=made.stages))
    return int(sound), replace(done, quality=quality), msg("Quality {quality}", quality=quality)


def _ritual(_play: Play, _character: str, roll: ActivityRoll, done: Done) -> Settled:
    return 0, done, Term("fortunes", roll.band)


def _too_poor(minimum: int) -> Message:
    return msg("That will not do: it needs quality {minimum}", minimum=minimum)


_RULES: dict[Activity, Callable[[Play, str, ActivityRoll, Done], Settled]] = {
    Activity.ASSET: _asset,
    Activity.PROJECT: _project,
    Activity.INVENT: _project,
    Activity.RECOVER: _recovery,
    Activity.REDUCE_HEAT: _heat,
    Activity.VICE: _vice,
    Activity.CRAFT: _creation,
    Activity.RITUAL: _ritual,
}
