"""What an import comes to, before anything is written."""

from msgspec import Struct, to_builtins

from highdie.engine.data.pack import Pack
from highdie.engine.data.paths import Path
from highdie.engine.pictures import Picture
from highdie.engine.schema import Json, Sheet
from highdie.engine.state import Origin
from highdie.engine.words import Word, Wording


class Arrival(Struct, frozen=True):
    part: str
    name: str
    replaces: bool
    """The table has this sheet already."""


class Becoming(Struct, frozen=True):
    """What an ability, upgrade or claim turns into."""

    owner: str
    kind: str
    name: str
    """As the file has it."""
    becomes: str
    automated: bool


class Leftover(Struct, frozen=True):
    """Something that has no place here, and is kept as a note."""

    owner: str
    what: Word
    text: str
    secret: bool = False


class Report(Struct, frozen=True):
    formats: tuple[str, ...]
    arrivals: tuple[Arrival, ...]
    homebrew: dict[str, tuple[str, ...]]
    """The names of the private pack's new entries, by kind."""
    abilities: tuple[Becoming, ...]
    notes: tuple[Leftover, ...]
    warnings: tuple[Word, ...]
    skipped: tuple[str, ...]
    """Files in a zip that no format reads."""
    passed_over: tuple[Word, ...] = ()
    """The kinds of thing in the files that have no place here."""
    pictures: int = 0

    def view(self, wording: Wording) -> dict[str, Json]:
        notes = [{"owner": each.owner, "what": wording.say(each.what), "text": each.text} for each in self.notes]
        said = {field: list(map(wording.say, getattr(self, field))) for field in ("warnings", "passed_over")}
        return {**to_builtins(self), "notes": notes, **said}


class ImportPlan(Struct, frozen=True):
    sheets: dict[Path, Sheet]
    """By their place in the state, such as `("characters", "ash")` or `("crew",)`."""
    pack: Pack | None
    origins: tuple[Origin, ...]
    report: Report
    pictures: tuple[Picture, ...] = ()
    """The pictures to store before the step is played."""
    withdrawn: tuple[str, ...] = ()
    """The clocks of an earlier import that this one takes back."""

    def step(self) -> dict[str, Json]:
        """The one move that writes all of it."""
        sheets = {".".join(path): sheet for path, sheet in self.sheets.items()}
        given = {"sheets": sheets, "pack": self.pack, "origins": self.origins, "source": ", ".join(self.report.formats)}
        return {"move": "bring_in", **to_builtins(given | ({"withdrawn": self.withdrawn} if self.withdrawn else {}))}
