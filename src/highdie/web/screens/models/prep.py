"""Builds the view models of the GM's prep and of the notebook."""

from highdie.engine.hooks import view_model
from highdie.engine.notebook import SUBJECT, SubjectKind
from highdie.engine.play import AnyPlay
from highdie.engine.prep import PREP, REUSABLE, PrepId, PrepWording, Stage, at_stage, held
from highdie.engine.schema import Record
from highdie.engine.viewer import SheetView
from highdie.engine.words import Word, msg
from highdie.web.screens.screen import Screen


class Item(Record, frozen=True):
    """Describes one of a prep's people, places or handouts."""

    path: str
    name: str
    line: Word
    dialog: str
    drawing: str


class Prepared(Record, frozen=True):
    id: str
    sheet: SheetView
    clocks: list[str]
    opens_with: tuple[str, ...]
    items: list[Item]


class Preps(Record, frozen=True):
    new: Word
    starting: Word
    preps: list[Prepared]
    ready: list[tuple[str, str]] = []


def _item(play: AnyPlay, part: str, id: str) -> Item:
    if part == "handouts":
        return Item(f"{part}.{id}", play.state.handouts[id].name, msg("Handout"), "handout", "emblem")
    sheet = SUBJECT(play, id)
    return Item(f"{part}.{id}", sheet.name, sheet.line, "subject", "place" if sheet.kind is SubjectKind.PLACE else "")


def _prepared(play: AnyPlay, screen: Screen, id: str) -> Prepared:
    items = [_item(play, part, each) for part in REUSABLE for each in held(play, id, part)]
    return Prepared(id, screen.sheet("preps", id), list(held(play, id, "clocks")), PREP(play, id).opens_with, items)


def wording_of(play: AnyPlay) -> PrepWording | None:
    """Gives the game's words for prep, if it has prep and this seat is the one to see it."""
    return play.rules.each(PrepWording).get("prep") if play.seat.is_gm else None


@view_model("pages/prep.html")
def prep_page(play: AnyPlay) -> Preps | None:
    words = wording_of(play)
    return Preps(words.new, words.starting, []) if words else None


PREP_FORM = view_model("forms/add_prep.html")(prep_page.build)


@view_model("parts/preps.html")
def every_prep(play: AnyPlay, screen: Screen) -> Preps | None:
    if not (words := wording_of(play)):
        return None
    preps = [_prepared(play, screen, id) for stage in Stage for id in reversed(at_stage(play, stage))]
    return Preps(words.new, words.starting, preps)


@view_model("parts/tonight.html")
def tonight(play: AnyPlay, screen: Screen) -> Preps | None:
    if not (words := wording_of(play)):
        return None
    running = [_prepared(play, screen, id) for id in at_stage(play, Stage.RUNNING)]
    return Preps(words.new, words.starting, running, [(id, PREP(play, id).name) for id in at_stage(play, Stage.READY)])


class Editing(Record, frozen=True):
    path: str
    prep: Prepared
    others: list[Item]
    without: dict[str, list[str]]
    """Taking each of its sheets out leaves the prep with these."""


@view_model("dialogs/prep.html")
def prep_dialog(play: AnyPlay, screen: Screen, id: PrepId) -> Editing:
    every = (_item(play, part, each) for part in REUSABLE for each in getattr(play.state, part))
    others = [each for each in every if each.path not in PREP(play, id).sheets]
    sheets = PREP(play, id).sheets
    without = {path: [each for each in sheets if each != path] for path in sheets}
    return Editing(f"preps.{id}", _prepared(play, screen, id), others, without)


ATTACH_DIALOG = view_model("dialogs/attach.html")(prep_dialog.build)


class Notebook(Record, frozen=True):
    shelves: list[tuple[SubjectKind, Word, Word]]


@view_model("pages/notebook.html")
def notebook_page(play: AnyPlay) -> Notebook | None:
    people = (SubjectKind.PERSON, msg("People"), msg("New person"))
    places = (SubjectKind.PLACE, msg("Places"), msg("New place"))
    return Notebook([people, places]) if "notebook" in play.rules.collections else None


class SubjectDialog(Record, frozen=True):
    path: str
    subject: SheetView


@view_model("dialogs/subject.html")
def subject_dialog(play: AnyPlay, screen: Screen, path: str = "", id: str = "") -> SubjectDialog | None:
    """Finds a subject by its `path`, or by the `id` that the first release's pages sent."""
    path = path or f"notebook.{id}"
    part, _, id = path.partition(".")
    there = play.seat.is_gm and part == "notebook" and screen.read(f"{path}.name") is not None
    return SubjectDialog(path, screen.sheet(part, id)) if there else None


class Heading(Record, frozen=True):
    running: list[str]


@view_model("parts/heading.html")
def heading(play: AnyPlay, screen: Screen) -> Heading:
    """Names the preps in play, of those that the seat can see."""
    seen = screen.sheet("preps").values() if "preps" in play.rules.collections else ()
    return Heading([each["name"] for each in seen if each["stage"] == Stage.RUNNING])
