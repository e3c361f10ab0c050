"""Charges stress for assisting and for leading a group action."""

from collections.abc import Callable

from highdie.engine.hooks import wraps
from highdie.engine.mechanics.paying import pay, price_of
from highdie.engine.mechanics.scope import Scope
from highdie.engine.modifiers import Bonuses
from highdie.engine.words import counted, msg
from highdie.games.blades.modules.stress.pushing import own_stress
from highdie.games.blades.modules.stress.stress import own_word, take_stress
from highdie.games.blades.moves.group_action import pay_for_failures
from highdie.games.blades.moves.prices import LEAD_PRICE, assist_price, pay_for, pay_for_assist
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
def _assist(inner: Callable[..., None], play: Play, helper: str, bonuses: Bonuses, roller: str | None = None) -> None:
    if not bonuses.applying(TO_FREE_ASSIST.id):
        return inner(play, helper, bonuses, roller)
    bill = assist_price(play, helper, roller)
    bill.pop(own_stress(helper), 0)
    pay_for(play, helper, bonuses, bill=bill)
    return None


@wraps(pay_for_failures)
def _lead(_inner: Callable[..., int], play: Play, leader: str, failures: int, bonuses: Bonuses) -> int:
    bill, name = price_of(Scope.of(play, leader, failures=failures), LEAD_PRICE.id), play.who(leader)
    owed = bill.pop(own_stress(leader), 0)
    stress = min([owed, *(cap.amount for cap in bonuses.lines(TO_LEADER_STRESS_CAP.id))])
    pay(play, bill)
    if failures and owed and (own := own_word(play, leader, "stress")):
        price = msg("{n} {what}", n=stress, what=own)
        play.remark(
            counted(
                "{n} failure costs {name} {price}", "{n} failures cost {name} {price}", failures, name=name, price=price
            )
        )
    elif failures and owed:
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
