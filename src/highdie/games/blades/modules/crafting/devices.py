"""Declares what a pack lists for crafting, and the designs and creations that a scoundrel keeps."""

from typing import Annotated, TypeVar

from highdie.engine.handles import AddedFields, AddedKinds, Handle
from highdie.engine.hooks import Condition
from highdie.engine.moves import Params
from highdie.engine.schema import Count, Id, Level, Name, Number, Record, Sheet, Shown, Text, ref
from highdie.engine.state import CharacterId, ClockId
from highdie.engine.words import msg
from highdie.games.blades.modules.downtime.rolling import ActivityActionParams
from highdie.games.blades.play import Play

DrawbackId = Annotated[str, ref("drawbacks", "drawback")]
CraftId = Annotated[str, ref("crafts", "kind of creation")]
ModificationId = Annotated[str, ref("modifications", "modification")]


class Drawback(Record, frozen=True, kw_only=True):
    staged: bool = False
    heat: Count = 0
    """The heat that the crew takes, once in each score in which the creation is used."""
    used_up: bool = False
    needs_material: bool = False
    unreliable: bool = False
    side_effect: bool = False


class Craft(Record, frozen=True, kw_only=True):
    drawbacks: tuple[DrawbackId, ...] = ()
    """The drawbacks that every such creation has."""


class Modification(Record, frozen=True, kw_only=True):
    quality: Count
    """The quality that it needs, in levels above the crew's tier."""


class CraftingKinds(Record, frozen=True, kw_only=True):
    drawbacks: dict[Id, Drawback] = {}
    crafts: dict[Id, Craft] = {}
    modifications: dict[Id, Modification] = {}


CRAFTING_KINDS = AddedKinds(CraftingKinds)


class Device(Sheet, frozen=True, kw_only=True):
    """Holds what a design and the things made from it have in common."""

    name: Shown[Name] = ""
    kind: Shown[CraftId | None] = None
    minimum: Shown[Count] = 0
    drawbacks: Shown[tuple[DrawbackId, ...]] = ()
    stages: Shown[Level] = 1
    uses: Shown[Count] = 1
    side_effect: Shown[Name] = ""


class Design(Device, frozen=True, kw_only=True):
    does: Shown[Text] = ""
    obscurity: Shown[Text] = ""
    clock: Shown[ClockId | None] = None
    """The design is known once this clock is full, or from the start if there is none."""


class Creation(Device, frozen=True, kw_only=True):
    quality: Shown[Count] = 0
    stages_done: Shown[Count] = 0
    noticed: Shown[bool] = False
    """Whether it has already brought its heat in this score."""

    @property
    def finished(self) -> bool:
        return self.stages_done >= self.stages


class CraftingFields(Sheet, frozen=True, kw_only=True):
    designs: Shown[dict[Id, Design]] = {}
    creations: Shown[dict[Id, Creation]] = {}


CRAFTING_SHEET = AddedFields("characters.*", CraftingFields)
DESIGN = Handle("characters.*.designs.*", Design)
CREATION = Handle("characters.*.creations.*", Creation)
CRAFT_CONDITION = Condition("craft", CraftId, msg("Kinds of creation"))
D = TypeVar("D", bound=Device)


class Invention(Params, frozen=True, kw_only=True):
    character: CharacterId
    text: Name
    kind: CraftId | None = None
    does: Text = ""
    minimum: Count = 0
    obscurity: Text = ""
    drawbacks: tuple[DrawbackId, ...] = ()
    stages: Level = 2
    uses: Level = 1
    side_effect: Name = ""
    size: Number | None = None
    known: bool = False
    """Whether the design came with an ability."""


class CraftingParams(ActivityActionParams, frozen=True, kw_only=True):
    text: Name = ""
    kind: CraftId | None = None
    minimum: Count = 0
    drawbacks: tuple[DrawbackId, ...] = ()
    stages: Level = 2
    uses: Level = 1
    side_effect: Name = ""
    material: bool = False
    """The rare material that it needs is at hand."""


def device_from(play: Play, cls: type[D], said: Invention | CraftingParams, *, inherent: bool = True) -> D:
    always = CRAFTING_KINDS(play).crafts[said.kind].drawbacks if said.kind and inherent else ()
    ids = tuple(dict.fromkeys((*said.drawbacks, *always)))
    stages = said.stages if any(each.staged for each in drawbacks_of(play, ids)) else 1
    return cls(
        name=said.text.strip(),
        kind=said.kind,
        minimum=said.minimum,
        drawbacks=ids,
        stages=stages,
        uses=said.uses,
        side_effect=said.side_effect,
    )


def drawbacks_of(play: Play, ids: tuple[str, ...]) -> list[Drawback]:
    return [each for id, each in CRAFTING_KINDS(play).drawbacks.items() if id in ids]
