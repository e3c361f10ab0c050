"""Upgrade boxes, what they buy, and the picks that some purchases leave open."""

from collections.abc import Sequence

from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.moves import ANYONE, Params, move
from highdie.engine.schema import Count, Name
from highdie.engine.tracks import Track
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import crew_sheet_bonuses
from highdie.games.blades.content import To
from highdie.games.blades.content.crew import GangTypeId, UpgradeGroup, UpgradeId
from highdie.games.blades.content.scoundrel import ItemKindId
from highdie.games.blades.moves.crew.cohorts import cohort_name
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.crew import Cohort, CohortId, CohortKind


class Purchase(Params, frozen=True, kw_only=True):
    """What upgrade boxes are spent on."""

    upgrades: dict[UpgradeId, Count] = {}
    """The boxes to mark on each."""
    own_upgrades: tuple[Name, ...] = ()
    gangs: tuple[GangTypeId, ...] = ()
    experts: tuple[Name, ...] = ()
    second_types: dict[CohortId, Name] = {}


def _boxes(play: Play, upgrade: str) -> int:
    """One whose pack has gone keeps what it has."""
    known = play.content.upgrades.get(upgrade)
    return known.boxes if known else play.crew.upgrades.get(upgrade, 0)


BOXES = Track("crew.upgrades.*", msg("An upgrade"), _boxes)


@derived("crew.upgrades")
def every_upgrade(play: Play) -> dict[str, int]:
    return dict.fromkeys(play.content.upgrades, 0) | play.crew.upgrades


def open_upgrades(play: Play) -> list[str]:
    """The general ones and the crew type's own. Without a type, all of them."""
    own = play.crew_type.upgrades
    upgrades = play.content.upgrades.items()
    return [id for id, each in upgrades if not own or id in own or each.group is not UpgradeGroup.SPECIAL]


def boxes_marked(play: Play) -> int:
    crew, numbers = play.crew, play.numbers
    extra_types = sum(len(cohort.types[1:]) for cohort in crew.cohorts.values())
    cohorts = len(crew.cohorts) * numbers.cohort_boxes + extra_types * numbers.cohort_type_boxes
    return sum(crew.upgrades.values()) + len(crew.own_upgrades) + cohorts


def boxes_given(play: Play) -> int:
    """The crew type's starting upgrades and gang."""
    kind = play.crew_type
    return sum(kind.starting_upgrades.values()) + (play.numbers.cohort_boxes if kind.starting_gang else 0)


def boxes_earned(play: Play) -> int:
    """What a crew type gives stands in for the starting boxes."""
    numbers = play.numbers
    advanced = play.crew.upgrade_advances * numbers.advance_boxes
    return (boxes_given(play) or numbers.starting_boxes) + numbers.chosen_boxes + advanced


BOXES_MARKED = derived("crew.boxes_marked")(boxes_marked)
BOXES_EARNED = derived("crew.boxes_earned")(boxes_earned)


def buy(play: Play, purchase: Purchase) -> int:
    """Marks a purchase on the sheet. Gives the boxes that it took."""
    before = boxes_marked(play)
    for upgrade, boxes in purchase.upgrades.items():
        if boxes:
            mark_upgrade(play, upgrade, boxes)
    play.change("crew", own_upgrades=(*play.crew.own_upgrades, *written(purchase.own_upgrades)))
    for cohort, type in purchase.second_types.items():
        if type.strip() and cohort in play.crew.cohorts:
            _add_type(play, cohort, play.listed("gang_types", type))
    for gang in purchase.gangs:
        recruit(play, CohortKind.GANG, gang)
    for expert in written(purchase.experts):
        recruit(play, CohortKind.EXPERT, expert)
    return boxes_marked(play) - before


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


def recruit(play: Play, kind: CohortKind, type: str, id: str = "") -> None:
    id = id or play.fresh_id("g", play.crew.cohorts)
    play.put("crew", "cohorts", id, value=Cohort(kind=kind, types=(type,)))
    play.remark(msg("New cohort: {name}", name=cohort_name(play, id)))


def written(words: Sequence[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(each.strip() for each in words if each.strip()))


@move(by=ANYONE)
def describe_cohort(
    play: Play,
    cohort: CohortId,
    name: Name | None = None,
    edges: tuple[Name, ...] = (),
    flaws: tuple[Name, ...] = (),
    random: bool = False,
) -> None:
    """Picks a cohort's edges, two at most, with a flaw for each, from the lists or written in."""
    edges = written([play.listed("edges", each) for each in edges])
    flaws = written([play.listed("flaws", each) for each in flaws])
    most = play.numbers.cohort_traits
    if random:
        count = max(len(edges), len(flaws)) or play.frame.dice.chance().randint(1, most)
        edges, flaws = _topped_up(play, edges, "edges", count), _topped_up(play, flaws, "flaws", count)
    if not 0 < len(edges) == len(flaws) <= most:
        play.forbid("cohort_traits", msg("A cohort has from 1 to {most} edges, and as many flaws.", most=most))
    name = play.crew.cohorts[cohort].name if name is None else name.strip()
    play.change("crew", "cohorts", cohort, name=name, edges=edges, flaws=flaws)
    play.tell(msg("The crew describes {name}", name=cohort_name(play, cohort)))


def has_rigging(play: Play) -> bool:
    return bool(crew_sheet_bonuses(play).applying(To.FREE_LOAD))


@derived("crew.rigging_due")
def _rigging_due(play: Play) -> bool:
    return has_rigging(play) and not play.crew.rigging


@move(by=ANYONE)
def choose_rigging(play: Play, kinds: tuple[ItemKindId, ...] = (), random: bool = False) -> None:
    """Names the kinds of item that the crew's rigging carries."""
    count = play.numbers.rigging_kinds
    kinds = _topped_up(play, written(kinds), "item_kinds", count) if random else written(kinds)
    if not has_rigging(play):
        play.forbid("no_rigging", msg("The crew has no rigging."))
    if len(kinds) != count:
        play.forbid("rigging_kinds", msg("Rigging is made for {count} kinds of item.", count=count))
    play.change("crew", rigging=kinds)
    play.tell(msg("The crew is rigged for: {kinds}", kinds=tuple(Term("item_kinds", each) for each in kinds)))


def _add_type(play: Play, cohort: str, type: str) -> None:
    types, name, term = play.crew.cohorts[cohort].types, cohort_name(play, cohort), Term("gang_types", type)
    if type.casefold() in map(str.casefold, types):
        raise Refused("type_held", msg("That is already a type of {name}.", name=name))
    if len(types) >= (most := play.numbers.cohort_types):
        play.forbid("too_many_types", msg("A cohort has at most {most} types.", most=most))
    play.change("crew", "cohorts", cohort, types=(*types, type))
    play.remark(msg("A new type for {name}: {type}", name=name, type=term))


def _topped_up(play: Play, given: tuple[str, ...], kind: str, count: int) -> tuple[str, ...]:
    rest = [id for id in play.rules.ids[kind] if id not in given]
    return (*given, *play.frame.dice.chance().sample(rest, min(len(rest), max(0, count - len(given)))))
