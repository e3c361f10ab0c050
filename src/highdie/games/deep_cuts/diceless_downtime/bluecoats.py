"""Entanglements come of high heat and of each new wanted level."""

from highdie.engine.handles import AddedEntryFields, AddedNumbers
from highdie.engine.hooks import after
from highdie.engine.schema import Count, Record
from highdie.games.blades.modules.crew.payoff import Haul, Takings, take_payoff
from highdie.games.blades.modules.heat.content import HEAT_KINDS
from highdie.games.blades.modules.heat.entanglements import TROUBLE, TroubleComes, entangle
from highdie.games.blades.modules.heat.heat import HEAT_SHEET, become_wanted
from highdie.games.blades.play import Play
from highdie.games.deep_cuts.diceless_downtime.fallout import OUTERMOST


class Raid(Record, frozen=True, kw_only=True):
    at_wanted: Count | None = None
    """The raid comes when the crew reaches this wanted level, or a higher one that has none of its own."""


class TroubleNumbers(Record, frozen=True, kw_only=True):
    entangling_heat: Count = 6


RAID = AddedEntryFields("entanglements", Raid)
TROUBLE_NUMBERS = AddedNumbers(TroubleNumbers)


@after(become_wanted)
def _bluecoats_come(play: Play, levels: int) -> None:
    raids = {RAID(play, id).at_wanted: id for id in HEAT_KINDS(play).entanglements}
    if reached := [level for level in raids if level is not None and level <= HEAT_SHEET(play).wanted]:
        entangle(play, raids[max(reached)])


@after(take_payoff, OUTERMOST)
def _trouble_follows(play: Play, haul: Haul, paid: Takings) -> None:
    """Asks the GM for an entanglement if heat is high, once for a score however many payoffs it has."""
    due = HEAT_SHEET(play).heat >= TROUBLE_NUMBERS(play).entangling_heat and not TROUBLE(play).troubled
    if due and not play.prompts(TroubleComes, "aftermath"):
        play.ask("aftermath", prompt=TroubleComes())
