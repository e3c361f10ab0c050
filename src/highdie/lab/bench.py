"""A bench is the lab's scratch table."""

from collections.abc import Iterable, Mapping
from copy import copy
from random import Random
from typing import Self

from highdie import catalog
from highdie.engine import limits
from highdie.engine.errors import Malformed, unknown
from highdie.engine.game import Extension, Plugin, Variant
from highdie.engine.play import AnyPlay
from highdie.engine.questions import Choice, Course, Dilemma, Measure, Playout, Question, Scenario
from highdie.engine.runtime.ledger import Ledger
from highdie.engine.runtime.odds import Enumerator
from highdie.engine.runtime.performing import check_bounds, perform, read_params
from highdie.engine.schema import JsonObject
from highdie.engine.state import CLOCK, GM_SEAT, Seat
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import Word, Wording, msg
from highdie.lab.comparing import Comparison, compare, with_changes
from highdie.lab.forecasts import BestPlay, Bounds, Outlook, foresee, play_best

CAST = {"characters": {"ash": {"name": "Ash"}, "bo": {"name": "Bo"}}, "clocks": {"job": {"size": 8}}}
"""This is something for a move to name, on a bench that was given nothing."""

USUAL = Bounds()


class Bench:
    """A bench is a scratch table to try moves on, as the GM. Nothing that is asked of it changes it."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger

    @classmethod
    def new(
        cls, game: str = catalog.DEFAULT_GAME, variants: Iterable[str] = (), given: JsonObject | None = None
    ) -> Self:
        state = catalog.new_state(game, variants, CAST if given is None else given)
        ledger = Ledger(catalog.rulebook(game), state, tuple, Random(0))
        ledger.dice_limit = limits.LAB_DICE
        return cls(ledger)

    @classmethod
    def of_plugin(cls, plugin: Plugin, variants: Iterable[str] = (), given: JsonObject | None = None) -> Self:
        """Gives a game's bench, or that of an extension's game with the extension on."""
        if isinstance(plugin, Variant):
            return cls.new(plugin.game, dict.fromkeys([plugin.id, *variants]), given)
        return cls.new(plugin.game if isinstance(plugin, Extension) else plugin.id, variants, given)

    @classmethod
    def at(cls, table: Ledger, seat: str = GM_SEAT.id) -> Self:
        """Gives a table as one seat sees it now. Its secrets, its log and its drafts are left behind."""
        state = SeatView(table.play(Seat(seat))).known_state()
        ledger = Ledger(table.rulebook, state, tuple, Random(0), table.seq)
        ledger.dice_limit = table.dice_limit
        return cls(ledger)

    @property
    def play(self) -> AnyPlay:
        return self.ledger.play(GM_SEAT)

    @property
    def wording(self) -> Wording:
        return SeatView(self.play).wording

    @property
    def questions(self) -> dict[str, Question]:
        rules = self.ledger.rules
        declared = (each for plugin in (rules.game, *rules.extensions) for each in plugin.questions)
        return {each.name: each for each in declared if all(id in rules.modules for id in each.needs)}

    def changed(self, values: JsonObject) -> Self:
        """Gives another bench, with these values set by dotted path."""
        return type(self)(with_changes(self.ledger, values))

    def compare(self, setups: Mapping[str, Scenario | JsonObject], of: Iterable[str] = ()) -> Comparison:
        """Gives the odds of some paths under each named step. With no path, those of whatever the steps decide."""
        named = {name: each if isinstance(each, Scenario) else Scenario(name, each) for name, each in setups.items()}
        measures = [Measure(path, path) for path in ([of] if isinstance(of, str) else of)]
        return compare(self.ledger, Choice(setups=named, measures=measures))

    def forecast(self, course: Course, bounds: Bounds = USUAL) -> Outlook:
        return foresee(self.ledger, course, bounds)

    def best_play(self, dilemma: Dilemma, bounds: Bounds = USUAL) -> BestPlay:
        return play_best(self.ledger, dilemma, bounds)

    def notes(self, plan: Playout | Choice) -> list[Word]:
        """Gives sentences on what a plan's answer rests on: what is really rolled, and what cannot be seen."""
        play, clocks = self.play, plan.clocks if isinstance(plan, Playout) else ()
        unseen = [id for id in clocks if CLOCK(play, id).hide_progress and not CLOCK(play, id).filled]
        return [
            *([plan.caption(lambda step: self.ledger.outcomes(step, GM_SEAT))] if plan.caption else []),
            *(each.lab_note for each in play.rules.variants if each.lab_note and plan.caption),
            *(
                msg("{clock} hides its progress, and is counted from empty.", clock=CLOCK(play, id).name or id)
                for id in unseen
            ),
        ]

    def ask(self, name: str, bounds: Bounds = USUAL, /, **settings: object) -> Outlook | BestPlay | Comparison:
        """Answers one of `questions` with an `Outlook`, a `BestPlay` or a `Comparison`."""
        if name not in self.questions:
            raise unknown(msg("question"), name, self.questions)
        bench, plan = self.pose(self.questions[name], settings)
        return bench.answer(plan, bounds)

    def pose(self, question: Question, settings: JsonObject) -> tuple[Self, Course | Dilemma | Choice]:
        """Gives the bench as a question sets it up, and what is to be tried on it."""
        ledger, play = copy(self.ledger), self.play
        if off := [id for id in question.needs if id not in play.rules.modules]:
            raise Malformed(msg("This question needs a module that is off: {modules}.", modules=tuple(off)))
        with ledger.worded(GM_SEAT):
            plan = perform(play, question.move, read_params(play, question.move, dict(settings)), Enumerator())
            check_bounds(play)
        ledger.state, ledger.seq = play.state, play.seq
        return type(self)(ledger), plan

    def answer(self, plan: Course | Dilemma | Choice, bounds: Bounds = USUAL) -> Outlook | BestPlay | Comparison:
        if isinstance(plan, Dilemma):
            return self.best_play(plan, bounds)
        return self.forecast(plan, bounds) if isinstance(plan, Course) else compare(self.ledger, plan)
