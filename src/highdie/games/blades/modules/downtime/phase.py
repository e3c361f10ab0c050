"""Begins and ends downtime."""

from highdie.engine.hooks import before
from highdie.engine.moves import ANYONE, GM, ONCE, move, step
from highdie.engine.words import counted, msg
from highdie.games.blades.modules.downtime.activities import IN_DOWNTIME, allowance
from highdie.games.blades.modules.downtime.sheet import DOWNTIME, DOWNTIME_SHEET, Downtime
from highdie.games.blades.moves.aftermath import Stage, check_score_over, clear_aftermath, first_stage, last_stage
from highdie.games.blades.moves.phases import PhaseRule, end_score, leave_phase, start_score
from highdie.games.blades.moves.presence import present
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.aftermath import AFTERMATH
from highdie.games.blades.sheets.table import BLADES_TABLE, Phase
from highdie.games.blades.shorthand import shorthand
from highdie.games.blades.targets import Target

TO_DOWNTIME_STASH = Target(
    "downtime_stash", msg("Stash as downtime ends"), msg("Adds stash as downtime ends."), IN_DOWNTIME, amount=1
)
AS_DOWNTIME_ENDS = {"after": "phase", "when": {"left": Phase.DOWNTIME.value}}
STASH_SHORTHAND = shorthand(
    TO_DOWNTIME_STASH,
    lambda n, own: AS_DOWNTIME_ENDS | {"do": [{"add": "me.stash", "by": n, "each": "" if own else "character"}]},
)


@move(by=ANYONE, aloud=True, occasion=ONCE)
def begin_downtime(play: Play) -> None:
    """Ends the score, restores special armor and free activities, and applies the crew's own downtime."""
    check_score_over(play)
    if play.in_downtime:
        play.forbid("already_downtime", msg("Downtime has already begun."))
    end_score(play)
    for character in play.state.characters:
        DOWNTIME_SHEET.at(play, character).set(downtime=Downtime())
    if play.state.aftermath.step == last_stage(play):
        AFTERMATH.at(play).set(step=first_stage(play))
    BLADES_TABLE.at(play).set(phase=Phase.DOWNTIME)
    play.tell(msg("Downtime begins"))


@move(by=GM, aloud=True, occasion=ONCE)
def end_downtime(play: Play) -> None:
    """Returns to free play. An ignored vice brings stress, sidelines pay, and a crew with no heat may gain rep."""
    if not play.in_downtime:
        play.forbid("not_downtime", msg("It is not downtime."))
    for character in play.scoundrels():
        wind_down(play, character)
    _forfeit_activities(play)
    clear_aftermath(play, last_stage(play))
    BLADES_TABLE.at(play).set(phase=Phase.FREE_PLAY)
    play.tell(msg("Downtime ends"))


DOWNTIME_PHASE = PhaseRule(Phase.DOWNTIME.value, 40, begin_downtime)
DOWNTIME_STAGE = Stage("downtime", 50, opening=lambda play: None if play.in_downtime else "begin_downtime")


@step
def wind_down(play: Play, character: str) -> None:
    """Gives a scoundrel in play what the end of downtime brings them."""


@before(leave_phase)
def _cut_short(play: Play) -> None:
    if play.in_downtime:
        play.warn(msg("This ends downtime"))
        end_downtime(play)


@before(start_score)
def _end_for_a_score(play: Play) -> None:
    if play.in_downtime:
        play.need_gm(msg("A score would end everyone's downtime, and only the {gm} can do that."))
        leave_phase(play)


def _forfeit_activities(play: Play) -> None:
    """Takes away the free activities. An extra one that went unused can still be had in a flashback."""
    lost = {id: allowance(play) - DOWNTIME(play, id).spent for id in play.state.characters}
    for n in sorted({lost[id] for id in present(play) if lost[id] > 0}):
        names = tuple(play.who(id) for id in present(play) if lost[id] == n)
        play.warn(
            counted(
                "{names} each leave {n} activity unused", "{names} each leave {n} activities unused", n, names=names
            )
            if names[1:]
            else counted("{name} leaves {n} activity unused", "{name} leaves {n} activities unused", n, name=names)
        )
    for character, count in lost.items():
        DOWNTIME.at(play, character).set(spent=max(0, -count), last=None)
