"""Gathers the modifiers that reach a scoundrel, or the crew as a whole."""

from collections.abc import Collection, Iterator
from itertools import chain
from operator import attrgetter

from highdie.engine.errors import unknown
from highdie.engine.modifiers import Bonuses, Facts, Holdings, ModifierSource
from highdie.engine.words import Term, msg
from highdie.games.blades.content import Item, Modifier, To
from highdie.games.blades.play import Play

SOURCE_KINDS = ("abilities", "items", "crew_abilities", "upgrades", "claims", "grounds")
"""The kinds of content whose ids a move's `use` may name."""

_FINE = (Modifier(to=To.QUALITY, offered=True, when={"roll": "action"}),)

# Every field that `own_sources` and `crew_sources` read.
_OWN = attrgetter("abilities", "ability_choices", "items", "own_items")
_CREWS = attrgetter("abilities", "upgrades", "hunting_grounds", "operations", "claims", "lair_lost")
_MOST_KEPT = 500


def item_of(play: Play, character: str, item: str) -> Item:
    return play.content.items.get(item) or play.sheet(character).own_items.get(item) or Item()


def own_sources(play: Play, character: str) -> Iterator[ModifierSource]:
    """What is on the scoundrel's own sheet."""
    sheet = play.sheet(character)
    for id in dict.fromkeys(sheet.abilities):
        if ability := play.content.abilities.get(id):
            yield ModifierSource(Term("abilities", id), ability.modifiers, sheet.ability_choices.get(id, ""))
    for id in sheet.items:
        listed = play.content.items[id].modifiers if id in play.content.items else ()
        if modifiers := listed + (_FINE if item_of(play, character, id).fine else ()):
            yield ModifierSource(Term("items", id), modifiers)


def crew_sources(play: Play) -> Iterator[ModifierSource]:
    """What is on the crew's sheet."""
    crew, content = play.crew, play.content
    for id in dict.fromkeys(crew.abilities):
        if ability := content.crew_abilities.get(id):
            yield ModifierSource(Term("crew_abilities", id), ability.modifiers)
    for id, boxes in crew.upgrades.items():
        if boxes and (upgrade := content.upgrades.get(id)):
            yield ModifierSource(Term("upgrades", id), upgrade.in_force(boxes))
    if crew.hunting_grounds or crew.operations:
        yield from (ModifierSource(Term("grounds", id), each.modifiers) for id, each in content.grounds.items())
    seen = set()
    for id, claim in crew.claims.items():
        kind = play.claim_kind(id)
        # Copies add up, but a roll is made at only one site.
        modifiers = tuple(each for each in claim_modifiers(play, id) if not (each.offered and kind in seen))
        seen.add(kind)
        yield ModifierSource(Term("claims", kind), modifiers, claim.gang_type or "")


def claim_modifiers(play: Play, claim: str) -> tuple[Modifier, ...]:
    """What one held claim gives. A lost lair turns off all but the prison's."""
    kind = play.content.claims.get(play.claim_kind(claim))
    return kind.modifiers if kind and (kind.prison or not play.crew.lair_lost) else ()


def bonuses_for(play: Play, character: str, facts: Facts | None = None, use: Collection[str] = ()) -> Bonuses:
    """What applies to a scoundrel now. A move that takes `use` also calls `check_use`."""
    return Bonuses(_holdings(play, character), _with_heat(play, facts), use)


def crew_bonuses(play: Play, facts: Facts | None = None, use: Collection[str] = ()) -> Bonuses:
    """What applies to a roll of the whole crew's. A member's source counts once however many hold it."""
    held = {source.term: source for character in play.scoundrels() for source in own_sources(play, character)}
    return Bonuses(chain(held.values(), crew_sources(play)), _with_heat(play, facts), use)


def crew_sheet_bonuses(play: Play, facts: Facts | None = None) -> Bonuses:
    """What the crew's own sheet gives, without its members'."""
    return Bonuses(_holdings(play, None), _with_heat(play, facts))


def check_use(play: Play, use: Collection[str], *among: Bonuses) -> None:
    """Each id that was turned on must be on offer, or be changing the roll by itself already."""
    if not use:
        return
    offered = {term.id for bonuses in among for term in bonuses.offers()}
    offered |= {term.id for bonuses in among for term, _ in bonuses.applying(To.DICE, To.EFFECT, To.RESULT_LEVEL)}
    for id in use:
        if id not in offered:
            play.forbid("not_offered", msg("{source} does not apply to this roll.", source=_source_named(play, id)))


def _holdings(play: Play, character: str | None) -> Holdings:
    """A roll asks many times what a scoundrel holds, which seldom changes, so the last answer for each is kept."""
    state, kept = play.state, play.rules.holdings
    basis = _CREWS(state.crew), character and _OWN(state.characters[character])
    last = kept.get(character)
    if last is None or last[0] != basis:
        if len(kept) > _MOST_KEPT:
            kept.clear()
        own = own_sources(play, character) if character else ()
        last = kept[character] = basis, Holdings(chain(own, crew_sources(play)))
    return last[1]


def _with_heat(play: Play, facts: Facts | None) -> Facts:
    return {"heat": play.state.crew.heat, **facts} if facts else {"heat": play.state.crew.heat}


def _source_named(play: Play, id: str) -> Term:
    kinds = {each: kind for kind in SOURCE_KINDS for each in play.rules.ids[kind]}
    kinds |= {each: "items" for sheet in play.state.characters.values() for each in sheet.own_items}
    if id not in kinds:
        raise unknown(msg("ability, item, upgrade or claim"), id, kinds)
    return Term(kinds[id], id)
