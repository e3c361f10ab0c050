"""Updates a sheet that is imported again with what has changed in Foundry, and keeps what has been played here."""

from collections.abc import Mapping
from enum import IntEnum

from msgspec import to_builtins

from highdie.engine.data.paths import Path
from highdie.engine.schema import Sheet, replace
from highdie.exchange.intake import Intake, name_of
from highdie.exchange.loose import Loose

FORMAT = "foundry"
_PROSE = ("notes", "secret_notes", "text")


class Rank(IntEnum):
    """A rank decides which copy of a faction counts: a compendium's, one among the world's items, or a sheet's."""

    STOCK = 0
    UNPLAYED = 1
    PLAYED = 2


def last_given(intake: Intake, owner: Path) -> dict[str, object]:
    """Gives the fields that Foundry's files last gave a sheet."""
    return Loose(intake.remembered(owner, FORMAT)).under("fields").data


def is_outranked(intake: Intake, owner: Path, rank: Rank) -> bool:
    kept = Loose(intake.remembered(owner, FORMAT)).peek("rank")
    return isinstance(kept, int) and kept > rank


def update(intake: Intake, owner: Path, rank: Rank, **given: object) -> None:
    """Sets the fields that have changed in Foundry since the last import.

    Text that was written here stays below Foundry's. A compendium only fills in a sheet that was made here.
    """
    old, before = intake.sheet(owner, Sheet), last_given(intake, owner)
    changed = {field: value for field, value in given.items() if before.get(field, ...) != to_builtins(value)}
    if rank is Rank.STOCK and not before and name_of(old):
        changed = {field: value for field, value in changed.items() if field in _PROSE or getattr(old, field) == ""}
    prose = {
        field: _rewritten(getattr(old, field), before.get(field), changed[field])
        for field in _PROSE
        if field in changed
    }
    intake.put(owner, replace(old, **changed | prose))
    intake.remember(owner, FORMAT, {"rank": int(rank), "fields": to_builtins(given)})


def amend(intake: Intake, owner: Path, fields: Mapping[str, object]) -> None:
    """Changes a sheet that these files do not hold, and keeps what is remembered of it."""
    intake.put(owner, replace(intake.sheet(owner, Sheet), **fields))
    if kept := intake.remembered(owner, FORMAT):
        intake.remember(owner, FORMAT, kept)


def _rewritten(written: str, before: object, given: object) -> str:
    own = f"\n{written}\n"
    for theirs in (before, given):
        own = own.replace(f"\n{theirs}\n", "\n", 1) if theirs else own
    return "\n\n".join(filter(None, (str(given), own.strip())))
