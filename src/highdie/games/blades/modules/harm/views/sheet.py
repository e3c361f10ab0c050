"""Puts wounds on the sheet, and offers to write one down."""

from highdie.engine.harm import FATAL, PENALTIES, penalties
from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.words import Word, msg
from highdie.games.blades.modules.harm.wounds import HARM_SHEET, harm_relief
from highdie.games.blades.moves.consequences import level_at_stake
from highdie.games.blades.play import Play


class Level(Record, frozen=True):
    level: int


@view_model("harm/wounds.html", slot="wounds")
def relief(play: Play, id: CharacterId) -> Level:
    return Level(harm_relief(play, id))


@view_model("harm/aloud.html", slot="price-aloud")
def at_stake(play: Play, id: CharacterId) -> Level:
    return Level(level_at_stake(play, id))


@view_model("harm/waivers.html", slot="waivers")
def waivers(play: Play, id: CharacterId) -> Record | None:
    return Record() if penalties(play, id) else None


class Rows(Record, frozen=True):
    rows: list[tuple[int, Word, list[Word]]]


@view_model("harm/paper.html", slot="print", order=20)
def paper(play: Play, id: str = "") -> Rows:
    wounds = HARM_SHEET(play, id).harm if id else ()
    levels = [level for level in reversed(PENALTIES) if level < FATAL]
    return Rows([(n, PENALTIES[n], [each.text or msg("Harm") for each in wounds if each.level == n]) for n in levels])
