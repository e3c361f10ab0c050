"""The round of play: free play, planning, the score and downtime."""

from highdie.engine.moves import ANYONE, GM, ONCE, move, step
from highdie.engine.schema import Name
from highdie.engine.words import Term, counted, msg
from highdie.games.blades.bonuses import bonuses_for, crew_sheet_bonuses
from highdie.games.blades.content import PlanId, To
from highdie.games.blades.moves.coin import gain_stash
from highdie.games.blades.moves.crew.cohort_harm import restore_cohort_armor
from highdie.games.blades.moves.crew.heat import add_heat, clear_heat
from highdie.games.blades.moves.crew.rep import gain_rep
from highdie.games.blades.moves.downtime.activities import allowance
from highdie.games.blades.moves.downtime.away import present
from highdie.games.blades.moves.downtime.past_scores import record_score
from highdie.games.blades.moves.downtime.vice import go_without
from highdie.games.blades.moves.last_roll import lapse_reminder
from highdie.games.blades.moves.load import pack
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.aftermath import Stage
from highdie.games.blades.sheets.downtime import Downtime
from highdie.games.blades.sheets.table import Phase


@move(by=GM, aloud=True)
def set_phase(play: Play, phase: Phase) -> None:
    """Moves to a phase without its usual roll or plan. Leaving a score or downtime ends it."""
    if phase is Phase.DOWNTIME:
        begin_downtime(play)
        return
    if phase is Phase.SCORE:
        start_score(play)
    elif play.state.phase is Phase.SCORE:
        end_score(play)
    elif play.in_downtime:
        _cut_downtime_short(play)
    if phase is Phase.PLANNING:
        write_plan(play)
    play.put("phase", value=phase)
    play.tell(msg("Play moves on to {phase}", phase=Term("phases", phase)))


@move(by=ANYONE, aloud=True, occasion=ONCE)
def plan_score(
    play: Play,
    plan: PlanId | None = None,
    detail: Name | None = None,
    name: Name | None = None,
    target: Name | None = None,
    operation: Name | None = None,
) -> None:
    """Starts planning, or changes what is given of the plan. During a score it is a linked plan.

    In downtime a player may write the plan down, and only the GM's doing so ends downtime.
    """
    write_plan(play, plan=plan, detail=detail, name=name, target=target, operation=operation)
    if play.in_downtime and play.seat.is_gm:
        _cut_downtime_short(play)
    if play.state.phase is Phase.FREE_PLAY:
        play.put("phase", value=Phase.PLANNING)
    score = play.state.score
    headline = (
        msg("The crew's plan is {plan}", plan=Term("plans", score.plan))
        if score.plan
        else msg("The crew plans a score")
    )
    play.tell(headline, score.detail)


@move(by=ANYONE, aloud=True, interim=True)
def go_to_step(play: Play, step: Stage) -> None:
    """Turns the table to a step of what follows a score. Any may be skipped, or taken again."""
    _check_paid(play)
    play.change("aftermath", step=step)
    play.tell(msg("After the score: {step}", step=Term("steps", step)))


@move(by=ANYONE, aloud=True, occasion=ONCE)
def begin_downtime(play: Play) -> None:
    """Ends the score, restores special armor and free activities, and applies the crew's own downtime."""
    _check_paid(play)
    if play.in_downtime:
        play.forbid("already_downtime", msg("Downtime has already begun."))
    end_score(play)
    for character in play.state.characters:
        play.change("characters", character, "armor", special=False)
        play.write(character, downtime=Downtime())
    for cohort in play.crew.cohorts:
        play.change("crew", "cohorts", cohort, recovered=False)
    stage = play.state.aftermath.step
    play.change("aftermath", step=Stage.PAYOFF if stage is Stage.CREW else stage, incomes=(), cohort_activities=0)
    play.put("phase", value=Phase.DOWNTIME)
    _lie_low(play)
    play.tell(msg("Downtime begins"))


