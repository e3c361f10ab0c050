"""Builds the view models of crafting and inventing."""

from highdie.engine.hooks import view_model
from highdie.engine.modifiers import total
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import Look, SheetView, Viewer
from highdie.engine.words import Word, msg
from highdie.games.blades.modules.crafting.devices import CRAFTING_KINDS, CRAFTING_SHEET, Device, drawbacks_of
from highdie.games.blades.modules.crafting.inventing import free_designs
from highdie.games.blades.modules.downtime.projects import open_projects
from highdie.games.blades.modules.downtime.rolling import base_quality_lines
from highdie.games.blades.play import Play
from highdie.games.blades.views.aftermath import Choice


class Kept(Record, frozen=True):
    sheet: SheetView
    studying: list[str]
    limited: list[str]
    finished: list[str]


@view_model("crafting/kept.html", slot="kept")
def kept(play: Play, viewer: Viewer, id: CharacterId) -> Kept:
    made = CRAFTING_SHEET(play, id).creations
    limited = [key for key in made if any(each.used_up for each in drawbacks_of(play, made[key].drawbacks))]
    finished = [key for key in made if made[key].finished]
    return Kept(viewer.sheet("characters", id), open_projects(play, id), limited, finished)


@view_model("crafting/new_design.html", slot="kept-new", order=50)
def new_design(_play: Play) -> Record:
    return Record()


class Drawbacks(Record, frozen=True):
    held: tuple[str, ...]
    inherent: tuple[str, ...]
    staged: bool
    used_up: bool
    side_effect: bool


@view_model("crafting/drawbacks.html")
def drawbacks(play: Play, kind: str = "", drawbacks: tuple[str, ...] = ()) -> Drawbacks:
    craft = CRAFTING_KINDS(play).crafts.get(kind)
    inherent = craft.drawbacks if craft else ()
    rules = drawbacks_of(play, held := (*drawbacks, *inherent))
    return Drawbacks(
        held,
        inherent,
        any(each.staged for each in rules),
        any(each.used_up for each in rules),
        any(each.side_effect for each in rules),
    )


@view_model("crafting/material.html")
def material(_play: Play, look: Look, material: bool = False) -> Record | None:
    """Asks about a rare material once the rules want one."""
    return Record() if material or (look.objection and look.objection.code == "no_material") else None


class CraftForm(Record, frozen=True):
    designs: list[Choice]
    plan: Device | None
    stage: int


@view_model("forms/craft.html")
def craft_form(play: Play, character: CharacterId, design: str = "", creation: str = "") -> CraftForm:
    sheet = CRAFTING_SHEET(play, character)
    begun = sheet.creations.get(creation)
    return CraftForm(
        [(id, each.name) for id, each in sheet.designs.items()],
        begun or sheet.designs.get(design),
        begun.stages_done + 1 if begun else 1,
    )


class ModifyForm(Record, frozen=True):
    needs: dict[str, Word]


@view_model("forms/modify.html")
def modify_form(play: Play, character: CharacterId) -> ModifyForm:
    tier = total(base_quality_lines(play, character))
    return ModifyForm(
        {id: msg("quality {n}", n=tier + each.quality) for id, each in CRAFTING_KINDS(play).modifications.items()}
    )


class InventForm(Record, frozen=True):
    free: int


@view_model("forms/invent.html")
def invent_form(play: Play, character: CharacterId, kind: str | None = None) -> InventForm:
    return InventForm(free_designs(play, character, kind))
