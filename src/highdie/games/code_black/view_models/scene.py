"""The pages show the alert, and how each operative stands."""

from highdie.engine.hooks import view_model
from highdie.engine.levels import Position
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import Viewer
from highdie.engine.words import Message
from highdie.games.blades.moves.consequences import ConsequenceKind
from highdie.games.blades.play import Play
from highdie.games.code_black.moves.alert import SEVERE_HARM, attack_kind
from highdie.games.code_black.moves.answers import why_unavoidable
from highdie.games.code_black.moves.conditions import BeingNoticed
from highdie.games.code_black.moves.engagement import code_black_applies
from highdie.games.code_black.moves.reminders import Reminder
from highdie.games.code_black.offers import Standing, Zone, standing, zones
from highdie.games.code_black.sheets import Alert


class Scene(Record, frozen=True, kw_only=True):
    applies: bool
    zones: list[Zone]
    members: list[Standing]
    levels: dict[Alert, Position]


def scene(play: Play) -> Scene:
    found, levels = zones(play), {each: each.position for each in reversed(Alert)}
    members = [who for zone in found for who in zone.members]
    return Scene(applies=code_black_applies(play), zones=found, members=members, levels=levels)


SCENE = view_model("code_black/scene.html", slot="scene")(scene)
PLANNING = view_model("code_black/planning.html", slot="planning")(scene)
OPEN_AREA = view_model("forms/open_area.html")(scene)
ASSIGNING = view_model("prompts/assign_conditions.html")(scene)


class Banner(Record, frozen=True, kw_only=True):
    lead: Zone
    position: Position
    others: list[Zone]
    own: list[Standing]


@view_model("code_black/banner.html", slot="banner")
def banner(play: Play, table: Viewer) -> Banner | None:
    """A player's own area leads the banner, and the worst leads the GM's."""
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


def reminded(play: Play, prompt: Reminder) -> InZone | None:
    return _in_zone(play, prompt.area)


WORSENING = view_model("prompts/worsen_alert.html")(reminded)
CLOSING_IN = view_model("prompts/hostiles_attack.html")(reminded)


@view_model("dialogs/attack.html")
def attack(play: Play, table: Viewer, area: str | None = None) -> InZone | None:
    found = _in_zone(play, area)
    return found if found and found.zone.targets and table.gm else None


class Operative(Record, frozen=True, kw_only=True):
    who: Standing | None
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
