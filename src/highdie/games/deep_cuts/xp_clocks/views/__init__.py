"""Builds the view models of a scoundrel's xp clocks."""

from collections.abc import Iterator
from math import ceil

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import Viewer
from highdie.engine.what_now import Option
from highdie.engine.words import Term, Word, counted, msg
from highdie.games.blades.modules.advancement.xp import PLAYBOOK_TRACK, XP_SHEET, cap_on
from highdie.games.blades.moves.ratings import action_rating, attribute_rating
from highdie.games.blades.play import Play
from highdie.games.blades.views.options import MEANS, options
from highdie.games.deep_cuts.xp_clocks.spending import rating_price
from highdie.games.deep_cuts.xp_clocks.store import CLOCK_NUMBERS, STORE, ability_price, clocks_words, full_clocks


class Store(Record, frozen=True):
    xp: int
    most: int
    clocks: list[dict[str, int]]
    words: Word


def store_of(play: Play, xp: int) -> Store:
    count, size = CLOCK_NUMBERS(play).xp_clocks, CLOCK_NUMBERS(play).xp_clock_segments
    clocks = [{"size": size, "filled": max(0, min(size, xp - n * size))} for n in range(max(count, ceil(xp / size)))]
    words = counted("{xp} xp, {n} full clock", "{xp} xp, {n} full clocks", xp // size, xp=xp)
    return Store(xp, count * size, clocks, words)


class Growth(Record, frozen=True):
    store: Store | None
    """The xp store stands beside the abilities. An attribute has only its rating."""
    rating: int
    on_tracks: int = 0


def growth(play: Play, id: CharacterId | None = None, track: str = PLAYBOOK_TRACK) -> Growth:
    if track in play.content.attributes:
        return Growth(None, attribute_rating(play, id, track) if id else 0)
    return Growth(
        store_of(play, STORE.value(play, id) if id else 0), 0, sum(XP_SHEET(play, id).xp.values()) if id else 0
    )


ON_THE_SHEET = view_model("advancement/track.html")(growth)
ON_PAPER = view_model("advancement/paper_track.html")(growth)


class Ware(Record, frozen=True):
    name: Word
    hint: Word
    params: dict[str, str]
    affordable: bool


def ability_ware(play: Play, full: int) -> Ware:
    own, veteran = ability_price(play, False), ability_price(play, True)
    hint = msg("{price}, or {veteran} as a veteran", price=clocks_words(own), veteran=veteran)
    return Ware(msg("A new ability"), hint, {"ability": ""}, min(own, veteran) <= full)


class Shop(Record, frozen=True):
    store: Store
    on_tracks: int
    wares: list[Ware]
    ratings: dict[str, int]
    """These are the attributes' ratings, which can be corrected by hand."""


@view_model("dialogs/xp.html")
def shop(play: Play, id: CharacterId, track: str) -> Shop:
    full, bought = full_clocks(play, STORE, id), CLOCK_NUMBERS(play).attributes_bought
    ratings = {each: attribute_rating(play, id, each) for each in play.content.attributes if bought}

    def point(kind: str, param: str, which: str, rating: int) -> Ware:
        price = rating_price(play, rating + 1)
        hint = msg("to {rating}, for {price}", rating=rating + 1, price=clocks_words(price))
        return Ware(Term(kind, which), hint, {param: which}, price <= full)

    dots = {each: action_rating(play, id, each) for each in play.content.actions}
    wares = [
        ability_ware(play, full),
        *(point("attributes", "attribute", each, n) for each, n in ratings.items() if n < play.numbers.action_dots),
        *(point("actions", "action", each, n) for each, n in dots.items() if n < cap_on(play, id, each)),
    ]
    return Shop(store_of(play, STORE.value(play, id)), sum(XP_SHEET(play, id).xp.values()), wares, ratings)


class OneStore(Record, frozen=True):
    tracks: tuple[()] = ()


@view_model("forms/review_xp.html")
def review_form(_play: Play) -> OneStore:
    return OneStore()


@options("xp_clocks")
def spending_options(play: Play, _viewer: Viewer, id: str) -> Iterator[Option]:
    if full_clocks(play, STORE, id):
        words = store_of(play, STORE.value(play, id)).words
        yield Option(MEANS, msg("Spend xp"), "xp", {}, words, dialog="xp", args={"id": id, "track": PLAYBOOK_TRACK})
