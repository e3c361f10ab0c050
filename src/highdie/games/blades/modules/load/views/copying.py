"""Puts items on the page that copies a scoundrel."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.words import Word, msg
from highdie.games.blades.modules.load.items import LOAD_KINDS
from highdie.games.blades.play import Play


class ItemRows(Record, frozen=True):
    hints: dict[str, dict[str, Word]]


@view_model("load/copying.html", slot="copy-lists", order=10)
def item_rows(play: Play) -> ItemRows:
    listed = LOAD_KINDS(play).items.items()
    return ItemRows({id: {"load": str(each.load), "quality": msg("Fine") if each.fine else ""} for id, each in listed})
