"""Shows the alert, and how each operative stands."""

from highdie.engine.hooks import view_model
from highdie.engine.levels import Position
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import PromptView, Viewer
from highdie.engine.words import Message, Word
from highdie.games.blades.moves.consequences import ConsequenceKind
from highdie.games.blades.play import Play
from highdie.games.code_black.moves.alert import SEVERE_HARM, attack_kind
from highdie.games.code_black.moves.answers import why_unavoidable
from highdie.games.code_black.moves.conditions import BeingNoticed
from highdie.games.code_black.moves.engagement import code_black_applies
from highdie.games.code_black.moves.reminders import Reminder
from highdie.games.code_black.offers import OperativeStatus, Zone, standing, zones
from highdie.games.code_black.sheets import STEALTH, Alert

_LEVELS = {each: each.position for each in reversed(Alert)}


class Scene(Record, frozen=True, kw_only=True):
    applies: bool
    members: list[OperativeStatus]
    levels: dict[Alert, Position]


def scene(play: Play) -> Scene:
    members = [who for zone in zones(play) for who in zone.members]
    return Scene(applies=code_black_applies(play), members=members, levels=_LEVELS)


PLANNING = view_model("code_black/planning.html", slot="planning")(scene)
OPEN_AREA = view_model("forms/open_area.html")(scene)
ASSIGNING = view_model("prompts/assign_conditions.html")(scene)


class TableScene(Record, frozen=True, kw_only=True):
    zones: list[Zone]
    levels: dict[Alert, Position]
    chips: list[list[OperativeStatus]]
    """Each zone names these operatives, the hostiles' targets first."""
    queued: list[PromptView]
    """What the hostiles do must not wait behind older questions about a roll's price."""


@view_model("code_black/scene.html", slot="scene")
def table_scene(play: Play, viewer: Viewer) -> TableScene:
    found = zones(play)
    chips = [
        (zone.targets or [who for who in zone.members if who.conditions])
        + [who for who in zone.members if not who.conditions and (found[1:] or not who.scoundrel)]
        for zone in found
    ]
    queued = [each for each in viewer.waiting()[1:] if each["owner"] == "score"] if found and viewer.gm else []
    return TableScene(zones=found, levels=_LEVELS, chips=chips, queued=queued)


class Banner(Record, frozen=True, kw_only=True):
    lead: Zone
    position: Position
    others: list[Zone]
    own: list[OperativeStatus]


@view_model("code_black/banner.html", slot="banner")
def banner(play: Play, table: Viewer) -> Banner | None:
    """Fills the banner, which a player's own area leads. For the GM, the area with the worst alert leads it."""
    if not (found := zones(play)):
        return None
    own = [] if table.gm else [who for zone in found for who in zone.members if who.id in table.mine]
    lead = next(zone for zone in found if zone.id == own[0].area) if own else min(found, key=lambda it: it.alert.rank)
    return Banner(lead=lead, position=lead.alert.position, others=[it for it in found if it is not lead], own=own)


class InZone(Record, frozen=True, kw_only=True):
    zone: Zone
    wounds: bool
    harm: int = SEVERE_HARM


def _in_zone(play: Play, area: str | None) -> InZone | None:
    wounds = attack_kind(play) is ConsequenceKind.HARM
    return next((InZone(zone=zone, wounds=wounds) for zone in zones(play) if zone.id == area), None)


@view_model("prompts/hostiles_attack.html")
def closing_in(play: Play, prompt: Reminder) -> InZone | None:
    return _in_zone(play, prompt.area)


class Worsening(Record, frozen=True, kw_only=True):
    zone: Zone
    noticed: list[Word]
    worse: str | None


@view_model("prompts/worsen_alert.html")
def worsening(play: Play, viewer: Viewer, prompt: Reminder) -> Worsening | None:
    if not (found := _in_zone(play, prompt.area)):
        return None
    after = viewer.preview({"move": "worsen_alert", "area": prompt.area}).first
    noticed = [who.name for who in found.zone.members if who.id in STEALTH(play).noticed]
    return Worsening(zone=found.zone, noticed=noticed, worse=after.read("result.alert") if after else None)


@view_model("dialogs/attack.html")
def attack(play: Play, table: Viewer, area: str | None = None) -> InZone | None:
    found = _in_zone(play, area)
    return found if found and found.zone.targets and table.gm else None


class Operative(Record, frozen=True, kw_only=True):
    who: OperativeStatus | None
    elsewhere: list[Zone] = []
    unavoidable: Message | None = None


@view_model("prompts/price.html")
def price(play: Play, id: str) -> Operative:
    return Operative(who=standing(play, id))


@view_model("prompts/noticed.html")
def noticed(play: Play, id: CharacterId, prompt: BeingNoticed) -> Operative:
    return Operative(who=None, unavoidable=why_unavoidable(play, id, prompt))


@view_model("code_black/conditions.html", slot="conditions")
def conditions(play: Play, id: str) -> Operative | None:
    who = standing(play, id)
    shown = who and (who.conditions or not who.scoundrel or (play.holds(id) and id in play.scoundrels()))
    return Operative(who=who) if shown else None


@view_model("dialogs/standing.html")
def how_they_stand(play: Play, id: str = "") -> Operative | None:
    who = standing(play, id)
    return Operative(who=who, elsewhere=[zone for zone in zones(play) if zone.id != who.area]) if who else None
