"""Works out what a move would do, for showing its price before the button that commits it."""

from collections import Counter
from collections.abc import Mapping
from fractions import Fraction
from functools import cached_property
from typing import Any, TypeVar

from highdie.engine.data.changes import Change, differences
from highdie.engine.distribution import Distribution
from highdie.engine.errors import AgainstTheRules, HighdieError
from highdie.engine.levels import Band
from highdie.engine.play import AnyPlay
from highdie.engine.runtime.ledger import Ledger
from highdie.engine.runtime.odds import Outcomes, hashable
from highdie.engine.runtime.performing import check_sizes, read_request
from highdie.engine.schema import Json, JsonObject
from highdie.engine.state import Seat
from highdie.engine.viewer import BreakdownLine, Objection, Told, Warned
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import msg
from highdie.web.screens.story import Story

T = TypeVar("T")


class PreviewOutcome:
    """Shows one way that a move can end, as a seat would see it."""

    def __init__(self, play: AnyPlay, viewer: Seat, story: Story) -> None:
        self._play, self._viewer, self._story, self._view = play, viewer, story, SeatView(play, viewer)

    def result(self, kind: type[T]) -> T:
        """Gives the move's typed result to a view model. Like the play's state, it still holds its secrets."""
        if not isinstance(result := self._play.frame.result, kind):
            raise TypeError(f"The result of {self._play.frame.move.name} is no {kind.__name__}")
        return result

    def read(self, path: str) -> Json:
        return self._view.read(path)

    def breakdown(self, name: str) -> list[BreakdownLine]:
        lines: list[BreakdownLine] = self._view.show(self._play.frame.breakdowns.get(name, ()))
        return lines

    @property
    def headline(self) -> str:
        return self._view.wording.say(self._play.frame.headline)

    @property
    def outcome(self) -> str:
        return self._view.wording.say(self._play.frame.outcome)

    @property
    def remarks(self) -> list[str]:
        return [self._view.wording.say(each) for each in self._play.frame.remarks]

    @property
    def asides(self) -> list[str]:
        """Gives the remarks that are not warnings, for a form, whose frame shows those."""
        frame = self._play.frame
        warned = [cost.words for cost in frame.costs]
        return [self._view.wording.say(each) for each in frame.remarks if each not in warned]

    @cached_property
    def raw_changes(self) -> list[Change]:
        before = SeatView(self._play, self._viewer, self._play.before)
        return [
            change
            for part in self._play.touched
            for change in differences(part, before.stored(part), self._view.stored(part))
        ]

    @property
    def changes(self) -> list[Told]:
        return self.tell(self.raw_changes)

    def tell(self, changes: list[Change]) -> list[Told]:
        return self._story.tell(changes, filled=self._play.filled)


