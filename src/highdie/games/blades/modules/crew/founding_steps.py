"""The players make a crew in these steps, in any order. With `random`, a step picks whatever it was not given."""

from typing import Annotated

from msgspec import Meta

from highdie.engine.errors import Refused
from highdie.engine.moves import ANYONE, ONCE, move, step
from highdie.engine.schema import Name
from highdie.engine.words import Term, in_sense, msg
from highdie.games.blades.choices import chosen
from highdie.games.blades.content.scoundrel import Blank
from highdie.games.blades.modules.crew.abilities import open_abilities, take_crew_ability
from highdie.games.blades.modules.crew.content import CREW_KINDS
from highdie.games.blades.modules.crew.deals import STATUSES, coin_left, faction_for, paid_deal, record_deals
from highdie.games.blades.modules.crew.sheet import CREW, FOUNDING, CrewStep, Deal, Founding, Party, crew_type_of
from highdie.games.blades.modules.crew.starting_upgrades import StartingUpgrades, buy_afresh, reset_upgrades
from highdie.games.blades.moves.creation_lines import written_line
from highdie.games.blades.play import Play

RESPECT = len(STATUSES[Party.GROUNDS]) - 1
"""A crew pays at most this much coin for its hunting grounds."""
FROM_THE_TYPE = (CrewStep.GROUNDS, CrewStep.ABILITY, CrewStep.UPGRADES, CrewStep.CONTACT)


def founding(play: Play) -> Founding:
    """Gives how far the making of the crew has come, and begins it if need be."""
    if CREW(play).founded:
        raise Refused("already_created", msg("The crew is already made. Edit its sheet, or spend an advance."))
    begun = CREW(play).founding or Founding()
    CREW.at(play).set(founding=begun)
    return begun


def open_operations(play: Play) -> list[str]:
    return list(crew_type_of(play).operations or play.content.operations)


def open_contacts(play: Play) -> list[str]:
    """Gives the crew type's contacts, or else those that belong to no type."""
    reserved = {id for kind in CREW_KINDS(play).crew_types.values() for id in kind.contacts}
    return list(crew_type_of(play).contacts) or [id for id in CREW_KINDS(play).crew_contacts if id not in reserved]


@move(by=ANYONE, interim=True, occasion=ONCE)
def choose_crew_type(play: Play, crew_type: Name = "", random: bool = False) -> None:
    """Marks the type's upgrades and gang. Blank means no type. A change reopens the steps that it bears on."""
    done, crew_type = founding(play).done, play.listed("crew_types", crew_type)
    if random and CREW_KINDS(play).crew_types:
        crew_type = chosen(play, crew_type, CREW_KINDS(play).crew_types, random)
    if crew_type != CREW(play).crew_type:
        change_type(play, crew_type)
        FOUNDING.at(play).set(done=tuple(each for each in done if each not in FROM_THE_TYPE), deals={})
        reset_upgrades(play)
    _mark_done(play, CrewStep.TYPE)
    play.tell(
        msg("The crew chooses its type"),
        Term("crew_types", crew_type) if crew_type else in_sense("no crew type", "None"),
    )


@move(by=ANYONE, interim=True, occasion=ONCE)
def choose_reputation(play: Play, reputation: Name = "", lair: Name | None = None, random: bool = False) -> None:
    """Says how the underworld sees the crew, and where it lives."""
    _mark_done(play, CrewStep.REPUTATION)
    reputation = chosen(play, play.listed("reputations", reputation), CREW_KINDS(play).reputations, random)
    CREW.at(play).set(reputation=reputation, lair=written_line(play, lair, CREW(play).lair, random, Blank.LAIR))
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
    """Chooses the hunting grounds and the operation that the crew favors there.

    The `faction` that holds them, by id or by a new name, takes 0, 1 or 2 `coin` for -1, 0 or +1 status.
    """
    _mark_done(play, CrewStep.GROUNDS)
    operation = chosen(play, play.listed("operations", operation), open_operations(play), random)
    if operation in play.content.operations and operation not in open_operations(play):
        term = Term("operations", operation)
        play.forbid("not_their_operation", msg("{operation} is another crew type's trade.", operation=term))
    if coin is None:
        most = max(0, min(RESPECT, coin_left(play, without=[Party.GROUNDS])))
        coin = play.frame.dice.chance().randint(0, most) if random else 0
    record_deals(play, {Party.GROUNDS: paid_deal(Party.GROUNDS, faction_for(play, faction, random), coin)})
    grounds = written_line(play, grounds, CREW(play).hunting_grounds, random, Blank.GROUNDS)
    CREW.at(play).set(hunting_grounds=grounds, operations=(operation,))
    play.tell(msg("The crew chooses its hunting grounds"), Term("operations", operation))


