"""What a pack may hold for scoundrels and their scores."""

from enum import StrEnum
from typing import Annotated

from highdie.engine.schema import Count, Id, Length, Name, Number, Record, ref
from highdie.games.blades.content.entries import Ability, Entry, Modifier

ActionId = Annotated[str, ref("actions", "action")]
AttributeId = Annotated[str, ref("attributes", "attribute")]
AbilityId = Annotated[str, ref("abilities", "ability")]
ContactId = Annotated[str, ref("contacts", "contact")]
ItemId = Annotated[str, ref("items", "item")]
ItemKindId = Annotated[str, ref("item_kinds", "kind of item")]
PlanId = Annotated[str, ref("plans", "plan")]
PlaybookId = Annotated[str, ref("playbooks", "playbook")]
QuestionId = Annotated[str, ref("engagement_questions", "engagement question")]
LoadId = Annotated[str, ref("loads", "load")]
ReadyMadeId = Annotated[str, ref("ready_made", "ready-made scoundrel")]


class ArmorBox(StrEnum):
    ARMOR = "armor"
    HEAVY = "heavy"
    SPECIAL = "special"


class ScoundrelNumbers(Record, frozen=True, kw_only=True):
    stress_boxes: Length
    trauma_boxes: Length
    healing_segments: Length
    attribute_xp: Length
    playbook_xp: Length
    action_dots: Length
    action_cap: Length
    starting_dots: Length
    starting_cap: Length
    trigger_xp: Length
    coin_boxes: Length
    stash_boxes: Length
    stash_row: Length
    stash_per_coin: Length
    engagement_dice: Count
    lesser_harm_slots: Length
    moderate_harm_slots: Length
    severe_harm_slots: Length
    push_stress: Count
    assist_stress: Count
    resistance_stress: Count
    limited_ticks: Count
    standard_ticks: Count
    great_ticks: Count
    extreme_ticks: Count
    resistance_avoids: bool
    xp_carries_over: bool


class Action(Record, frozen=True, kw_only=True):
    attribute: AttributeId
    crafts: bool = False
    """It is the one rolled to make things."""
    fights: bool = False
    """A group that rolls it is in combat."""


class Load(Record, frozen=True, kw_only=True):
    limit: Count


class Item(Record, frozen=True, kw_only=True):
    load: Count = 1
    armor: ArmorBox | None = None
    """The armor box that it gives."""
    needs: ItemId | None = None
    kind: ItemKindId | None = None
    fine: bool = False


class ListedItem(Item, frozen=True, kw_only=True):
    """Its `modifiers` apply while it is declared."""

    modifiers: tuple[Modifier, ...] = ()


class Playbook(Record, frozen=True, kw_only=True):
    actions: dict[ActionId, Count] = {}
    abilities: tuple[AbilityId, ...] = ()
    """The first is the one recommended."""
    contacts: tuple[ContactId, ...] = ()
    items: tuple[ItemId, ...] = ()
    """Its own. An item or a contact that no playbook lists is open to everyone."""
    questions: tuple[Annotated[str, ref("questions", "question")], ...] = ()


class XpTrigger(Record, frozen=True, kw_only=True):
    from_playbook: bool = False
    """The playbook's `trigger` text stands in for its own."""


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


class ReadyMade(Record, frozen=True, kw_only=True):
    """The words on the sheet, such as the name and the look, are in its text."""

    actions: dict[ActionId, Count]
    playbook: Name = ""
    abilities: tuple[AbilityId, ...] = ()
    background: Name = ""
    friend: Name = ""
    rival: Name = ""
    vice: Name = ""
    load: LoadId | None = None


class ScoundrelContent(Record, frozen=True, kw_only=True):
    attributes: dict[Id, Entry]
    actions: dict[Id, Action]
    traumas: dict[Id, Entry] = {}
    loads: dict[Id, Load] = {}
    items: dict[Id, ListedItem] = {}
    abilities: dict[Id, Ability] = {}
    item_kinds: dict[Id, Entry] = {}
    playbooks: dict[Id, Playbook] = {}
    backgrounds: dict[Id, Entry] = {}
    contacts: dict[Id, Entry] = {}
    vices: dict[Id, Entry] = {}
    questions: dict[Id, Entry] = {}
    suggestions: dict[Id, Suggestions] = {}
    xp_triggers: dict[Id, XpTrigger] = {}
    retirements: dict[Id, Retirement] = {}
    plans: dict[Id, Entry] = {}
    engagement_questions: dict[Id, EngagementQuestion] = {}
    ready_made: dict[Id, ReadyMade] = {}
