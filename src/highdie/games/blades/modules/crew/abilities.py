"""The crew takes abilities. They give everyone modifiers, as its upgrades and hunting grounds do."""

from collections.abc import Iterator

from highdie.engine.errors import Refused
from highdie.engine.game import Corrected
from highdie.engine.modifiers import ModifierSource
from highdie.engine.moves import ANYONE, move
from highdie.engine.schema import Name, Text
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import SharedSources
from highdie.games.blades.content.scoundrel import ActionId
from highdie.games.blades.modules.crew.content import CREW_KINDS
from highdie.games.blades.modules.crew.sheet import CREW, crew_type_of
from highdie.games.blades.moves.abilities import TO_OTHER_ABILITIES
from highdie.games.blades.moves.own_abilities import AbilityRow, MechanicId, ability_sources, named_rows, worth_keeping
from highdie.games.blades.play import Play


def open_abilities(play: Play) -> list[str]:
    """Gives the crew type's abilities, or else the whole pool, with the recommended one first.

    One that stands for another type's ability opens the rest of the pool, once the crew is founded.
    """
    pool, own = CREW_KINDS(play).crew_abilities, crew_type_of(play).abilities
    openers = {id for id, each in pool.items() if any(one.to == TO_OTHER_ABILITIES.id for one in each.modifiers)}
    wider = not own or (not openers.isdisjoint(own) and not CREW(play).founding)
    return [id for id in dict.fromkeys((*own, *(pool if wider else ()))) if id not in openers]


def take_crew_ability(play: Play, ability: str, *, veteran: bool = False) -> None:
    term = Term("crew_abilities", ability)
    if ability in CREW(play).abilities:
        raise Refused("ability_held", msg("The crew already has {ability}.", ability=term))
    if not veteran and ability in CREW_KINDS(play).crew_abilities and ability not in open_abilities(play):
        play.forbid("not_their_ability", msg("{ability} belongs to another crew type.", ability=term))
    CREW.at(play).set(abilities=(*CREW(play).abilities, ability))


@move(by=ANYONE)
def write_crew_ability(
    play: Play, name: Name, text: Text = "", mechanic: MechanicId | None = None, action: ActionId | None = None
) -> None:
    """Writes an ability on the crew's sheet with its text and a simple mechanic, or rewrites one that is there."""
    if not name.strip():
        raise Refused("no_name", msg("An ability needs a name."))
    named = named_rows(play, "crew_abilities", [AbilityRow(name=name, text=text, mechanic=mechanic, action=action)])
    others = {id: each for id, each in CREW(play).own_abilities.items() if id not in named}
    CREW.at(play).set(
        abilities=tuple(dict.fromkeys((*CREW(play).abilities, *named))),
        own_abilities=others | worth_keeping(play, "crew_abilities", named),
    )
    play.tell(msg("The crew writes in an ability"), Term("crew_abilities", next(iter(named))))


def _relist(play: Play) -> None:
    CREW.at(play).set(abilities=play.relisted("crew_abilities", CREW(play).abilities))


def _abilities(play: Play) -> Iterator[ModifierSource]:
    return ability_sources(play, "crew_abilities", CREW(play).abilities, CREW(play).own_abilities, {})


def _upgrades(play: Play) -> Iterator[ModifierSource]:
    for id, boxes in CREW(play).upgrades.items():
        if boxes and (upgrade := CREW_KINDS(play).upgrades.get(id)):
            yield ModifierSource(Term("upgrades", id), upgrade.in_force(boxes), dormant=boxes < upgrade.boxes)


def _grounds(play: Play) -> Iterator[ModifierSource]:
    if CREW(play).hunting_grounds or CREW(play).operations:
        yield from (
            ModifierSource(Term("grounds", id), each.modifiers) for id, each in CREW_KINDS(play).grounds.items()
        )


CREW_ABILITIES_BY_NAME = Corrected("crew.abilities", _relist)
CREW_ABILITY_SOURCES = SharedSources("crew_abilities", _abilities, ("crew.abilities", "crew.own_abilities"))
UPGRADE_SOURCES = SharedSources("upgrades", _upgrades, ("crew.upgrades",))
GROUNDS_SOURCES = SharedSources("grounds", _grounds, ("crew.hunting_grounds", "crew.operations"))