class Preview:
    """Previews a move. One that only a rule refuses is still worked out, as it would go if the GM allowed it."""

    def __init__(
        self,
        ledger: Ledger,
        step: JsonObject,
        mover: Seat,
        viewer: Seat,
        story: Story,
        change: JsonObject | None = None,
    ) -> None:
        if mover.is_gm and (draft := ledger.drafts.get(str(step.get("draft", "")))) and draft.plea:
            mover = Seat(draft.seat)  # It will be made as whoever asked.
        ledger = ledger.known_to(viewer)
        self._ledger, self._step, self._mover, self._viewer = ledger, step, mover, viewer
        self._story, self._hide_odds = story, ledger.state.hide_odds
        self.objection: Objection | None = None
        self._outcomes: Outcomes | None = None
        for waive in (False, True):
            try:
                outcomes = ledger.outcomes(step, mover, waive=waive, change=change)
                for play, _ in outcomes.plays:
                    check_sizes(play)
                self._outcomes = outcomes
            except HighdieError as error:
                overridable = isinstance(error, AgainstTheRules)
                self.objection = Objection(
                    error.code, SeatView(ledger.play(viewer)).wording.say(error.message), overridable
                )
                if overridable:
                    continue
            break
        self._endings = (
            [PreviewOutcome(play, viewer, story) for play, _ in self._outcomes.plays] if self._outcomes else []
        )

    def supposing(self, **change: object) -> "Preview":
        """Previews the same step or draft with other parameters, such as one more helper."""
        return Preview(self._ledger, self._step, self._mover, self._viewer, self._story, change)

    @cached_property
    def passed(self) -> str:
        """Says who has already made the move, if the step has an `intent` and its occasion has passed."""
        try:
            with self._ledger.worded(self._viewer):
                self._ledger.check_occasion(read_request(self._step), self._viewer)
        except HighdieError as error:
            return str(error) if error.code == "occasion_passed" else ""
        return ""

    @cached_property
    def warnings(self) -> list[Warned]:
        plays = self._outcomes.plays if self._outcomes else []
        say = self._ledger.rules.wording(secrets=self._viewer.is_gm).say
        weights: Counter[tuple[str, str | None]] = Counter()
        for play, weight in plays:
            costs = [cost for frame in play.frames if self._viewer.is_gm or not frame.secret for cost in frame.costs]
            weights.update(dict.fromkeys(((say(cost.words), cost.character) for cost in costs), weight))
        whole = sum(weight for _, weight in plays)
        found = []
        for (what, character), weight in weights.items():
            if certain := weight == whole:
                words = msg("{what}.", what=what)
            elif self.has_odds:
                percent = min(99, max(1, round(100 * weight / whole)))
                words = msg("The chance that {what} is {percent}%.", percent=percent, what=what)
            else:
                words = msg("There is a chance that {what}.", what=what)
            found.append(Warned(say(words), character, certain))
        return found

    @property
    def first(self) -> PreviewOutcome | None:
        """Gives any one outcome, for what does not hang on the dice, or None if the move cannot be made at all."""
        return self._endings[0] if self._endings else None

    @property
    def exact(self) -> bool:
        return bool(self._outcomes and self._outcomes.exact)

    @property
    def has_odds(self) -> bool:
        """Says whether there are odds to show. A table that hides them is still told what hangs on no dice."""
        return self.exact and not (self._hide_odds and self.hands)

    @property
    def hands(self) -> Mapping[str, int]:
        """Gives how many dice each hand throws. It is empty if nothing is rolled."""
        roll = self._outcomes.plays[0][0].frame.roll if self._outcomes else None
        return roll.hands() if roll else {}

    def breakdown(self, name: str) -> list[BreakdownLine]:
        return self.first.breakdown(name) if self.first else []

    def odds(self, path: str) -> dict[Any, Fraction]:
        if not (self._outcomes and self.has_odds):
            return {}
        weights = (weight for _, weight in self._outcomes.plays)
        return Distribution(
            zip((hashable(each.read(path)) for each in self._endings), weights, strict=True)
        ).fractions()

    def chance(self, path: str, value: object = True) -> Fraction:
        return self.odds(path).get(value, Fraction(0))

    def mean(self, path: str) -> float:
        return float(sum(value * chance for value, chance in self.odds(path).items()))

    def given(self, path: str, value: object) -> PreviewOutcome | None:
        """Finds an outcome in which a path has a value."""
        return next((each for each in self._endings if each.read(path) == value), None)

    @property
    def success(self) -> PreviewOutcome | None:
        """Gives the outcome of a full success, if every outcome has been worked out."""
        return self.given("result.band", Band.FULL.value) if self.exact else None

    @property
    def asides(self) -> list[str]:
        """Gives the first outcome's remarks that are not warnings."""
        return self.first.asides if self.first else []

    @property
    def certain(self) -> list[Told]:
        """Tells the changes that every outcome makes."""
        return self._in_every_outcome() if self.exact or not self.hands else []

    def to(self, character: str) -> list[Told]:
        """Tells what the move costs a helper, which hangs on no dice and so is known even without odds."""
        return self._in_every_outcome("characters", character)

    def _in_every_outcome(self, *within: str) -> list[Told]:
        if not self.first:
            return []
        changes = [each for each in self.first.raw_changes if each.path[: len(within)] == within]
        return self.first.tell([each for each in changes if all(each in other.raw_changes for other in self._endings)])
