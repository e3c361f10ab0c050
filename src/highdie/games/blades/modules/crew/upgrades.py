"""The crew earns upgrade boxes and marks them."""

from collections.abc import Sequence

from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.moves import Params, step
from highdie.engine.schema import Count, Name
from highdie.engine.tracks import Track
from highdie.engine.words import Term, msg
from highdie.games.blades.modules.crew.content import CREW_KINDS, CREW_NUMBERS, GangTypeId, UpgradeGroup, UpgradeId
from highdie.games.blades.modules.crew.sheet import CREW, crew_type_of
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import CohortId


class Purchase(Params, frozen=True, kw_only=True):
    """Says what upgrade boxes are spent on."""

    upgrades: dict[UpgradeId, Count] = {}
    """This many boxes are marked on each upgrade."""
    own_upgrades: tuple[Name, ...] = ()
    gangs: tuple[GangTypeId, ...] = ()
    experts: tuple[Name, ...] = ()
    second_types: dict[CohortId, Name] = {}


def _boxes(play: Play, upgrade: str) -> int:
    """Gives an upgrade's boxes. One whose pack has gone keeps what it has."""
    known = CREW_KINDS(play).upgrades.get(upgrade)
    return known.boxes if known else CREW(play).upgrades.get(upgrade, 0)


BOXES = Track("crew.upgrades.*", msg("An upgrade"), _boxes)


@derived("crew.upgrades")
def every_upgrade(play: Play) -> dict[str, int]:
    return dict.fromkeys(CREW_KINDS(play).upgrades, 0) | CREW(play).upgrades


def open_upgrades(play: Play) -> list[str]:
    """Gives the general upgrades and the crew type's own, or all of them for a crew without a type."""
    own = crew_type_of(play).upgrades
    upgrades = CREW_KINDS(play).upgrades.items()
    return [id for id, each in upgrades if not own or id in own or each.group is not UpgradeGroup.SPECIAL]


@step
def boxes_marked(play: Play) -> int:
    """Gives the number of upgrade boxes that the crew has marked."""
    return sum(CREW(play).upgrades.values()) + len(CREW(play).own_upgrades)


@step
def boxes_given(play: Play) -> int:
    """Gives the boxes that come with the crew's type."""
    return sum(crew_type_of(play).starting_upgrades.values())


def boxes_earned(play: Play) -> int:
    """Gives the boxes that the crew may mark. What its type gives counts toward the starting ones."""
    numbers = CREW_NUMBERS(play)
    advanced = CREW(play).upgrade_advances * numbers.advance_boxes
    return max(boxes_given(play), numbers.starting_boxes) + numbers.chosen_boxes + advanced


BOXES_MARKED = derived("crew.boxes_marked")(boxes_marked)
BOXES_EARNED = derived("crew.boxes_earned")(boxes_earned)


@step
def sold_for_coin(play: Play) -> bool:
    """Says whether upgrades can be bought with coin, and so need not be earned by advances."""
    return False


SOLD_FOR_COIN = derived("crew.upgrades_for_sale")(sold_for_coin)


def buy(play: Play, purchase: Purchase) -> int:
    """Marks a purchase on the sheet. Gives the boxes that it took."""
    before = boxes_marked(play)
    mark_purchase(play, purchase)
    return boxes_marked(play) - before


@step
def mark_purchase(play: Play, purchase: Purchase) -> None:
    """Marks the upgrades that the crew has bought."""
    for upgrade, boxes in purchase.upgrades.items():
        if boxes:
            mark_upgrade(play, upgrade, boxes)
    CREW.at(play).set(own_upgrades=(*CREW(play).own_upgrades, *distinct_names(purchase.own_upgrades)))


def check_boxes(play: Play, spent: int, allowed: int) -> None:
    if spent != allowed:
        rule = msg("There are {allowed} upgrade boxes to mark, and that marks {spent}.", allowed=allowed, spent=spent)
        play.forbid("wrong_boxes", rule)


def mark_upgrade(play: Play, upgrade: str, boxes: int) -> None:
    term = Term("upgrades", upgrade)
    if upgrade not in open_upgrades(play):
        play.forbid("not_their_upgrade", msg("{upgrade} belongs to another crew type.", upgrade=term))
    if play.mark(BOXES, upgrade, by=boxes) < boxes:
        raise Refused("off_track", msg("{upgrade} has too few boxes left to mark.", upgrade=term))
    play.remark(msg("Upgrade: {upgrade}", upgrade=term))


def distinct_names(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.strip() for each in words if each.strip()))


def fill_at_random(play: Play, given: tuple[str, ...], kind: str, count: int) -> tuple[str, ...]:
    """Adds entries of a kind at random until there are so many."""
    rest = [id for id in play.rules.ids[kind] if id not in given]
    return (*given, *play.frame.dice.chance().sample(rest, min(len(rest), max(0, count - len(given)))))
