"""Builds the view models of the factions' dialogs and forms."""

from fractions import Fraction

from highdie.engine.data.parsing import convert
from highdie.engine.hooks import view_model
from highdie.engine.levels import Band
from highdie.engine.schema import Record
from highdie.engine.viewer import Look, SheetView, Viewer, pool_size
from highdie.engine.words import Word, counted, msg
from highdie.games.blades.modules.factions.goals import GoalAdvanced, goal_ticks, goals
from highdie.games.blades.modules.factions.sheet import ALLIES, FACTION, WAR
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import FactionId


class FactionForm(Record, frozen=True):
    path: str
    sheet: SheetView


@view_model("dialogs/faction.html")
def faction_form(_play: Play, viewer: Viewer, id: FactionId) -> FactionForm:
    return FactionForm(f"factions.{id}", viewer.sheet("factions", id))


class FactionName(Record, frozen=True):
    name: str


class NewGoal(FactionName, frozen=True):
    fills: Word


@view_model("forms/add_goal.html")
def new_goal(play: Play, faction: FactionId) -> NewGoal:
    *lesser, most = (goal_ticks(play, band) for band in Band)
    return NewGoal(FACTION(play, faction).name, msg("A roll fills {lesser} or {most}", lesser=(*lesser,), most=most))


class Peace(FactionName, frozen=True):
    statuses: list[tuple[int, str]]


@view_model("forms/end_war.html")
def peace(play: Play, faction: FactionId) -> Peace:
    statuses = [(n, f"{n:+}".replace("-", "\N{MINUS SIGN}") if n else "0") for n in range(WAR + 1, ALLIES + 1)]
    return Peace(FACTION(play, faction).name, statuses)


class GoalRoll(Record, frozen=True):
    look: Look
    adjust: object
    dice: int
    odds: list[tuple[Band, Word, Fraction]]


class Goal(Record, frozen=True):
    id: str
    clock: SheetView
    faction: str
    checked: bool
    roll: GoalRoll | None


class Goals(Record, frozen=True):
    running: list[Goal]
    chosen: int


class ChosenGoal(Record, frozen=True):
    clock: str = ""
    adjust: object = None
    """The preview checks this, and says what is wrong with it."""


class GoalsForm(Record, frozen=True):
    moves: tuple[ChosenGoal, ...] = ()


@view_model("dialogs/goals.html")
def goals_to_roll(play: Play, viewer: Viewer, faction: str = "", form: dict[str, object] | None = None) -> Goals | None:
    """Lists the goals that are not yet reached, of one `faction` or of all."""
    if not viewer.gm:
        return None
    steps = {each.clock: each for each in convert(form or {}, GoalsForm).moves}
    aims, clocks = goals(play), play.state.clocks
    running = [
        Goal(
            goal,
            viewer.sheet("clocks", goal),
            FACTION(play, id).name,
            goal in steps or bool(faction and not form),
            _roll(viewer, goal, steps[goal].adjust or 0) if goal in steps else None,
        )
        for id in sorted(aims, key=lambda id: FACTION(play, id).name.casefold())
        for goal in aims[id]
        if faction in ("", id) and clocks[goal].filled < clocks[goal].size
    ]
    return Goals(running, len(steps))


def _roll(viewer: Viewer, goal: str, adjust: object) -> GoalRoll:
    look = viewer.preview({"move": "advance_goal", "clock": goal, "adjust": adjust})
    chances = look.odds("result.band")
    odds: list[tuple[Band, Word, Fraction]] = [
        (band, counted("{n} tick", "{n} ticks", outcome.result(GoalAdvanced).ticks), chances[band])
        for band in Band
        if band in chances and (outcome := look.given("result.band", band.value))
    ]
    return GoalRoll(look, adjust, pool_size(look.breakdown("dice")), odds)
