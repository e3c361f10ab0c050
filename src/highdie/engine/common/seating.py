"""Moves that settle who plays which character, and who answers which prompt."""

from highdie.engine.errors import Refused
from highdie.engine.moves import ANYONE, GM, move
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Name
from highdie.engine.state import CHARACTER, GM_SEAT, CharacterId, SeatId
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import msg


@move(by=GM)
def assign_character(play: AnyPlay, character: CharacterId, seat: SeatId) -> None:
    """Hands a character to a seat."""
    CHARACTER.at(play, character).set(seat=seat)
    play.tell(msg("{name} changes hands", name=play.who(character)))


@move(by=GM)
def offer_character(play: AnyPlay, character: CharacterId) -> None:
    """Leaves a character for any player to take."""
    CHARACTER.at(play, character).set(seat=GM_SEAT.id, offered=True)
    play.tell(msg("{name} is free for a player to take", name=play.who(character)))


@move(by=ANYONE)
def take_character(play: AnyPlay, character: CharacterId) -> None:
    """Takes a character that the GM has left for the taking."""
    sheet, name = CHARACTER(play, character), play.who(character)
    if not sheet.offered or sheet.seat != GM_SEAT.id:
        raise Refused("character_taken", msg("{name} is not free to take. The {gm} can hand them over.", name=name))
    CHARACTER.at(play, character).set(seat=play.seat.id, offered=False)
    play.tell(msg("{player} takes {name}", player=play.seat.name or play.seat.id, name=name))


@move(by=GM)
def dismiss(play: AnyPlay, prompt: Name) -> None:
    """Drops an open prompt without answering it."""
    for each in SeatView(play).prompts():
        if each.id == prompt:
            play.close(*each.owner, prompts=[prompt])
            play.tell(msg("The {gm} lets a question go: {question}", question=each.prompt.question()))
            return
    raise prompt_gone()


def prompt_gone() -> Refused:
    return Refused("prompt_gone", msg("That has already been answered."))
