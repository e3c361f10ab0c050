"""Builds the view models of bargains, and of the dice of a roll that a seat helped with."""

from fractions import Fraction
from itertools import islice

from highdie.engine.bargains import Price, PriceKind, price_words
from highdie.engine.hooks import view_model
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Record, replace
from highdie.engine.state import Seat
from highdie.engine.viewer import DraftView, EntryView, Look, SuggestionView, Told, Viewer, pool_size
from highdie.engine.words import Word, msg

_USUAL_AMOUNTS = (1, 2)
_RECENT = 3
"""A teammate's roll leaves the dock once this many entries have followed it."""


class Worded(Record, frozen=True):
    words: Word


@view_model("parts/price.html")
def worded(play: AnyPlay, price: Price | None = None) -> Worded | None:
    return Worded(price_words(play, price)) if price else None


class Helping(Record, frozen=True):
    helpers: dict[str, Look]
    """Each has a preview of the roll with their help."""


@view_model("parts/helping.html")
def helping(_play: AnyPlay, viewer: Viewer, draft: DraftView, able: tuple[str, ...]) -> Helping | None:
    """Lists this seat's characters who could assist. The GM answers only for one whom the draft names."""
    params = draft["params"]
    mine = [id for id in viewer.mine if id in able and "assist" in params and (not viewer.gm or id == params["assist"])]
    return Helping({id: viewer.preview_of(draft).supposing(assist=id) for id in mine}) if mine else None


class Bargains(Record, frozen=True):
    bargains: list[tuple[Word, object]]
    """Each has its words and its price."""


@view_model("parts/bargains.html")
def bargains(
    _play: AnyPlay, taken: str = "", draft: DraftView | None = None, amending: EntryView | None = None
) -> Bargains:
    """Lists each bargain on offer and the one that is taken. With none, one that was made aloud can be taken.

    A roll that is being amended still offers the bargain that it took, once its box is cleared.
    """
    prices = {each["text"]: each["price"] for each in draft["offers"]} if draft else {}
    params = draft["params"] if draft else amending["params"] if amending else {}
    prices |= dict.fromkeys((params.get("bargain", ""), taken), params.get("bargain_price"))
    found: list[tuple[Word, object]] = [(text, price) for text, price in prices.items() if text]
    return Bargains(found or [(msg("As said at the table"), None)])


def is_taken(draft: DraftView, offer: SuggestionView) -> bool:
    return bool(offer["text"] == draft["params"][offer["param"]])


def _fate(draft: DraftView, offer: SuggestionView) -> Word:
    if not offer["answered"]:
        return msg("Your bargain is on offer, and waits for an answer.")
    return msg("Your bargain is taken.") if is_taken(draft, offer) else msg("Your bargain is declined.")


class Offering(Record, frozen=True):
    text: str
    price: Price | None
    prices: list[tuple[Price, Word]]
    mark: str
    """What the price leaves on a sheet has this name."""
    marking: list[Price]
    """These prices leave such a thing."""
    fate: Word


@view_model("parts/offer.html")
def offering(play: AnyPlay, viewer: Viewer, draft: DraftView) -> Offering:
    made = next((each for each in draft["offers"] if each["seat"] == play.seat.id), None)
    clocks = viewer.sheet("clocks").items()
    running = [id for id, each in clocks if not (each["archived"] or each["aside"] or each["secret"])]
    prices = [
        Price(kind=kind.id, amount=amount, clock=clock)
        for kind in play.rules.each(PriceKind).values()
        for clock in (running if kind.on_clock else [None])
        for amount in _USUAL_AMOUNTS
    ]
    asked = Price(**made["price"]) if made and made["price"] else None
    own = replace(asked, name="") if asked else None
    if own and own not in prices and own.clock in (None, *running):
        prices.append(own)
    named = {kind.id for kind in play.rules.each(PriceKind).values() if kind.named}
    choices = [(each, price_words(play, each)) for each in prices]
    return Offering(
        made["text"] if made else "",
        own,
        choices,
        asked.name if asked else "",
        [each for each in prices if each.kind in named],
        _fate(draft, made) if made else "",
    )


class Prospect(Record, frozen=True):
    look: Look
    dice: int
    succeeds: Fraction | None
    fully: Fraction
    costs: list[Told]
    """The other answer does not have these."""


class Bargain(Record, frozen=True):
    offer: SuggestionView
    change: dict[str, object]
    accepted: Prospect
    declined: Prospect


def unanswered(play: AnyPlay, viewer: Viewer, draft: DraftView) -> SuggestionView | None:
    """Finds an offer that waits on this seat, which is that of whoever will roll."""
    if not draft["mine"] or not (draft["character"] in viewer.mine or draft["seat"] == play.seat.id):
        return None
    return next((each for each in draft["offers"] if not each["answered"] and each["seat"] != play.seat.id), None)


@view_model("parts/bargain.html")
def bargain(
    play: AnyPlay, viewer: Viewer, draft: DraftView, look: Look, with_bargain: dict[str, object] | None = None
) -> Bargain | None:
    """Compares taking a bargain with declining it. `with_bargain` has the other parameters that taking it changes."""
    if not (offer := unanswered(play, viewer, draft)):
        return None
    change = {**(with_bargain or {}), offer["param"]: offer["text"]}
    if (priced := f"{offer['param']}_price") in draft["params"]:
        change[priced] = offer["price"]
    taken = look.supposing(**change)
    return Bargain(offer, change, _prospect(taken, look), _prospect(look, taken))


class Plea(Record, frozen=True):
    heading: Word
    look: Look
    allow: str
    """Saying yes waives the objection with this code."""
    asked: dict[str, bool] | None = None
    """These characters are asked for help. Each has whether the move warns of something for them."""


@view_model("parts/plea.html")
def plea(play: AnyPlay, viewer: Viewer, draft: DraftView) -> Plea:
    look, player = viewer.preview_of(draft), viewer.seats.get(draft["seat"], Seat("")).name
    if not draft["asks"] or draft["seat"] == play.seat.id:
        code = look.objection.code if look.objection else "nothing"
        return Plea(msg("{name} asks you to allow this", name=player), look, code)
    warned = {each.character for each in look.warnings}
    asked = {id: id in warned for id in draft["asks"] if viewer.gm or id in viewer.mine}
    heading = msg("{player} asks for help from {names}", player=player, names=", ".join(map(viewer.called, asked)))
    return Plea(heading, look, "not_agreed", asked)


class Helped(Record, frozen=True):
    entry: EntryView


@view_model("parts/helped.html")
def helped(play: AnyPlay, viewer: Viewer) -> Helped | None:
    """Finds the latest roll, if a character of this seat's assisted it or rolled along."""
    if not viewer.mine:
        return None
    entry = next((each for each in islice(viewer.entries(), _RECENT) if each["stands"] and each["faces"]), None)
    if not entry or entry["seat"] == play.seat.id:
        return None
    helpers = [entry["params"].get("assist"), *(entry["params"].get("members") or ())]
    return Helped(entry) if any(each in viewer.mine for each in helpers) else None


def _prospect(look: Look, other: Look) -> Prospect:
    pool = look.breakdown("dice")
    dice = pool_size(pool) if pool else sum(look.hands.values())
    odds = look.odds("result.band")
    fully = odds.get("full", Fraction()) + odds.get("critical", Fraction())
    either = other.certain
    costs = [each for each in look.certain if each not in either]
    return Prospect(look, dice, 1 - odds.get("bad", Fraction()) if odds else None, fully, costs)
