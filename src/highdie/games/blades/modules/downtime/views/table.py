"""Tells a player on any other page that it is downtime."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.viewer import Viewer
from highdie.games.blades.play import Play
from highdie.games.blades.views.frame import own_scoundrels


@view_model("table/downtime_nudge.html", slot="nudges", order=40)
def nudge(play: Play, viewer: Viewer) -> Record | None:
    elsewhere = play.in_downtime and viewer.page_name != "downtime"
    return Record() if elsewhere and own_scoundrels(play, viewer) else None
