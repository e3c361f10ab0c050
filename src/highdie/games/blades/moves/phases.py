"""The round of play: free play, planning, the score and downtime."""

from highdie.engine.moves import ANYONE, GM, move, step
from highdie.engine.schema import Name
from highdie.engine.words import Term, msg
from highdie.games.blades.content import PlanId
from highdie.games.blades.moves.last_roll import lapse_reminder
from highdie.games.blades.moves.load import pack
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase


@move(by=GM, aloud=True)
def set_phase(play: Play, phase: Phase) -> None:
    """Moves to a phase without its usual roll or plan. Leaving a score ends it."""
    if phase is Phase.DOWNTIME:
        begin_downtime(play)
        return
    if phase is Phase.SCORE:
        start_score(play)
    elif play.state.phase is Phase.SCORE:
        end_score(play)
    if phase is Phase.PLANNING:
        write_plan(play)
    play.put("phase", value=phase)
    play.tell(Term("phases", phase))


@move(by=ANYONE, aloud=True)
def plan_score(
    play: Play,
    plan: PlanId | None = None,
    detail: Name | None = None,
    name: Name | None = None,
    target: Name | None = None,
    operation: Name | None = None,
) -> None:
    """Starts planning, or changes what is given of the plan. During a score it is a linked plan."""
    write_plan(play, plan=plan, detail=detail, name=name, target=target, operation=operation)
    if play.state.phase is not Phase.SCORE:
        play.put("phase", value=Phase.PLANNING)
    score = play.state.score
    headline = msg("The plan: {plan}", plan=Term("plans", score.plan)) if score.plan else msg("The crew plans a score")
    play.tell(headline, score.detail)


@move(by=GM, aloud=True)
def begin_downtime(play: Play) -> None:
    """Ends the score, and restores special armor."""
    if play.state.phase is Phase.DOWNTIME:
        play.forbid("already_downtime", msg("Downtime has already begun."))
    end_score(play)
    for character, sheet in play.state.characters.items():
        if sheet.armor.special:
            play.change("characters", character, "armor", special=False)
    play.put("phase", value=Phase.DOWNTIME)
    play.tell(msg("Downtime begins"))


def write_plan(play: Play, **given: str | None) -> None:
    """Writes what is given on the score's sheet: a fresh one, if the last score has ended."""
    if play.state.score.ended:
        play.put("score", value=type(play.state.score)())
    play.change("score", **{name: value.strip() for name, value in given.items() if value is not None})


def start_score(play: Play) -> None:
    """Whoever has not chosen a load since the last score takes the same one again.

    What was rolled or used up beforehand does not count against a new score. A linked plan is not a new one.
    """
    write_plan(play)
    for character in play.scoundrels():
        if play.state.phase is not Phase.SCORE:
            lapse_reminder(play, character)
            play.write(character, last_roll=None, uses={})
        sheet = play.sheet(character)
        if sheet.needs_load and sheet.load:
            pack(play, character, sheet.load)
    play.put("phase", value=Phase.SCORE)


@step
def end_score(play: Play) -> None:
    """Setups and last rolls lapse, and limited uses come back. An open consequence still has to be answered."""
    play.change("score", ended=True)
    for character in play.state.characters:
        lapse_reminder(play, character)
        play.write(character, setup=None, last_roll=None, uses={}, needs_load=True)
