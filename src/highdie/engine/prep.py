"""What the GM prepares in private: a score, an incursion, or whatever a game calls one outing.

A game lists it among its `rules`, has a `notebook`, and declares a `PrepWording`.
"""

from collections.abc import Callable, Iterator
from enum import StrEnum
from typing import Annotated, ClassVar

from msgspec import UNSET

from highdie.engine import notebook
from highdie.engine.common import clocks, handouts
from highdie.engine.common.clocks import Added
from highdie.engine.data.paths import value_at
from highdie.engine.errors import Malformed, Refused, unknown
from highdie.engine.handles import AddedParams, AddedSheet
from highdie.engine.hooks import Contribution, wraps
from highdie.engine.moves import GM, move
from highdie.engine.navigation import Page
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Id, Name, Record, Sheet, Text, ref
from highdie.engine.state import CLOCK
from highdie.engine.words import Word, msg

PrepId = Annotated[str, ref("preps", "prep")]
REUSABLE = ("notebook", "handouts")
"""The parts whose sheets can belong to several preps."""


class Stage(StrEnum):
    RUNNING = "running"
    READY = "ready"
    PLAYED = "played"


class Prep(Sheet, frozen=True, kw_only=True):
    secret: ClassVar[bool] = True
    name: Name = ""
    target: Name = ""
    notes: Text = ""
    stage: Stage = Stage.READY
    sheets: tuple[Text, ...] = ()
    """The dotted paths of its clocks, people, places and handouts. Some may have been deleted since."""
    opens_with: tuple[Name, ...] = ()
    """The ids of the clocks that stop being secret when it starts."""


PREP = AddedSheet("preps.*", Prep)
PREP_PAGE = Page("prep", msg("Prep"), tab="notes", gm_only=True)


class PrepWording(Contribution, frozen=True):
    """A game's words for what its GM prepares."""

    one: Word
    new: Word
    starting: Word
    """What starting and ending one does, in a sentence or two."""
    id: str = "prep"


class ForPrep(Record, frozen=True, kw_only=True):
    for_prep: PrepId | None = None


FOR_PREP = AddedParams(ForPrep, "add_clock", "add_handout", "add_to_notebook")


@move(by=GM)
def add_prep(play: AnyPlay, name: Name, target: Name = "", notes: Text = "", id: Id | None = None) -> Added:
    """Begins to prepare something in private. Clocks, people, places and handouts join it by their `for_prep`."""
    if not (name := name.strip()):
        raise Malformed(msg("Give it a name."))
    id = PREP.new(play, id).set(name=name, target=target.strip(), notes=notes).id
    play.tell(msg("New prep: {name}", name=play.name("preps", id)))
    return Added(id=id)


@move(by=GM)
def attach_to_prep(play: AnyPlay, prep: PrepId, sheet: Text) -> None:
    """Adds a person, a place or a handout that the table already has, by a path such as `notebook.lathe`."""
    part, _, id = sheet.partition(".")
    if part not in REUSABLE or value_at(play.state, (part, id)) is UNSET:
        raise unknown(msg("person, place or handout"), sheet, ())
    _attach(play, prep, part, id)
    play.tell(msg("{name} joins {prep}", name=play.name(part, id), prep=play.name("preps", prep)))


@move(by=GM)
def start_prep(play: AnyPlay, prep: PrepId) -> None:
    """Brings a prep to the GM's screen, and its clocks into the scene."""
    sheet = PREP(play, prep)
    if sheet.stage is Stage.RUNNING:
        raise Refused("prep_running", msg("{name} has already started.", name=sheet.name))
    for id in held(play, prep, "clocks"):
        secret = CLOCK(play, id).secret and id not in sheet.opens_with
        CLOCK.at(play, id).set(aside=False, archived=False, secret=secret)
    PREP.at(play, prep).set(stage=Stage.RUNNING, opens_with=())
    play.tell(msg("{name} begins", name=play.name("preps", prep)))


@move(by=GM)
def end_prep(play: AnyPlay, prep: PrepId) -> None:
    """Takes a prep off the GM's screen and archives its clocks. What was never revealed stays secret."""
    if PREP(play, prep).stage is not Stage.RUNNING:
        raise Refused("prep_not_running", msg("{name} is not in play.", name=PREP(play, prep).name))
    put_away(play, prep)
    play.tell(msg("{name} is over", name=play.name("preps", prep)))


@move(by=GM)
def discard_prep(play: AnyPlay, prep: PrepId) -> None:
    """Throws a prep away, with the clocks that never came into play. Its people, places and handouts stay."""
    play.tell(msg("{name} is removed", name=play.name("preps", prep)))
    for id in list(held(play, prep, "clocks")):
        if CLOCK(play, id).aside:
            CLOCK.at(play, id).drop()
    PREP.at(play, prep).drop()


def put_away(play: AnyPlay, prep: str) -> None:
    for id in held(play, prep, "clocks"):
        CLOCK.at(play, id).set(archived=True)
    PREP.at(play, prep).set(stage=Stage.PLAYED)


def at_stage(play: AnyPlay, stage: Stage) -> list[str]:
    return [id for id, each in PREP.all(play).items() if each.stage is stage]


def held(play: AnyPlay, prep: str, part: str) -> Iterator[str]:
    """Gives the ids of a prep's sheets in one part of the table."""
    paths = (each.partition(".") for each in PREP(play, prep).sheets)
    return (id for its_part, _, id in paths if its_part == part and id in getattr(play.state, part))


def _attach(play: AnyPlay, prep: str | None, part: str, id: str) -> None:
    if prep:
        PREP.at(play, prep).set(sheets=tuple(dict.fromkeys((*PREP(play, prep).sheets, f"{part}.{id}"))))


@wraps(clocks.add_clock)
def _prepare_clock(inner: Callable[..., Added], play: AnyPlay, /, *args: object, **named: object) -> Added:
    """Keeps a prep's new clock unseen, even by the log, until the prep starts."""
    prep = FOR_PREP(play).for_prep
    waits = prep and PREP(play, prep).stage is not Stage.RUNNING
    added = inner(play, *args, **(named | {"secret": True} if waits else named))
    _attach(play, prep, "clocks", added.id)
    if prep and waits:
        CLOCK.at(play, added.id).set(aside=True)
        if not named.get("secret"):
            PREP.at(play, prep).set(opens_with=(*PREP(play, prep).opens_with, added.id))
    return added


@wraps(handouts.add_handout)
def _prepare_handout(inner: Callable[..., Added], play: AnyPlay, /, *args: object, **named: object) -> Added:
    added = inner(play, *args, **named)
    _attach(play, FOR_PREP(play).for_prep, "handouts", added.id)
    return added


@wraps(notebook.new_subject)
def _prepare_subject(inner: Callable[..., str], play: AnyPlay, id: str | None) -> str:
    id = inner(play, id)
    _attach(play, FOR_PREP(play).for_prep, "notebook", id)
    return id
