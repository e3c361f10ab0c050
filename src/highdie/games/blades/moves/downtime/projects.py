"""Long-term projects, inventing and learning among them."""

from highdie.engine.common.clocks import Added, add_clock
from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Level, Name, Number, replace
from highdie.engine.state import CharacterId, ClockId
from highdie.engine.words import counted, msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.content import ActionId, To
from highdie.games.blades.moves.downtime.all_hands import cohort_works, worker
from highdie.games.blades.moves.downtime.results import Done, settle, tick_project_clock
from highdie.games.blades.moves.downtime.rolling import Exertion, exert, roll_activity
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.crew import CohortId
from highdie.games.blades.sheets.downtime import Activity, Design, Ritual


class ProjectWork(Exertion, frozen=True, kw_only=True):
    clock: ClockId
    action: ActionId | None = None
    cohort: CohortId | None = None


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


def known(play: Play, lore: Design | Ritual) -> bool:
    clock = play.state.clocks.get(lore.clock or "")
    return clock is None or clock.filled >= clock.size


def open_projects(play: Play, character: str) -> list[str]:
    """The unfinished ones that the seat can see: the scoundrel's own, newest first, and then their crewmates'."""
    sheets = (play.sheet(character), *play.state.characters.values())
    ids = dict.fromkeys(id for sheet in sheets for id in reversed(sheet.projects))
    return [id for id in ids if _can_be_worked_on(play, id)]


def possible_projects(play: Play, character: str) -> list[str]:
    """The open projects, and then any other clock that is neither a danger nor put away."""
    others = (id for id, each in play.state.clocks.items() if not (each.danger or each.archived))
    return [id for id in dict.fromkeys((*open_projects(play, character), *others)) if _can_be_worked_on(play, id)]


def _can_be_worked_on(play: Play, id: str) -> bool:
    """A faction's goal is that faction's project."""
    clock = play.state.clocks.get(id)
    return bool(clock and clock.filled < clock.size and not clock.faction and (play.seat.is_gm or not clock.secret))


def project_facts(play: Play, clock: str | None) -> dict[str, str | None]:
    """Work on the clock of anyone's design is inventing."""
    designs = (each for sheet in play.state.characters.values() for each in sheet.designs.values())
    design = next((each for each in designs if clock and each.clock == clock), None)
    return {"roll": Activity.INVENT, "craft": design.kind} if design else {"roll": Activity.PROJECT}


@move(by=OWNER, drafted=True)
def work_on_project(play: Play, work: ProjectWork) -> Done:
    """Rolls an action, or a cohort's quality, to tick a project's clock."""
    _check_unfinished(play, work.clock)
    facts = project_facts(play, work.clock)
    lines, bonuses = (
        cohort_works(play, work, work.cohort, facts) if work.cohort else exert(play, work, work.action, facts)
    )
    roll = replace(roll_activity(play, work, Activity(str(facts["roll"])), lines, bonuses), clock=work.clock)
    _take_up(play, work.character, work.clock)
    headline = msg(
        "{name} works on {project}",
        name=worker(play, work.character, work.cohort),
        project=play.name("clocks", work.clock),
    )
    return settle(play, work.character, roll, headline)


def free_ticks_left(play: Play, character: str) -> int:
    if not play.in_downtime:
        return 0
    return max(0, bonuses_for(play, character).total(To.PROJECT_TICKS) - play.sheet(character).downtime.free_ticks)


FREE_TICKS_LEFT = derived("characters.*.free_ticks_left")(free_ticks_left)


@move(by=OWNER)
def tick_project(play: Play, character: CharacterId, clock: ClockId, ticks: Level = 1) -> None:
    """Spends the free ticks that an ability gives in each downtime."""
    name = play.who(character)
    _check_unfinished(play, clock)
    if ticks > (left := free_ticks_left(play, character)):
        rule = counted("{name} has {n} free tick left.", "{name} has {n} free ticks left.", left, name=name)
        play.forbid("no_free_ticks", rule if left else msg("{name} has no free ticks left.", name=name))
    used = min(play.sheet(character).downtime.free_ticks + ticks, bonuses_for(play, character).total(To.PROJECT_TICKS))
    play.change("characters", character, "downtime", free_ticks=used)
    tick_project_clock(play, clock, ticks)
    play.tell(msg("{name} puzzles over {project}", name=name, project=play.name("clocks", clock)))


def _take_up(play: Play, character: str, clock: str) -> None:
    if clock not in (projects := play.sheet(character).projects):
        play.write(character, projects=(*projects, clock))


def _check_unfinished(play: Play, clock: str) -> None:
    if play.state.clocks[clock].filled >= play.state.clocks[clock].size:
        play.forbid("project_finished", msg("{project} is already finished.", project=play.name("clocks", clock)))
