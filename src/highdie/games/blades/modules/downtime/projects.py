"""A scoundrel works on long-term projects, which include inventing and learning."""

from collections.abc import Iterator, Mapping
from typing import Protocol, TypeVar

from highdie.engine.common.clocks import SEGMENTS, Added, add_clock
from highdie.engine.errors import Refused, unknown
from highdie.engine.game import derived
from highdie.engine.modifiers import Facts
from highdie.engine.moves import OWNER, move, step
from highdie.engine.schema import Level, Name, Number, replace
from highdie.engine.state import CharacterId, ClockId
from highdie.engine.words import Word, counted, msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.modules.downtime.activities import IN_DOWNTIME, Activity, Tile
from highdie.games.blades.modules.downtime.results import (
    ON_AN_ACTION,
    ActivityResult,
    ActivityRollKind,
    Settled,
    result_ticks,
    settle_activity,
)
from highdie.games.blades.modules.downtime.rolling import ActionOrCohortParams, roll_action_or_cohort, worker
from highdie.games.blades.modules.downtime.sheet import DOWNTIME, DOWNTIME_SHEET, ActivityRoll
from highdie.games.blades.play import Play
from highdie.games.blades.targets import Target

T = TypeVar("T")
TO_PROJECT_TICKS = Target(
    "project_ticks",
    msg("Free ticks on projects"),
    msg("Gives so many free ticks on projects in each downtime."),
    IN_DOWNTIME,
    amount=1,
)


class Learnable(Protocol):
    """A design or a ritual is learned by filling a project's clock."""

    @property
    def clock(self) -> str | None: ...


def picked(held: Mapping[str, T], id: str, what: Word) -> T:
    if id not in held:
        raise unknown(what, id, held)
    return held[id]


class ProjectWork(ActionOrCohortParams, frozen=True, kw_only=True):
    clock: ClockId


def named(name: str) -> str:
    if not name.strip():
        raise Refused("no_name", msg("Say what it is."))
    return name.strip()


@move(by=OWNER)
def start_project(play: Play, character: CharacterId, name: Name, size: Number = 8) -> Added:
    """Starts a project's clock. That takes no activity."""
    added = add_clock(play, named(name), size)
    _take_up(play, character, added.id)
    play.tell(msg("{name} starts a project", name=play.who(character)), name)
    return added


def known(play: Play, lore: Learnable) -> bool:
    clock = play.state.clocks.get(lore.clock or "")
    return clock is None or clock.filled >= clock.size


def open_projects(play: Play, character: str) -> list[str]:
    """Gives the unfinished projects that the seat can see: the scoundrel's own, newest first, and then the others'."""
    sheets = (DOWNTIME_SHEET(play, character), *DOWNTIME_SHEET.all(play).values())
    ids = dict.fromkeys(id for sheet in sheets for id in reversed(sheet.projects))
    return [id for id in ids if _can_be_worked_on(play, id)]


def possible_projects(play: Play, character: str) -> list[str]:
    """Gives the open projects, and then any other clock that is neither a danger nor put away."""
    others = (id for id, each in play.state.clocks.items() if not (each.danger or each.archived))
    return [id for id in dict.fromkeys((*open_projects(play, character), *others)) if _can_be_worked_on(play, id)]


def _can_be_worked_on(play: Play, id: str) -> bool:
    """Says whether a clock is unfinished, seen by the seat, and no faction's goal."""
    clock = play.state.clocks.get(id)
    return bool(clock and clock.filled < clock.size and not clock.faction and (play.seat.is_gm or not clock.secret))


@step
def project_facts(play: Play, clock: str | None) -> Facts:
    """Gives the facts of a roll to work on a clock."""
    return {"roll": PROJECT_ROLL.id}


@move(by=OWNER, drafted=True)
def work_on_project(play: Play, work: ProjectWork) -> ActivityResult:
    """Rolls an action, or a cohort's quality, to tick a project's clock."""
    _check_unfinished(play, work.clock)
    roll = replace(roll_action_or_cohort(play, work, project_facts(play, work.clock)), clock=work.clock)
    _take_up(play, work.character, work.clock)
    headline = msg(
        "{name} works on {project}",
        name=worker(play, work.character, work.cohort),
        project=play.name("clocks", work.clock),
    )
    return settle_activity(play, work.character, roll, headline)


def free_ticks_left(play: Play, character: str) -> int:
    if not play.in_downtime:
        return 0
    return max(0, bonuses_for(play, character).total(TO_PROJECT_TICKS.id) - DOWNTIME(play, character).free_ticks)


FREE_TICKS_LEFT = derived("characters.*.free_ticks_left")(free_ticks_left)


@move(by=OWNER)
def tick_project(play: Play, character: CharacterId, clock: ClockId, ticks: Level = 1) -> None:
    """Spends the free ticks that an ability gives in each downtime."""
    name = play.who(character)
    _check_unfinished(play, clock)
    if ticks > (left := free_ticks_left(play, character)):
        rule = counted("{name} has {n} free tick left.", "{name} has {n} free ticks left.", left, name=name)
        play.forbid("no_free_ticks", rule if left else msg("{name} has no free ticks left.", name=name))
    used = min(DOWNTIME(play, character).free_ticks + ticks, bonuses_for(play, character).total(TO_PROJECT_TICKS.id))
    DOWNTIME.at(play, character).set(free_ticks=used)
    tick_project_clock(play, clock, ticks)
    play.tell(msg("{name} puzzles over {project}", name=name, project=play.name("clocks", clock)))


def _take_up(play: Play, character: str, clock: str) -> None:
    if clock not in (projects := DOWNTIME_SHEET(play, character).projects):
        DOWNTIME_SHEET.at(play, character).set(projects=(*projects, clock))


def _check_unfinished(play: Play, clock: str) -> None:
    if play.state.clocks[clock].filled >= play.state.clocks[clock].size:
        play.forbid("project_finished", msg("{project} is already finished.", project=play.name("clocks", clock)))


def settle_project(play: Play, _character: str, roll: ActivityRoll, done: ActivityResult) -> Settled:
    ticks = result_ticks(play, roll)
    if roll.clock and roll.clock in play.state.clocks:
        tick_project_clock(play, roll.clock, ticks - roll.applied)
    return ticks, replace(done, ticks=ticks), counted("{n} segment", "{n} segments", ticks)


def tick_project_clock(play: Play, clock: str, ticks: int) -> None:
    moved, now = play.mark(SEGMENTS, clock, by=ticks), play.state.clocks[clock]
    if moved and now.filled == now.size and not now.secret:
        play.remark(msg("{project} is finished", project=play.name("clocks", clock)))


def _tiles(play: Play, character: str) -> Iterator[Tile]:
    projects = open_projects(play, character)
    if projects:
        yield Tile(hint=play.name("clocks", projects[0]))
    else:
        yield Tile(hint=msg("start a new one"), form="start_project")


PROJECT_ROLL = ActivityRollKind(
    "project", msg("Projects"), settle=settle_project, facts=("action",), targets=ON_AN_ACTION
)
WORKING = Activity("work_on_project", msg("Project"), 50, _tiles, lambda play, work: project_facts(play, work.clock))
