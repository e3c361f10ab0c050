"""The lines that a step of creation or founding writes. A random pick never replaces a person's own words."""

from highdie.games.blades.choices import suggested, suggestions
from highdie.games.blades.content.scoundrel import Blank
from highdie.games.blades.play import Play


def written_line(play: Play, given: str | None, stored: str, random: bool, *blanks: Blank, between: str = ", ") -> str:
    """Gives a line as it was sent. With `random`, one that was not stays if a person wrote it, or else is drawn."""
    if given is None and random and not _was_drawn(play, stored, blanks, between):
        given = stored
    return (given or "").strip() or (suggested(play, *blanks, between=between) if random else "")


def _was_drawn(play: Play, text: str, blanks: tuple[Blank, ...], between: str) -> bool:
    rests = [text + between]
    for words in filter(None, (suggestions(play, blank) for blank in blanks)):
        starts = [word + between for word in words]
        rests = [rest.removeprefix(start) for rest in rests for start in starts if rest.startswith(start)]
    return "" in rests
