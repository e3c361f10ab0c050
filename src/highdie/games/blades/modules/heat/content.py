"""Declares the entanglements that a pack may hold, and their ways out."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from highdie.engine.handles import AddedKinds
from highdie.engine.levels import Band
from highdie.engine.mechanics.effects import names_in, names_of
from highdie.engine.mechanics.vocabulary import Effects, Pay
from highdie.engine.schema import Count, Id, Number, Record, ref

EntanglementId = Annotated[str, ref("entanglements", "entanglement")]


FACTION_TIER, FACTION, STATUS = "faction_tier", "faction", "faction.status"


class Measure(StrEnum):
    TIER = "tier"
    WANTED = "wanted"
    FACTION_TIER = "faction_tier"


class Amount(Record, frozen=True, kw_only=True):
    flat: Count = 0
    plus: Measure | None = None


class Fallout(Record, frozen=True, kw_only=True):
    heat: Count = 0
    harm: Annotated[int, Meta(ge=0, le=4)] = 0


class Holding(StrEnum):
    CLAIM = "claim"
    HOLD = "hold"
    """Only a crew with no claim may give this up."""


class WayOut(Record, frozen=True, kw_only=True):
    """Describes one way out of an entanglement. One that lists nothing is played out at the table.

    Its words are a field of its entanglement's text.
    """

    pay: Pay = {}
    """A formula for each value that is paid from."""
    do: Effects = ()
    """The effects, which can read `faction_tier`. `me` is whoever is caught, and `faction` is who it comes from."""
    coin: Amount | None = None
    rep: Amount | None = None
    forfeit: Amount | None = None
    status: Number = 0
    """An older pack's three amounts and its `status` are read as `pay` and `do`."""
    gives_up: Holding | None = None
    """What the crew loses."""
    suffers: Fallout | None = None
    """A scoundrel who is named may resist each part."""
    fortune: dict[Band, Fallout] | None = None
    """What each result of a fortune roll brings."""
    hands_over: bool = False
    """Whether someone is given up to the law."""
    brings: EntanglementId | None = None
    """Another entanglement that follows."""

    @property
    def by_tier(self) -> bool:
        return (FACTION_TIER,) in (
            *names_in(*self.pay.values()),
            *(name for each in self.do for name in names_of(each)),
        )

    @property
    def moves_status(self) -> bool:
        return self.changes(STATUS)

    def changes(self, name: str) -> bool:
        return name in self.pay or any(each.target == name for each in self.do)


class Entanglement(Record, frozen=True, kw_only=True):
    ways: dict[Id, WayOut]
    statuses: tuple[Number, ...] = ()
    """The statuses of the faction that the entanglement usually comes from."""
    needs_faction: bool = False
    """Whether it passes the crew by unless some faction has such a status."""


class EntanglementColumn(Record, frozen=True, kw_only=True):
    heat: Count
    """The least heat at which the column is read."""
    bad: tuple[EntanglementId, ...]
    partial: tuple[EntanglementId, ...]
    full: tuple[EntanglementId, ...]


class HeatKinds(Record, frozen=True, kw_only=True):
    entanglements: dict[Id, Entanglement] = {}
    entanglement_columns: dict[Id, EntanglementColumn] = {}


HEAT_KINDS = AddedKinds(HeatKinds)
