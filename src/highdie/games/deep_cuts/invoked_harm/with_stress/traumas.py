"""A trauma comes only past the last box of stress, can be invoked, and can be shed."""

from collections.abc import Callable

from highdie.engine.errors import Refused
from highdie.engine.handles import AddedFields, AddedNumbers
from highdie.engine.hooks import after, wraps
from highdie.engine.moves import GM, OWNER, move
from highdie.engine.schema import Count, Kept, Name, Record, Sheet
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, msg
from highdie.games.blades.modules.stress.stress import STRESS_SHEET, stress_to_trauma
from highdie.games.blades.moves.coin import pay_coin
from highdie.games.blades.moves.nights import start_night
from highdie.games.blades.moves.presence import check_in_play
from highdie.games.blades.play import Play
from highdie.games.deep_cuts.invoked_harm.wounds import got_in_the_way


class InvokedFields(Sheet, frozen=True, kw_only=True):
    invoked: Kept[tuple[Name, ...]] = ()
    """The traumas that have been invoked in this session."""


class SheddingNumbers(Record, frozen=True, kw_only=True):
    shed_trauma_coin: Count = 0


INVOKED = AddedFields("characters.*", InvokedFields)
SHEDDING_NUMBERS = AddedNumbers(SheddingNumbers)


@wraps(stress_to_trauma)
def _past_the_last_box(inner: Callable[..., int], play: Play, character: str) -> int:
    return inner(play, character) + 1


@move(by=OWNER, aloud=True)
def invoke_trauma(play: Play, character: CharacterId, condition: Name, text: Name = "") -> None:
    """Lets a trauma get in the way, as `text` tells, to mark xp. Each can be invoked once a session."""
    check_in_play(play, character)
    condition, name = _held(play, character, condition), play.who(character)
    term, invoked = Term("traumas", condition), INVOKED(play, character).invoked
    if condition in invoked:
        play.forbid("already_invoked", msg("{condition} has already been invoked in this session.", condition=term))
    else:
        INVOKED.at(play, character).set(invoked=(*invoked, condition))
    play.tell(msg("A trauma gets in {name}'s way", name=name), term)
    got_in_the_way(play, character, text)


@move(by=GM)
def shed_trauma(play: Play, character: CharacterId, condition: Name) -> None:
    """Removes a trauma, once the GM finds that the scoundrel has overcome it."""
    condition = _held(play, character, condition)
    pay_coin(play, character, SHEDDING_NUMBERS(play).shed_trauma_coin)
    STRESS_SHEET.at(play, character).set(
        trauma=tuple(each for each in STRESS_SHEET(play, character).trauma if each != condition)
    )
    play.tell(msg("{name} overcomes a trauma", name=play.who(character)), Term("traumas", condition))


def new_session(play: Play) -> None:
    for character, sheet in INVOKED.all(play).items():
        if sheet.invoked:
            INVOKED.at(play, character).set(invoked=())


@after(start_night)
def _new_night(play: Play, present: tuple[str, ...] | None = None) -> None:
    new_session(play)


def _held(play: Play, character: str, typed: str) -> str:
    held = STRESS_SHEET(play, character).trauma
    if (condition := typed if typed in held else play.listed("traumas", typed)) not in held:
        raise Refused("no_trauma", msg("{name} has no such trauma.", name=play.who(character)))
    return condition
