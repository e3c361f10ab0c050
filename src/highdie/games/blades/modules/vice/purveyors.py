"""Declares a scoundrel's vice, and the step of creation that chooses it."""

from functools import partial
from typing import Annotated

from highdie.engine.handles import AddedEntryFields, AddedFields, AddedKinds
from highdie.engine.hooks import after
from highdie.engine.mechanics.vocabulary import Effects
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Count, Id, Name, Record, Sheet, Shown, ref
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, msg
from highdie.games.blades.choices import CreationRule, chosen
from highdie.games.blades.content.entries import Entry
from highdie.games.blades.content.scoundrel import Blank
from highdie.games.blades.moves.creation import copy_ready_made
from highdie.games.blades.moves.creation_lines import written_line
from highdie.games.blades.moves.creation_steps import check_creating
from highdie.games.blades.moves.homebrew import HomebrewKind
from highdie.games.blades.play import Play

OverindulgenceId = Annotated[str, ref("overindulgences", "overindulgence")]


class Overindulgence(Record, frozen=True, kw_only=True):
    do: Effects = ()
    heat: Count = 0
    """An older pack's heat is read as an effect."""
    entanglement: bool = False
    lost: bool = False
    loses_purveyor: bool = False


class ViceFields(Sheet, frozen=True, kw_only=True):
    vice: Shown[Name] = ""
    vice_detail: Shown[Name] = ""
    purveyor: Shown[Name] = ""
    lost: Shown[bool] = False
    """Whether the scoundrel has vanished into their vice."""
    sated: Shown[bool] = False
    """The vice has been indulged, or a trauma taken, since downtime last ended."""
    tapped: Shown[bool] = False
    """Their last purveyor cut them off."""


VICE_SHEET = AddedFields("characters.*", ViceFields)


class ViceKinds(Record, frozen=True, kw_only=True):
    vices: dict[Id, Entry] = {}
    overindulgences: dict[Id, Overindulgence] = {}


VICE_KINDS = AddedKinds(ViceKinds)


class ReadyMadeVice(Record, frozen=True, kw_only=True):
    vice: Name = ""


READY_MADE_VICE = AddedEntryFields("ready_made", ReadyMadeVice)
VICE_HOMEBREW = HomebrewKind("vices", msg("Vices"), msg("New vice"), 40)


@move(by=OWNER, interim=True)
def choose_vice(
    play: Play,
    character: CharacterId,
    vice: Name = "",
    detail: Name | None = None,
    purveyor: Name | None = None,
    random: bool = False,
) -> None:
    """Names the vice, and who supplies it."""
    check_creating(play, character)
    vice = chosen(play, play.listed("vices", vice), VICE_KINDS(play).vices, random)
    sheet = VICE_SHEET(play, character)
    purveyor = written_line(play, purveyor, sheet.purveyor, random, Blank.PURVEYOR)
    VICE_SHEET.at(play, character).set(
        vice=vice, vice_detail=written_line(play, detail, sheet.vice_detail, random), purveyor=purveyor
    )
    play.tell(msg("{name} chooses a vice", name=play.who(character)), Term("vices", vice))


VICE_STEP = CreationRule("vice", 70, lambda play, id: VICE_SHEET(play, id).vice, partial(choose_vice, random=True))


@after(copy_ready_made)
def _copy_vice(play: Play, character: str, ready_made: str) -> None:
    words = partial(play.text, "ready_made", ready_made)
    VICE_SHEET.at(play, character).set(
        vice=READY_MADE_VICE(play, ready_made).vice, vice_detail=words("vice_detail"), purveyor=words("purveyor")
    )
