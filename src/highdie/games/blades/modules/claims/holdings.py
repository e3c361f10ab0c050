"""Declares the claims that a pack lists, those that the crew holds, and the modifiers that they give."""

from collections.abc import Iterator
from typing import Annotated

from highdie.engine.handles import AddedEntryFields, AddedFields, AddedKinds, Handle
from highdie.engine.modifiers import ModifierSource
from highdie.engine.moves import step
from highdie.engine.schema import Count, Id, Name, Record, Sheet, Shown, ref
from highdie.engine.words import Term
from highdie.games.blades.bonuses import SharedSources
from highdie.games.blades.content.entries import Ability, Modifier
from highdie.games.blades.modules.crew.content import GangTypeId
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.play import Play
from highdie.games.blades.recap import TurningPoints
from highdie.games.blades.sheets.vocabulary import FactionId

ClaimKindId = Annotated[str, ref("claims", "kind of claim")]


class ClaimKind(Ability, frozen=True, kw_only=True):
    """A pack lists each sort of place or racket that a crew can hold."""


class Square(Record, frozen=True, kw_only=True):
    claim: ClaimKindId | None = None
    """The claim on the square. Null is the lair, or the prison itself."""
    allied: bool = False
    """Whether the square takes any allied claim."""
    right: bool = False
    """Whether a path leads to the square on the right."""
    down: bool = False
    """Whether a path leads to the square below."""


ClaimMap = tuple[tuple[Square, ...], ...]


class Claim(Sheet, frozen=True, kw_only=True):
    kind: Shown[Name]
    """A pack's claim, or a write-in."""
    name: Shown[Name] = ""
    """The players' name for the place."""
    owner: Shown[FactionId | None] = None
    """The faction that it came from."""
    allied: Shown[bool] = False
    gang_type: Shown[GangTypeId | None] = None
    square: Shown[Count | None] = None
    """Its place on the claim map, counted row by row."""


class ClaimFields(Sheet, frozen=True, kw_only=True):
    claims: Shown[dict[Id, Claim]] = {}
    own_map: Shown[tuple[Name, ...]] = ()
    """What is written into each square of a paper sheet's map, row by row. A blank leaves the crew type's."""


CLAIMS_SHEET = AddedFields("crew", ClaimFields)
CLAIM = Handle("crew.claims.*", Claim)


class ClaimKinds(Record, frozen=True, kw_only=True):
    claims: dict[Id, ClaimKind] = {}


CLAIM_KINDS = AddedKinds(ClaimKinds)


class CrewMap(Record, frozen=True, kw_only=True):
    map: ClaimMap = ()
    """Its claims, row by row."""


CREW_MAP = AddedEntryFields("crew_types", CrewMap)
CLAIM_TURNS = TurningPoints("claims", fields=("crew.claims",))


def claim_kind(play: Play, claim: str) -> str:
    """Gives the pack's id for a held claim, even if it was written on the sheet by one of its names."""
    return play.meant("claims", CLAIM(play, claim).kind)


@step
def out_of_reach(play: Play, kind: str) -> bool:
    """Says whether a kind of claim is safe from whatever befalls the lair."""
    return False


def claim_modifiers(play: Play, claim: str) -> tuple[Modifier, ...]:
    """Gives the modifiers of one held claim. A lost lair turns them off."""
    id = claim_kind(play, claim)
    kind = CLAIM_KINDS(play).claims.get(id)
    return kind.modifiers if kind and (not CREW(play).lair_lost or out_of_reach(play, id)) else ()


def _claim_sources(play: Play) -> Iterator[ModifierSource]:
    seen = set()
    for id, claim in CLAIMS_SHEET(play).claims.items():
        kind = claim_kind(play, id)
        # Copies add up, but a roll is made at only one site.
        modifiers = tuple(each for each in claim_modifiers(play, id) if not (each.offered and kind in seen))
        seen.add(kind)
        lost = CREW(play).lair_lost and not out_of_reach(play, kind)
        yield ModifierSource(Term("claims", kind), modifiers, claim.gang_type or "", lost)


CLAIM_SOURCES = SharedSources("claims", _claim_sources, ("crew.claims", "crew.lair_lost"))
