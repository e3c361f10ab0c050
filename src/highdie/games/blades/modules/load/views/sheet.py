"""View models for load, items and armor on the sheet."""

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import Look, Outcome, PromptView, Viewer
from highdie.games.blades.modules.load.armor import protection_offers, special_armor_offers
from highdie.games.blades.modules.load.items import LOAD_SHEET, ArmorBox, Item, item_of
from highdie.games.blades.modules.load.load import has_set_out, items_for, loads_on_offer, playbook_items
from highdie.games.blades.offers import BonusOffer
from highdie.games.blades.play import Play

WORN = (ArmorBox.ARMOR, ArmorBox.HEAVY)
_MOST_BOXES = 3


class Gear(Record, frozen=True):
    boxes: list[ArmorBox]
    gear: dict[str, Item]


@view_model("sheet/load.html", slot="chapters", order=20)
def gear(play: Play, viewer: Viewer, id: CharacterId) -> Gear:
    sheet = LOAD_SHEET(play, id)
    special = sheet.armor.special or viewer.sheet("characters", id)["has_special_armor"]
    carried = {each: item_of(play, id, each) for each in sheet.items}
    return Gear(list(ArmorBox if special else WORN), items_for(play, id) | carried)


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
    lacks_load: bool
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
        lacks_load=bool(refusal and refusal.code == "no_load"),
        special=[each for each in offers if not tried(ArmorBox.SPECIAL, each.id).objection],
    )


class Guard(Record, frozen=True):
    offer: BonusOffer


@view_model("load/guard.html", slot="step-in")
def guard(play: Play, id: CharacterId) -> Guard | None:
    return next(map(Guard, protection_offers(play, id)), None)
