"""The steps of making a crew, in any order. With `random`, a step picks whatever it was not given."""

from typing import Annotated

from msgspec import Meta

from highdie.engine.errors import Refused
from highdie.engine.moves import ANYONE, ONCE, move
from highdie.engine.runtime.performing import trim_tracks
from highdie.engine.schema import Name, replace
from highdie.engine.words import Term, Wording, msg
from highdie.games.blades.choices import chosen, suggested
from highdie.games.blades.content import Blank
from highdie.games.blades.moves.creation_lines import line
from highdie.games.blades.moves.crew.advancement import open_abilities, take_crew_ability
from highdie.games.blades.moves.crew.deals import coin_left, faction_for, strike
from highdie.games.blades.moves.crew.upgrades import (
    Purchase,
    boxes_earned,
    boxes_marked,
    buy,
    check_boxes,
    has_rigging,
    mark_upgrade,
    open_upgrades,
    recruit,
)
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.crew import CohortKind, Crew, CrewStep, Deal, Founding, Party

STARTING_GANG = "starting-gang"
RESPECT = 2
"""The most that a crew pays for its hunting grounds."""

FROM_THE_TYPE = (CrewStep.GROUNDS, CrewStep.ABILITY, CrewStep.UPGRADES, CrewStep.CONTACT)


class StartingUpgrades(Purchase, frozen=True, kw_only=True):
    helped: Name = ""
    repay: bool | None = None
    harmed: Name = ""
    mollify: bool | None = None
    random: bool = False


def founding(play: Play) -> Founding:
    """The first step taken begins it."""
    if play.crew.founded:
        raise Refused("already_created", msg("The crew is already made. Edit its sheet, or spend an advance."))
    begun = play.crew.founding or Founding()
    play.change("crew", founding=begun)
    return begun


def open_operations(play: Play) -> list[str]:
    return list(play.crew_type.operations or play.content.operations)


def open_contacts(play: Play) -> list[str]:
    """The crew type's, or else those that belong to no type."""
    reserved = {id for kind in play.content.crew_types.values() for id in kind.contacts}
    return list(play.crew_type.contacts) or [id for id in play.content.crew_contacts if id not in reserved]


@move(by=ANYONE, interim=True, occasion=ONCE)
def choose_crew_type(play: Play, crew_type: Name = "", random: bool = False) -> None:
    """Marks the type's upgrades and gang. Blank means no type. A change reopens the steps that it bears on."""
    done, crew_type = founding(play).done, play.listed("crew_types", crew_type)
    if random and play.content.crew_types:
        crew_type = chosen(play, crew_type, play.content.crew_types, random)
    if crew_type != play.crew.crew_type:
        play.change("crew", crew_type=crew_type, abilities=(), operations=(), favorite="", cohorts={})
        play.change("crew", contacts=play.crew_type.contacts)
        play.change("crew", "founding", done=tuple(each for each in done if each not in FROM_THE_TYPE), deals={})
        _back_to_the_start(play)
    _done(play, CrewStep.TYPE)
    play.tell(msg("The crew chooses its type"), Term("crew_types", crew_type) if crew_type else msg("None"))


@move(by=ANYONE, interim=True, occasion=ONCE)
def choose_reputation(play: Play, reputation: Name = "", lair: Name | None = None, random: bool = False) -> None:
    """Says how the underworld sees the crew, and where it lives."""
    _done(play, CrewStep.REPUTATION)
    reputation = chosen(play, play.listed("reputations", reputation), play.content.reputations, random)
    play.change("crew", reputation=reputation, lair=line(play, lair, play.crew.lair, random, Blank.LAIR))
    play.tell(msg("The crew chooses a reputation"), Term("reputations", reputation))


@move(by=ANYONE, interim=True, occasion=ONCE)
def choose_hunting_grounds(
    play: Play,
    operation: Name = "",
    grounds: Name | None = None,
    faction: Name = "",
    coin: Annotated[int, Meta(ge=0, le=RESPECT)] | None = None,
    random: bool = False,
) -> None:
    """The `faction` that holds them, by id or by a new name, takes 0, 1 or 2 `coin` for -1, 0 or +1 status."""
    _done(play, CrewStep.GROUNDS)
    operation = chosen(play, play.listed("operations", operation), open_operations(play), random)
    if operation in play.content.operations and operation not in open_operations(play):
        term = Term("operations", operation)
        play.forbid("not_their_operation", msg("{operation} is another crew type's trade.", operation=term))
    if coin is None:
        most = max(0, min(RESPECT, coin_left(play, without=[Party.GROUNDS])))
        coin = play.frame.dice.chance().randint(0, most) if random else 0
    strike(play, {Party.GROUNDS: Deal(faction=faction_for(play, faction, random), coin=coin, status=coin - 1)})
    grounds = line(play, grounds, play.crew.hunting_grounds, random, Blank.GROUNDS)
    play.change("crew", hunting_grounds=grounds, operations=(operation,))
    play.tell(msg("The crew chooses its hunting grounds"), Term("operations", operation))


@move(by=ANYONE, interim=True, occasion=ONCE)
def choose_crew_ability(play: Play, ability: Name = "", random: bool = False) -> None:
    """Takes the one starting ability, in place of any chosen before."""
    _done(play, CrewStep.ABILITY)
    ability = chosen(play, play.listed("crew_abilities", ability), open_abilities(play), random)
    play.change("crew", abilities=())
    take_crew_ability(play, ability)
    play.tell(msg("The crew chooses an ability"), Term("crew_abilities", ability))


