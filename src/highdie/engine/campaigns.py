"""This module defines what a game declares so that it can be simulated: policies for its players and GM, a
round of play, and measures.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, TypeVar

from msgspec import Meta

from highdie.engine.data.paths import Path, value_at
from highdie.engine.dice import ThrownDice
from highdie.engine.errors import Refused
from highdie.engine.play import AnyPlay, oldest_first
from highdie.engine.runtime.ledger import Ledger
from highdie.engine.runtime.performing import read_params
from highdie.engine.schema import Record
from highdie.engine.state import GM_SEAT, Prompt
from highdie.engine.words import Word, msg

Percent = Annotated[int, Meta(ge=0, le=100)]
MOST_ANSWERS = 1_000


class Policy(Record, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """A policy is how one side of the table decides.

    Its fields are its settings, and a subclass may override any method.

    `on_TAG(run, owner, prompt)` answers the prompts of that tag, and of their subclasses. `owner` is the id of the
    sheet that holds the prompt.
    """

    needs: ClassVar[Mapping[str, str]] = {}
    """The module without which a setting does nothing, by the setting's name."""


class Milestone(NamedTuple):
    """This is something whose first round is reported. It is looked for after every move."""

    label: Word
    reached: Callable[[Any], object]


class Gauge(NamedTuple):
    """This is a number whose path is reported.

    It is read as each round ends, unless the round has called `Run.measure`.
    """

    label: Word
    read: Callable[[Any], float]
    """It gives nothing below zero."""
    share: bool = False
    """It gives true or false, so its mean is a share."""
    module: str = ""
    """It is read only while this module is on."""


@dataclass(frozen=True, kw_only=True)
class Campaign:
    """Each function in it, and in its measures, takes the `Run`."""

    round: Word
    rounds: Word
    """What one round of play is called, and several."""
    length: int
    """How many rounds are played unless a setup says."""
    players: type[Policy]
    gm: type[Policy]
    begin: Callable[[Any], None]
    play_round: Callable[[Any], None]
    milestones: Callable[[Any], Mapping[str, Milestone]]
    gauges: Mapping[str, Gauge]


PlayT = TypeVar("PlayT", bound=AnyPlay)
PlayersT = TypeVar("PlayersT", bound=Policy)
GmT = TypeVar("GmT", bound=Policy)


class Run(Generic[PlayT, PlayersT, GmT]):
    """This is one campaign, played through the real moves. It keeps no log."""

    def __init__(self, campaign: Campaign, ledger: Ledger, players: PlayersT, gm: GmT, seed: str) -> None:
        self.players, self.gm = players, gm
        self.play: PlayT = ledger.play(GM_SEAT)  # type: ignore[assignment]
        """The table as it stands, for reading."""
        self.start = self.play
        """The table before any move."""
        self.random = Random()
        """For the policies' choices. The dice have a stream of their own."""
        self.round = 0
        self.made: Counter[str] = Counter()
        """How often each move has been made in this round."""
        self.milestones = campaign.milestones(self)
        self.reached: dict[str, int] = {}
        self.paths: dict[str, list[float]] = {id: [] for id in campaign.gauges}
        self._campaign, self._ledger, self._seed = campaign, ledger, seed
        self._dice = ThrownDice(ledger.random)
        self._unseen: dict[Path, None] = {}

    def play_through(self, rounds: int) -> None:
        with self._ledger.worded(GM_SEAT):
            self._start(0)
            self._look_for_milestones()
            self._campaign.begin(self)
            for number in range(1, rounds + 1):
                self._start(number)
                self._campaign.play_round(self)
                self.settle()
                self.measure(*self.paths)

    def do(self, move: str, /, **params: object) -> Any:
        """Makes a move and gives its result, or raises `Refused` and changes nothing."""
        ledger = self._ledger
        rule = ledger.rules.move(move)
        self.play = play = ledger.make(rule, read_params(self.play, rule, params), self._dice, GM_SEAT)  # type: ignore[assignment]
        ledger.state, ledger.rules, ledger.seq = play.state, play.rules, play.seq
        self.made[move] += 1
        self._unseen |= play.touched
        self._look_for_milestones()
        return play.frame.result

    def tries(self, move: str, /, **params: object) -> bool:
        """Makes a move if the rules allow it."""
        try:
            self.do(move, **params)
        except Refused:
            return False
        return True

    def settle(self) -> None:
        """Has the policies answer each prompt on the sheets that moves have touched. One left as it was is let go."""
        for _ in range(MOST_ANSWERS):
            if not (waiting := self._next_prompt()):
                return
            owner, id, prompt = waiting
            if answer := self._answerer(prompt):
                answer(self, owner[-1], prompt)
            if value_at(self.play.state, (*owner, "prompts", id)) is prompt:
                self.do("dismiss", prompt=id)
        raise Refused("endless", msg("With these settings each answer brings another prompt, without end."))

    def measure(self, *gauges: str) -> None:
        """Reads gauges now, if they have not been read in this round."""
        for id in gauges:
            if len(self.paths[id]) < self.round:
                self.paths[id].append(self._campaign.gauges[id].read(self))

    def has(self, *modules: str) -> bool:
        """Says whether these modules are all on."""
        return all(id in self.play.rules.modules for id in modules)

    def chance(self, percent: int) -> bool:
        return self.random.random() * 100 < percent

    def _start(self, round: int) -> None:
        """Each round is seeded afresh, so that setups which have drifted apart meet the same luck again."""
        self.round = round
        self.made.clear()
        self.random.seed(f"{self._seed}/{round}/choices")
        self._ledger.random.seed(f"{self._seed}/{round}/dice")

    def _look_for_milestones(self) -> None:
        for id, milestone in self.milestones.items():
            if id not in self.reached and milestone.reached(self):
                self.reached[id] = self.round

    def _next_prompt(self) -> tuple[Path, str, Prompt] | None:
        for owner in list(self._unseen):
            if held := getattr(value_at(self.play.state, owner), "prompts", None):
                id = oldest_first(held)[0] if len(held) > 1 else next(iter(held))
                return owner, id, held[id]
            del self._unseen[owner]
        return None

    def _answerer(self, prompt: Prompt) -> Callable[..., None] | None:
        policy = self.gm if prompt.for_gm else self.players
        return next((getattr(policy, name) for name in _answer_names(type(prompt)) if hasattr(policy, name)), None)


def average(values: Iterable[float]) -> float:
    """Gives the mean, which is zero of no values."""
    listed = list(values)
    return sum(listed) / len(listed) if listed else 0


@cache
def _answer_names(kind: Any) -> list[str]:
    return [f"on_{each.__struct_config__.tag}" for each in kind.__mro__ if issubclass(each, Prompt)]
