"""Offers load, items and armor under "What can I do now?"."""

from collections.abc import Iterator

from highdie.engine.viewer import Viewer
from highdie.engine.what_now import FREE, Option, by
from highdie.engine.words import Term, msg
from highdie.games.blades.modules.load.items import ArmorBox
from highdie.games.blades.modules.load.load import current_load, load_limit, load_used, loads_on_offer
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase
from highdie.games.blades.views.options import PLANS, TROUBLE, options


@options("load", 25)
def load_options(play: Play, viewer: Viewer, id: str) -> Iterator[Option]:
    load = current_load(play, id)
    if play.state.phase is not Phase.SCORE or not load:
        choose = by(id, "choose_load", load=load or next(iter(loads_on_offer(play)), None))
        yield Option(PLANS, msg("Choose a load"), "load", choose, FREE)
    used = msg("{used} of {limit} load used", used=load_used(play, id), limit=load_limit(play, id))
    declare = by(id, "use_item", load=1)
    yield Option(PLANS, msg("Declare an item"), "items", declare, used, trial={"item": "…"}, foretold=False)
    for box in ArmorBox:
        title, use = msg("Use {armor}", armor=Term("armor", box)), by(id, "armor", kind=box)
        if box is not ArmorBox.SPECIAL:
            yield Option(TROUBLE, title, "armor", use, msg("its box and its load"), "once", foretold=False)
        elif viewer.sheet("characters", id)["has_special_armor"]:
            yield Option(TROUBLE, title, "special-armor", use, msg("its box"), "once", foretold=False)
