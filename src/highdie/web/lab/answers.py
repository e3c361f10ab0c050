"""Works out answers within the page's bounds, and words them for it."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from highdie.engine.errors import HighdieError
from highdie.engine.questions import Playout, Question
from highdie.engine.schema import JsonObject
from highdie.engine.text.language import decimal
from highdie.engine.viewer import SheetView
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import Word, counted, msg
from highdie.lab.bench import Bench
from highdie.lab.comparing import Comparison
from highdie.lab.figures import THIN_TAIL, Figure, comparison_figures, ending_figure, turn_figure
from highdie.lab.forecasts import BestPlay, Bounds, Outlook
from highdie.lab.policies import advice, endings_figure
from highdie.web.lab.plots import Plot, plot
from highdie.web.lab.policy import Policy, worded_policy
from highdie.web.screens.templating import percent

BOUNDS = Bounds(states=1_000, runs=500, seconds=10, choice_states=6_000)
LEADING = 3


class Answer(NamedTuple):
    plots: Sequence[Plot] = ()
    finding: str = ""
    method: str = ""
    clocks: Sequence[SheetView] = ()
    problem: str = ""
    notes: str = ""
    policy: Policy | None = None
    folded: Sequence[Plot] = ()
    """These plots differ less than the `plots` do, or not at all."""


def asked(bench: Bench, question: Question, settings: JsonObject) -> Answer:
    try:
        posed, plan = bench.pose(question, settings)
        notes = " ".join(map(posed.wording.say, posed.notes(plan)))
    except HighdieError as error:
        return Answer(problem=bench.wording.say(error.message))
    clocks = [SeatView(posed.play).at(("clocks", id)) for id in (plan.clocks if isinstance(plan, Playout) else ())]
    return answered(posed, lambda: posed.answer(plan, BOUNDS))._replace(clocks=clocks, notes=notes)


def answered(bench: Bench, work: Callable[[], Outlook | BestPlay | Comparison]) -> Answer:
    """Words what some work finds. A refusal becomes the answer's `problem`, so the form stays as it was typed."""
    say = bench.wording.say
    try:
        found = work()
    except HighdieError as error:
        return Answer(problem=say(error.message))
    if isinstance(found, Comparison) and len(found.setups) == 2 and not found.finding:
        return _differences(comparison_figures(found), say)
    if isinstance(found, Comparison):
        return Answer([plot(each, say) for each in comparison_figures(found)], say(found.finding))
    if isinstance(found, BestPlay):
        finding = " ".join(map(say, advice(found, lambda chance: percent(chance, 0))))
        return Answer([plot(endings_figure(found), say)], finding, say(found.method), policy=worded_policy(found, say))
    figures = [ending_figure(found)] if len(found.course.endings) > 1 else []
    figures.append(turn_figure(found, THIN_TAIL))
    return Answer([plot(each, say) for each in figures], " ".join(map(say, _findings(found))), say(found.method))


def _differences(figures: Sequence[Figure], say: Callable[[Word], str]) -> Answer:
    """Leads with the charts on which two set-ups differ most, and the sure values that differ, which need no chart."""

    def distance(figure: Figure) -> Fraction:
        return sum((abs(row.chances[0] - row.chances[1]) for row in figure.rows), Fraction())

    differing = sorted(filter(distance, figures), key=distance, reverse=True)
    leading = [each for each in differing if not each.certain][:LEADING] + [each for each in differing if each.certain]
    names, more = tuple(each.title for each in leading), len(differing) - len(leading)
    if more:
        finding = counted(
            "The two differ in {names} and {n} other.", "The two differ in {names} and {n} others.", more, names=names
        )
    else:
        finding = msg("The two differ in {names}.", names=names) if names else msg("The two have the same odds.")
    folded = [plot(each, say) for each in figures if each not in leading]
    return Answer([plot(each, say) for each in leading], say(finding), folded=folded)


def _findings(outlook: Outlook) -> list[Word]:
    findings: list[Word] = []
    if len(outlook.endings) > 1:
        endings = outlook.course.endings
        findings += [
            msg("{ending}: {chance}.", ending=endings[id].label, chance=percent(chance, 0))
            for id, chance in outlook.endings.items()
            if chance
        ]
    if outlook.mean is not None:
        mean = decimal(outlook.mean, 1)
        return [*findings, msg("{unit} on average: {mean}.", unit=outlook.course.unit, mean=mean)]
    left = percent(outlook.later)
    return [
        *findings,
        counted(
            "Still going after {n} turn: {left}.", "Still going after {n} turns: {left}.", outlook.horizon, left=left
        ),
    ]