@move(by=ANYONE, interim=True, occasion=ONCE)
def choose_upgrades(play: Play, picks: StartingUpgrades) -> None:
    """Marks the starting boxes, in place of any chosen before.

    One faction `helped`, for +1 status, or +2 if the crew pays 1 coin to `repay` it. One was `harmed`, for -2, or
    -1 if the crew pays 1 coin to `mollify` it.
    """
    _done(play, CrewStep.UPGRADES)
    before = play.crew
    _back_to_the_start(play)
    allowed = boxes_earned(play) - boxes_marked(play)
    spent = buy(play, picks)
    if picks.random:
        spent += _buy_at_random(play, allowed - spent)
    check_boxes(play, spent, allowed)
    _keep_details(play, before)
    spare = coin_left(play, without=[Party.HELPED, Party.HARMED])
    repay = _decided(play, picks.repay, picks.random and spare > bool(picks.mollify))
    mollify = _decided(play, picks.mollify, picks.random and spare > repay)
    helped = Deal(faction=faction_for(play, picks.helped, picks.random), coin=int(repay), status=1 + repay)
    other = faction_for(play, picks.harmed, picks.random, other=helped.faction)
    strike(play, {Party.HELPED: helped, Party.HARMED: Deal(faction=other, coin=int(mollify), status=mollify - 2)})
    play.tell(msg("The crew chooses its upgrades"))


@move(by=ANYONE, interim=True, occasion=ONCE)
def choose_favorite(
    play: Play,
    contact: Name = "",
    friend: Name = "",
    enemy: Name = "",
    intense: bool | None = None,
    random: bool = False,
) -> None:
    """The contact's `friend` and `enemy` are factions, at +1 and -1 status, or +2 and -2 if `intense`."""
    _done(play, CrewStep.CONTACT)
    contact = chosen(play, play.listed("crew_contacts", contact), open_contacts(play), random)
    status = 1 + _decided(play, intense, random)
    friend = faction_for(play, friend, random)
    enemy = faction_for(play, enemy, random, other=friend)
    strike(play, {Party.FRIEND: Deal(faction=friend, status=status), Party.ENEMY: Deal(faction=enemy, status=-status)})
    play.change("crew", favorite=contact, contacts=tuple(dict.fromkeys((*play.crew_type.contacts, contact))))
    play.tell(msg("The crew chooses a favorite contact"), Term("crew_contacts", contact))


@move(by=ANYONE, interim=True, occasion=ONCE)
def name_crew(play: Play, name: Name | None = None, random: bool = False) -> None:
    """Records the crew's name."""
    _done(play, CrewStep.NAME)
    name = line(play, name, play.crew.name, random, Blank.CREW_NAME)
    if random:
        name = name or Wording(play.rules.texts).say(msg("The Nameless"))
    if not name:
        raise Refused("nothing_chosen", msg("A crew needs a name."))
    play.change("crew", name=name)
    play.tell(msg("The crew is named {name}", name=name))


def _done(play: Play, step: CrewStep) -> None:
    done = founding(play).done
    play.change("crew", "founding", done=done if step in done else (*done, step))


def _decided(play: Play, given: bool | None, random: bool) -> bool:
    return given if given is not None else random and play.frame.dice.chance().choice([False, True])


def _back_to_the_start(play: Play) -> None:
    """Leaves only what the crew type gives. Its gang keeps its name and traits."""
    kind, gang = play.crew_type, play.crew.cohorts.get(STARTING_GANG)
    play.change("crew", upgrades=dict(kind.starting_upgrades), own_upgrades=(), rigging=(), cohorts={})
    if kind.starting_gang:
        recruit(play, CohortKind.GANG, kind.starting_gang, STARTING_GANG)
        if gang:
            play.change("crew", "cohorts", STARTING_GANG, name=gang.name, edges=gang.edges, flaws=gang.flaws)
    trim_tracks(play)


def _keep_details(play: Play, before: Crew) -> None:
    """What is bought again keeps what was said of it. An expert's trade is typed, so it may only have been reworded."""
    old = {id: each for id, each in before.cohorts.items() if id != STARTING_GANG}
    cohorts = {}
    for id, new in play.crew.cohorts.items():
        alike = [each for each in old if id != STARTING_GANG and old[each].kind is new.kind]
        same = [each for each in alike if old[each].types[:1] == new.types[:1]]
        if found := same or (alike if new.kind is CohortKind.EXPERT else []):
            cohorts[found[0]] = replace(old.pop(found[0]), types=new.types)
        else:
            cohorts[id] = new
    play.change("crew", cohorts=cohorts, rigging=before.rigging if has_rigging(play) else ())


def _buy_at_random(play: Play, boxes: int) -> int:
    """Upgrades, a gang or an expert. No box goes to an upgrade that the crew's own choice could not finish."""
    chance, numbers, before = play.frame.dice.chance(), play.numbers, boxes_marked(play)
    cohorts = {CohortKind.GANG: list(play.content.gang_types), CohortKind.EXPERT: [suggested(play, Blank.EXPERT)]}
    kinds = [kind for kind, types in cohorts.items() if any(types) and boxes >= numbers.cohort_boxes]
    if kind := chance.choice([None, *kinds]):
        recruit(play, kind, chance.choice(cohorts[kind]))
    while boxes_marked(play) - before < boxes:
        sizes = {id: play.content.upgrades[id].boxes for id in open_upgrades(play)}
        free = [id for id, size in sizes.items() if play.crew.upgrades.get(id, 0) < size <= numbers.chosen_boxes]
        mark_upgrade(play, chosen(play, "", free, random=True), 1)
    return boxes_marked(play) - before
