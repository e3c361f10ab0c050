"""Describes what an import would do, before anything is written."""

from msgspec import Struct, to_builtins

from highdie.engine.data.pack import Pack
from highdie.engine.data.paths import Path
from highdie.engine.pictures import Picture
from highdie.engine.schema import Sheet
from highdie.engine.state import Origin
from highdie.engine.words import Word, Wording


class ImportedSheet(Struct, frozen=True):
    part: str
    name: str
    replaces: bool
    """Says whether the table has this sheet already."""


class EntryMapping(Struct, frozen=True):
    """Says what an ability, upgrade or claim turns into."""

    owner: str
    kind: str
    name: str
    """The name is as the file has it."""
    becomes: str
    automated: bool


class Leftover(Struct, frozen=True):
    """A leftover is something that has no place here, and is kept as a note."""

    owner: str
    what: Word
    text: str
    secret: bool = False


class Report(Struct, frozen=True):
    formats: tuple[str, ...]
    arrivals: tuple[ImportedSheet, ...]
    homebrew: dict[str, tuple[str, ...]]
    """These are the names of the private pack's new entries, by kind."""
    abilities: tuple[EntryMapping, ...]
    notes: tuple[Leftover, ...]
    warnings: tuple[Word, ...]
    skipped: tuple[str, ...]
    """These are files in a zip that no format reads."""
    passed_over: tuple[Word, ...] = ()
    """These are the kinds of thing in the files that have no place here."""
    pictures: int = 0

    def view(self, wording: Wording) -> dict[str, object]:
        notes = [{"owner": each.owner, "what": wording.say(each.what), "text": each.text} for each in self.notes]
        said = {field: list(map(wording.say, getattr(self, field))) for field in ("warnings", "passed_over")}
        return {**to_builtins(self), "notes": notes, **said}


class ImportPlan(Struct, frozen=True):
    sheets: dict[Path, Sheet]
    """The sheets are keyed by their place in the state, such as `("characters", "ash")` or `("crew",)`."""
    pack: Pack | None
    origins: tuple[Origin, ...]
    report: Report
    pictures: tuple[Picture, ...] = ()
    """These are the pictures to store before the step is played."""
    withdrawn: tuple[str, ...] = ()
    """These are the clocks of an earlier import that this one takes back."""

    def step(self) -> dict[str, object]:
        """Gives the one move that writes all of it."""
        sheets = {".".join(path): sheet for path, sheet in self.sheets.items()}
        given = {"sheets": sheets, "pack": self.pack, "origins": self.origins, "source": ", ".join(self.report.formats)}
        return {"move": "bring_in", **to_builtins(given | ({"withdrawn": self.withdrawn} if self.withdrawn else {}))}
