"""Words the best play for the page."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from highdie.engine.words import Word
from highdie.lab.forecasts import BestPlay
from highdie.lab.policies import PolicyFigure, Sign, policy_figure


class Policy(NamedTuple):
    now: Sequence[tuple[str, Fraction]]
    """This holds the chance after each choice that is open now, the best first."""
    figure: PolicyFigure | None


def worded_policy(best: BestPlay, say: Callable[[Word], str]) -> Policy:
    now = [(say(best.labels[id]), chance) for id, chance in best.now.items()]
    if not (figure := policy_figure(best)):
        return Policy(now, None)
    signs = [Sign(each.letter, say(each.label), each.rank) for each in figure.signs]
    panels = [each._replace(title=say(each.title)) for each in figure.panels]
    return Policy(now, PolicyFigure(say(figure.across), say(figure.down), signs, panels, [*map(say, figure.plain)]))
