"""Declares what a Black Light table stores."""

from enum import StrEnum
from typing import Annotated

from msgspec import Meta

from highdie.engine.effect import Effective
from highdie.engine.handles import Handle
from highdie.engine.harm import Wound
from highdie.engine.levels import Band, Effect
from highdie.engine.notebook import Subject
from highdie.engine.schema import Id, Kept, Name, Record, Shown, Text
from highdie.engine.state import Character, CharacterId, State
from highdie.games.black_light.content import SkillId

Agents = Annotated[tuple[CharacterId, ...], Meta(min_length=1)]


class CreationStep(StrEnum):
    BACKGROUND = "background"
    SKILLS = "skills"
    STRESS = "stress"
    TALENTS = "talents"
    DRIVE = "drive"
    BOND = "bond"
    EQUIPMENT = "equipment"
    NAME = "name"


class Duty:
    """Marks a prompt that lapses when its Agent leaves the field for good."""

    __slots__ = ()


class Hurt(Wound, frozen=True, kw_only=True):
    shaken: bool = False
    """Whether the harm came from Panic, and so ends when Stress is cleared, whichever row it is in."""


class RollTerms(Record, frozen=True, kw_only=True):
    """Records what an action was rolled with, so that a push can roll it again."""

    skill: str | None
    light: int
    at_risk: bool
    tempts_void: bool
    """Whether the roll is a ritual, or against another Agent."""
    ritual: bool
    combat: bool
    adjust_black: int
    assist: str | None
    on_success: Effect
    goal: Name


class ActionRoll(Effective, frozen=True, kw_only=True):
    terms: Shown[RollTerms]
    band: Shown[Band] = Band.BAD
    panic: Shown[bool] = False
    void: Shown[bool] = False


class Agent(Character, frozen=True, kw_only=True):
    look: Shown[Name] = ""
    background: Shown[Name] = ""
    drive: Shown[Name] = ""
    bond: Shown[Name] = ""
    bond_betrayed: Shown[bool] = False
    notes: Shown[Text] = ""
    skills: Shown[dict[SkillId, int]] = {}
    expertise: Shown[dict[SkillId, Name]] = {}
    talents: Shown[tuple[Name, ...]] = ()
    stress: Shown[int] = 1
    void: Shown[int] = 0
    grit_spent: Shown[bool] = False
    trauma: Shown[tuple[Name, ...]] = ()
    harm: Shown[tuple[Hurt, ...]] = ()
    healing: Shown[int] = 0
    may_heal: Shown[bool] = False
    tokens: Shown[int] = 0
    gold: Shown[int] = 0
    burdens: Shown[int] = 1
    cache: Shown[int] = 0
    kit: Shown[tuple[Name, ...]] = ()
    bag: Shown[tuple[Name, ...]] = ()
    combat_gear: Shown[tuple[Name, ...]] = ()
    retired: Shown[bool] = False
    lost: Shown[bool] = False
    dead: Shown[bool] = False
    at_home: Kept[bool] = False
    """The Agent has returned home, and has done nothing in the field since."""
    steps_left: Kept[tuple[CreationStep, ...]] = ()
    panic_chains: Kept[tuple[str, ...]] = ()
    """The chains of Panic that have reached this Agent since they were last home."""
    last_roll: Kept[ActionRoll | None] = None

    @property
    def creating(self) -> bool:
        return bool(self.steps_left)

    @property
    def in_the_field(self) -> bool:
        return not (self.dead or self.lost or self.retired)


AGENT = Handle("characters.*", Agent)


class BlackLightTable(State, frozen=True, kw_only=True):
    characters: Shown[dict[Id, Agent]] = {}
    notebook: Shown[dict[Id, Subject]] = {}
