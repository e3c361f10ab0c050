"""An operative is anyone who can be Noticed. These steps know the scoundrels, and `with_cohorts` adds the rest."""

from highdie.engine.moves import step
from highdie.engine.words import Word
from highdie.games.blades.moves.presence import present
from highdie.games.blades.play import Play


@step
def operatives(play: Play) -> list[str]:
    """Lists those who could be on the score."""
    return present(play)


def is_scoundrel(play: Play, operative: str) -> bool:
    return operative in play.state.characters


def exists(play: Play, operative: str) -> bool:
    return name_of(play, operative) is not None


def called(play: Play, operative: str) -> Word:
    """Names an operative, by their id if their sheet has been removed."""
    return name_of(play, operative) or operative


@step
def name_of(play: Play, operative: str) -> Word | None:
    """Gives an operative's name, or None if there is no such operative."""
    return play.who(operative) if is_scoundrel(play, operative) else None
