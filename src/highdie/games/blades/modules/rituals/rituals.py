"""A scoundrel learns and performs rituals."""

from collections.abc import Iterator

from highdie.engine.common.clocks import SEGMENTS, Added
from highdie.engine.errors import Refused
from highdie.engine.handles import AddedFields, Handle
from highdie.engine.modifiers import Facts, line
from highdie.engine.moves import OWNER, move, step
from highdie.engine.schema import Count, Id, Level, Name, Number, Sheet, Shown, Text, replace
from highdie.engine.state import CharacterId, ClockId
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.modules.downtime.activities import IN_DOWNTIME, Activity, Tile
from highdie.games.blades.modules.downtime.projects import known, named, open_projects, picked, start_project
from highdie.games.blades.modules.downtime.results import ActivityResult, ActivityRollKind, Settled, settle_activity
from highdie.games.blades.modules.downtime.rolling import ActivityParams, roll_activity, undertake
from highdie.games.blades.modules.downtime.sheet import DOWNTIME_NUMBERS, ActivityRoll
from highdie.games.blades.moves.presence import check_in_play
from highdie.games.blades.moves.rolling import TO_DICE
from highdie.games.blades.play import Play
from highdie.games.blades.targets import ON_A_ROLL, Target


class Ritual(Sheet, frozen=True, kw_only=True):
    name: Shown[Name] = ""
    does: Shown[Text] = ""
    price: Shown[Text] = ""
    fear: Shown[Text] = ""
    stress: Shown[Count] = 0
    activities: Shown[Level] = 1
    clock: Shown[ClockId | None] = None
    """The ritual is known once this clock is full, or from the start if there is none."""
    prepared: Shown[Count] = 0
    primed: Shown[bool] = False


class RitualFields(Sheet, frozen=True, kw_only=True):
    rituals: Shown[dict[Id, Ritual]] = {}


RITUAL_SHEET = AddedFields("characters.*", RitualFields)
RITUAL = Handle("characters.*.rituals.*", Ritual)
TO_RITUALS = Target(
    "rituals",
    msg("Rituals known"),
    msg("Lets its holder work rituals, and gives so many that are known without a project."),
    IN_DOWNTIME,
    amount=1,
)
TO_RITUAL_STRESS = Target(
    "ritual_stress",
    msg("Change to a ritual's stress"),
    msg("Adds to the stress that a ritual costs."),
    ON_A_ROLL,
    amount=-1,
    when={"roll": ["ritual"]},
    gives=msg("{n} stress"),
    needs=("stress",),
)


class Rite(ActivityParams, frozen=True, kw_only=True):
    ritual: Name
    stress: Count | None = None
    """The stress to mark in place of the ritual's usual cost."""
    dice: Count | None = None
    """The dice of a fortune roll, if the ritual's effect is uncertain."""
    prime: bool = False
    clock: ClockId | None = None
    """A clock that each performance ticks."""


def is_ritualist(play: Play, character: str) -> bool:
    return bool(bonuses_for(play, character).applying(TO_RITUALS.id))


def free_rituals(play: Play, character: str) -> int:
    had = sum(each.clock is None for each in RITUAL_SHEET(play, character).rituals.values())
    return max(0, bonuses_for(play, character).total(TO_RITUALS.id) - had)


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
        clock = start_project(
            play, character, text, DOWNTIME_NUMBERS(play).learning_segments if size is None else size
        ).id
    elif not free_rituals(play, character):
        play.forbid("no_free_ritual", msg("{name} must learn any further ritual as a project.", name=name))
    ritual = Ritual(
        name=named(text), does=does, price=price, fear=fear, stress=stress, activities=activities, clock=clock
    )
    id = play.fresh_id("r", RITUAL_SHEET(play, character).rituals)
    RITUAL.at(play, character, id).put(ritual)
    play.tell(msg("{name} knows a ritual", name=name) if known else msg("{name} starts on a ritual", name=name), text)
    return Added(id=id)


@move(by=OWNER, aloud=True)
def perform_ritual(play: Play, rite: Rite) -> ActivityResult | None:
    """Spends an activity on a ritual. The last activity that it needs performs it, and costs its stress."""
    character, name = rite.character, play.who(rite.character)
    ritual = picked(RITUAL_SHEET(play, character).rituals, rite.ritual, msg("ritual"))
    place = RITUAL.at(play, character, rite.ritual)
    _check_ritualist(play, character)
    if not known(play, ritual):
        play.forbid("not_learned", msg("{name} has not finished learning that.", name=name))
    bonuses = undertake(play, rite, _facts(play, rite))
    if (done := ritual.prepared + 1) < ritual.activities:
        place.set(prepared=done)
        progress = msg("{done} of {activities} activities", done=done, activities=ritual.activities)
        play.tell(msg("{name} prepares {ritual}", name=name, ritual=ritual.name), progress)
        return None
    place.set(prepared=0, primed=rite.prime)
    stress = ritual.stress if rite.stress is None else rite.stress
    pay_for_ritual(play, character, max(0, stress + bonuses.total(TO_RITUAL_STRESS.id)))
    if rite.clock:
        play.mark(SEGMENTS, rite.clock, by=1)
    headline = msg("{name} performs {ritual}", name=name, ritual=ritual.name)
    if rite.prime:
        play.remark(msg("It is primed, and waits for a last word"))
    if rite.dice is None:
        play.tell(headline)
        return None
    lines = [line(msg("Fortune"), rite.dice), *bonuses.lines(TO_DICE.id)]
    roll = replace(roll_activity(play, rite, RITUAL_ROLL.id, lines, bonuses), subject=rite.ritual)
    return settle_activity(play, character, roll, headline)


@move(by=OWNER)
def unleash_ritual(play: Play, character: CharacterId, ritual: Name) -> None:
    """Sets off a ritual that was primed. It has been paid for."""
    check_in_play(play, character)
    held = picked(RITUAL_SHEET(play, character).rituals, ritual, msg("ritual"))
    if not held.primed:
        raise Refused("not_primed", msg("{ritual} is not primed.", ritual=held.name))
    RITUAL.at(play, character, ritual).set(primed=False)
    play.tell(msg("{name} unleashes {ritual}", name=play.who(character), ritual=held.name))


def _check_ritualist(play: Play, character: str) -> None:
    if not is_ritualist(play, character):
        play.forbid("no_rituals", msg("{name} has no ability that works rituals.", name=play.who(character)))


@step
def pay_for_ritual(play: Play, character: str, stress: int) -> None:
    """Takes what performing a ritual costs, beside its activities."""


def _facts(_play: Play, _rite: Rite) -> Facts:
    return {"roll": RITUAL_ROLL.id}


def _settle(_play: Play, _character: str, roll: ActivityRoll, done: ActivityResult) -> Settled:
    return 0, done, Term("fortunes", roll.band)


def _tiles(play: Play, character: str) -> Iterator[Tile]:
    learning = open_projects(play, character)
    for id, ritual in RITUAL_SHEET(play, character).rituals.items():
        if ritual.clock not in learning:
            yield Tile(label=ritual.name, hint=msg("perform the ritual"), params={"ritual": id})
    if is_ritualist(play, character):
        yield Tile(label=msg("Learn a ritual"), hint=msg("write it down first"), form="learn_ritual")


RITUAL_ROLL = ActivityRollKind(
    "ritual", msg("Rituals"), settle=_settle, targets=(TO_DICE.id, "result_level", TO_RITUAL_STRESS.id)
)
PERFORMING = Activity("perform_ritual", msg("Perform a ritual"), 80, _tiles, _facts)
