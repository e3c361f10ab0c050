"""Bringing a scoundrel to the table: step by step, at random, ready-made or written in."""

from functools import partial
from typing import Any

from highdie.engine.common.clocks import Added
from highdie.engine.common.corrections import discard_character
from highdie.engine.moves import ANYONE, OWNER, Occasion, move, step
from highdie.engine.schema import Id, Name, Number
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, msg
from highdie.games.blades.choices import CreationRule, steps_left
from highdie.games.blades.content.scoundrel import ActionId, PlaybookId, ReadyMadeId
from highdie.games.blades.moves import creation_steps
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import SCOUNDREL


def _is_taken(play: Play, params: Any) -> bool:
    names = [sheet.name for sheet in play.state.characters.values()]
    return bool(params and params.ready_made and play.text("ready_made", params.ready_made, "name") in names)


@move(by=ANYONE, occasion=Occasion(per=("ready_made",), over=_is_taken))
def add_character(
    play: Play,
    name: Name = "",
    actions: dict[ActionId, Number] = {},  # noqa: B006
    id: Id | None = None,
    alias: Name = "",
    ready_made: ReadyMadeId | None = None,
) -> Added:
    """Writes in a scoundrel as they stand, or takes a ready-made one. They belong to the seat that does so."""
    id = SCOUNDREL.new(play, id).set(seat=play.seat.id).id
    if ready_made:
        copy_ready_made(play, id, ready_made)
    sheet = play.sheet(id)
    SCOUNDREL.at(play, id).set(
        name=name.strip() or sheet.name, alias=alias.strip() or sheet.alias, actions=sheet.actions | actions
    )
    _welcome(play, id)
    return Added(id=id)


@move(by=ANYONE, interim=True)
def begin_scoundrel(play: Play, id: Id | None = None) -> Added:
    """Starts a blank sheet for the steps of creation. It can be left and taken up again."""
    play.tell(msg("A new scoundrel is in the making"))
    return Added(id=SCOUNDREL.new(play, id).set(seat=play.seat.id, creating=True).id)


@move(by=OWNER)
def abandon_scoundrel(play: Play, character: CharacterId) -> None:
    """Does the same as `discard_character`."""
    discard_character(play, character)


@move(by=OWNER)
def finish_scoundrel(play: Play, character: CharacterId, random: bool = False) -> None:
    """Brings a new sheet into play. With `random`, the steps that are not done are picked."""
    creation_steps.check_creating(play, character)
    while random and (left := steps_left(play, character)):
        play.rules.each(CreationRule)[left[0]].pick(play, character)
    if left := steps_left(play, character):
        steps = tuple(Term("creation_steps", step) for step in left)
        play.forbid("unfinished", msg("These steps are still to do: {steps}.", steps=steps))
    SCOUNDREL.at(play, character).set(creating=False)
    _welcome(play, character)


@move(by=ANYONE)
def random_scoundrel(play: Play, id: Id | None = None, playbook: PlaybookId | None = None) -> Added:
    """Makes a whole legal scoundrel, of any playbook unless one is named."""
    added = begin_scoundrel(play, id)
    if playbook:
        creation_steps.choose_playbook(play, added.id, playbook)
    finish_scoundrel(play, added.id, random=True)
    return added


def _welcome(play: Play, character: str) -> None:
    sheet = play.sheet(character)
    playbook = Term("playbooks", sheet.playbook) if sheet.playbook else ""
    play.tell(msg("{name} joins the crew", name=play.name("characters", character)), playbook)
    if sheet.abilities:
        play.remark(msg("Starts with {abilities}", abilities=tuple(Term("abilities", id) for id in sheet.abilities)))


@step
def copy_ready_made(play: Play, character: str, ready_made: str) -> None:
    """Fills in a blank sheet from a pack's entry and its words."""
    entry, words = play.content.ready_made[ready_made], partial(play.text, "ready_made", ready_made)
    sheet = SCOUNDREL.at(play, character)
    sheet.set(playbook=entry.playbook, actions=entry.actions, abilities=entry.abilities, background=entry.background)
    sheet.set(friend=entry.friend, rival=entry.rival, name=words("name"), alias=words("alias"), look=words("look"))
    sheet.set(heritage=words("heritage"), heritage_detail=words("heritage_detail"))
    sheet.set(background_detail=words("background_detail"))
