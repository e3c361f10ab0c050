"""Protecting a teammate."""

from highdie.engine.errors import Refused
from highdie.engine.moves import OWNER, move, step
from highdie.engine.schema import Name, Record, replace
from highdie.engine.state import CharacterId
from highdie.engine.words import msg
from highdie.games.blades.moves.consequences import Consequence, avoids, lessen, pick, settle
from highdie.games.blades.moves.presence import check_in_play
from highdie.games.blades.moves.prices import no_special_armor
from highdie.games.blades.play import Play


class Protected(Record, frozen=True, kw_only=True):
    prompt: str | None = None
    """The consequence that the protector now faces."""
    level: int | None = None


@move(by=OWNER)
def protect(
    play: Play,
    character: CharacterId,
    teammate: CharacterId,
    prompt: Name | None = None,
    special_armor: bool = False,
    avoid: bool | None = None,
) -> Protected:
    """Faces a teammate's consequence in their place. Special armor instead lessens it where it is."""
    check_in_play(play, character)
    if teammate == character:
        raise Refused("protects_self", msg("Protecting is for a teammate. Resist your own consequence."))
    play.tell(msg("{name} protects {teammate}", name=play.who(character), teammate=play.who(teammate)))
    if not special_armor:
        return take_over(play, character, teammate, prompt)
    guard(play, character)
    id = pick(play, teammate, prompt)
    if id is None:
        return Protected()
    faced = play.waiting(teammate, Consequence)[id]
    return Protected(level=lessen(play, teammate, id, avoid=avoids(play, faced, avoid)))


@step
def take_over(play: Play, character: str, teammate: str, prompt: str | None) -> Protected:
    """Passes a teammate's consequence to their protector."""
    id = pick(play, teammate, prompt)
    if id is None:
        raise Refused("no_consequence", msg("{name} faces no consequence.", name=play.who(teammate)))
    faced = settle(play, teammate, id)
    play.answer(teammate, id)
    play.remark(faced.question())
    taken = play.ask("characters", character, prompt=replace(faced, protecting=True))
    return Protected(prompt=taken, level=faced.level)


@step
def guard(play: Play, character: str) -> None:
    """Spends what lets a scoundrel lessen a teammate's consequence without taking it over."""
    raise no_special_armor()
