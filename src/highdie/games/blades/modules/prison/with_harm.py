"""A beating brings harm."""

from typing import Annotated

from msgspec import Meta

from highdie.engine.handles import AddedNumbers
from highdie.engine.harm import land_harm
from highdie.engine.hooks import after
from highdie.engine.schema import Record
from highdie.games.blades.modules.prison.incarceration import take_beating
from highdie.games.blades.play import Play


class BeatingNumbers(Record, frozen=True, kw_only=True):
    beating_harm: Annotated[int, Meta(ge=1, le=4)]


BEATING_NUMBERS = AddedNumbers(BeatingNumbers)


@after(take_beating)
def _hurt(play: Play, prisoner: str) -> None:
    land_harm(play, prisoner, BEATING_NUMBERS(play).beating_harm, play.text("prison_results", "beating"))
