"""Reads and checks the effects of a pack's overindulgences."""

from collections.abc import Iterator

from highdie.engine.assembly.rules import Rules
from highdie.engine.hooks import ContentCheck, Flaw, Rereading
from highdie.engine.mechanics.checking_rules import effect_flaws
from highdie.engine.mechanics.naming import Namespace
from highdie.engine.mechanics.scope import ME
from highdie.engine.mechanics.vocabulary import CHARACTER
from highdie.engine.schema import Json
from highdie.engine.words import Term
from highdie.games.blades.modules.vice.purveyors import VICE_KINDS


def _reread(kind: str, entry: dict[str, Json]) -> dict[str, object]:
    if kind != "overindulgences" or not entry.get("heat"):
        return entry
    return entry | {"heat": 0, "do": [*entry.get("do", ()), {"add": "crew.heat", "by": entry["heat"]}]}


def _flaws(rules: Rules) -> Iterator[Flaw]:
    for id, entry in VICE_KINDS(rules).overindulgences.items():
        source = Term("overindulgences", id)
        yield from effect_flaws(Namespace(rules, {ME: CHARACTER}), (source.kind, id, "do"), source, entry.do)


OLD_HEAT = Rereading("overindulgences", _reread)
OVERINDULGENCES_CHECK = ContentCheck("overindulgences", _flaws)
