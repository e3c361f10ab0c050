"""Builds the view models of work that the members share in downtime."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.viewer import Look, Viewer
from highdie.engine.words import Word, msg
from highdie.games.blades.modules.crew.with_downtime import may_move_lair
from highdie.games.blades.modules.downtime.activities import Payment
from highdie.games.blades.play import Play


class Workers(Record, frozen=True):
    members: dict[str, Word]


@view_model("crew/activities.html")
def workers(play: Play, viewer: Viewer) -> Workers:
    left = {id: viewer.sheet("characters", id)["activities_left"] for id in play.scoundrels()}
    return Workers({id: msg("has {n} left", n=n) for id, n in left.items()})


class Payments(Record, frozen=True):
    ways: list[tuple[str, Word]]


@view_model("crew/payment.html")
def payments(play: Play, look: Look, pay: str = "") -> Payments | None:
    if not (pay or (look.objection and look.objection.code == "no_activities")):
        return None
    return Payments([(id, each.label) for id, each in play.rules.each(Payment).items() if not each.spares_free])


@view_model("crew/move_lair.html", slot="lair")
def lair_can_move(play: Play) -> Record | None:
    return Record() if may_move_lair(play) else None
