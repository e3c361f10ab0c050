"""The order of play in a simulated campaign, and what is measured."""

from collections.abc import Callable

from highdie.engine.campaigns import Campaign, Gauge, Milestone, average
from highdie.engine.words import msg
from highdie.games.blades.moves.presence import away, present
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase
from highdie.games.blades.simulation import INSTALLED
from highdie.games.blades.simulation.gm import DANGER, GM, GOAL
from highdie.games.blades.simulation.players import BladesRun, Players, needs_help
from highdie.games.blades.simulation.thorough import ThoroughPlayers

if "advancement" in INSTALLED:
    from highdie.games.blades.modules.advancement.xp import PLAYBOOK_TRACK
if "claims" in INSTALLED:
    from highdie.games.blades.modules.claims.holdings import CLAIMS_SHEET
if "crew" in INSTALLED:
    from highdie.games.blades.modules.crew.sheet import CREW
if "downtime" in INSTALLED:
    from highdie.games.blades.modules.downtime.sheet import DOWNTIME_SHEET
if "heat" in INSTALLED:
    from highdie.games.blades.modules.heat.heat import HEAT_NUMBERS, HEAT_SHEET
if "stress" in INSTALLED:
    from highdie.games.blades.modules.stress.stress import STRESS_SHEET

MOST_WANTED_LEVELS = 12
_IN_A_SCORE = (
    "engagement",
    "action",
    "group_action",
    "consequence",
    "resist",
    "armor",
    "accept",
    "tick",
    "choose_load",
)
_AFTERWARDS = ("begin_downtime", "payoff", "mark_xp", "mark_crew_xp", "end_downtime", "dismiss")
_TROUBLE = ("entanglement", "bring_entanglement", "overindulge", "take_trauma", "come_back")
_ACTIVITIES = ("indulge_vice", "recover", "reduce_heat", "train", "work_on_project")


def begin(run: BladesRun) -> None:
    """Sets up the clocks and the crew. Every player comes to every game."""
    for character in run.play.scoundrels():
        if run.play.sheet(character).absent:
            run.do("set", path=f"characters.{character}.absent", value=False)
    run.do("add_clock", id=GOAL, size=run.gm.goal_segments)
    run.do("add_clock", id=DANGER, size=run.gm.danger_segments, danger=True)
    run.players.begin(run)


def play_round(run: BladesRun) -> None:
    recruit(run)
    missing = [id for id in run.play.scoundrels() if away(run.play, id)]
    play_score(run)
    if run.has("stress"):
        run.measure("stress")
    for character in missing:
        any(run.tries(move, character=character) for move in ("come_back", "release") if move in run.play.rules.moves)
    play_downtime(run)


def recruit(run: BladesRun) -> None:
    """Recruits scoundrels until the crew has the size that it started with."""
    play = run.play
    size = len(run.start.scoundrels()) or run.players.scoundrels
    for number in range(len(play.state.characters), len(play.state.characters) + size - len(play.scoundrels())):
        run.players.recruit(run, number)


def play_score(run: BladesRun) -> None:
    """Has the scoundrels act in turn until the goal's clock or the danger's is full. The worst hurt hang back."""
    for clock in (GOAL, DANGER):
        run.do("tick", clock=clock, by=-run.play.state.clocks[clock].filled)
    position = run.players.engage(run, run.gm.plan(run)) or run.gm.position(run)
    run.settle()
    for turn in range(run.gm.most_rolls):
        if _full(run, GOAL) or _full(run, DANGER) or not (here := present(run.play)):
            break
        able = [id for id in here if not needs_help(run, id)] or here
        run.players.act(run, able[(run.round + turn) % len(able)], position)
        run.settle()
        run.gm.make_own_move(run)
        position = run.gm.position(run)


