"""A new crew marks its starting upgrades."""

from collections import Counter

from highdie.engine.moves import step
from highdie.engine.runtime.performing import trim_tracks
from highdie.engine.schema import Name, Record
from highdie.games.blades.choices import chosen
from highdie.games.blades.modules.crew.content import CREW_KINDS, CREW_NUMBERS
from highdie.games.blades.modules.crew.sheet import CREW, crew_type_of
from highdie.games.blades.modules.crew.upgrades import (
    Purchase,
    boxes_earned,
    boxes_given,
    boxes_marked,
    buy,
    check_boxes,
    mark_upgrade,
    open_upgrades,
)
from highdie.games.blades.play import Play


class StartingUpgrades(Purchase, frozen=True, kw_only=True):
    helped: Name = ""
    repay: bool | None = None
    harmed: Name = ""
    mollify: bool | None = None
    random: bool = False


class StartingPurchase(Record, frozen=True, kw_only=True):
    """Holds what a new crew has chosen beyond what its type gives."""

    purchase: Purchase
    spent: int
    boxes: int
    gang: str


@step
def starting_purchase(play: Play) -> StartingPurchase:
    """Gives what a new crew has chosen so far, as its form would send it."""
    chosen = Counter(CREW(play).upgrades) - Counter(crew_type_of(play).starting_upgrades)
    purchase, free = Purchase(upgrades=dict(chosen), own_upgrades=CREW(play).own_upgrades), boxes_given(play)
    return StartingPurchase(
        purchase=purchase, spent=boxes_marked(play) - free, boxes=boxes_earned(play) - free, gang=""
    )


@step
def reset_upgrades(play: Play) -> None:
    """Clears every upgrade but those that the crew's type gives."""
    CREW.at(play).set(upgrades=dict(crew_type_of(play).starting_upgrades), own_upgrades=())
    trim_tracks(play)


@step
def buy_afresh(play: Play, picks: StartingUpgrades) -> None:
    """Marks the starting boxes in place of any that were chosen before."""
    reset_upgrades(play)
    before, earned = boxes_marked(play), boxes_earned(play)
    buy(play, picks)
    if picks.random:
        buy_at_random(play, earned)
    check_boxes(play, boxes_marked(play) - before, earned - before)


@step
def buy_at_random(play: Play, boxes: int) -> None:
    """Buys upgrades at random until so many boxes are marked. It skips those too big for a new crew to finish."""
    while boxes_marked(play) < boxes:
        sizes = {id: CREW_KINDS(play).upgrades[id].boxes for id in open_upgrades(play)}
        free = [
            id for id, size in sizes.items() if CREW(play).upgrades.get(id, 0) < size <= CREW_NUMBERS(play).chosen_boxes
        ]
        mark_upgrade(play, chosen(play, "", free, random=True), 1)
