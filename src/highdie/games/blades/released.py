"""Names that plug-ins were given by a release, and that the game's own code does not use."""

from collections.abc import Sequence
from dataclasses import fields
from enum import StrEnum
from functools import cache, cached_property
from typing import Any, Literal

from msgspec import StructMeta

from highdie.engine.assembly.declarations import declared_by
from highdie.engine.data.paths import value_at
from highdie.engine.game import Game
from highdie.engine.levels import Band, Effect, Position
from highdie.engine.modifiers import Line
from highdie.engine.words import Message
from highdie.games.blades.moves.action import add_bonus_dice, check_attempt, final_position, judge_result, set_effect
from highdie.games.blades.moves.attempt import Stakes
from highdie.games.blades.moves.roller import Roller
from highdie.games.blades.play import Play
from highdie.packs.checking import kinds_of

To = StrEnum(
    "To",
    "DICE EFFECT POTENCY QUALITY IGNORE_QUALITY IGNORE_SCALE BEST_RATING LATER_RESISTANCE STRESS FEAT USES "
    "FREE_ASSIST LEADER_STRESS_CAP SHARED_SIXES SPECIAL_PUSH SPECIAL_REDUCE SPECIAL_RESIST SPECIAL_AVOID "
    "SPECIAL_PROTECT STRESS_BOXES TRAUMA_BOXES HEALING_SEGMENTS HARM_RELIEF LOAD_LIMIT ACTION_CAP XP_TRIGGER "
    "TRACK OTHER_ABILITIES RESULT_LEVEL ACTIVITIES PROJECT_TICKS DOWNTIME_STASH TREAT_HARM RITUALS DESIGNS "
    "COHORT_ARMOR COHORT_FIGHTS_ON COHORT_SCALE COHORT_ACTIVITIES GROUNDS_ACTIVITIES TRAINING_XP DOWNTIME_HEAT "
    "NO_HEAT_REP INCOME TURF WANTED_TURF ALLY_TURF COIN_LIMIT HALF_TIER_PRICE TIER_PRICE KEEP_HOLD_AT_WAR "
    "KEEP_ACTIVITIES_AT_WAR MOVABLE_LAIR CREW_XP BONUS_DOT FREE_LOAD ITEM_QUALITY PAYOFF_COIN PAYOFF_HEAT "
    "PAYOFF_REP QUIET_REP IGNORE_KILLING PRISON_TIER PRISON_LOAD SENTENCE NO_PRISON_TRAUMA",
)
CreationStep = StrEnum("CreationStep", "PLAYBOOK HERITAGE BACKGROUND DOTS ABILITY CONTACTS VICE NAME")
Stage = StrEnum("Stage", "PAYOFF LOOT ENTANGLEMENT INCARCERATION DOWNTIME CREW")
Away = StrEnum("Away", "ABSENT PRISON LOST")


class Activity(StrEnum):
    """The activities that roll. Each is also the `roll` that a modifier can ask for."""

    ASSET = "acquire_asset"
    PROJECT = "project"
    INVENT = "invent"
    RECOVER = "recover"
    REDUCE_HEAT = "reduce_heat"
    VICE = "vice"
    CRAFT = "craft"
    RITUAL = "ritual"


Pay = StrEnum("Pay", "COIN CREW_COIN REP GROUNDS")
Brewable = Literal[
    "playbooks", "abilities", "items", "vices", "traumas",
    "crew_types", "crew_abilities", "upgrades", "claims", "gang_types",
]  # fmt: skip
SOURCE_KINDS = ("abilities", "items", "crew_abilities", "upgrades", "claims", "grounds")
"""The kinds of content whose ids a move's `use` may name."""


class _Released(StructMeta):
    """Counts every extension of a released class's core as that class, since each table builds its own."""

    def __instancecheck__(cls, value: object) -> bool:
        return issubclass(type(value), cls)

    def __subclasscheck__(cls, other: type) -> bool:
        return type.__subclasscheck__(vars(cls).get("__core__", cls), other)


@cache
def released(whole: type, core: type) -> Any:
    """Gives the class that stands for `whole`, which is `core` with the modules' fields."""
    return _Released(whole.__name__, (whole,), {"__module__": "highdie.moved.whole_types", "__core__": core})


class _WithModules:
    """Stands as a field of a game. It keeps what the core declares, and gives that with what the modules add."""

    def __set_name__(self, _owner: type, name: str) -> None:
        self._name = name

    def __set__(self, game: Game, value: object) -> None:
        vars(game)[self._name] = vars(value).get("__core__", value) if isinstance(value, type) else value

    def __get__(self, game: Game, _owner: type) -> Any:
        whole = getattr(declared_by(game), self._name)
        return released(whole, vars(game)[self._name]) if isinstance(whole, type) else whole


class ReleasedGame(Game):
    """A game whose `state`, `content` and `facts` hold those of its modules too, as they did before it had any."""

    state: Any = _WithModules()
    content: Any = _WithModules()
    facts: Any = _WithModules()

    @cached_property
    def core(self) -> Game:
        return Game(**{each.name: vars(self)[each.name] for each in fields(Game)})


class ReleasedPlay(Play):
    @property
    def crew(self) -> Any:
        return value_at(self.state, ("crew",))

    @property
    def crew_type(self) -> Any:
        listed = value_at(self.content, ("crew_types", self.crew.crew_type))
        return listed or kinds_of(type(self.content))["crew_types"]()

    def claim_kind(self, claim: str) -> str:
        return self.meant("claims", self.crew.claims[claim].kind)

    def relist(self, kind: str, *path: str) -> None:
        if written := value_at(self.state, path):
            self.put(*path, value=self.relisted(kind, written))


def prepare(play: Play, attempt: Stakes) -> tuple[Position, list[Roller]]:
    check_attempt(play, attempt)
    position = final_position(play, attempt)
    return position, add_bonus_dice(play, attempt, position)


def resolve(
    play: Play,
    attempt: Stakes,
    rollers: Sequence[Roller],
    position: Position,
    band: Band,
    headline: Message,
    cohorts: Sequence[list[Line]] = (),
) -> Effect:
    return judge_result(play, attempt, rollers, position, set_effect(play, attempt), band, headline, cohorts)
