"""A sheet that is imported again takes what has changed in Foundry since, and keeps what has been played here."""

from collections.abc import Mapping
from enum import IntEnum

from msgspec import to_builtins

from highdie.engine.data.paths import Path
from highdie.engine.schema import Json, replace
from highdie.exchange.intake import Intake
from highdie.exchange.loose import Loose

FORMAT = "foundry"
_PROSE = ("notes", "secret_notes", "text")


class Rank(IntEnum):
    """Foundry may have a faction in a compendium, among the world's items and on a sheet. The higher rank counts."""

    STOCK = 0
    UNPLAYED = 1
    PLAYED = 2


def last_given(intake: Intake, owner: Path) -> dict[str, Json]:
    """The fields that Foundry's files last gave a sheet."""
    return Loose(intake.remembered(owner, FORMAT)).under("fields").data


def is_outranked(intake: Intake, owner: Path, rank: Rank) -> bool:
    kept = Loose(intake.remembered(owner, FORMAT)).peek("rank")
    return isinstance(kept, int) and kept > rank


def update(intake: Intake, owner: Path, rank: Rank, **given: object) -> None:
    """Text that was written here stays below Foundry's. A compendium only fills in a sheet that was made here."""
    old, before = intake.sheet(owner), last_given(intake, owner)
    changed = {field: value for field, value in given.items() if before.get(field, ...) != to_builtins(value)}
    if rank is Rank.STOCK and not before and old.name:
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
    intake.put(owner, replace(intake.sheet(owner), **fields))
    if kept := intake.remembered(owner, FORMAT):
        intake.remember(owner, FORMAT, kept)


def _rewritten(written: str, before: object, given: object) -> str:
    own = f"\n{written}\n"
    for theirs in (before, given):
        own = own.replace(f"\n{theirs}\n", "\n", 1) if theirs else own
    return "\n\n".join(filter(None, (str(given), own.strip())))
