"""Works out a turn through the real moves, once for all the values of the tracks that it holds for.

A turn is a tree that grows as it is asked about. Each branch of it is one run of a move or of a course's functions,
kept with the values that the run ruled out. A state that no branch holds for is run, and adds one.
"""

from collections.abc import Hashable, Iterator, Mapping, Sequence
from typing import NamedTuple

from highdie.engine.assembly.rules import Rules
from highdie.engine.data.paths import Path, value_at, with_value
from highdie.engine.errors import Refused, unknown
from highdie.engine.moves import AnyMove, Move, Params
from highdie.engine.play import AnyPlay, Waivers
from highdie.engine.questions import Option, Playout
from highdie.engine.runtime.ledger import Ledger
from highdie.engine.runtime.odds import Outcomes
from highdie.engine.runtime.performing import read_params, read_request
from highdie.engine.schema import JsonObject
from highdie.engine.state import GM_SEAT, State
from highdie.engine.words import msg
from highdie.lab.forecasts.merging import difference, frozen
from highdie.lab.forecasts.stand_ins import NotOneRoll, TracedDice, TracingLedger, traced_rules
from highdie.lab.forecasts.tracing import Traced, Variable, plain, table_of

ANSWERS = 50
"""This is the most steps that may follow within one turn."""

Places = tuple[int, ...]
"""This is the number of each traced track's value among those that it can have."""


class OffTheTracks(Exception):
    """A traced track has gone, or has passed the ends that it had at the start."""


class _Snapshot(NamedTuple):
    state: State
    rules: Rules
    seq: int


class _Step:
    """Holds a step from one snapshot, with the runs of it that have been made."""

    __slots__ = ("branches", "parsed", "refused", "snapshot", "step")

    def __init__(self, snapshot: _Snapshot, step: JsonObject | AnyMove) -> None:
        self.snapshot, self.step = snapshot, step
        self.parsed: tuple[AnyMove, Params, bool] | None = None
        self.branches: list[_Branch] = []
        self.refused: list[int] = []
        """For each refusal, these are the values that it does not hold for."""


class Turn:
    """Holds the start of a turn, for every state that differs from it only in the traced tracks."""

    __slots__ = ("options", "snapshot", "steps")

    def __init__(self, snapshot: _Snapshot, options: Mapping[str, Option]) -> None:
        self.snapshot, self.options = snapshot, options
        self.steps = {id: _Step(snapshot, each.step) for id, each in options.items()}


class _Onward(NamedTuple):
    turn: Turn
    tracks: list[tuple[int, list[int]]]
    """For each track, this has the variable that its new place hangs on, and that place for each of the variable's."""


class _Branch(NamedTuple):
    unlike: int
    """These are the tracks' values that it does not hold for."""
    readings: int
    """This has a bit for each reading that it holds for."""
    weights: Sequence[int]
    """These are the weights of all the roll's readings."""
    grave: bool
    snapshot: _Snapshot
    sequels: list[tuple[int, "_Step | _Onward | str"]]
    """These are the things that come next, each with the values that it does not hold for."""


Lead = tuple[tuple[Turn, Places] | str, int, int]
"""This is a state or an ending, with the numerator and the denominator of its chance."""


