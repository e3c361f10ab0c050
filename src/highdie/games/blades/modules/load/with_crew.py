"""Once the crew is paid, a load that is chosen is the next score's."""

from collections.abc import Callable

from highdie.engine.handles import AddedFields
from highdie.engine.hooks import after, wraps
from highdie.engine.schema import Kept, Sheet
from highdie.games.blades.modules.crew.payoff import Haul, Takings, take_payoff
from highdie.games.blades.modules.load.load import has_set_out
from highdie.games.blades.moves.phases import start_score
from highdie.games.blades.play import Play


class HomecomingFields(Sheet, frozen=True, kw_only=True):
    home: Kept[bool] = False
    """The crew has been paid since it last set out. A payoff leaves the phase as it is."""


HOMECOMING = AddedFields("aftermath", HomecomingFields)


@after(take_payoff)
def _come_home(play: Play, haul: Haul, paid: Takings) -> None:
    HOMECOMING.at(play).set(home=True)


@after(start_score)
def _set_out(play: Play) -> None:
    HOMECOMING.at(play).set(home=False)


@wraps(has_set_out)
def _until_paid(inner: Callable[..., bool], play: Play, character: str) -> bool:
    return inner(play, character) and not HOMECOMING(play).home
