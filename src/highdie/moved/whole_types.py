"""The released sheets and content of Blades, each with the fields that its modules now add."""

from typing import Any

from msgspec.structs import fields

from highdie.engine.assembly.declarations import sheet_type
from highdie.engine.data.parsing import kinds_of
from highdie.games.blades.game import BLADES
from highdie.games.blades.released import released


def _with_core(whole: Any) -> Any:
    """Finds the core of a built class, which is its last base from the same Python module."""
    return whole and released(whole, [each for each in whole.__mro__ if each.__module__ == whole.__module__][-1])


BladesTable: Any = BLADES.state
Content: Any = BLADES.content
_SHEETS = {part.name: sheet_type(part.type) for part in fields(BladesTable)}
_KINDS = kinds_of(Content)

Scoundrel, Crew, Aftermath, PastScore = (
    _with_core(_SHEETS.get(part)) for part in ("characters", "crew", "aftermath", "scores")
)
Numbers, Playbook, ReadyMade, CrewType, ClaimKind = (
    _with_core(_KINDS.get(kind)) for kind in ("numbers", "playbooks", "ready_made", "crew_types", "claims")
)
