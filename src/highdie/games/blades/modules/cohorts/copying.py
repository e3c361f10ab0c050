"""Copies the crew's cohorts from a paper sheet."""

from highdie.engine.handles import AddedParams
from highdie.engine.hooks import after
from highdie.engine.schema import Name, Number, Record
from highdie.games.blades.modules.cohorts.sheet import COHORTS_SHEET, Cohort, CohortKind
from highdie.games.blades.modules.crew.copying import copy_crew_parts
from highdie.games.blades.moves.copying import listed_in
from highdie.games.blades.play import Play


class CohortRow(Record, frozen=True, kw_only=True):
    """Describes one cohort. Its types, its edges and its flaws are each listed with commas between them."""

    name: Name = ""
    kind: CohortKind = CohortKind.GANG
    types: Name = ""
    edges: Name = ""
    flaws: Name = ""
    harm: Number = 0


class CohortsPaper(Record, frozen=True, kw_only=True):
    cohorts: tuple[CohortRow, ...] = ()


COHORTS_PAPER = AddedParams(CohortsPaper, "copy_crew")


@after(copy_crew_parts)
def _copy_cohorts(play: Play) -> None:
    rows = [each for each in COHORTS_PAPER(play).cohorts if (each.name + each.types + each.edges + each.flaws).strip()]
    COHORTS_SHEET.at(play).set(cohorts={play.fresh_id("g"): _cohort(play, each) for each in rows})


def _cohort(play: Play, row: CohortRow) -> Cohort:
    return Cohort(
        kind=row.kind,
        name=row.name.strip(),
        types=listed_in(play, "gang_types", row.types),
        edges=listed_in(play, "edges", row.edges),
        flaws=listed_in(play, "flaws", row.flaws),
        harm=row.harm,
    )
