"""View models that word the packs' prices for pushing, assisting and leading."""

from highdie.engine.harm import NEEDS_HELP
from highdie.engine.hooks import view_model
from highdie.engine.mechanics.paying import Bill, price_of, price_words
from highdie.engine.mechanics.scope import Scope
from highdie.engine.moves import step
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import SheetView
from highdie.engine.words import Word, msg
from highdie.games.blades.moves.attempt import Push
from highdie.games.blades.moves.prices import LEAD_PRICE, assist_price, can_push, push_benefits, push_price
from highdie.games.blades.play import Play


def worded(play: Play, bill: Bill) -> Word:
    return msg("{price}", price=price_words(play, bill)) if bill else ""


@step
def cost_of_push(play: Play, character: str) -> Word:
    """Words the price of a push. It gives nothing at a table where nobody can push."""
    return (worded(play, push_price(play, character)) or msg("free")) if can_push(play) else ""


@step
def cost_of_leading(play: Play, character: str) -> Word:
    """Words the price of leading a group."""
    price = worded(play, price_of(Scope.of(play, character, failures=1), LEAD_PRICE.id))
    return msg("{price} for each who fails", price=price) if price else msg("free")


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