class Turns:
    """Plays a course's turns. `tracks` are the paths to trace, each with the values that it can have."""

    def __init__(self, ledger: Ledger, course: Playout, tracks: Mapping[Path, tuple[int, range]]) -> None:
        self._ledger, self._course = TracingLedger.like(ledger), course
        self._untraced = state = ledger.state
        self._tracks: list[tuple[Path, range, Variable]] = []
        shift = 0
        for path, (value, values) in tracks.items():
            variable = Variable(values, shift)
            variable.at, shift = values.index(value), shift + len(values)
            state = with_value(state, path, variable.traced)
            self._tracks.append((path, values, variable))
        self._variables = [variable for _, _, variable in self._tracks]
        self._start = _Snapshot(state, traced_rules(ledger.rules), ledger.seq)
        self._turns: dict[Hashable, Turn] = {}
        self._go_to(tuple(each.at for each in self._variables))

    def opening(self) -> list[Lead]:
        """Gives where play stands before the first turn."""
        leads: list[Lead] = []
        self._settle(_Branch(0, 1, (1,), False, self._start, []), 1, 1, ANSWERS, leads)
        return leads

    def options(self, turn: Turn, places: Places) -> Iterator[tuple[str, list[Lead]]]:
        """Gives where each option leads. Any but the first is left out if it is refused, or is sure to be grave."""
        self._go_to(places)
        for number, (id, step) in enumerate(turn.steps.items()):
            if not number or self._is_open(step):
                leads: list[Lead] = []
                self._follow(step, 1, 1, ANSWERS, leads)
                yield id, leads

    def table_at(self, turn: Turn, places: Places) -> AnyPlay:
        """Gives one state with plain values, to be read."""
        self._go_to(places)
        return self._at(self._plain(turn.snapshot)).play(GM_SEAT)

    def _go_to(self, places: Places) -> None:
        self._places, self._here = places, 0
        for variable, place in zip(self._variables, places, strict=True):
            variable.at = place
            self._here |= variable.bits[place]

    # Walking the tree

    def _is_open(self, step: _Step) -> bool:
        if any(not unlike & self._here for unlike in step.refused):
            return False
        try:
            return not all(branch.grave for branch, _ in self._branches(step))
        except _Refusal as refusal:
            step.refused.append(refusal.unlike)
            return False

    def _follow(self, step: _Step, share: int, whole: int, room: int, leads: list[Lead]) -> None:
        try:
            branches = self._branches(step)
        except _Refusal:
            branches = []
        if not branches:
            self._outcomes(step)  # It raises the refusal again, with plain numbers in its words.
        whole *= sum(branches[0][0].weights)
        for branch, weight in branches:
            self._settle(branch, share * weight, whole, room, leads)

    def _branches(self, step: _Step) -> list[tuple[_Branch, int]]:
        """Gives branches that hold here and share out the roll's readings, each with the weight of its share."""
        found, covered, here = [], 0, self._here
        at, wanted = 0, 1
        while covered != wanted:
            if at == len(step.branches):
                step.branches += self._run(step, (~covered & covered + 1).bit_length() - 1)
            branch, at = step.branches[at], at + 1
            if not branch.unlike & here and (new := branch.readings & ~covered):
                covered, wanted = covered | new, (1 << len(branch.weights)) - 1
                found.append((branch, sum([each for at, each in enumerate(branch.weights) if new >> at & 1])))
        return found

    def _settle(self, branch: _Branch, share: int, whole: int, room: int, leads: list[Lead]) -> None:
        for unlike, sequel in branch.sequels:  # noqa: B007
            if not unlike & self._here:
                break
        else:
            unlike, sequel = self._look(branch.snapshot)
            branch.sequels.append((unlike, sequel))
        if isinstance(sequel, _Onward):
            places = tuple([table[self._places[source]] for source, table in sequel.tracks])
            if -1 in places:
                raise OffTheTracks
            leads.append(((sequel.turn, places), share, whole))
        elif isinstance(sequel, str):
            leads.append((sequel, share, whole))
        elif room:
            self._follow(sequel, share, whole, room - 1, leads)
        else:
            raise endless_turn()

    # Growing it

    def _run(self, step: _Step, reading: int) -> list[_Branch]:
        dice = TracedDice(reading)
        try:
            move, params, anyway = step.parsed = step.parsed or self._parse(step)
            self._forget()
            play = self._at(step.snapshot).make(move, params, dice, GM_SEAT, Waivers(anyway=anyway, supposed=True))
            after = plain(play.state, step.snapshot.state, dice.variable) if dice.variable else play.state
        except Refused:
            raise _Refusal(self._unlike()) from None
        except Exception:  # Something cannot take a traced value. If the fault is another, it comes again.
            try:
                plays = self._outcomes(step).plays
            except Refused:
                raise _Refusal(self._elsewhere()) from None
            weights = [weight for _, weight in plays]
            return [
                _branch(self._elsewhere(), 1 << at, weights, each, each.state) for at, (each, _) in enumerate(plays)
            ]
        return [_branch(self._unlike(), dice.alike(), dice.weights, play, after)]

    def _parse(self, step: _Step) -> tuple[AnyMove, Params, bool]:
        if isinstance(step.step, Move):
            return step.step, step.step.params(), False
        request = read_request(step.step)
        if request.faces is not None or request.draft:
            raise NotOneRoll
        move = step.snapshot.rules.move(request.move)
        return move, read_params(self._at(step.snapshot).play(GM_SEAT), move, request.params), request.anyway

    def _outcomes(self, step: _Step) -> Outcomes:
        """Plays a step on plain values, once for each reading."""
        ledger, made = self._at(self._plain(step.snapshot)), step.step
        if isinstance(made, Move):
            outcomes = Outcomes(lambda dice: ledger.make(made, made.params(), dice, GM_SEAT))
        else:
            outcomes = ledger.outcomes(made, GM_SEAT)
        outcomes.check_exact()
        return outcomes

    def _look(self, snapshot: _Snapshot) -> tuple[int, _Step | _Onward | str]:
        self._forget()
        try:
            sequel = self._sequel(snapshot)
        except Exception:  # As with a move.
            return self._elsewhere(), self._sequel(self._plain(snapshot))
        return self._unlike(), sequel

    def _sequel(self, snapshot: _Snapshot) -> _Step | _Onward | str:
        play, course = self._at(snapshot).play(GM_SEAT), self._course
        if (answer := course.answer(play)) is not None:
            return _Step(snapshot, plain(answer))
        if (ending := ending_at(play, course)) is not None:
            return ending
        options, state, tracks = plain(dict(course.options_at(play))), snapshot.state, []
        for number, (path, values, variable) in enumerate(self._tracks):
            value = value_at(state, path)
            source, table = table_of(value) if type(value) is Traced else (variable, [value] * len(values))
            places = [each - values.start if each in values else -1 for each in table]
            tracks.append((number if source is variable else self._variables.index(source), places))
            state = state if value is variable.traced else with_value(state, path, variable.traced)
        # The steps are part of the key, so a policy may choose them by what the key leaves out.
        steps = tuple([(id, frozen(each.step)) for id, each in options.items()])
        key = difference(self._start.state, state, course.bookkeeping), steps
        if key not in self._turns:
            read = [each.unlike for each in self._variables]
            self._turns[key] = Turn(snapshot._replace(state=plain(state, self._start.state)), options)
            # What is left to make plain is bookkeeping, which no later turn depends on.
            for variable, unlike in zip(self._variables, read, strict=True):
                variable.unlike = unlike
        return _Onward(self._turns[key], tracks)

    def _forget(self) -> None:
        for variable in self._variables:
            variable.unlike = 0

    def _unlike(self) -> int:
        return sum([each.unlike for each in self._variables])

    def _elsewhere(self) -> int:
        return ~self._here

    def _plain(self, snapshot: _Snapshot) -> _Snapshot:
        return snapshot._replace(state=plain(snapshot.state, self._untraced))

    def _at(self, snapshot: _Snapshot) -> Ledger:
        ledger = self._ledger
        ledger.state, ledger.rules, ledger.seq = snapshot
        return ledger


def ending_at(play: AnyPlay, course: Playout) -> str | None:
    ending = course.stop(play)
    if ending is not None and ending not in course.endings:
        raise unknown(msg("ending"), ending, course.endings)
    return ending


def endless_turn() -> Refused:
    return Refused("endless_turn", msg("A turn of this forecast has not ended after {limit} steps.", limit=ANSWERS))


def _branch(unlike: int, readings: int, weights: Sequence[int], play: AnyPlay, state: State) -> _Branch:
    grave = any(frame.costs for frame in play.frames)
    return _Branch(unlike, readings, weights, grave, _Snapshot(state, play.rules, play.seq), [])


class _Refusal(Exception):
    def __init__(self, unlike: int) -> None:
        self.unlike = unlike
