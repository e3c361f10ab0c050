"""Builds the view models of the Factions page, and of a faction's own."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.viewer import SheetView, Viewer
from highdie.engine.words import Word, msg
from highdie.games.blades.modules.factions.factions import fighting_tier
from highdie.games.blades.modules.factions.goals import goals
from highdie.games.blades.modules.factions.sheet import ALLIES, FACTION, TOP_TIER, WAR
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import FactionId, Hold, numeral

ORDERS = {"tier": msg("Tier"), "name": msg("Name"), "category": msg("Category"), "status": msg("Status")}
"""The ladder can be sorted by these fields."""
_HIGHEST_FIRST = ("tier", "status")
_ROOMY = 10
"""This many factions fit on a laptop's screen at one to a line."""


def rank(play: Play, sheet: SheetView, id: str) -> Word:
    faction, fights_as = FACTION(play, id), fighting_tier(play, id)
    tier = numeral(faction.tier)
    if fights_as != faction.tier:
        return msg("Tier {tier}, weak (rolls as Tier {now} at war)", tier=tier, now=numeral(fights_as))
    if sheet["current_hold"] != faction.hold:
        return msg("Tier {tier}, strong (weak while at war)", tier=tier)
    return msg("Tier {tier}, strong", tier=tier) if faction.hold is Hold.STRONG else msg("Tier {tier}, weak", tier=tier)


class Rung(Record, frozen=True):
    id: str
    sheet: SheetView
    tier: str
    rank: Word
    at_war: bool
    goals: list[str]


def _rung(play: Play, viewer: Viewer, id: str, its_goals: list[str]) -> Rung:
    faction, sheet = FACTION(play, id), viewer.sheet("factions", id)
    return Rung(id, sheet, numeral(faction.tier), rank(play, sheet, id), faction.status == WAR, its_goals)


class Order(Record, frozen=True):
    label: Word
    url: str
    arrow: str
    """Only the order in use has one."""


class Ladder(Record, frozen=True):
    rungs: list[Rung]
    orders: list[Order]
    dense: bool


@view_model("factions/ladder.html")
def ladder(play: Play, viewer: Viewer, sort: str = "", reverse: str = "") -> Ladder:
    sort, factions, aims = sort if sort in ORDERS else "tier", FACTION.all(play), goals(play)
    falling = (sort in _HIGHEST_FIRST) != bool(reverse)

    def key(id: str) -> tuple[int, str]:
        value = getattr(factions[id], sort)
        return (0, value.casefold()) if isinstance(value, str) else (value, "")

    ids = sorted(sorted(factions, key=lambda id: factions[id].name.casefold()), key=key, reverse=falling)
    again = {} if reverse else {"reverse": "1"}
    orders = [
        Order(label, viewer.url("factions", sort=id, **again), "↓" if falling else "↑")
        if id == sort
        else Order(label, viewer.url("factions", sort=id), "")
        for id, label in ORDERS.items()
    ]
    return Ladder([_rung(play, viewer, id, aims[id]) for id in ids], orders, len(ids) > _ROOMY)


class Status(Record, frozen=True):
    faction: SheetView
    scale: list[int]


@view_model("factions/status.html")
def status(_play: Play, viewer: Viewer, id: FactionId) -> Status:
    return Status(viewer.sheet("factions", id), list(range(WAR, ALLIES + 1)))


class RankFields(Record, frozen=True):
    tiers: list[tuple[int, str]]


@view_model("factions/rank_fields.html")
def rank_fields(_play: Play) -> RankFields:
    return RankFields([(tier, numeral(tier)) for tier in range(TOP_TIER + 1)])


class FactionPage(Record, frozen=True):
    faction: Rung
    shifts: list[tuple[str, Word]]
    """The faction could fall or rise by these moves. Each has what it would do."""
    subjects: list[str]


@view_model("factions/faction.html")
def faction_page(play: Play, viewer: Viewer, id: str = "") -> FactionPage:
    if id not in FACTION.all(play):
        viewer.go("factions")
    faction, shifts = FACTION(play, id), list[tuple[str, Word]]()
    strong = faction.hold is Hold.STRONG
    if strong or faction.tier:
        shifts.append(("weaken_faction", msg("Loses hold") if strong else msg("Loses a tier")))
    if not strong or faction.tier < TOP_TIER:
        shifts.append(("strengthen_faction", msg("Gains a tier") if strong else msg("Gains hold")))
    known = {key: each for key, each in play.state.notebook.items() if viewer.gm or not each.secret}
    subjects = sorted((key for key in known if known[key].faction == id), key=lambda key: known[key].name.casefold())
    return FactionPage(_rung(play, viewer, id, goals(play)[id]), shifts, subjects)
