"""What every table holds, whatever its game. A game subclasses `State` and `Character`."""

from enum import StrEnum
from typing import Annotated, ClassVar, NamedTuple

from msgspec import Meta

from highdie.engine.data.pack import Pack
from highdie.engine.handles import Handle
from highdie.engine.schema import Count, Id, Json, Kept, Name, Record, Sheet, Shown, Stowed, Text, ref
from highdie.engine.words import Message

CharacterId = Annotated[str, ref("characters", "character")]
ClockId = Annotated[str, ref("clocks", "clock")]
HandoutId = Annotated[str, ref("handouts", "handout")]
NoteId = Annotated[str, ref("notes", "note")]
SeatId = Annotated[str, ref("seats", "seat")]
OptionId = Annotated[str, ref("options", "option")]
PackId = Annotated[str, ref("packs", "pack")]
Removable = Annotated[str, ref("removable", "module or move")]
VariantId = Annotated[str, ref("variants", "variant")]

PICTURES = "pictures"
PictureId = Annotated[
    Id, Meta(description="The id of an uploaded picture.", extra={"ref": PICTURES, "noun": "picture"})
]
Portrait = Shown[PictureId | None]
"""A sheet that has `portrait: Portrait = None` can be given a picture, and can be put on show."""
CAMEOS = 8


class Colour(StrEnum):
    """A character's own colour. Amber and red are kept for dice and for harm."""

    TEAL = "teal"
    MOSS = "moss"
    VIOLET = "violet"
    SKY = "sky"
    ROSE = "rose"
    SLATE = "slate"
    MINT = "mint"
    INDIGO = "indigo"


class Seat(NamedTuple):
    id: str
    name: str = ""

    @property
    def is_gm(self) -> bool:
        return self.id == GM_SEAT.id


GM_SEAT = Seat("gm", "GM")
ANY_PLAYER = Seat("")


class Prompt(Sheet, frozen=True, kw_only=True, tag_field="prompt"):
    """A decision that waits, kept in the `prompts` of the sheet it is about. Subclasses give a `tag`."""

    for_gm: ClassVar[bool] = False
    """Otherwise it is for whoever holds the sheet."""
    can_wait: ClassVar[bool] = False
    """Whether it lies outside the scene in hand, so that the pages mention it and do not press for it."""

    def question(self) -> Message:
        raise NotImplementedError


class Character(Sheet, frozen=True, kw_only=True):
    name: Shown[Name] = ""
    seat: Kept[SeatId] = GM_SEAT.id
    offered: Kept[bool] = False
    """The GM has left it for any player to take."""
    prompts: Kept[dict[str, Prompt]] = {}
    portrait: Portrait = None
    colour: Shown[Colour | None] = None
    cameo: Shown[Annotated[int, Meta(ge=1, le=CAMEOS)] | None] = None
    """Until this and the colour are chosen, they follow from the character's place at the table."""


class Clock(Sheet, frozen=True, kw_only=True):
    name: Shown[Name] = ""
    size: Shown[int] = 4
    filled: Shown[int] = 0
    secret: Shown[bool] = False
    group: Shown[Name] = ""
    danger: Shown[bool] = False
    archived: Shown[bool] = False
    aside: Shown[bool] = False
    """Whether the clock is shown with what it belongs to, and not among the scene's clocks."""
    character: Shown[CharacterId | None] = None
    """Whose it is."""
    hide_progress: Kept[bool] = False
    """The players see its name and its size, and for them `filled` is always 0."""


class Note(Sheet, frozen=True, kw_only=True):
    name: Shown[Name] = ""
    text: Shown[Text] = ""
    secret: Shown[bool] = False
    revision: Kept[Count] = 0


class PrivateNote(Sheet, frozen=True, kw_only=True):
    seat: Name = ""
    name: Shown[Name] = ""
    text: Shown[Text] = ""
    revision: Kept[Count] = 0


class Handout(Sheet, frozen=True, kw_only=True):
    name: Shown[Name] = ""
    picture: Shown[PictureId | None] = None
    text: Shown[Text] = ""
    secret: Shown[bool] = True


