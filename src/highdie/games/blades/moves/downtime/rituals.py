"""Learning and performing rituals."""

from highdie.engine.common.clocks import SEGMENTS, Added
from highdie.engine.errors import Refused
from highdie.engine.modifiers import line
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Count, Level, Name, Number, Text, replace
from highdie.engine.state import CharacterId, ClockId
from highdie.engine.words import msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.content import To
from highdie.games.blades.moves.downtime.crafting import picked
from highdie.games.blades.moves.downtime.projects import known, named, start_project
from highdie.games.blades.moves.downtime.results import Done, settle
from highdie.games.blades.moves.downtime.rolling import Undertaking, roll_activity, undertake
from highdie.games.blades.moves.stress import check_in_play, take_stress
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.downtime import Activity, Ritual


class Rite(Undertaking, frozen=True, kw_only=True):
    ritual: Name
    stress: Count | None = None
    """In place of its usual cost."""
    dice: Count | None = None
    """Those of a fortune roll, if its effect is uncertain."""
    prime: bool = False
    clock: ClockId | None = None
    """One that each performance ticks."""


def is_ritualist(play: Play, character: str) -> bool:
    return bool(bonuses_for(play, character).applying(To.RITUALS))


def free_rituals(play: Play, character: str) -> int:
    had = sum(each.clock is None for each in play.sheet(character).rituals.values())
    return max(0, bonuses_for(play, character).total(To.RITUALS) - had)


@move(by=OWNER)
def learn_ritual(
    play: Play,
    character: CharacterId,
    text: Name,
    does: Text = "",
    price: Text = "",
    fear: Text = "",
    stress: Count = 0,
    activities: Level = 1,
    size: Number | None = None,
    known: bool = False,
) -> Added:
    """Writes down a ritual with the project that will teach it, unless it is the one `known` from the start."""
    _check_ritualist(play, character)
    name, clock = play.who(character), None
    if not known:
        clock = start_project(play, character, text, play.numbers.learning_segments if size is None else size).id
    elif not free_rituals(play, character):
        play.forbid("no_free_ritual", msg("{name} must learn any further ritual as a project.", name=name))
    ritual = Ritual(
        name=named(text), does=does, price=price, fear=fear, stress=stress, activities=activities, clock=clock
    )
    id = play.fresh_id("r", play.sheet(character).rituals)
    play.put("characters", character, "rituals", id, value=ritual)
    play.tell(msg("{name} knows a ritual", name=name) if known else msg("{name} starts on a ritual", name=name), text)
    return Added(id=id)


@move(by=OWNER, aloud=True)
def perform_ritual(play: Play, rite: Rite) -> Done | None:
    """Spends an activity on a ritual. The last that it needs brings the stress."""
    character, name = rite.character, play.who(rite.character)
    ritual = picked(play.sheet(character).rituals, rite.ritual, msg("ritual"))
    path = ("characters", character, "rituals", rite.ritual)
    _check_ritualist(play, character)
    if not known(play, ritual):
        play.forbid("not_learned", msg("{name} has not finished learning that.", name=name))
    bonuses = undertake(play, rite, {"roll": Activity.RITUAL})
    if (done := ritual.prepared + 1) < ritual.activities:
        play.change(*path, prepared=done)
        progress = msg("{done} of {activities} activities", done=done, activities=ritual.activities)
        play.tell(msg("{name} prepares {ritual}", name=name, ritual=ritual.name), progress)
        return None
    play.change(*path, prepared=0, primed=rite.prime)
    take_stress(play, character, ritual.stress if rite.stress is None else rite.stress)
    if rite.clock:
        play.mark(SEGMENTS, rite.clock, by=1)
    headline = msg("{name} performs {ritual}", name=name, ritual=ritual.name)
    if rite.prime:
        play.remark(msg("It is primed, and waits for a last word"))
    if rite.dice is None:
        play.tell(headline)
        return None
    lines = [line(msg("Fortune"), rite.dice), *bonuses.lines(To.DICE)]
    roll = replace(roll_activity(play, rite, Activity.RITUAL, lines, bonuses), subject=rite.ritual)
    return settle(play, character, roll, headline)


@move(by=OWNER)
def unleash_ritual(play: Play, character: CharacterId, ritual: Name) -> None:
    """Sets off a ritual that was primed. It has been paid for."""
    check_in_play(play, character)
    held = picked(play.sheet(character).rituals, ritual, msg("ritual"))
    if not held.primed:
        raise Refused("not_primed", msg("{ritual} is not primed.", ritual=held.name))
    play.change("characters", character, "rituals", ritual, primed=False)
    play.tell(msg("{name} unleashes {ritual}", name=play.who(character), ritual=held.name))


def _check_ritualist(play: Play, character: str) -> None:
    if not is_ritualist(play, character):
        play.forbid("no_rituals", msg("{name} has no ability that works rituals.", name=play.who(character)))
