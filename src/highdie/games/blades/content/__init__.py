"""What a pack for Blades may hold. Each chapter adds its fields to the one before: a struct has only one base."""

from highdie.games.blades.content.downtime import DowntimeContent, DowntimeNumbers
from highdie.games.blades.content.entries import Ability, Mode, Modifier, To
from highdie.games.blades.content.scoundrel import (
    AbilityId,
    ActionId,
    ArmorBox,
    AttributeId,
    Blank,
    Item,
    LoadId,
    PlanId,
    Playbook,
    PlaybookId,
    QuestionId,
    ReadyMadeId,
)

__all__ = [
    "Ability",
    "AbilityId",
    "ActionId",
    "ArmorBox",
    "AttributeId",
    "Blank",
    "Content",
    "Item",
    "LoadId",
    "Mode",
    "Modifier",
    "Numbers",
    "PlanId",
    "Playbook",
    "PlaybookId",
    "QuestionId",
    "ReadyMadeId",
    "To",
]


class Numbers(DowntimeNumbers, frozen=True, kw_only=True):
    """A table may change any of these as a house rule."""


class Content(DowntimeContent, frozen=True, kw_only=True):
    numbers: Numbers
