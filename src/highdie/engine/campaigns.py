"""What a game declares so that it can be simulated: policies for its players and GM, a round of play, and measures."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Annotated, Any, ClassVar, Generic, NamedTuple, TypeVar

from msgspec import Meta

from highdie.engine.bargains import PriceKind
from highdie.engine.data.parsing import convert
from highdie.engine.data.paths import Path
from highdie.engine.dice import ThrownDice
from highdie.engine.errors import Refused
from highdie.engine.play import AnyPlay, oldest_first
from highdie.engine.runtime.ledger import Ledger
from highdie.engine.runtime.performing import perform, read_params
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
    labels: ClassVar[Mapping[str, Word]] = {}
    """The plain name of each setting."""


class Usage:
    """The names of the numbers, settings and entries that have had a part in play."""

    __slots__ = ("given", "looking", "names")

    def __init__(self) -> None:
        self.names: set[str] = set()
        self.given: set[object] = set()
        """The words and ids that moves were given."""
        self.looking = False

    def note(self, name: str) -> bool:
        """Gives whether the name counted, which it does not while a policy only looks at what is on offer."""
        if not self.looking:
            self.names.add(name)
        return not self.looking


class Milestone(NamedTuple):
    """An event whose first round a simulation reports. It is looked for after every move."""

    label: Word
    reached: Callable[[Any], object]
    lasting: bool = False
    """Nothing takes it back, so it is looked for only as each round ends."""
    sheet: str = ""
    """The one sheet that it reads, such as `crew`. It is then looked for only after a move that changes that."""


class Gauge(NamedTuple):
    """A number that a simulation follows from round to round.

    It is read as each round ends, unless the round has called `Run.measure`.
    """

    label: Word
    read: Callable[[Any], float]
    """Reads the number, which is never below zero."""
    share: bool = False
    """Whether `read` gives true or false, so that its mean is a share."""
    module: str = ""
    """The gauge is read only while this module is on."""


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
    other_policies: tuple[type[Policy], ...] = ()
    """A setup can choose one of these by its name, in place of the usual policy that is made from it."""
    routine: frozenset[str] = frozenset()
    """The campaign's own policies never name an unknown id in these moves, and the moves keep every track in bounds
    by themselves. So a run of those policies leaves out both checks."""


PlayT = TypeVar("PlayT", bound=AnyPlay)
PlayersT = TypeVar("PlayersT", bound=Policy)
GmT = TypeVar("GmT", bound=Policy)
T = TypeVar("T")


class Run(Generic[PlayT, PlayersT, GmT]):
    """One simulated campaign, played through the real moves. It keeps no log."""

    def __init__(
        self,
        campaign: Campaign,
        ledger: Ledger,
        players: PlayersT,
        gm: GmT,
        seed: str,
        usage: Usage | None = None,
        unchecked: frozenset[str] = frozenset(),
    ) -> None:
        self.players, self.gm = players, gm
        self.usage = usage or Usage()
        self.play: PlayT = ledger.play(GM_SEAT)  # type: ignore[assignment]
        """The table as it stands, for reading."""
        self.start = self.play
        """The table before any move."""
        self.random = Random()
        """For the policies' choices. The dice have a stream of their own."""
        self.round = 0
        self.made: Counter[str] = Counter()
        """How often each move has been made in this round."""
        self._modules = frozenset(ledger.rules.modules)
        self.milestones = campaign.milestones(self)
        self.reached: dict[str, int] = {}
        self.paths: dict[str, list[float]] = {id: [] for id in campaign.gauges}
        self._campaign, self._ledger, self._seed = campaign, ledger, seed
        self._dice = ThrownDice(ledger.random)
        self._unseen: dict[Path, None] = {}
        self._unchecked = unchecked
        self._awaited: dict[str, dict[str, Milestone]] = {}
        for id, each in self.milestones.items():
            if not each.lasting:
                self._awaited.setdefault(each.sheet, {})[id] = each

    def play_through(self, rounds: int) -> None:
        with self._ledger.worded(GM_SEAT):
            self._start(0)
            self._look_for_milestones(self.milestones.items())
            self._campaign.begin(self)
            for number in range(1, rounds + 1):
                self._start(number)
                self._campaign.play_round(self)
                self.settle()
                self.measure(*self.paths)
                self._look_for_milestones(self.milestones.items())
            self._note_moves()

    def do(self, move: str, /, **params: object) -> Any:
        """Makes a move and gives its result, or raises `Refused` and changes nothing."""
        ledger = self._ledger
        rule = ledger.rules.move(move)
        if move in self._unchecked:
            play = ledger.play(GM_SEAT)
            perform(play, rule, convert(params, ledger.rules.params_of(rule)), self._dice)
        else:
            play = ledger.make(rule, read_params(self.play, rule, params), self._dice, GM_SEAT)
        self.play, frame = play, play.frames[-1]  # type: ignore[assignment]
        if play.rules is not ledger.rules:
            self._modules = frozenset(play.rules.modules)
        ledger.state, ledger.rules, ledger.seq = play.state, play.rules, play.seq
        self.made[move] = self.made.get(move, 0) + 1
        self._unseen |= play.touched
        self.usage.given.update(filter(str.__instancecheck__, params.values()))
        for source, *_ in frame.fired:  # type: ignore[misc]
            self.usage.note(f"{source.kind}.{source.id}")  # type: ignore[has-type]
        for part, awaited in self._awaited.items():
            if not part or (part,) in play.touched:
                self._look_for_milestones(awaited.items())
        return frame.result

    def tries(self, move: str, /, **params: object) -> bool:
        """Makes a move if the rules allow it. One that this table is without is not allowed."""
        rules = self.play.rules
        if move not in rules.moves and move in rules.installed.removable:
            return False
        try:
            self.do(move, **params)
        except Refused:
            return False
        return True

    def tries_with(self, extras: Mapping[str, object], move: str, /, **params: object) -> bool:
        """Makes a move with as many of some further parameters as the rules allow, giving up the last first.

        A list is given up an item at a time.
        """
        wanted = {name: value for name, value in extras.items() if value}
        while not self.tries(move, **params, **wanted):
            if not wanted:
                return False
            name, value = wanted.popitem()
            if isinstance(value, list) and value[1:]:
                wanted[name] = value[:-1]
        return True

    def look(self, offers: Callable[..., T], /, *args: object, **named: object) -> T:
        """Asks a function of the play what is on offer. What it reads does not count as used."""
        self.usage.looking = True
        try:
            return offers(self.play, *args, **named)
        finally:
            self.usage.looking = False

    def afresh(self, occasion: object) -> None:
        """Seeds the luck anew, so that setups which have drifted apart meet the same luck again."""
        self.random.seed(f"{self._seed}/{occasion}/choices")
        self._ledger.random.seed(f"{self._seed}/{occasion}/dice")

    def settle(self) -> None:
        """Has the policies answer each prompt on the sheets that moves have touched. One left as it was is let go."""
        for _ in range(MOST_ANSWERS):
            if not (waiting := self._next_prompt()):
                return
            owner, id, prompt = waiting
            if answer := self._answerer(prompt):
                answer(self, owner[-1], prompt)
            if getattr(self.play.part(owner), "prompts", {}).get(id) is prompt:
                self.do("dismiss", prompt=id)
        raise Refused("endless", msg("With these settings each answer brings another prompt, without end."))

    def measure(self, *gauges: str) -> None:
        """Reads gauges now, if they have not been read in this round."""
        for id in gauges:
            if len(self.paths[id]) < self.round:
                self.paths[id].append(self._campaign.gauges[id].read(self))

    def has(self, *modules: str) -> bool:
        """Says whether these modules are all on."""
        return self._modules.issuperset(modules)

    def chance(self, percent: int) -> bool:
        return self.random.random() * 100 < percent

    def some_price(self, clock: str | None = None) -> dict[str, str | None] | None:
        """Draws the price of a bargain from the kinds that the table has. One in ticks needs a `clock`."""
        kinds = [each for each in self.play.rules.each(PriceKind).values() if clock or not each.on_clock]
        if not kinds:
            return None
        kind = self.random.choice(kinds)
        return {"kind": kind.id, "clock": clock if kind.on_clock else None}

    def _start(self, round: int) -> None:
        self.round = round
        self._note_moves()
        self.made.clear()
        self.afresh(round)

    def _note_moves(self) -> None:
        self.usage.names.update(f"moves.{move}" for move in self.made)

    def _look_for_milestones(self, among: Iterable[tuple[str, Milestone]]) -> None:
        for id, milestone in among:
            if id not in self.reached and milestone.reached(self):
                self.reached[id] = self.round

    def _next_prompt(self) -> tuple[Path, str, Prompt] | None:
        for owner in list(self._unseen):
            if held := getattr(self.play.part(owner), "prompts", None):
                id = oldest_first(held)[0] if len(held) > 1 else next(iter(held))
                return owner, id, held[id]
            del self._unseen[owner]
        return None

    def _answerer(self, prompt: Prompt) -> Callable[..., None] | None:
        policy = self.gm if prompt.for_gm else self.players
        name = _answer_name(type(policy), type(prompt))
        return getattr(policy, name) if name else None


def average(values: Iterable[float]) -> float:
    """Gives the mean, which is zero of no values."""
    listed = list(values)
    return sum(listed) / len(listed) if listed else 0


@cache
def _answer_name(policy: Any, prompt: Any) -> str | None:
    names = (f"on_{each.__struct_config__.tag}" for each in prompt.__mro__ if issubclass(each, Prompt))
    return next((name for name in names if hasattr(policy, name)), None)
