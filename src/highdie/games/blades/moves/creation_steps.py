"""The steps of creation, in any order. With `random`, a step picks whatever it was not given."""

from collections import Counter
from functools import partial

from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Count, Name
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, counted, msg
from highdie.games.blades.choices import CreationRule, chosen, contacts_for, dots_to_assign, heritages, steps_done
from highdie.games.blades.content.scoundrel import ActionId, Blank
from highdie.games.blades.moves.abilities import abilities_for, needs_choice, take_ability
from highdie.games.blades.moves.creation_lines import written_line
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import SCOUNDREL

STEPS_DONE = derived("characters.*.creation_steps")(steps_done)


@move(by=OWNER, interim=True)
def choose_playbook(play: Play, character: CharacterId, playbook: Name = "", random: bool = False) -> None:
    """Places the playbook's dots. Changing it clears the dots, and whatever was chosen from the old one's lists."""
    check_creating(play, character)
    dealt = (id for id, each in play.content.playbooks.items() if each.random)
    playbook = chosen(play, play.listed("playbooks", playbook), dealt, random)
    sheet, old = play.sheet(character), play.playbook(character)
    if playbook != sheet.playbook:
        SCOUNDREL.at(play, character).set(playbook=playbook)
        kept = tuple(id for id in sheet.abilities if id not in old.abilities)
        SCOUNDREL.at(play, character).set(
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
    SCOUNDREL.at(play, character).set(
        heritage=heritage, heritage_detail=written_line(play, detail, play.sheet(character).heritage_detail, random)
    )
    play.tell(msg("{name} chooses a heritage", name=play.who(character)), heritage)


@move(by=OWNER, interim=True)
def choose_background(
    play: Play, character: CharacterId, background: Name = "", detail: Name | None = None, random: bool = False
) -> None:
    """Says what the scoundrel did before the crew."""
    check_creating(play, character)
    background = chosen(play, play.listed("backgrounds", background), play.content.backgrounds, random)
    SCOUNDREL.at(play, character).set(
        background=background,
        background_detail=written_line(play, detail, play.sheet(character).background_detail, random),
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
    SCOUNDREL.at(play, character).set(actions=dict(ratings))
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
    SCOUNDREL.at(play, character).set(abilities=(), ability_choices={})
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
    SCOUNDREL.at(play, character).set(friend=friend, rival=rival)
    play.tell(msg("{name} chooses a friend and a rival", name=play.who(character)))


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
    name = written_line(play, name, sheet.name, random, Blank.NAME, Blank.FAMILY_NAME, between=" ")
    name = name or (_stranger(play) if random else "")
    alias = written_line(play, alias, sheet.alias, random, Blank.ALIAS)
    look = written_line(play, look, sheet.look, random, Blank.GENDER, Blank.FEATURE, Blank.CLOTHING)
    if not name:
        raise Refused("nothing_chosen", msg("A scoundrel needs a name."))
    SCOUNDREL.at(play, character).set(name=name, alias=alias, look=look)
    play.tell(msg("A new scoundrel is named {name}", name=name))


def check_creating(play: Play, character: str) -> None:
    if not play.sheet(character).creating:
        rule = msg("{name} is already made. Edit the sheet, or spend an advance.", name=play.who(character))
        play.forbid("already_created", rule)


def _stranger(play: Play) -> str:
    return play.rules.english.say(msg("A stranger"))


def _pick_dots(play: Play, character: str) -> None:
    own, ratings = play.playbook(character).actions, play.sheet(character).actions
    assign_dots(play, character, {id: max(0, dots - own.get(id, 0)) for id, dots in ratings.items()}, random=True)


PLAYBOOK_STEP = CreationRule(
    "playbook",
    10,
    done=lambda play, id: play.sheet(id).playbook,
    pick=partial(choose_playbook, random=True),
    may_be_blank=lambda play: not play.content.playbooks,
    move=choose_playbook.name,
)
HERITAGE_STEP = CreationRule(
    "heritage",
    20,
    done=lambda play, id: play.sheet(id).heritage,
    pick=partial(choose_heritage, random=True),
    may_be_blank=lambda play: not heritages(play),
    move=choose_heritage.name,
)
BACKGROUND_STEP = CreationRule(
    "background",
    30,
    done=lambda play, id: play.sheet(id).background,
    pick=partial(choose_background, random=True),
    may_be_blank=lambda play: not play.content.backgrounds,
    move=choose_background.name,
)
DOTS_STEP = CreationRule(
    "dots", 40, lambda play, id: sum(play.sheet(id).actions.values()) >= play.numbers.starting_dots, _pick_dots
)
ABILITY_STEP = CreationRule(
    "ability",
    50,
    lambda play, id: play.sheet(id).abilities,
    partial(choose_ability, random=True),
    move=choose_ability.name,
)
CONTACTS_STEP = CreationRule(
    "contacts",
    60,
    done=lambda play, id: play.sheet(id).friend and play.sheet(id).rival,
    pick=lambda play, id: choose_contacts(play, id, play.sheet(id).friend, play.sheet(id).rival, random=True),
    move=choose_contacts.name,
)
NAME_STEP = CreationRule(
    "name",
    90,
    done=lambda play, id: play.sheet(id).name,
    pick=lambda play, id: choose_name(play, id, None, play.sheet(id).alias, play.sheet(id).look, random=True),
)
