"""Lets a pack's own rules name heat and the wanted level, and checks the prices and effects of entanglements."""

from collections.abc import Iterator

from highdie.engine.assembly.rules import Rules
from highdie.engine.hooks import ContentCheck, Flaw, Rereading
from highdie.engine.mechanics.checking_rules import effect_flaws
from highdie.engine.mechanics.names import NamedValue
from highdie.engine.mechanics.naming import Namespace
from highdie.engine.mechanics.scope import ME
from highdie.engine.mechanics.vocabulary import CHARACTER
from highdie.engine.schema import Json
from highdie.engine.words import Term, msg
from highdie.games.blades.modules.heat.content import FACTION, FACTION_TIER, HEAT_KINDS, STATUS, Measure
from highdie.games.blades.modules.heat.heat import HEAT, WANTED, add_heat

HEAT_VALUE = NamedValue("crew.heat", msg("heat"), HEAT, add=add_heat)
WANTED_VALUE = NamedValue("crew.wanted", msg("wanted level"), WANTED)

_MEASURES = {Measure.TIER: "crew.tier", Measure.WANTED: "crew.wanted", Measure.FACTION_TIER: FACTION_TIER}


def _in_todays_terms(way: dict[str, Json]) -> dict[str, object]:
    """Turns the amounts of an older pack's way out into its price and its effects."""
    old = {name: way[name] for name in ("coin", "rep", "forfeit") if way.get(name) is not None}
    sums = {name: f"{each.get('flat', 0)} + {_MEASURES.get(each.get('plus'), 0)}" for name, each in old.items()}
    lost = [{"add": "crew.rep", "by": f"-({sums.pop('forfeit')})"}] if "forfeit" in sums else []
    lost += [{"add": STATUS, "by": way["status"]}] if way.get("status") else []
    price = {f"crew.{name}": each for name, each in sums.items()}
    rest = {name: each for name, each in way.items() if name not in (*old, "status")}
    return rest | {"pay": way.get("pay", {}) | price, "do": [*way.get("do", ()), *lost]}


def _reread(kind: str, entry: dict[str, Json]) -> dict[str, object]:
    if kind != "entanglements":
        return entry
    return entry | {"ways": {id: _in_todays_terms(way) for id, way in entry["ways"].items()}}


def _flaws(rules: Rules) -> Iterator[Flaw]:
    names = Namespace(rules, {ME: CHARACTER, FACTION: FACTION}, (FACTION_TIER,))
    for id, entanglement in HEAT_KINDS(rules).entanglements.items():
        for choice, way in entanglement.ways.items():
            place = ("entanglements", id, "ways", choice)
            yield from names.pay((*place, "pay"), way.pay)
            yield from effect_flaws(names, (*place, "do"), Term("entanglements", id), way.do)


OLD_AMOUNTS = Rereading("entanglements", _reread)
WAYS_CHECK = ContentCheck("entanglements", _flaws)
