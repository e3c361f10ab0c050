"""Gives the sheets and entries of Blades with the fields of all its modules, as other tools' formats have them."""

from typing import TYPE_CHECKING

from msgspec import defstruct
from msgspec.structs import asdict, fields

from highdie.engine.assembly.declarations import declared_by, sheet_type
from highdie.games.blades.game import BLADES
from highdie.packs.checking import kinds_of

__all__ = ["COMPLETE", "INSTALLED", "ClaimKind", "Crew", "CrewType", "Playbook", "Scoundrel", "with_fields"]

MODULES = {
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
"""These are the modules that hold what other tools' files have."""
INSTALLED = {each.id for each in BLADES.own_modules}
COMPLETE = MODULES <= INSTALLED


if TYPE_CHECKING:
    from dataclasses import replace as with_fields

    from highdie.games.blades.content.scoundrel import CorePlaybook
    from highdie.games.blades.modules.advancement.xp import XpFields
    from highdie.games.blades.modules.claims.holdings import ClaimFields, CrewMap
    from highdie.games.blades.modules.claims.holdings import ClaimKind as CoreClaimKind
    from highdie.games.blades.modules.cohorts.sheet import CohortFields, CrewGang
    from highdie.games.blades.modules.crafting.devices import CraftingFields
    from highdie.games.blades.modules.crew.content import CrewType as CoreCrewType
    from highdie.games.blades.modules.crew.members import MemberFields
    from highdie.games.blades.modules.crew.sheet import Crew as CoreCrew
    from highdie.games.blades.modules.crew.with_advancement import CrewXpFields
    from highdie.games.blades.modules.crew.with_load import RiggingFields
    from highdie.games.blades.modules.downtime.sheet import DowntimeFields
    from highdie.games.blades.modules.harm.wounds import HarmFields
    from highdie.games.blades.modules.heat.heat import HeatFields
    from highdie.games.blades.modules.load.items import LoadFields, PlaybookItems
    from highdie.games.blades.modules.prison.incarceration import PrisonFields
    from highdie.games.blades.modules.prison.with_claims import PrisonClaimFields
    from highdie.games.blades.modules.rituals.rituals import RitualFields
    from highdie.games.blades.modules.stress.stress import StressFields
    from highdie.games.blades.modules.vice.purveyors import ViceFields
    from highdie.games.blades.sheets.scoundrel import CoreScoundrel

    # A struct cannot have several bases with fields, so the real classes are the ones that the engine builds.
    class Scoundrel(
        CoreScoundrel,
        StressFields,
        HarmFields,
        LoadFields,
        XpFields,
        MemberFields,
        DowntimeFields,
        ViceFields,
        CraftingFields,
        RitualFields,
        PrisonFields,
        frozen=True,
        kw_only=True,
    ): ...

    class Crew(
        CoreCrew, CrewXpFields, RiggingFields, HeatFields, ClaimFields, CohortFields, frozen=True, kw_only=True
    ): ...

    class Playbook(CorePlaybook, PlaybookItems, frozen=True, kw_only=True): ...

    class CrewType(CoreCrewType, CrewMap, CrewGang, frozen=True, kw_only=True): ...

    class ClaimKind(CoreClaimKind, PrisonClaimFields, frozen=True, kw_only=True): ...

else:
    _SHEETS = {part.name: sheet_type(part.type) for part in fields(declared_by(BLADES).state)}
    _KINDS = kinds_of(declared_by(BLADES).content)
    Scoundrel, Crew = _SHEETS["characters"], _SHEETS.get("crew")
    Playbook, CrewType, ClaimKind = _KINDS["playbooks"], _KINDS.get("crew_types"), _KINDS.get("claims")

    def with_fields(sheet, **given):
        """Copies a sheet with some fields set. It takes a deleted module's too, which the import keeps as notes."""
        kind = type(sheet)
        if more := [(name, object, None) for name in given if name not in kind.__struct_fields__]:
            kind = defstruct(kind.__name__, more, bases=(kind,), frozen=True, kw_only=True)
        return kind(**asdict(sheet) | given)
