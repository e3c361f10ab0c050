"""Scoundrels and cohorts, as far as these rules treat them alike."""

from highdie.engine.words import Word
from highdie.games.blades.play import Play


def operatives(play: Play) -> list[str]:
    """Those who could be on the score."""
    return play.scoundrels()


def is_scoundrel(play: Play, operative: str) -> bool:
    return operative in play.state.characters


def called(play: Play, operative: str) -> Word:
    return play.who(operative)