@move(by=ANYONE, interim=True, occasion=ONCE)
def choose_crew_ability(play: Play, ability: Name = "", random: bool = False) -> None:
    """Takes the one starting ability, in place of any chosen before."""
    _mark_done(play, CrewStep.ABILITY)
    ability = chosen(play, play.listed("crew_abilities", ability), open_abilities(play), random)
    CREW.at(play).set(abilities=())
    take_crew_ability(play, ability)
    play.tell(msg("The crew chooses an ability"), Term("crew_abilities", ability))


@move(by=ANYONE, interim=True, occasion=ONCE)
def choose_upgrades(play: Play, picks: StartingUpgrades) -> None:
    """Marks the starting boxes, in place of any chosen before.

    One faction `helped`, for +1 status, or +2 if the crew pays 1 coin to `repay` it. One was `harmed`, for -2, or
    -1 if the crew pays 1 coin to `mollify` it.
    """
    _mark_done(play, CrewStep.UPGRADES)
    buy_afresh(play, picks)
    spare = coin_left(play, without=[Party.HELPED, Party.HARMED])
    repay = _given_or_random(play, picks.repay, picks.random and spare > bool(picks.mollify))
    mollify = _given_or_random(play, picks.mollify, picks.random and spare > repay)
    helped = paid_deal(Party.HELPED, faction_for(play, picks.helped, picks.random), int(repay))
    other = faction_for(play, picks.harmed, picks.random, other=helped.faction)
    record_deals(play, {Party.HELPED: helped, Party.HARMED: paid_deal(Party.HARMED, other, int(mollify))})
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
    """Chooses the favorite contact. Their `friend` and `enemy` are factions, at +1 and -1 status.

    If the bond is `intense`, the statuses are +2 and -2.
    """
    _mark_done(play, CrewStep.CONTACT)
    contact = chosen(play, play.listed("crew_contacts", contact), open_contacts(play), random)
    care = _given_or_random(play, intense, random)
    friend = faction_for(play, friend, random)
    enemy = faction_for(play, enemy, random, other=friend)
    named = {Party.FRIEND: friend, Party.ENEMY: enemy}
    record_deals(play, {party: Deal(faction=each, status=STATUSES[party][care]) for party, each in named.items()})
    CREW.at(play).set(favorite=contact, contacts=tuple(dict.fromkeys((*crew_type_of(play).contacts, contact))))
    play.tell(msg("The crew chooses a favorite contact"), Term("crew_contacts", contact))


@move(by=ANYONE, interim=True, occasion=ONCE)
def name_crew(play: Play, name: Name | None = None, random: bool = False) -> None:
    """Records the crew's name."""
    _mark_done(play, CrewStep.NAME)
    name = written_line(play, name, CREW(play).name, random, Blank.CREW_NAME)
    if random:
        name = name or play.rules.english.say(msg("The Nameless"))
    if not name:
        raise Refused("nothing_chosen", msg("A crew needs a name."))
    CREW.at(play).set(name=name)
    play.tell(msg("The crew is named {name}", name=name))


def _mark_done(play: Play, step: CrewStep) -> None:
    done = founding(play).done
    FOUNDING.at(play).set(done=done if step in done else (*done, step))


def _given_or_random(play: Play, given: bool | None, random: bool) -> bool:
    return given if given is not None else random and play.frame.dice.chance().choice([False, True])


@step
def change_type(play: Play, crew_type: str) -> None:
    """Writes the type, and clears what was chosen from the old one's lists."""
    CREW.at(play).set(crew_type=crew_type, abilities=(), operations=(), favorite="")
    CREW.at(play).set(contacts=crew_type_of(play).contacts)
