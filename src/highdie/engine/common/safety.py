"""The table's safety tools. Nothing records who uses one, except when the GM tidies up."""

from typing import Annotated

from highdie.engine.errors import Malformed
from highdie.engine.moves import ANYONE, GM, move
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Name, ref
from highdie.engine.state import BOUNDARY, TABLE, BoundaryKind
from highdie.engine.words import msg

BoundaryId = Annotated[str, ref("boundaries", "line or veil")]


@move(by=ANYONE, aloud=True, anonymous=True)
def x_card(play: AnyPlay) -> None:
    """Pauses every screen. Nobody is told who raised it, and nothing that is stored says so."""
    TABLE.at(play).set(paused=True)
    play.tell(msg("The X-card is raised"))


@move(by=ANYONE, anonymous=True)
def resume(play: AnyPlay) -> None:
    """Ends the pause. It has no name on it either, which would hint at who raised the card."""
    TABLE.at(play).set(paused=False)
    play.tell(msg("Play resumes"))


@move(by=ANYONE, aloud=True, anonymous=True)
def add_boundary(play: AnyPlay, text: Name, kind: BoundaryKind = BoundaryKind.LINE) -> None:
    """Adds a line, which stays out of the game, or a veil, which stays off screen. It has no name on it."""
    if not (text := text.strip()):
        raise Malformed(msg("Say what the line or the veil is."))
    # An anonymous move has no idempotency key, so a request that is sent twice must add one thing.
    if not any((each.kind, each.text) == (kind, text) for each in BOUNDARY.all(play).values()):
        BOUNDARY.new(play).set(kind=kind, text=text)
    play.tell(msg("A line is added") if kind is BoundaryKind.LINE else msg("A veil is added"))


@move(by=GM)
def drop_boundary(play: AnyPlay, boundary: BoundaryId) -> None:
    """Takes a line or a veil off the list."""
    text = BOUNDARY(play, boundary).text
    BOUNDARY.at(play, boundary).drop()
    play.tell(msg("“{text}” is taken off the lines and veils", text=text))
