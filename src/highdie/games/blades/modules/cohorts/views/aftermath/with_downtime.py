"""Puts cohorts in the downtime step and in an activity's form."""

from collections.abc import Iterator

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.words import msg
from highdie.games.blades.modules.cohorts.cohorts import cohort_name, harm_term
from highdie.games.blades.modules.cohorts.sheet import COHORTS_SHEET, CohortHarm
from highdie.games.blades.modules.cohorts.with_downtime import cohort_activities_left
from highdie.games.blades.modules.downtime.activities import Tile
from highdie.games.blades.modules.downtime.views.aftermath import Errands
from highdie.games.blades.play import Play
from highdie.games.blades.views.aftermath import Choice


class Workers(Record, frozen=True):
    choices: list[Choice]


@view_model("downtime/cohort_select.html", slot="worker")
def workers(play: Play, cohort: str = "") -> Workers | None:
    ids = COHORTS_SHEET(play).cohorts if cohort or cohort_activities_left(play) else ()
    return Workers([(id, msg("{name}, for no activity", name=cohort_name(play, id))) for id in ids]) if ids else None


def _upkeep(play: Play) -> Iterator[Tile]:
    for id, cohort in COHORTS_SHEET(play).cohorts.items():
        name, harm = cohort_name(play, id), harm_term(cohort.harm)
        if cohort.harm >= CohortHarm.DEAD:
            yield Tile(label=msg("Replace {name}", name=name), hint=harm, form="replace_cohort", params={"cohort": id})
        elif cohort.harm:
            hint = msg("{harm} · already tended", harm=harm) if cohort.recovered else harm
            yield Tile(
                label=msg("Heal {name}", name=name),
                hint=hint,
                form="cohort_recover",
                params={"cohort": id},
                closed=cohort.recovered,
            )


COHORT_ERRANDS = Errands("cohorts", 20, _upkeep)