class OnShow(Record, frozen=True, kw_only=True):
    """The sheet that is on every screen. A part that is one sheet, such as a crew, has no `id`."""

    part: Name
    id: Name = ""
    since: Count = 0
    """The entry that showed it, which tells one showing from the next."""

    @property
    def path(self) -> tuple[str, ...]:
        return (self.part, self.id) if self.id else (self.part,)


class Suggested(Record, frozen=True, kw_only=True):
    move: Name
    params: dict[str, Json] = {}


class Tour(Record, frozen=True, kw_only=True):
    """What a demo table's guide suggests to someone who has read nothing."""

    roll: Suggested
    consequence: Suggested
    answers: tuple[Name, ...]
    """Any one of these moves counts as facing a consequence."""
    handout: Name


class Guide(Record, frozen=True, kw_only=True):
    tour: Tour
    since: Count = 0
    """The entry that started it. What was done before that was done by the demo itself."""


class BoundaryKind(StrEnum):
    LINE = "line"
    VEIL = "veil"


class Boundary(Sheet, frozen=True, kw_only=True):
    """A line, which stays out of the game, or a veil, which stays off screen."""

    kind: Shown[BoundaryKind] = BoundaryKind.LINE
    text: Shown[Name] = ""


class Origin(Sheet, frozen=True, kw_only=True):
    """The file that a sheet was imported from, kept so that writing it back loses nothing."""

    sheet: Name
    """Its dotted path."""
    format: Name
    document: Json = None
    baseline: Json = None
    """What the format made of the sheet just after the import. Only what differs from this has been played since."""

    @property
    def id(self) -> str:
        return self.sheet.replace(".", "-")


class State(Sheet, frozen=True, kw_only=True):
    """Each field is a part: a value, a sheet, or sheets by id. A game adds `characters`."""

    variants: Shown[tuple[VariantId, ...]] = ()
    without: Shown[tuple[Removable, ...]] = ()
    """The modules and moves that the GM has turned off."""
    packs: Shown[tuple[PackId, ...] | None] = None
    """None means every pack that comes with the game."""
    options: Shown[dict[OptionId, bool | int | Name]] = {}
    """House rules: the packs' numbers that this table has changed."""
    real_dice: Shown[bool] = True
    """Whether players may type in the faces of their own dice."""
    hide_odds: Shown[bool] = False
    """Whether the table's pages keep a roll's chances to themselves."""
    own_packs: Stowed[dict[Id, Pack]] = {}
    """The table's homebrew and its copies of add-on packs, which lie over the game's packs."""
    origins: Stowed[dict[Id, Origin]] = {}
    clocks: Shown[dict[Id, Clock]] = {}
    notes: Shown[dict[Id, Note]] = {}
    private_notes: Stowed[dict[Id, PrivateNote]] = {}
    handouts: Shown[dict[Id, Handout]] = {}
    on_show: Shown[OnShow | None] = None
    paused: Shown[bool] = False
    """Someone has raised the X-card."""
    boundaries: Shown[dict[Id, Boundary]] = {}
    guide: Stowed[Guide | None] = None

    def notes_of(self, seat: Seat) -> dict[str, PrivateNote]:
        """Gives a seat's own private notes."""
        return {id: note for id, note in self.private_notes.items() if note.seat == seat.id}


TABLE = Handle("", State)
CHARACTER = Handle("characters.*", Character)
CLOCK = Handle("clocks.*", Clock)
NOTE = Handle("notes.*", Note)
PRIVATE_NOTE = Handle("private_notes.*", PrivateNote)
HANDOUT = Handle("handouts.*", Handout)
BOUNDARY = Handle("boundaries.*", Boundary)
OWN_PACK = Handle("own_packs.*", Pack)
ORIGIN = Handle("origins.*", Origin)

SETUP = ("variants", "without", "packs", "options", "own_packs")
"""The parts from which a table's rules are assembled."""
