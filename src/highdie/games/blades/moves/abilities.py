"""Which special abilities a scoundrel may take, and taking one."""

from collections.abc import Iterator
from typing import NamedTuple

from highdie.engine.errors import Refused
from highdie.engine.game import Corrected
from highdie.engine.modifiers import ModifierSource
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import OwnSources
from highdie.games.blades.moves.own_abilities import ability_sources
from highdie.games.blades.moves.own_abilities import needs_choice as needs_choice
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import SCOUNDREL
from highdie.games.blades.targets import ON_THE_SHEET, Target

TO_OTHER_ABILITIES = Target(
    "other_abilities",
    msg("Opens other playbooks' abilities"),
    msg("Opens a playbook that lists it to all other abilities."),
    ON_THE_SHEET,
)


def abilities_of(play: Play, character: str) -> list[str]:
    """Gives those that come with the playbook, and then those that were taken."""
    return list(dict.fromkeys((*play.playbook(character).innate, *play.sheet(character).abilities)))


def _held(play: Play, character: str) -> Iterator[ModifierSource]:
    sheet = play.sheet(character)
    return ability_sources(play, "abilities", abilities_of(play, character), sheet.own_abilities, sheet.ability_choices)


def _relist(play: Play, character: str) -> None:
    SCOUNDREL.at(play, character).set(abilities=play.relisted("abilities", play.sheet(character).abilities))


ABILITY_SOURCES = OwnSources(
    "abilities",
    _held,
    ("abilities", "own_abilities", "ability_choices", "playbook"),
    lambda play, id: play.sheet(id).own_abilities,
)
ABILITIES_BY_NAME = Corrected("characters.*.abilities", _relist)


class Takeable(NamedTuple):
    own: list[str]
    """The playbook's, with the recommended one first. Without a playbook, all of them."""
    others: list[str]
    """The abilities that are open to a veteran."""


def abilities_for(play: Play, character: str) -> Takeable:
    """Gives what is left to take. While a sheet is being created, its ability can still be swapped."""
    sheet, listed = play.sheet(character), play.playbook(character).abilities
    innate = {id for playbook in play.content.playbooks.values() for id in playbook.innate}
    held = innate.union(() if sheet.creating else sheet.abilities)
    left = [id for id in play.content.abilities if id not in held and not _opens_others(play, id)]
    if not listed:
        return Takeable(left, [])
    others = [id for id in left if id not in listed] if _veteran(play, character) else []
    return Takeable([id for id in listed if id in left], others)


def take_ability(play: Play, character: str, ability: str, choice: str | None) -> None:
    sheet, name, term = play.sheet(character), play.who(character), Term("abilities", ability)
    listed = play.playbook(character).abilities
    if _opens_others(play, ability):
        raise Refused("name_the_ability", msg("{ability} stands for another ability. Choose that one.", ability=term))
    if ability in abilities_of(play, character):
        raise Refused("ability_held", msg("{name} already has {ability}.", name=name, ability=term))
    if listed and ability not in listed:
        if veteran := _veteran(play, character):
            play.remark(msg("Taken through {veteran}", veteran=Term("abilities", veteran)))
        else:
            play.forbid("not_in_playbook", msg("{ability} is not in {name}'s playbook.", ability=term, name=name))
    if needs_choice(play, ability):
        if choice is None:
            raise Refused("needs_choice", msg("{ability} works for one action. Choose which.", ability=term))
        SCOUNDREL.at(play, character).set(ability_choices=sheet.ability_choices | {ability: choice})
    SCOUNDREL.at(play, character).set(abilities=(*sheet.abilities, ability))


def _veteran(play: Play, character: str) -> str | None:
    return next((id for id in play.playbook(character).abilities if _opens_others(play, id)), None)


def _opens_others(play: Play, ability: str) -> bool:
    entry = play.content.abilities.get(ability)
    return entry is not None and TO_OTHER_ABILITIES.id in [each.to for each in entry.modifiers]
