"""Abilities that are written in on a sheet, with their text and one of a few simple mechanics."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Annotated

from highdie.engine.errors import Refused
from highdie.engine.hooks import Contribution
from highdie.engine.modifiers import ModifierSource
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Name, Record, Text, ref, replace
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.content.entries import Ability, Modifier
from highdie.games.blades.content.scoundrel import ActionId
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import SCOUNDREL, OwnAbility

MechanicId = Annotated[str, ref("simple_mechanics", "mechanic")]


class SimpleMechanic(Contribution, frozen=True):
    """Something that a written-in ability can do."""

    kind = "simple_mechanics"
    id: str
    label: Word
    order: int
    modifiers: tuple[Modifier, ...]
    by_action: bool = False
    """Whether it can be limited to one action."""
    personal: bool = False
    """The crew's abilities cannot have it."""


def _offer(to: str, *rolls: str) -> tuple[Modifier, ...]:
    return (Modifier(to=to, offered=True, when={"roll": rolls}),)


DIE = SimpleMechanic("die", msg("Offers +1d"), 10, _offer("dice", "action", "gathering"), by_action=True)
EFFECT = SimpleMechanic("effect", msg("Offers +1 effect"), 20, _offer("effect", "action", "gathering"), by_action=True)
POTENCY = SimpleMechanic("potency", msg("Offers potency"), 30, _offer("potency", "action"), by_action=True)
ENGAGEMENT = SimpleMechanic("engagement", msg("Engagement: offers +1d"), 40, _offer("dice", "engagement"))


class AbilityRow(Record, frozen=True, kw_only=True):
    name: Name = ""
    """An ability of the table's packs, by its id or its name, or else a write-in."""
    text: Text = ""
    mechanic: MechanicId | None = None
    action: ActionId | None = None
    """The one action that the mechanic is for, or that is chosen with a pack's ability."""


def named_rows(play: Play, kind: str, rows: Iterable[AbilityRow]) -> dict[str, OwnAbility]:
    """Gives what is written of each ability, by its id or its written-in name. A blank row is passed over."""
    named: dict[str, OwnAbility] = {}
    for row in rows:
        id, text = play.listed(kind, row.name), row.text.strip()
        if id in named:
            raise Refused("listed_twice", msg("“{name}” is written in twice.", name=row.name.strip()))
        if id:
            named[id] = OwnAbility(text=text, mechanic=row.mechanic, action=row.action)
        elif text:
            raise Refused("no_name", msg("An ability has a text and no name. Give it one."))
    return named


def worth_keeping(play: Play, kind: str, named: Mapping[str, OwnAbility]) -> dict[str, OwnAbility]:
    """Leaves out each pack's ability to which nothing was added, since that needs only its id."""
    return {id: each for id, each in named.items() if each.text or each.mechanic or id not in play.rules.ids[kind]}


def own_modifiers(play: Play, own: OwnAbility | None) -> tuple[Modifier, ...]:
    """Gives what a write-in does. One whose mechanic has gone with its module does nothing."""
    if not own or not (mechanic := play.rules.each(SimpleMechanic).get(own.mechanic or "")):
        return ()
    if own.action and mechanic.by_action:
        return tuple(replace(each, when={**each.when, "action": own.action}) for each in mechanic.modifiers)
    return mechanic.modifiers


def ability_sources(
    play: Play, kind: str, held: Iterable[str], own: Mapping[str, OwnAbility], choices: Mapping[str, str]
) -> Iterator[ModifierSource]:
    """Gives the modifiers of a sheet's abilities. A mechanic that is written in stands in for a pack's."""
    listed: Mapping[str, Ability] = getattr(play.content, kind)
    for id in dict.fromkeys(held):
        if modifiers := own_modifiers(play, own.get(id)):
            yield ModifierSource(Term(kind, id), modifiers)
        elif id in listed:
            yield ModifierSource(Term(kind, id), listed[id].modifiers, choices.get(id, ""))


def needs_choice(play: Play, ability: str) -> bool:
    """Says whether it works for one action, which is chosen when it is taken."""
    return any(each.chosen for each in play.content.abilities.get(ability, Ability()).modifiers)


def write_abilities(play: Play, character: str, rows: Iterable[AbilityRow]) -> list[str]:
    """Adds abilities to a sheet, or rewrites those that it has. Gives their ids."""
    named, sheet = named_rows(play, "abilities", rows), play.sheet(character)
    others = {id: each for id, each in sheet.own_abilities.items() if id not in named}
    chosen = {id: each.action for id, each in named.items() if each.action and needs_choice(play, id)}
    SCOUNDREL.at(play, character).set(
        abilities=tuple(dict.fromkeys((*sheet.abilities, *named))),
        own_abilities=others | worth_keeping(play, "abilities", named),
        ability_choices=sheet.ability_choices | chosen,
    )
    return list(named)


@move(by=OWNER)
def write_ability(
    play: Play,
    character: CharacterId,
    name: Name,
    text: Text = "",
    mechanic: MechanicId | None = None,
    action: ActionId | None = None,
) -> None:
    """Writes an ability on a sheet with its text and a simple mechanic, or rewrites one that is there."""
    if not name.strip():
        raise Refused("no_name", msg("An ability needs a name."))
    (id,) = write_abilities(play, character, [AbilityRow(name=name, text=text, mechanic=mechanic, action=action)])
    play.tell(msg("{name} writes in an ability", name=play.who(character)), Term("abilities", id))
