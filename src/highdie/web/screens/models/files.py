"""Builds the view model of the page for importing and exporting."""

from highdie.engine.hooks import view_model
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Record
from highdie.engine.viewer import SheetView
from highdie.exchange.unpacking import upload_limit
from highdie.web.screens.screen import Screen


class FilesPage(Record, frozen=True):
    most_bytes: int


@view_model("pages/files.html")
def files_page(_play: AnyPlay, screen: Screen) -> FilesPage:
    return FilesPage(upload_limit(screen.seat))


class ImportPreview(Record, frozen=True):
    replaced: int
    homebrew: list[str]
    long: int = 12
    """A list with more items than this is folded."""


@view_model("import_preview.html")
def import_preview(_play: AnyPlay, report: SheetView) -> ImportPreview:
    names = [name for each in report["homebrew"].values() for name in each]
    return ImportPreview(sum(bool(each["replaces"]) for each in report["arrivals"]), names)
