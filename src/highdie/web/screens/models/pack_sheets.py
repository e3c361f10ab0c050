"""Builds the pages of the packs' own sheets, which a table of any game has only if its packs add some."""

from highdie.engine.hooks import view_model
from highdie.engine.mechanics.sheets import SHEETS
from highdie.engine.navigation import Page
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Record
from highdie.engine.words import Word


class SheetsPage(Record, frozen=True):
    title: Word
    tab: str


def sheets_page(play: AnyPlay) -> SheetsPage | None:
    page = play.rules.each(Page).get(SHEETS)
    return SheetsPage(page.label, page.tab) if page and not callable(page.label) else None


SHEETS_PAGE = view_model("pages/sheets.html")(sheets_page)
PRINT_PAGE = view_model("pages/sheets_print.html")(sheets_page)
