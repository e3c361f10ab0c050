"""The released sheets and content of Blades, each with the fields that its modules now add."""

from functools import cache
from typing import Any

from msgspec import StructMeta
from msgspec.structs import fields

from highdie.engine.assembly.declarations import sheet_type
from highdie.engine.data.parsing import kinds_of
from highdie.games.blades.game import BLADES


class _Released(StructMeta):
    """Counts every extension of a released class's core as that class, since each table builds its own."""

    def __instancecheck__(cls, value: object) -> bool:
        return issubclass(type(value), cls)

    def __subclasscheck__(cls, other: type) -> bool:
        return type.__subclasscheck__(vars(cls).get("__core__", cls), other)


@cache
def released(whole: type, core: type) -> Any:
    """Gives the class that stands for `whole`, which is `core` with the modules' fields."""
    return _Released(whole.__name__, (whole,), {"__module__": __name__, "__core__": core})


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
