"""Special armor: one box, which does whatever the scoundrel's abilities say."""

from collections.abc import Sequence

from highdie.engine.game import derived
from highdie.engine.modifiers import Modifier
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import bonuses_for, own_sources
from highdie.games.blades.content import To
from highdie.games.blades.moves.consequences import Consequence, Kind
from highdie.games.blades.play import Play

Able = tuple[Term, Modifier]
"""An ability, and one thing that it lets special armor do."""

_SHIELDS = (To.SPECIAL_REDUCE, To.SPECIAL_RESIST, To.SPECIAL_AVOID)


@derived("characters.*.has_special_armor")
def has_special_armor(play: Play, character: str) -> bool:
    targets = (To.SPECIAL_PUSH, To.SPECIAL_PROTECT, *_SHIELDS)
    return any(each.to in targets for source in own_sources(play, character) for each in source.modifiers)


def shields(play: Play, character: str, faced: Consequence | None) -> list[Able]:
    """What can meet a consequence. One that the GM said aloud may be anything, so it is taken for harm."""
    return bonuses_for(play, character, {"consequence": faced.kind if faced else Kind.HARM}).applying(*_SHIELDS)


def guards(play: Play, character: str) -> list[Able]:
    return bonuses_for(play, character).applying(To.SPECIAL_PROTECT)


def spend_special_armor(play: Play, character: str, able: Sequence[Able]) -> To | None:
    """Marks the box, and gives what the first of the abilities does with it."""
    name = play.who(character)
    if not able:
        play.forbid("no_special_armor", msg("{name} has no ability that spends special armor on this.", name=name))
    if play.sheet(character).armor.special:
        box = Term("armor", "special")
        play.forbid("armor_spent", msg("{name} has already used their {armor}.", name=name, armor=box))
    play.change("characters", character, "armor", special=True)
    return To(able[0][1].to) if able else None
