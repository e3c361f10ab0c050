"""Builds the view models for the page that copies a scoundrel from paper."""

from highdie.engine.hooks import view_model
from highdie.engine.mechanics.describing import blank_sheet
from highdie.engine.mechanics.scope import Scope
from highdie.engine.mechanics.tracks import pack_tracks
from highdie.engine.mechanics.vocabulary import CHARACTER
from highdie.engine.navigation import Page
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.words import Word
from highdie.games.blades.play import Play
from highdie.games.blades.views.sheet import by_attribute

COPY_PAGE = Page("copy_scoundrel", tab="sheet")


def drawn(_play: Play) -> Record:
    """Stands as the model of a part that needs only its place in a slot."""
    return Record()


class BlankTrack(Record, frozen=True):
    id: str
    name: Word
    least: int
    most: int
    start: int


def blank_tracks(play: Play, kind: str) -> list[BlankTrack]:
    declared, scope = pack_tracks(play.rules, kind), Scope(play, numbers_only=True)
    return [
        BlankTrack(each.id, each.name, each.least, each.most, scope.value(declared[each.id].entry.start))
        for each in (blank_sheet(play, kind).tracks if declared else ())
    ]


class BlankSheet(Record, frozen=True):
    by_attribute: dict[str, list[str]]
    tracks: list[BlankTrack]
    added: Word
    """This names the scoundrel who was copied in just before."""


@view_model("pages/copy_scoundrel.html")
def blank_scoundrel(play: Play, after: CharacterId | None = None) -> BlankSheet:
    return BlankSheet(by_attribute(play), blank_tracks(play, CHARACTER), play.who(after) if after else "")
