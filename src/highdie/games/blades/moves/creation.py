"""Bringing a scoundrel to the table: step by step, at random, ready-made or written in."""

from collections.abc import Callable
from typing import Any

from msgspec.structs import asdict

from highdie.engine.common.clocks import Added
from highdie.engine.common.corrections import discard_character
from highdie.engine.moves import ANYONE, OWNER, Occasion, move
from highdie.engine.schema import Id, Name, Number
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, msg
from highdie.games.blades.choices import CreationStep, steps_left
from highdie.games.blades.content import ActionId, PlaybookId, ReadyMadeId
from highdie.games.blades.moves import creation_steps
from highdie.games.blades.play import Play

_STEPS: dict[CreationStep, Callable[..., None]] = {
    CreationStep.PLAYBOOK: creation_steps.choose_playbook,
    CreationStep.HERITAGE: creation_steps.choose_heritage,
    CreationStep.BACKGROUND: creation_steps.choose_background,
    CreationStep.DOTS: creation_steps.assign_dots,
    CreationStep.ABILITY: creation_steps.choose_ability,
    CreationStep.CONTACTS: creation_steps.choose_contacts,
    CreationStep.VICE: creation_steps.choose_vice,
    CreationStep.NAME: creation_steps.choose_name,
}
_READY_MADE_WORDS = ("look", "heritage", "heritage_detail", "background_detail", "vice_detail", "purveyor")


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
    id = play.add("characters", id, seat=play.seat.id)
    if ready_made:
        words = {field: play.text("ready_made", ready_made, field) for field in ("name", "alias", *_READY_MADE_WORDS)}
        play.write(id, **asdict(play.content.ready_made[ready_made]), **words)
    sheet = play.sheet(id)
    play.write(id, name=name.strip() or sheet.name, alias=alias.strip() or sheet.alias, actions=sheet.actions | actions)
    _welcome(play, id)
    return Added(id=id)


@move(by=ANYONE, interim=True)
def begin_scoundrel(play: Play, id: Id | None = None) -> Added:
    """Starts a blank sheet for the steps of creation. It can be left and taken up again."""
    play.tell(msg("A new scoundrel is in the making"))
    return Added(id=play.add("characters", id, seat=play.seat.id, creating=True))


@move(by=OWNER)
def abandon_scoundrel(play: Play, character: CharacterId) -> None:
    """Another name for `discard_character`."""
    discard_character(play, character)


@move(by=OWNER)
def finish_scoundrel(play: Play, character: CharacterId, random: bool = False) -> None:
    """Brings a new sheet into play. With `random`, the steps that are not done are picked."""
    creation_steps.check_creating(play, character)
    while random and (left := steps_left(play, character)):
        _STEPS[left[0]](play, character, random=True, **_begun(play, character, left[0]))
    if left := steps_left(play, character):
        steps = tuple(Term("creation_steps", step) for step in left)
        play.forbid("unfinished", msg("These steps are still to do: {steps}.", steps=steps))
    play.write(character, creating=False)
    _welcome(play, character)


@move(by=ANYONE)
def random_scoundrel(play: Play, id: Id | None = None, playbook: PlaybookId | None = None) -> Added:
    """Makes a whole legal scoundrel, of any playbook unless one is named."""
    added = begin_scoundrel(play, id)
    if playbook:
        creation_steps.choose_playbook(play, added.id, playbook)
    finish_scoundrel(play, added.id, random=True)
    return added


def _begun(play: Play, character: str, step: CreationStep) -> dict[str, object]:
    """What is already written of an unfinished step, which a random pick keeps."""
    sheet, own = play.sheet(character), play.playbook(character).actions
    written: dict[CreationStep, dict[str, object]] = {
        CreationStep.DOTS: {"dots": {id: max(0, dots - own.get(id, 0)) for id, dots in sheet.actions.items()}},
        CreationStep.CONTACTS: {"friend": sheet.friend, "rival": sheet.rival},
        CreationStep.NAME: {"alias": sheet.alias, "look": sheet.look},
    }
    return written.get(step, {})


def _welcome(play: Play, character: str) -> None:
    sheet = play.sheet(character)
    playbook = Term("playbooks", sheet.playbook) if sheet.playbook else ""
    play.tell(msg("{name} joins the crew", name=play.name("characters", character)), playbook)
    if sheet.abilities:
        play.remark(msg("Starts with {abilities}", abilities=tuple(Term("abilities", id) for id in sheet.abilities)))
