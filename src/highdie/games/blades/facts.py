"""What a modifier's `when` may ask about."""

from typing import Annotated, Any, Literal

from msgspec import Meta

from highdie.engine.levels import Position
from highdie.engine.schema import Count
from highdie.games.blades.content import ActionId, AttributeId, LoadId, PlanId
from highdie.games.blades.content.crew import GangTypeId, OperationId
from highdie.games.blades.content.downtime import CraftId
from highdie.games.blades.content.scoundrel import ItemKindId
from highdie.games.blades.moves.consequences import Kind
from highdie.games.blades.moves.downtime.payoff import SocialClass
from highdie.games.blades.sheets.downtime import Activity
from highdie.games.blades.sheets.scoundrel import PLAYBOOK_TRACK

_ROLLS = ("action", "gathering", "resistance", "engagement", "cohort", "assist", "lead", "feat", "incarceration")

FACTS: dict[str, Any] = {
    "roll": Literal[(*_ROLLS, *(activity.value for activity in Activity))],
    "action": ActionId,
    "position": Position,
    "gather": bool,
    "attribute": AttributeId,
    "protecting": bool,
    "combat": bool,
    "untreated": bool,
    "consequence": Kind,
    "plan": PlanId,
    "operation": OperationId,
    "gang_type": GangTypeId,
    "craft": CraftId,
    "load": LoadId,
    "item_kind": ItemKindId,
    "track": Annotated[str, Meta(extra={"ref": "attributes", "noun": "xp track", "also": (PLAYBOOK_TRACK,)})],
    "client_class": SocialClass,
    "target_class": SocialClass,
    "heat": Count,
}
