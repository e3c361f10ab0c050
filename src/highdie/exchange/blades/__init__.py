"""The formats of Blades in the Dark. One that is written in terms of a module is offered only if that is installed."""

from pkgutil import resolve_name

from highdie.exchange.blades.whole import INSTALLED, MODULES
from highdie.exchange.formats import Format

_NEEDS: dict[str, set[str]] = {
    "ocf:OCF": MODULES,
    "foundry:FOUNDRY": set(),
    "in_the_sheets:IN_THE_SHEETS": set(),
    "faction_table:FACTION_TABLE": {"factions"},
}

FORMATS: tuple[Format, ...] = tuple(
    resolve_name(f"{__name__}.{where}") for where, needs in _NEEDS.items() if needs <= INSTALLED
)
