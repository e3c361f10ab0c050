"""Words the packs' prices for pushing, assisting, leading and flashbacks."""

from highdie.engine.harm import NEEDS_HELP
from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import SheetView
from highdie.engine.words import Word
from highdie.games.blades.moves.attempt import Push
from highdie.games.blades.moves.prices import assist_price, push_benefits
from highdie.games.blades.offers import cost_of_push, worded
from highdie.games.blades.play import Play


class Priced(Record, frozen=True):
    price: Word


@view_model("parts/assist_price.html")
def assisting(play: Play, helper: CharacterId, roller: CharacterId | None = None) -> Priced:
    return Priced(worded(play, assist_price(play, helper, roller)))


class Pushes(Priced, frozen=True):
    needs_help: bool
    for_a_die: bool


@view_model("blades/pushes.html", slot="effort", order=10)
def pushes(play: Play, offers: SheetView, character: CharacterId) -> Pushes | None:
    price = cost_of_push(play, character)
    return Pushes(price, NEEDS_HELP in offers.get("harm", ()), Push.DIE in push_benefits(play)) if price else None


class FlashbackForm(Record, frozen=True):
    hint: Word


@view_model("forms/flashback.html")
def flashback_form(play: Play, stress: int = 0) -> FlashbackForm:
    """Describes the dearest of the packs' flashbacks that this much stress pays for."""
    costs = (int(id) for id in play.rules.texts.get("flashbacks", ()) if id.isdecimal() and int(id) <= stress)
    return FlashbackForm(play.words("flashbacks", str(max(costs, default=0)), "text"))
