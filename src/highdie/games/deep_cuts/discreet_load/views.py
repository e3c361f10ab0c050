"""Puts coin and loot on the sheet, and in "What can I do now?"."""

from collections.abc import Iterator

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import Viewer
from highdie.engine.what_now import Option, by
from highdie.engine.words import msg
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase
from highdie.games.blades.views.options import PLANS, options
from highdie.games.deep_cuts.discreet_load.carrying import coin_carried
from highdie.games.deep_cuts.discreet_load.sheets import BURDEN


class Carried(Record, frozen=True):
    coin: int
    owned: int
    loot: int


@view_model("discreet_load/burden.html", slot="burden")
def carried(play: Play, id: CharacterId) -> Carried:
    return Carried(coin_carried(play, id), play.sheet(id).coin, BURDEN(play, id).loot)


@options("loot", 26)
def loot_options(play: Play, _viewer: Viewer, id: str) -> Iterator[Option]:
    if play.state.phase is Phase.SCORE:
        yield Option(PLANS, msg("Pick something up"), "load", by(id, "pick_up"), msg("its load"), foretold=False)
