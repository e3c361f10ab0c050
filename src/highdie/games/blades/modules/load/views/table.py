"""Asks for each scoundrel's load while a score is planned."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.viewer import Viewer
from highdie.games.blades.modules.load.items import LOAD_SHEET
from highdie.games.blades.modules.load.load import current_load, loads_on_offer
from highdie.games.blades.modules.load.views.sheet import usual_load
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase
from highdie.games.blades.views.frame import own_scoundrels


class Loads(Record, frozen=True):
    chosen: dict[str, str | None]
    """Each scoundrel has their load, or None until they have chosen one for this score."""
    loads: list[str]


def _loads(play: Play, scoundrels: list[str]) -> Loads:
    chosen = {id: None if LOAD_SHEET(play, id).needs_load else current_load(play, id) for id in scoundrels}
    return Loads(chosen, loads_on_offer(play))


@view_model("table/loads.html", slot="planning", order=10)
def loads(play: Play) -> Loads:
    return _loads(play, play.scoundrels())


UNLOADED = view_model("table/unloaded.html", slot="engagement")(loads.build)


class Unchosen(Record, frozen=True):
    usual_loads: dict[str, str]


@view_model("table/load_nudges.html", slot="nudges", order=20)
def nudges(play: Play, viewer: Viewer) -> Unchosen | None:
    if play.state.phase is not Phase.PLANNING or viewer.page_name == "table":
        return None
    chosen = _loads(play, own_scoundrels(play, viewer)).chosen
    return Unchosen({id: usual_load(play, id) for id in chosen if not chosen[id]})
