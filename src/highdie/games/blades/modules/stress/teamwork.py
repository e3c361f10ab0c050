"""The stress of assisting, and of leading a group."""

from collections.abc import Callable

from highdie.engine.hooks import wraps
from highdie.engine.modifiers import Bonuses
from highdie.engine.words import counted, msg
from highdie.games.blades.modules.stress.stress import STRESS_NUMBERS, take_stress
from highdie.games.blades.moves.group_action import pay_for_failures
from highdie.games.blades.moves.prices import pay_for, pay_for_assist
from highdie.games.blades.play import Play
from highdie.games.blades.targets import ON_A_ROLL, ON_THE_SHEET, Target

TO_FREE_ASSIST = Target(
    "free_assist",
    msg("Assist for no stress"),
    msg("Makes an assist cost no stress."),
    ON_A_ROLL,
    reads=("action",),
    when={"roll": ["assist"]},
    gives=msg("the assist costs no stress"),
)
TO_LEADER_STRESS_CAP = Target(
    "leader_stress_cap",
    msg("Most stress for leading a group"),
    msg("Limits what a group's failures cost its leader."),
    ON_THE_SHEET,
    amount=1,
    reads=("action",),
)


@wraps(pay_for_assist)
def _assist(_inner: Callable[..., None], play: Play, helper: str, bonuses: Bonuses) -> None:
    pay_for(
        play, helper, bonuses, stress=0 if bonuses.applying(TO_FREE_ASSIST.id) else STRESS_NUMBERS(play).assist_stress
    )


@wraps(pay_for_failures)
def _lead(_inner: Callable[..., int], play: Play, leader: str, failures: int, bonuses: Bonuses) -> int:
    stress, name = min([failures, *(cap.amount for cap in bonuses.lines(TO_LEADER_STRESS_CAP.id))]), play.who(leader)
    if failures:
        play.remark(
            counted(
                "{n} failure costs {name} {stress} stress",
                "{n} failures cost {name} {stress} stress",
                failures,
                name=name,
                stress=stress,
            )
        )
    take_stress(play, leader, stress)
    return stress