def play_downtime(run: BladesRun) -> None:
    """Plays whatever follows a score in the modules that are on."""
    if run.has("downtime"):
        run.do("begin_downtime")
    else:
        run.tries("set_phase", phase=Phase.FREE_PLAY)
    if run.has("crew"):
        run.gm.pay_off(run, won=_full(run, GOAL))
    run.players.take_stock(run, won=_full(run, GOAL))
    if run.has("heat"):
        run.tries("entanglement")
    run.settle()
    if run.has("crew"):
        run.players.develop(run)
        run.players.divide_loot(run)
    for character in present(run.play):
        if run.has("downtime"):
            run.players.spend_downtime(run, character)
        if run.has("advancement"):
            run.do("mark_xp", character=character, track=PLAYBOOK_TRACK, amount=run.gm.xp)
    if run.has("crew", "advancement"):
        run.do("mark_crew_xp", amount=run.gm.crew_xp)
    run.players.wind_up(run)
    if run.has("downtime"):
        run.do("end_downtime")


def milestones(run: BladesRun) -> dict[str, Milestone]:
    """Gives the firsts that are measured. What a sheet already showed at the start does not count."""

    def wanted(level: int) -> Callable[[BladesRun], bool]:
        return lambda run: HEAT_SHEET(run.play).wanted >= level

    found = {}
    if run.has("stress"):
        traumas, retired = _traumas(run.start), _retired(run.start)
        found["trauma"] = Milestone(msg("First trauma"), lambda run: _traumas(run.play) > traumas, lasting=True)
        found["retirement"] = Milestone(msg("First retirement"), lambda run: _retired(run.play) > retired, lasting=True)
    if run.has("crew"):
        found["tier_1"] = Milestone(msg("Tier I"), lambda run: CREW(run.play).tier >= 1, sheet="crew")
    if run.has("heat"):
        for level in range(1, min(HEAT_NUMBERS(run.play).wanted_boxes, MOST_WANTED_LEVELS) + 1):
            found[f"wanted_{level}"] = Milestone(msg("Wanted level {level}", level=level), wanted(level), sheet="crew")
    return found


def _traumas(play: Play) -> int:
    return sum([len(each.trauma) for each in STRESS_SHEET.all(play).values()])


def _retired(play: Play) -> int:
    return sum([each.retired for each in play.state.characters.values()])


def _full(run: BladesRun, clock: str) -> bool:
    return run.play.state.clocks[clock].filled == run.play.state.clocks[clock].size


def _projects(run: BladesRun) -> int:
    ids = {id for sheet in DOWNTIME_SHEET.all(run.play).values() for id in sheet.projects}
    return sum(_full(run, id) for id in ids if id in run.play.state.clocks)


def _stress(run: BladesRun) -> float:
    return average(STRESS_SHEET(run.play, id).stress for id in run.play.scoundrels())


def _coin(run: BladesRun) -> int:
    play = run.play
    return CREW(play).coin + CREW(play).loot + sum(play.sheet(id).coin for id in play.scoundrels())


def _stash(run: BladesRun) -> float:
    return average(run.play.sheet(id).stash for id in run.play.scoundrels())


CAMPAIGN = Campaign(
    round=msg("Score"),
    rounds=msg("Scores"),
    length=20,
    players=ThoroughPlayers,
    gm=GM,
    begin=begin,
    play_round=play_round,
    milestones=milestones,
    gauges={
        "stress": Gauge(msg("Stress each, as the score ends"), _stress, module="stress"),
        "heat": Gauge(msg("Heat, after downtime"), lambda run: HEAT_SHEET(run.play).heat, module="heat"),
        "coin": Gauge(msg("Coin of the crew and its members"), _coin, module="crew"),
        "stash": Gauge(msg("Stash each"), _stash, module="crew"),
        "won": Gauge(msg("Scores won"), lambda run: _full(run, GOAL), share=True),
        "claims": Gauge(msg("Claims held"), lambda run: len(CLAIMS_SHEET(run.play).claims), module="claims"),
        "projects": Gauge(msg("Projects finished"), _projects, module="downtime"),
    },
    other_policies=(Players,),
    routine=frozenset((*_IN_A_SCORE, *_AFTERWARDS, *_TROUBLE, *_ACTIVITIES)),
)
