"""Declares the tabs, and builds the phase bar and the nudges that a player sees on every page."""

from highdie.engine.hooks import view_model
from highdie.engine.navigation import Page
from highdie.engine.schema import Record
from highdie.engine.viewer import PromptView, Viewer
from highdie.engine.words import Word, msg
from highdie.games.blades.choices import heritages
from highdie.games.blades.moves.phases import PhaseRule
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase


def _sheet_label(play: Play) -> Word:
    return msg("Sheets") if play.seat.is_gm and not play.state.solo else msg("Sheet")


SHEET_PAGE = Page("sheet", _sheet_label, icon="sheet", key="s", order=10)
SCOUNDRELS_PAGE = Page("scoundrels", tab="sheet")
RECAP_PAGE = Page("recap", tab="table")
AFTERMATH_PAGE = Page("downtime", tab="table")
JOURNAL_PAGE = Page("journal", msg("Journal"), tab="crew", order=60)


def own_scoundrels(play: Play, viewer: Viewer) -> list[str]:
    """Lists the scoundrels in play that belong to this very seat."""
    sheets = {id: play.sheet(id) for id in viewer.mine}
    return [id for id, sheet in sheets.items() if not (sheet.creating or sheet.retired or sheet.dead)]


class Phases(Record, frozen=True):
    phases: list[str]
    confirmed: bool
    """Leaving this phase ends something, so a form says what."""


@view_model("blades/phases.html")
def phases(play: Play) -> Phases:
    return Phases(list(play.rules.each(PhaseRule)), play.state.phase not in (Phase.FREE_PLAY, Phase.PLANNING))


@view_model("blades/first_roll.html", slot="nudges", order=30)
def first_roll(play: Play, viewer: Viewer) -> Record | None:
    """Tells a player how to act in the table's first score, until they have."""
    first = viewer.page_name == "sheet" and play.state.phase is Phase.SCORE and not play.state.scores
    mine = own_scoundrels(play, viewer) if first and play.state.score.position else []
    return Record() if mine and not play.sheet(mine[-1]).last_roll else None


class Protection(Record, frozen=True):
    faced: PromptView
    protector: str


@view_model("blades/protect_nudge.html")
def protection(play: Play, viewer: Viewer) -> Protection | None:
    """Offers to take over the oldest consequence that a teammate faces."""
    for each in viewer.prompts:
        if each["prompt"] == "consequence" and each["owner"] not in viewer.mine and not each.get("protecting"):
            return next((Protection(each, id) for id in reversed(own_scoundrels(play, viewer))), None)
    return None


class Heritages(Record, frozen=True):
    heritages: list[str]


@view_model("blades/heritages.html")
def heritage_list(play: Play) -> Heritages:
    return Heritages(heritages(play))
