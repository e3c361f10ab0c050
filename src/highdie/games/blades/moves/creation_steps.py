"""The eight steps of creation, in any order. With `random`, a step picks whatever it was not given."""

from collections import Counter

from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Count, Name
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, Wording, counted, msg
from highdie.games.blades.choices import (
    chosen,
    contacts_for,
    dots_to_assign,
    heritages,
    steps_done,
)
from highdie.games.blades.content import ActionId, Blank
from highdie.games.blades.moves.abilities import abilities_for, needs_choice, take_ability
from highdie.games.blades.moves.creation_lines import line
from highdie.games.blades.play import Play

STEPS_DONE = derived("characters.*.creation_steps")(steps_done)


@move(by=OWNER, interim=True)
def choose_playbook(play: Play, character: CharacterId, playbook: Name = "", random: bool = False) -> None:
    """Places the playbook's dots. Changing it clears the dots, and whatever was chosen from the old one's lists."""
    check_creating(play, character)
    playbook = chosen(play, play.listed("playbooks", playbook), play.content.playbooks, random)
    sheet, old = play.sheet(character), play.playbook(character)
    if playbook != sheet.playbook:
        play.write(character, playbook=playbook)
        kept = tuple(id for id in sheet.abilities if id not in old.abilities)
        play.write(
            character,
            actions=dict(play.playbook(character).actions),
            abilities=kept,
            ability_choices={id: action for id, action in sheet.ability_choices.items() if id in kept},
            friend="" if sheet.friend in old.contacts else sheet.friend,
            rival="" if sheet.rival in old.contacts else sheet.rival,
        )
    play.tell(msg("{name} chooses a playbook", name=play.who(character)), Term("playbooks", playbook))


@move(by=OWNER, interim=True)
def choose_heritage(
    play: Play, character: CharacterId, heritage: Name = "", detail: Name | None = None, random: bool = False
) -> None:
    """Says where the family comes from."""
    check_creating(play, character)
    heritage = chosen(play, heritage, heritages(play), random)
    play.write(
        character, heritage=heritage, heritage_detail=line(play, detail, play.sheet(character).heritage_detail, random)
    )
    play.tell(msg("{name} chooses a heritage", name=play.who(character)), heritage)


@move(by=OWNER, interim=True)
def choose_background(
    play: Play, character: CharacterId, background: Name = "", detail: Name | None = None, random: bool = False
) -> None:
    """Says what the scoundrel did before the crew."""
    check_creating(play, character)
    background = chosen(play, play.listed("backgrounds", background), play.content.backgrounds, random)
    play.write(
        character,
        background=background,
        background_detail=line(play, detail, play.sheet(character).background_detail, random),
    )
    play.tell(msg("{name} chooses a background", name=play.who(character)), Term("backgrounds", background))


@move(by=OWNER, interim=True)
def assign_dots(
    play: Play,
    character: CharacterId,
    dots: dict[ActionId, Count] = {},  # noqa: B006
    random: bool = False,
) -> None:
    """Adds `dots` to the playbook's own, in place of any assigned before. Fewer leave the step unfinished."""
    check_creating(play, character)
    ratings = Counter(play.playbook(character).actions) + Counter(dots)
    most, cap = dots_to_assign(play, character), play.numbers.starting_cap
    left = most - sum(dots.values())
    if left < 0:
        rule = counted("You have {n} dot to assign.", "You have {n} dots to assign.", most)
        play.forbid("too_many_dots", rule)
    if any(added and ratings[action] > cap for action, added in dots.items()):
        play.forbid("starting_cap", msg("No action may start above {cap}.", cap=cap))
    for _ in range(left if random else 0):
        ratings[chosen(play, "", (id for id in play.content.actions if ratings[id] < cap), random)] += 1
    play.write(character, actions=dict(ratings))
    play.tell(msg("{name} assigns action dots", name=play.who(character)))


@move(by=OWNER, interim=True)
def choose_ability(
    play: Play, character: CharacterId, ability: Name = "", choice: ActionId | None = None, random: bool = False
) -> None:
    """Takes the one starting ability, in place of any chosen before."""
    check_creating(play, character)
    ability = chosen(play, play.listed("abilities", ability), abilities_for(play, character).own, random)
    if random and needs_choice(play, ability):
        rated = [id for id, dots in play.sheet(character).actions.items() if dots]
        choice = chosen(play, choice or "", rated or play.content.actions, random)
    play.write(character, abilities=(), ability_choices={})
    take_ability(play, character, ability, choice)
    play.tell(msg("{name} chooses an ability", name=play.who(character)), Term("abilities", ability))


@move(by=OWNER, interim=True)
def choose_contacts(
    play: Play, character: CharacterId, friend: Name = "", rival: Name = "", random: bool = False
) -> None:
    """Names a close friend and a rival."""
    check_creating(play, character)
    known, rival = contacts_for(play, character), play.listed("contacts", rival)
    friend = chosen(play, play.listed("contacts", friend), (id for id in known if id != rival), random)
    rival = chosen(play, rival, (id for id in known if id != friend), random)
    if friend.casefold() == rival.casefold():
        play.forbid("friend_is_rival", msg("Your friend and your rival must be two different people."))
    play.write(character, friend=friend, rival=rival)
    play.tell(msg("{name} chooses a friend and a rival", name=play.who(character)))


@move(by=OWNER, interim=True)
def choose_vice(
    play: Play,
    character: CharacterId,
    vice: Name = "",
    detail: Name | None = None,
    purveyor: Name | None = None,
    random: bool = False,
) -> None:
    """Names the vice, and who supplies it."""
    check_creating(play, character)
    vice = chosen(play, play.listed("vices", vice), play.content.vices, random)
    sheet = play.sheet(character)
    purveyor = line(play, purveyor, sheet.purveyor, random, Blank.PURVEYOR)
    play.write(character, vice=vice, vice_detail=line(play, detail, sheet.vice_detail, random), purveyor=purveyor)
    play.tell(msg("{name} chooses a vice", name=play.who(character)), Term("vices", vice))


@move(by=OWNER, interim=True)
def choose_name(
    play: Play,
    character: CharacterId,
    name: Name | None = None,
    alias: Name | None = None,
    look: Name | None = None,
    random: bool = False,
) -> None:
    """Records the name, and any alias and look."""
    check_creating(play, character)
    sheet = play.sheet(character)
    name = line(play, name, sheet.name, random, Blank.NAME, Blank.FAMILY_NAME, between=" ")
    name = name or (_stranger(play) if random else "")
    alias = line(play, alias, sheet.alias, random, Blank.ALIAS)
    look = line(play, look, sheet.look, random, Blank.GENDER, Blank.FEATURE, Blank.CLOTHING)
    if not name:
        raise Refused("nothing_chosen", msg("A scoundrel needs a name."))
    play.write(character, name=name, alias=alias, look=look)
    play.tell(msg("A new scoundrel is named {name}", name=name))


def check_creating(play: Play, character: str) -> None:
    if not play.sheet(character).creating:
        rule = msg("{name} is already made. Edit the sheet, or spend an advance.", name=play.who(character))
        play.forbid("already_created", rule)


def _stranger(play: Play) -> str:
    return Wording(play.rules.texts).say(msg("A stranger"))
