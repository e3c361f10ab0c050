"""Gathers the modifiers that reach a scoundrel, or the crew as a whole."""

from collections.abc import Collection, Iterator

from highdie.engine.errors import unknown
from highdie.engine.modifiers import Bonuses, Facts, Source
from highdie.engine.words import Term, msg
from highdie.games.blades.content import Item, Modifier, To
from highdie.games.blades.play import Play

SOURCE_KINDS = ("abilities", "items")
"""The kinds of content whose ids a move's `use` may name."""

_FINE = (Modifier(to=To.QUALITY, offered=True, when={"roll": "action"}),)


def item_of(play: Play, character: str, item: str) -> Item:
    return play.content.items.get(item) or play.sheet(character).own_items.get(item) or Item()


def own_sources(play: Play, character: str) -> Iterator[Source]:
    """What is on the scoundrel's own sheet."""
    sheet = play.sheet(character)
    for id in dict.fromkeys(sheet.abilities):
        if ability := play.content.abilities.get(id):
            yield Source(Term("abilities", id), ability.modifiers, sheet.ability_choices.get(id, ""))
    for id in sheet.items:
        if item_of(play, character, id).fine:
            yield Source(Term("items", id), _FINE)


def bonuses_for(play: Play, character: str, facts: Facts | None = None, use: Collection[str] = ()) -> Bonuses:
    """What applies to a scoundrel now. A move that takes `use` also calls `check_use`."""
    return Bonuses(own_sources(play, character), facts or {}, use)


def crew_bonuses(play: Play, facts: Facts, use: Collection[str] = ()) -> Bonuses:
    """What applies to a roll of the whole crew's. A source counts once however many hold it."""
    held = {source.term: source for character in play.scoundrels() for source in own_sources(play, character)}
    return Bonuses(held.values(), facts, use)


def check_use(play: Play, use: Collection[str], *among: Bonuses) -> None:
    """Each id that was turned on must be on offer."""
    offered = {term.id for bonuses in among for term in bonuses.offers()}
    for id in use:
        if id not in offered:
            play.forbid("not_offered", msg("{source} does not apply to this roll.", source=_source_named(play, id)))


def _source_named(play: Play, id: str) -> Term:
    kinds = {each: kind for kind in SOURCE_KINDS for each in play.rules.ids[kind]}
    kinds |= {each: "items" for sheet in play.state.characters.values() for each in sheet.own_items}
    if id not in kinds:
        raise unknown(msg("ability or item"), id, kinds)
    return Term(kinds[id], id)
