"""Builds the view models for load, items and armor on the sheet."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import Look, Outcome, PromptView, SheetView, Viewer
from highdie.games.blades.modules.load.armor import protection_offers, special_armor_offers
from highdie.games.blades.modules.load.items import LOAD_SHEET, ArmorBox, Item, item_of
from highdie.games.blades.modules.load.load import current_load, has_set_out, items_for, loads_on_offer, playbook_items
from highdie.games.blades.offers import BonusOffer
from highdie.games.blades.play import Play

WORN = (ArmorBox.ARMOR, ArmorBox.HEAVY)
_MOST_BOXES = 3
_USUAL_LOAD = "normal"


class Gear(Record, frozen=True):
    boxes: list[ArmorBox]
    gear: dict[str, Item]
    usual_load: str


@view_model("sheet/load.html", slot="chapters", order=20)
def gear(play: Play, viewer: Viewer, id: CharacterId) -> Gear:
    sheet = LOAD_SHEET(play, id)
    special = sheet.armor.special or viewer.sheet("characters", id)["has_special_armor"]
    carried = {each: item_of(play, id, each) for each in sheet.items}
    return Gear(list(ArmorBox if special else WORN), items_for(play, id) | carried, usual_load(play, id))


class Paper(Record, frozen=True):
    rows: list[tuple[str, int, int]]
    """Each item has its load, and its boxes."""
    loads: list[str]


@view_model("load/paper.html", slot="print-gear")
def paper(play: Play, id: str = "", book: str = "") -> Paper:
    items = items_for(play, id) if id else playbook_items(play, book)
    rows = [(each, item.load, max(1, min(item.load, _MOST_BOXES))) for each, item in items.items()]
    return Paper(rows, loads_on_offer(play))


class Loads(Record, frozen=True):
    set_out: bool
    limits: dict[str, int]


@view_model("forms/choose_load.html")
def loads(play: Play, viewer: Viewer, character: CharacterId) -> Loads:
    step, path = {"move": "choose_load", "character": character}, f"characters.{character}.load_limit"
    tried = {load: viewer.preview(step | {"load": load}).first for load in loads_on_offer(play)}
    return Loads(has_set_out(play, character), {load: after.read(path) for load, after in tried.items() if after})


class Armors(Record, frozen=True):
    worn: dict[str, Outcome]
    first_load: str
    """The form to choose a load starts from this one, if armor waits for that."""
    special: list[BonusOffer]


@view_model("load/armors.html", slot="answers", order=20)
def armors(play: Play, viewer: Viewer, id: CharacterId, prompt: PromptView) -> Armors:
    def tried(kind: ArmorBox, ability: str | None = None) -> Look:
        step = {"move": "armor", "character": id, "prompt": prompt["id"], "kind": kind.value, "ability": ability}
        return viewer.preview(step)

    looks = {box.value: tried(box) for box in WORN}
    refusal, offers = looks[ArmorBox.ARMOR].objection, special_armor_offers(play, id, prompt["id"])
    return Armors(
        worn={box: look.first for box, look in looks.items() if look.first and not look.objection},
        first_load=usual_load(play, id) if refusal and refusal.code == "no_load" else "",
        special=[each for each in offers if not tried(ArmorBox.SPECIAL, each.id).objection],
    )


class Guard(Record, frozen=True):
    offer: BonusOffer


@view_model("load/guard.html", slot="step-in")
def guard(play: Play, id: CharacterId) -> Guard | None:
    return next(map(Guard, protection_offers(play, id)), None)


@view_model("load/feat.html", slot="feat")
def armor_for_a_feat(_play: Play, viewer: Viewer, p: SheetView) -> Record | None:
    """Offers special armor only where the rules would let it pay."""
    refusal = viewer.preview({**p, "special_armor": True}).objection
    return None if refusal and not p["special_armor"] else Record()


class ArmorBoxes(Record, frozen=True):
    boxes: dict[ArmorBox, bool]


@view_model("load/armor_on_paper.html", slot="print", order=90)
def armor_on_paper(play: Play, id: str = "") -> ArmorBoxes:
    return ArmorBoxes({box: bool(id) and getattr(LOAD_SHEET(play, id).armor, box) for box in ArmorBox})


def usual_load(play: Play, character: str) -> str:
    """Gives the load that a scoundrel's form starts from, which is always one that the table offers."""
    offered = loads_on_offer(play)
    return next(
        (each for each in (current_load(play, character), _USUAL_LOAD, *offered) if each and each in offered), ""
    )
