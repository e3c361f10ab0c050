"""The formats of Blades in the Dark. One that is written in terms of a module is offered only if that is installed."""

from pkgutil import resolve_name

from highdie.exchange.formats import Format
from highdie.games.blades.game import BLADES

_WHOLE_SHEETS = {
    "advancement",
    "claims",
    "cohorts",
    "crafting",
    "crew",
    "downtime",
    "factions",
    "harm",
    "heat",
    "load",
    "prison",
    "rituals",
    "stress",
    "vice",
}
_NEEDS = {
    "ocf:OCF": _WHOLE_SHEETS,
    "foundry:FOUNDRY": _WHOLE_SHEETS,
    "in_the_sheets:IN_THE_SHEETS": _WHOLE_SHEETS,
    "faction_table:FACTION_TABLE": {"factions"},
}
_INSTALLED = {each.id for each in BLADES.own_modules}

FORMATS: tuple[Format, ...] = tuple(
    resolve_name(f"{__name__}.{where}") for where, needs in _NEEDS.items() if needs <= _INSTALLED
)
