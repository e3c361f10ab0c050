"""A war brings heat, and status can buy a way out of an entanglement."""

from collections.abc import Callable

from highdie.engine.handles import AddedNumbers
from highdie.engine.hooks import wraps
from highdie.engine.modifiers import Line, line
from highdie.engine.schema import Count, Record, replace
from highdie.engine.words import msg
from highdie.games.blades.modules.crew.politics import at_war
from highdie.games.blades.modules.heat.content import STATUS, WayOut
from highdie.games.blades.modules.heat.exposure import standing_heat
from highdie.games.blades.modules.heat.ways_out import can_take
from highdie.games.blades.play import Play


class WarHeatNumbers(Record, frozen=True, kw_only=True):
    war_heat: Count


WAR_HEAT_NUMBERS = AddedNumbers(WarHeatNumbers)


@wraps(standing_heat)
def _war(inner: Callable[..., list[Line]], play: Play) -> list[Line]:
    return inner(play) + ([line(msg("At war"), WAR_HEAT_NUMBERS(play).war_heat)] if at_war(play) else [])


@wraps(can_take)
def _with_status(inner: Callable[..., bool], play: Play, way: WayOut) -> bool:
    pay = {name: each for name, each in way.pay.items() if name != STATUS}
    return inner(play, replace(way, pay=pay, do=tuple(each for each in way.do if each.target != STATUS)))
