"""View models that put the packs' tracks, lists, links and sheets into the slots of a game's pages."""

from collections.abc import Iterator

from highdie.engine.assembly.rules import Rules
from highdie.engine.hooks import FromContent, view_model
from highdie.engine.mechanics.describing import (
    KindShown,
    SheetShown,
    TrackShown,
    blank_sheet,
    kinds_shown,
    sheet_shown,
)
from highdie.engine.mechanics.names import CHARACTERS, SheetKind, kind_at
from highdie.engine.mechanics.sheets import SHEETS, SheetId
from highdie.engine.mechanics.tracks import SheetKindId
from highdie.engine.mechanics.vocabulary import CHARACTER, MECHANICS
from highdie.engine.navigation import Page
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Record, replace
from highdie.engine.state import CharacterId

MOST_VITAL = 2
CREW = "crew"
"""A game's sheet for the whole party has this id, as do its part of the state and its tab."""


def _pages(rules: Rules) -> Iterator[object]:
    """Declares the pages of the packs' sheets, which share the crew's tab or take its place in a game with none."""
    if kinds := [each for each in rules.each(SheetKind).values() if each.part == SHEETS]:
        open_kinds = [each for each in kinds if each.many or not MECHANICS(rules).sheets[each.id].secret]
        label, shares = (open_kinds or kinds)[0].label, CREW in rules.each(Page)
        yield Page(SHEETS, label, tab=CREW if shares else "", icon="" if shares else CREW, order=35)
        yield Page("sheets_print", tab=CREW if shares else SHEETS)


OWN_PAGES = FromContent("pages", _pages, 95)


class Marked(Record, frozen=True):
    sheet: SheetShown


def _marked(play: AnyPlay, *path: str) -> Marked | None:
    if not (kind := kind_at(play, path)):
        return None
    sheet = sheet_shown(play, kind.holder(*path[1:]))
    return Marked(sheet) if sheet.tracks or sheet.lists or sheet.links else None


def of_character(play: AnyPlay, id: CharacterId) -> Marked | None:
    return _marked(play, CHARACTERS.part, id)


def of_crew(play: AnyPlay) -> Marked | None:
    return _marked(play, CREW)


NEW_CHARACTER = view_model("mechanics/new_character.html", slot="creation-review")(of_character)
CREW_PAGE = view_model("mechanics/crew.html", slot="crew-page")(of_crew)
NEW_CREW = view_model("mechanics/new_crew.html", slot="founding-review")(of_crew)
CREW_PAPER = view_model("mechanics/crew_paper.html", slot="crew-print")(of_crew)


def _vital(sheet: SheetShown) -> tuple[TrackShown, ...]:
    """Picks the first tracks that are in no group, which are all that fit in a sheet's head on a phone."""
    return tuple(each for each in sheet.tracks if not each.group)[:MOST_VITAL]


def vitals(play: AnyPlay, id: CharacterId) -> Marked | None:
    own = of_character(play, id)
    return Marked(replace(own.sheet, tracks=_vital(own.sheet))) if own else None


VITALS = view_model("mechanics/vitals.html", slot="own-vitals")(vitals)
MEMBER = view_model("mechanics/member.html", slot="member-tracks")(vitals)


@view_model("mechanics/chapter.html", slot="chapters", order=15)
def chapter(play: AnyPlay, id: CharacterId) -> Marked | None:
    if not (own := of_character(play, id)):
        return None
    rest = replace(own.sheet, tracks=tuple(each for each in own.sheet.tracks if each not in _vital(own.sheet)))
    return Marked(rest) if rest.tracks or rest.lists or rest.links else None


JUMPS = view_model("mechanics/jumps.html", slot="list-jumps")(of_character)


@view_model("mechanics/faction.html", slot="faction-page")
def of_faction(play: AnyPlay, id: str) -> Marked | None:
    return _marked(play, "factions", id)


@view_model("mechanics/paper.html", slot="print", order=80)
def on_paper(play: AnyPlay, id: CharacterId | None = None) -> Marked | None:
    return of_character(play, id) if id else Marked(blank_sheet(play, CHARACTER))


class Sheets(Record, frozen=True):
    kinds: list[KindShown]


def own_sheets(play: AnyPlay) -> Sheets:
    return Sheets(kinds_shown(play))


SHEET_LIST = view_model("mechanics/sheets.html")(own_sheets)
SHEETS_PAPER = view_model("mechanics/sheets_paper.html")(own_sheets)


class Standing(Record, frozen=True):
    sheets: list[SheetShown]


@view_model("mechanics/standing.html", slot="shared-tracks")
def standing(play: AnyPlay) -> Standing | None:
    """Gives the tracks that the table shares. Of a kind with many sheets, only those that one of them links to."""
    kinds, crew = kinds_shown(play), of_crew(play)
    single = [*([crew.sheet] if crew else []), *(sheet for kind in kinds if not kind.many for sheet in kind.sheets)]
    linked = {link.target for sheet in single for link in sheet.links}
    many = [sheet for kind in kinds if kind.many for sheet in kind.sheets if sheet.id in linked]
    shown = [each for each in single + many if each.tracks]
    return Standing(shown) if shown else None


class NewSheet(Record, frozen=True):
    usually_secret: bool


@view_model("forms/add_sheet.html")
def new_sheet(play: AnyPlay, kind: SheetKindId) -> NewSheet:
    return NewSheet(MECHANICS(play).sheets[kind].secret)


class SheetDialog(Record, frozen=True):
    sheet: SheetShown
    many: bool


@view_model("dialogs/pack_sheet.html")
def sheet_dialog(play: AnyPlay, id: SheetId) -> SheetDialog | None:
    kind = kind_at(play, (SHEETS, id))
    return SheetDialog(sheet_shown(play, kind.holder(id)), kind.many) if kind else None
