"""Charges stress for treating yourself, or for going untreated."""

from highdie.engine.handles import AddedNumbers
from highdie.engine.hooks import after
from highdie.engine.schema import Count, Record
from highdie.games.blades.modules.harm.with_downtime import Treatment, pay_for_treatment
from highdie.games.blades.modules.stress.stress import take_stress
from highdie.games.blades.play import Play


class CareNumbers(Record, frozen=True, kw_only=True):
    self_treatment_stress: Count
    untreated_stress: Count


CARE_NUMBERS = AddedNumbers(CareNumbers)


@after(pay_for_treatment)
def _take_stress(play: Play, treatment: Treatment) -> None:
    if treatment.untreated:
        take_stress(play, treatment.character, CARE_NUMBERS(play).untreated_stress)
    elif treatment.healer == treatment.character:
        take_stress(play, treatment.character, CARE_NUMBERS(play).self_treatment_stress)
