"""Builds the view models of the crew's dealings with factions."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record, replace
from highdie.engine.viewer import PromptView, Viewer
from highdie.games.blades.modules.crew.deals import STATUSES, coin_left, deals
from highdie.games.blades.modules.crew.sheet import CrewStep, Deal, Party
from highdie.games.blades.modules.crew.with_factions.deals import unmet_factions
from highdie.games.blades.modules.factions.sheet import FACTION, WAR
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import numeral

_PAID_AT: dict[str, list[Party]] = {CrewStep.GROUNDS: [Party.GROUNDS], CrewStep.UPGRADES: [Party.HELPED, Party.HARMED]}


class Dealings(Record, frozen=True):
    deals: dict[Party, Deal]
    """Each has its faction by name."""
    names: list[str]
    intense: bool
    purse: int | None
    worth: dict[Party, tuple[int, ...]]


def dealings(play: Play, step: str = "") -> Dealings:
    met = {id: each.name for id, each in FACTION.all(play).items()}
    struck = dict.fromkeys(Party, Deal()) | deals(play)
    named = {party: replace(deal, faction=met.get(deal.faction, deal.faction)) for party, deal in struck.items()}
    names = dict.fromkeys((*met.values(), *unmet_factions(play), *(deal.faction for deal in named.values())))
    purse = coin_left(play, _PAID_AT[step]) if step in _PAID_AT else None
    intense = named[Party.FRIEND].status == STATUSES[Party.FRIEND][-1]
    return Dealings(named, list(filter(None, names)), intense, purse, STATUSES)


STEP_VIEW = view_model("founding/deals.html", slot="founding-step")(dealings)
REVIEW_VIEW = view_model("founding/statuses.html", slot="founding-tally")(dealings)
NAMING_VIEW = view_model("prompts/name_factions.html")(dealings)


class Regard(Record, frozen=True):
    id: str
    name: str
    tier: str
    status: int
    at_war: bool


class Statuses(Record, frozen=True):
    moved: list[Regard]
    naming: PromptView | None


def statuses(play: Play, viewer: Viewer) -> Statuses:
    factions = sorted(FACTION.all(play).items(), key=lambda item: -item[1].status)
    moved = [
        Regard(id, each.name, numeral(each.tier), each.status, each.status == WAR)
        for id, each in factions
        if each.status
    ]
    return Statuses(
        moved, next((each for each in viewer.prompts_of("crew") if each["prompt"] == "name_factions"), None)
    )


PAGE_VIEW = view_model("crew/statuses.html", slot="crew-ties")(statuses)
PAPER_VIEW = view_model("crew/statuses_on_paper.html", slot="crew-print", order=60)(statuses)
