"""A scoundrel keeps their xp in one store, whose rules the crew's store shares."""

from collections.abc import Callable
from typing import Any

from highdie.engine.errors import Refused
from highdie.engine.handles import AddedFields, AddedNumbers
from highdie.engine.hooks import USUAL_ORDER, after, wraps
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Count, Length, Record, Sheet, Shown
from highdie.engine.state import CharacterId
from highdie.engine.tracks import Track
from highdie.engine.words import Message, counted, msg
from highdie.games.blades.content.entries import Segments
from highdie.games.blades.modules.advancement.xp import XP_SHEET, earn_xp, xp_boxes, xp_marked
from highdie.games.blades.moves.copying import copy_parts
from highdie.games.blades.play import Play


class StoreFields(Sheet, frozen=True, kw_only=True):
    xp_store: Shown[int] = 0


class ClockNumbers(Record, frozen=True, kw_only=True):
    xp_clocks: Length = 4
    xp_clock_segments: Segments = 6
    rating_clocks: Count = 1
    ability_clocks: Count = 2
    veteran_clocks: Count = 3
    attributes_bought: bool = True


STORE_SHEET = AddedFields("characters.*", StoreFields)
CLOCK_NUMBERS = AddedNumbers(ClockNumbers)
MOST_KEPT = 200


class XpStore(Track):
    """A store is as long as its clocks, or as what it holds, so that no xp is lost when the clocks shrink."""

    def length(self, play: Any, *keys: str) -> int:
        numbers = CLOCK_NUMBERS(play)
        return max(numbers.xp_clocks * numbers.xp_clock_segments, min(self.value(play, *keys), MOST_KEPT))


STORE = XpStore("characters.*.xp_store", msg("Xp"))


def clocks_words(clocks: int) -> Message:
    return counted("{n} clock", "{n} clocks", clocks)


def ability_price(play: Play, veteran: bool) -> int:
    return CLOCK_NUMBERS(play).veteran_clocks if veteran else CLOCK_NUMBERS(play).ability_clocks


def full_clocks(play: Play, store: Track, *keys: str) -> int:
    return store.value(play, *keys) // CLOCK_NUMBERS(play).xp_clock_segments


def store_xp(play: Play, store: Track, *keys: str, amount: int) -> None:
    """Marks xp in a store. What is past its last clock is lost."""
    if (lost := amount - play.mark(store, *keys, by=amount)) > 0:
        play.warn(msg("Every xp clock is full, and {lost} xp is lost", lost=lost), *keys)


def pay_clocks(play: Play, store: Track, *keys: str, clocks: int) -> None:
    if clocks > (held := full_clocks(play, store, *keys)):
        rule = counted(
            "That takes {n} full xp clock, of which there are {held}.",
            "That takes {n} full xp clocks, of which there are {held}.",
            clocks,
            held=held,
        )
        play.forbid("clocks_short", rule)
    play.mark(store, *keys, by=-clocks * CLOCK_NUMBERS(play).xp_clock_segments)


def nothing_to_gather() -> Refused:
    return Refused("nothing_to_gather", msg("No xp is left on a track, or the clocks have no room for it."))


@move(by=OWNER)
def gather_xp(play: Play, character: CharacterId) -> None:
    """Moves what was marked on the xp tracks into the clocks, as far as it fits."""
    marked = XP_SHEET(play, character).xp
    left = {track: xp - play.mark(STORE, character, by=xp) for track, xp in marked.items()}
    if left == marked:
        raise nothing_to_gather()
    XP_SHEET.at(play, character).set(xp=left)
    play.tell(msg("{name} moves their xp into clocks", name=play.who(character)))


@after(copy_parts, order=USUAL_ORDER + 1)
def _copy_into_the_store(play: Play, character: str) -> None:
    marked = XP_SHEET(play, character).xp
    for track in marked:
        xp_boxes(play, character, track)  # This refuses a track that does not exist.
    STORE_SHEET.at(play, character).set(xp_store=sum(marked.values()))
    XP_SHEET.at(play, character).set(xp={})


@wraps(earn_xp)
def _into_the_store(_inner: Callable[..., None], play: Play, character: str, track: str, amount: int) -> None:
    xp_boxes(play, character, track)  # This refuses a track that does not exist.
    store_xp(play, STORE, character, amount=amount)


@wraps(xp_marked)
def _in_the_store(_inner: Callable[..., int], play: Play, character: str, track: str) -> int:
    return STORE.value(play, character)
