"""A scoundrel's sheet."""

from enum import StrEnum

from highdie.engine.effect import Effective
from highdie.engine.handles import Handle
from highdie.engine.levels import Band, Position
from highdie.engine.modifiers import Line
from highdie.engine.schema import Count, Id, Kept, Name, Record, Shown, Text
from highdie.engine.state import Character
from highdie.games.blades.content.scoundrel import ActionId


class ActionRoll(Effective, frozen=True, kw_only=True):
    """An action roll with what it applied, so that later moves can apply a difference."""

    id: Shown[str]
    action: Shown[str]
    position: Shown[Position]
    band: Shown[Band]
    goal: Shown[Name] = ""
    settled: Shown[bool] = False
    """Whether the roll was withdrawn from, or one of its consequences was answered."""
    withdrawn: Shown[bool] = False
    next_position: Shown[Position | None] = None
    """Where a worse position has left the scoundrel."""
    rollers: Shown[tuple[str, ...]] = ()
    resistance: Shown[dict[str, tuple[Line, ...]]] = {}
    """By roller, the dice that they staked on resisting its consequences."""


class Benefit(StrEnum):
    POSITION = "position"
    EFFECT = "effect"


class Opening(Record, frozen=True, kw_only=True):
    """An opening that teammates can follow through on."""

    benefit: Benefit
    goal: Name = ""
    roll: str = ""


class OwnAbility(Record, frozen=True, kw_only=True):
    """What a player has written of an ability, beside its name."""

    text: Text = ""
    mechanic: Id | None = None
    action: ActionId | None = None
    """The mechanic works for this action alone."""


class TieKind(StrEnum):
    FRIEND = "friend"
    RIVAL = "rival"
    CONTACT = "contact"


class Tie(Record, frozen=True, kw_only=True):
    name: Name = ""
    kind: TieKind = TieKind.CONTACT


class CoreScoundrel(Character, frozen=True, kw_only=True):
    alias: Shown[Name] = ""
    look: Shown[Name] = ""
    playbook: Shown[Name] = ""
    heritage: Shown[Name] = ""
    heritage_detail: Shown[Name] = ""
    background: Shown[Name] = ""
    background_detail: Shown[Name] = ""
    friend: Shown[Name] = ""
    rival: Shown[Name] = ""
    more_ties: Shown[tuple[Tie, ...]] = ()
    notes: Shown[Text] = ""
    creating: Shown[bool] = False
    actions: Shown[dict[ActionId, int]] = {}
    abilities: Shown[tuple[Name, ...]] = ()
    own_abilities: Shown[dict[Name, OwnAbility]] = {}
    ability_choices: Shown[dict[Name, ActionId]] = {}
    uses: Shown[dict[Name, Count]] = {}
    """How often each limited ability has been used in this score."""
    tracks: Shown[dict[Id, int]] = {}
    """The marks on each extra track, by the id of what gives it."""
    coin: Shown[int] = 0
    stash: Shown[int] = 0
    setup: Shown[Opening | None] = None
    retired: Shown[bool] = False
    dead: Shown[bool] = False
    absent: Shown[bool] = False
    """Their player is not at this game night."""
    last_roll: Kept[ActionRoll | None] = None


SCOUNDREL = Handle("characters.*", CoreScoundrel)
