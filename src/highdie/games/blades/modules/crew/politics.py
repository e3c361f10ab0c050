"""The crew's rules ask about factions through these steps, which do nothing at a table without factions."""

from collections.abc import Collection

from highdie.engine.moves import step
from highdie.games.blades.play import Play


@step
def at_war(play: Play) -> bool:
    """Says whether the crew is at war with any faction."""
    return False


@step
def shift_status(play: Play, faction: str, by: int) -> int:
    """Moves the crew's status with a faction, and gives how far it moved."""
    return 0


@step
def faction_tier(play: Play, faction: str | None) -> int | None:
    """Gives a faction's tier, or None if it is not on the table."""
    return None


@step
def factions_at(play: Play, statuses: Collection[int]) -> list[str]:
    """Gives the factions with which the crew has one of some statuses."""
    return []


@step
def hold_is_lowered(play: Play) -> bool:
    """Says whether the crew's hold counts a level lower for now."""
    return False
