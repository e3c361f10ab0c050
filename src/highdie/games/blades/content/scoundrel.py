"""What a pack may hold for scoundrels and their scores."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from highdie.engine import limits
from highdie.engine.mechanics.vocabulary import StartingTracks
from highdie.engine.pools import D6
from highdie.engine.schema import Count, Id, Length, Name, Number, Record, ref
from highdie.games.blades.content.entries import Ability, Entry

ActionId = Annotated[str, ref("actions", "action")]
AttributeId = Annotated[str, ref("attributes", "attribute")]
AbilityId = Annotated[str, ref("abilities", "ability")]
ContactId = Annotated[str, ref("contacts", "contact")]
OperationId = Annotated[str, ref("operations", "operation")]
PlanId = Annotated[str, ref("plans", "plan")]
PlaybookId = Annotated[str, ref("playbooks", "playbook")]
QuestionId = Annotated[str, ref("engagement_questions", "engagement question")]
ReadyMadeId = Annotated[str, ref("ready_made", "ready-made scoundrel")]


class Numbers(Record, frozen=True, kw_only=True):
    """A table may change any of these as a house rule."""

    action_dots: Length
    starting_dots: Length
    starting_cap: Length
    coin_boxes: Length
    stash_boxes: Length
    stash_row: Length
    stash_per_coin: Length
    engagement_dice: Count
    limited_ticks: Count
    standard_ticks: Count
    great_ticks: Count
    extreme_ticks: Count
    die_sides: Annotated[int, Meta(ge=2, le=limits.DIE_SIDES)] = D6.sides
    partial_face: Length = D6.partial
    full_face: Length = D6.full


class Action(Record, frozen=True, kw_only=True):
    attribute: AttributeId | None = None
    crafts: bool = False
    """Whether this action is the one rolled to make things."""
    fights: bool = False
    """A group that rolls it is in combat."""


class CorePlaybook(StartingTracks, frozen=True, kw_only=True):
    actions: dict[ActionId, Count] = {}
    abilities: tuple[AbilityId, ...] = ()
    """The first is the one recommended."""
    innate: tuple[AbilityId, ...] = ()
    """Everyone of this playbook has these, and nobody else is offered them."""
    random: bool = True
    """A random scoundrel may be dealt it."""
    contacts: tuple[ContactId, ...] = ()
    questions: tuple[Annotated[str, ref("questions", "question")], ...] = ()


class EngagementQuestion(Record, frozen=True, kw_only=True):
    dice: Number


class Retirement(Record, frozen=True, kw_only=True):
    stash: Count
    """The least that buys it."""


class Blank(StrEnum):
    """A blank on the sheet for which packs suggest words."""

    NAME = "name"
    FAMILY_NAME = "family_name"
    ALIAS = "alias"
    GENDER = "gender"
    FEATURE = "feature"
    CLOTHING = "clothing"
    HERITAGE = "heritage"
    PURVEYOR = "purveyor"
    CREW_NAME = "crew_name"
    LAIR = "lair"
    GROUNDS = "grounds"
    EXPERT = "expert"


class Suggestions(Record, frozen=True, kw_only=True):
    """Its text is a list of words with commas between."""

    of: Blank


class CoreReadyMade(Record, frozen=True, kw_only=True):
    """The words on the sheet, such as the name and the look, are in its text."""

    actions: dict[ActionId, Count]
    playbook: Name = ""
    abilities: tuple[AbilityId, ...] = ()
    background: Name = ""
    friend: Name = ""
    rival: Name = ""


class Content(Record, frozen=True, kw_only=True):
    numbers: Numbers
    actions: dict[Id, Action]
    attributes: dict[Id, Entry] = {}
    rules: dict[Id, Ability] = {}
    """What everyone has."""
    abilities: dict[Id, Ability] = {}
    playbooks: dict[Id, CorePlaybook] = {}
    backgrounds: dict[Id, Entry] = {}
    contacts: dict[Id, Entry] = {}
    questions: dict[Id, Entry] = {}
    suggestions: dict[Id, Suggestions] = {}
    retirements: dict[Id, Retirement] = {}
    operations: dict[Id, Entry] = {}
    plans: dict[Id, Entry] = {}
    engagement_questions: dict[Id, EngagementQuestion] = {}
    ready_made: dict[Id, CoreReadyMade] = {}
