"""The crew gives its members' items their quality, and its rigging carries some of them for no load."""

from collections import Counter
from collections.abc import Callable, Mapping
from functools import partial
from operator import attrgetter

from highdie.engine.effect import Factor
from highdie.engine.game import derived
from highdie.engine.handles import AddedFields, AddedNumbers
from highdie.engine.hooks import Condition, before, wraps
from highdie.engine.modifiers import Line, matches
from highdie.engine.moves import ANYONE, move
from highdie.engine.schema import Length, Record, Sheet, Shown
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import bonus_to, bonuses_for, crew_sheet_bonuses
from highdie.games.blades.modules.crew.founding import CrewDetail
from highdie.games.blades.modules.crew.standing import own_tier
from highdie.games.blades.modules.crew.starting_upgrades import StartingUpgrades, buy_afresh, reset_upgrades
from highdie.games.blades.modules.crew.upgrades import distinct_names, fill_at_random
from highdie.games.blades.modules.load.items import LOAD_SHEET, Item, ItemKindId, item_of
from highdie.games.blades.modules.load.load import free_load, items_for
from highdie.games.blades.moves.roller import Roller, own_effect
from highdie.games.blades.play import Play
from highdie.games.blades.targets import ON_THE_SHEET, Target


class RiggingFields(Sheet, frozen=True, kw_only=True):
    rigging: Shown[tuple[ItemKindId, ...]] = ()


RIGGING = AddedFields("crew", RiggingFields)


class RiggingNumbers(Record, frozen=True, kw_only=True):
    rigging_kinds: Length


RIGGING_NUMBERS = AddedNumbers(RiggingNumbers)
ITEM_KIND_CONDITION = Condition("item_kind", ItemKindId, msg("Kinds of item"))
TO_FREE_LOAD = Target(
    "free_load",
    msg("Free load for rigged items"),
    msg("Carries so much load of the rigged kinds of item for nothing."),
    ON_THE_SHEET,
    amount=2,
    reads=("item_kind",),
)
TO_FREE_ITEMS = Target(
    "free_items",
    msg("Items that weigh nothing"),
    msg("Carries so many of the heaviest items for nothing."),
    ON_THE_SHEET,
    amount=1,
)
TO_ITEM_QUALITY = Target(
    "item_quality",
    msg("Better quality for members' items"),
    msg("Adds to the quality of the members' items."),
    ON_THE_SHEET,
    amount=1,
    reads=("item_kind",),
    gives=msg("{n} quality"),
)


@derived("characters.*.item_quality")
def item_quality(play: Play, character: str) -> dict[str, int]:
    """Gives each item's quality: the crew's tier, plus one if it is fine and one for the upgrade of its kind."""
    tier = own_tier(play, character)
    items = items_for(play, character) | {id: item_of(play, character, id) for id in LOAD_SHEET(play, character).items}
    kinds = {item.kind for item in items.values()}
    better = {kind: crew_sheet_bonuses(play, {"item_kind": kind}).total(TO_ITEM_QUALITY.id) for kind in kinds}
    return {id: tier + item.fine + better[item.kind] for id, item in items.items()}


def has_rigging(play: Play) -> bool:
    return bool(crew_sheet_bonuses(play).applying(TO_FREE_LOAD.id))


@derived("crew.rigging_due")
def _rigging_due(play: Play) -> bool:
    return has_rigging(play) and not RIGGING(play).rigging


@move(by=ANYONE)
def choose_rigging(play: Play, kinds: tuple[ItemKindId, ...] = (), random: bool = False) -> None:
    """Names the kinds of item that the crew's rigging carries."""
    count = RIGGING_NUMBERS(play).rigging_kinds
    kinds = fill_at_random(play, distinct_names(kinds), "item_kinds", count) if random else distinct_names(kinds)
    if not has_rigging(play):
        play.forbid("no_rigging", msg("The crew has no rigging."))
    if len(kinds) != count:
        play.forbid("rigging_kinds", msg("Rigging is made for {count} kinds of item.", count=count))
    RIGGING.at(play).set(rigging=kinds)
    play.tell(msg("The crew is rigged for: {kinds}", kinds=tuple(Term("item_kinds", each) for each in kinds)))


RIGGING_DETAIL = CrewDetail(
    "rigging", has_rigging, lambda play: not RIGGING(play).rigging, partial(choose_rigging, random=True), 20
)


def rigged_as(item: Item) -> str:
    """Gives the kind by which free load knows an item. Armor counts as of the kind `armor`."""
    return item.kind or ("armor" if item.armor else "")


@wraps(free_load)
def _rigged(inner: Callable[..., int], play: Play, character: str) -> int:
    """Adds the load that rigging carries. A modifier that names no kinds of item covers those that the crew chose."""
    items = sorted((item_of(play, character, id) for id in LOAD_SHEET(play, character).items), key=attrgetter("load"))
    left: Counter[str] = Counter()
    for item in items[: max(0, len(items) - bonus_to(play, character, TO_FREE_ITEMS))]:
        left[rigged_as(item)] += item.load
    for _, modifier in bonuses_for(play, character, {"item_kind": tuple(left)}).applying(TO_FREE_LOAD.id):
        spare, kinds = modifier.amount, modifier.when.get("item_kind", RIGGING(play).rigging)
        for kind in left:
            freed = min(spare, left[kind]) if matches(kind, kinds) else 0
            spare, left[kind] = spare - freed, left[kind] - freed
    return inner(play, character) + sum(item.load for item in items) - left.total()


@wraps(own_effect)
def _better_items(
    inner: Callable[..., list[Line]], play: Play, roller: Roller, factors: Mapping[Factor, int]
) -> list[Line]:
    return inner(play, roller, factors) + roller.bonuses.lines(TO_ITEM_QUALITY.id)[:1]


@before(reset_upgrades)
def _unrig(play: Play) -> None:
    RIGGING.at(play).set(rigging=())


@wraps(buy_afresh)
def _keep_rigging(inner: Callable[..., None], play: Play, picks: StartingUpgrades) -> None:
    kinds = RIGGING(play).rigging
    inner(play, picks)
    RIGGING.at(play).set(rigging=kinds if has_rigging(play) else ())
