"""The move that starts or ends a demo table's guide."""

from highdie.engine.moves import GM, move
from highdie.engine.play import AnyPlay
from highdie.engine.state import TABLE, Guide, Tour
from highdie.engine.words import msg


@move(by=GM, interim=True)
def guide(play: AnyPlay, tour: Tour | None = None) -> None:
    """Leads the GM through a roll, a consequence and a handout. Without a `tour`, the guide goes."""
    TABLE.at(play).set(guide=Guide(tour=tour, since=play.seq) if tour else None)
    play.tell(msg("First steps"))
