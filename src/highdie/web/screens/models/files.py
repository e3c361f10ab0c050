"""Builds the view model of the page for importing and exporting."""

from highdie.engine.hooks import view_model
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Record
from highdie.exchange.unpacking import upload_limit
from highdie.web.screens.screen import Screen


class FilesPage(Record, frozen=True):
    most_bytes: int


@view_model("pages/files.html")
def files_page(_play: AnyPlay, screen: Screen) -> FilesPage:
    return FilesPage(upload_limit(screen.seat))
