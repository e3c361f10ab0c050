"""A prisoner has only what the crew can smuggle in."""

from collections.abc import Callable

from highdie.engine.hooks import after, wraps
from highdie.engine.words import msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.modules.crew.payoff import AT_PAYOFF
from highdie.games.blades.modules.load.items import LOAD_SHEET
from highdie.games.blades.modules.load.load import free_load, lacks_load, load_limit
from highdie.games.blades.modules.prison.incarceration import PRISON_SHEET, imprison
from highdie.games.blades.play import Play
from highdie.games.blades.targets import Target

TO_PRISON_LOAD = Target(
    "prison_load", msg("Load in prison"), msg("Gives a prisoner so much load."), AT_PAYOFF, amount=2
)


@after(imprison)
def _searched(play: Play, prisoner: str, sentence: int) -> None:
    LOAD_SHEET.at(play, prisoner).set(items=())


@wraps(load_limit)
def _smuggled(inner: Callable[..., int], play: Play, character: str) -> int:
    return (
        bonuses_for(play, character).total(TO_PRISON_LOAD.id)
        if PRISON_SHEET(play, character).in_prison
        else inner(play, character)
    )


@wraps(free_load)
def _nothing_free(inner: Callable[..., int], play: Play, character: str) -> int:
    return 0 if PRISON_SHEET(play, character).in_prison else inner(play, character)


@wraps(lacks_load)
def _no_choice(inner: Callable[..., bool], play: Play, character: str) -> bool:
    return not PRISON_SHEET(play, character).in_prison and inner(play, character)
