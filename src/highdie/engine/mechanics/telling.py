"""Names what lies at a changed path that a pack declared, so that the log can tell the change."""

from typing import NamedTuple

from highdie.engine.data.paths import Path, value_at
from highdie.engine.mechanics.names import Holder, SheetKind, kind_at, links_of, title
from highdie.engine.mechanics.sheets import SHEETS
from highdie.engine.mechanics.tracks import pack_tracks
from highdie.engine.play import AnyPlay
from highdie.engine.words import Term, Word, msg


class Declared(NamedTuple):
    owner: Word
    label: Word
    start: int | None = None
    """A track stands here while nothing is stored. A link has none."""
    text: Term | None = None
    """The entry whose text may have sentences of its own for a change, under `up` and `down`."""
    points_at: SheetKind | None = None


def declared_at(play: AnyPlay, path: Path) -> Declared | None:
    sheet = play.rules.part_of(path)
    rest = path[len(sheet) :]
    if rest[:1] not in (("tracks",), ("lists",), ("links",)) or not (kind := kind_at(play, sheet)):
        return None
    owner = title(play, Holder(kind.id, sheet))
    match rest:
        case ("tracks", id) if track := pack_tracks(play.rules, kind.id).get(id):
            return Declared(owner, track.label, track.start(play, *sheet[1:]), Term("tracks", id))
        case ("lists", id, row, "boxes", box) if name := value_at(play.state, (*sheet, "lists", id, row, "name")):
            return Declared(owner, msg("{box} on {row}", box=Term("lists", id, box), row=name), 0)
        case ("links", id) if target := play.rules.each(SheetKind).get(links_of(play.rules, kind.id).get(id, "")):
            return Declared(owner, Term(SHEETS, kind.id, id), points_at=target)
    return None
