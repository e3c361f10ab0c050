"""A target that only stands for a trigger is turned into that trigger when its pack is read."""

from collections.abc import Callable
from functools import partial

from highdie.engine.hooks import Rereading
from highdie.engine.schema import Json
from highdie.games.blades.targets import Target

_HELD_BY_ONE = ("abilities", "items")
AsTrigger = Callable[[int, bool], dict[str, object] | None]
"""Makes a trigger, or None for no effect, from a modifier's amount and whether one scoundrel holds its entry."""


def shorthand(target: Target, as_trigger: AsTrigger) -> Rereading:
    return Rereading(target.id, partial(_translated, target.id, as_trigger))


def _translated(target: str, as_trigger: AsTrigger, kind: str, entry: dict[str, Json]) -> dict[str, object]:
    modifiers, triggers = [], []
    for each in entry.get("modifiers", ()):
        when = each.get("when", {})
        meant = each["to"] == target and not each.get("offered") and when.keys() <= {"heat"}
        if trigger := meant and as_trigger(each.get("amount", 1), kind in _HELD_BY_ONE):
            triggers.append(trigger | {"when": trigger["when"] | when})
        else:
            modifiers.append(each)
    return entry | {"modifiers": modifiers, "triggers": [*entry.get("triggers", ()), *triggers]} if triggers else entry