@move(by=GM, aloud=True, occasion=ONCE)
def end_downtime(play: Play) -> None:
    """An ignored vice brings stress, sidelines pay, a crew with no heat may gain rep, and free play returns."""
    if not play.in_downtime:
        play.forbid("not_downtime", msg("It is not downtime."))
    for character in play.scoundrels():
        go_without(play, character)
        gain_stash(play, character, bonuses_for(play, character).total(To.DOWNTIME_STASH))
    for character in play.state.characters:
        _forfeit_activities(play, character)
        play.write(character, sated=False)
    _resurface(play)
    play.change("aftermath", step=Stage.CREW, score="", payoff={}, troubled=False)
    play.put("phase", value=Phase.FREE_PLAY)
    play.tell(msg("Downtime ends"))


def _forfeit_activities(play: Play, character: str) -> None:
    """An extra activity that went unused can still be had in a flashback."""
    spent, name = play.sheet(character).downtime.spent, play.who(character)
    if (lost := allowance(play) - spent) > 0 and character in present(play):
        words = counted("{name} leaves {n} activity unused", "{name} leaves {n} activities unused", lost, name=name)
        play.warn(words, character)
    play.change("characters", character, "downtime", spent=max(0, -lost), last=None)


def _cut_downtime_short(play: Play) -> None:
    play.warn(msg("This ends downtime"))
    end_downtime(play)


def _check_paid(play: Play) -> None:
    """The payoff is the GM's word that the score is over. From there the players need not wait for them."""
    if not play.state.aftermath.payoff:
        play.need_gm(msg("Until the crew is paid, only the {gm} can move the table on."))


def _lie_low(play: Play) -> None:
    heat = play.tally("heat", crew_sheet_bonuses(play).lines(To.DOWNTIME_HEAT))
    play.change("aftermath", heat_to_shed=max(0, -heat - play.crew.heat))
    add_heat(play, heat)


def _resurface(play: Play) -> None:
    clear_heat(play, play.state.aftermath.heat_to_shed)
    play.change("aftermath", heat_to_shed=0)
    if not play.crew.heat:
        gain_rep(play, play.tally("rep", crew_sheet_bonuses(play).lines(To.NO_HEAT_REP)))


def write_plan(play: Play, **given: str | None) -> None:
    """Writes what is given on the score's sheet: a fresh one, if the last score has ended."""
    if play.state.score.ended:
        play.put("score", value=type(play.state.score)())
    play.change("score", **{name: value.strip() for name, value in given.items() if value is not None})


def start_score(play: Play) -> None:
    """Whoever has not chosen a load since the last score takes the same one again.

    What was rolled or used up beforehand does not count against a new score. A linked plan is not a new one.
    """
    if play.in_downtime:
        play.need_gm(msg("A score would end everyone's downtime, and only the {gm} can do that."))
        _cut_downtime_short(play)
    if play.state.phase is not Phase.SCORE:
        play.change("aftermath", step=Stage.PAYOFF, score="", payoff={}, troubled=False)
        play.change("crew", xp_reviewed=False)
    write_plan(play)
    for character in play.scoundrels():
        if play.state.phase is not Phase.SCORE:
            lapse_reminder(play, character)
            play.write(character, last_roll=None, uses={})
        sheet = play.sheet(character)
        if sheet.needs_load:
            pack(play, character, sheet.load)
    play.put("phase", value=Phase.SCORE)


@step
def end_score(play: Play) -> None:
    """Setups and last rolls lapse, and limited uses come back. An open consequence still has to be answered."""
    if play.state.phase is Phase.SCORE:
        record_score(play)
    play.change("score", ended=True)
    play.change("aftermath", grounds_activities=0)
    restore_cohort_armor(play)
    for character, sheet in play.state.characters.items():
        for creation in sheet.creations:
            play.change("characters", character, "creations", creation, noticed=False)
        lapse_reminder(play, character)
        play.write(character, setup=None, last_roll=None, uses={}, needs_load=True)
