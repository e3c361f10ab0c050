"""The crew's past scores in words, for an export."""

from highdie.engine.schema import Record
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.past_score import PastScore


class Chapter(Record, frozen=True, kw_only=True):
    title: Word
    lines: tuple[Word, ...]


def journal(play: Play) -> list[Chapter]:
    return [_chapter(score) for score in sorted(play.state.scores.values(), key=lambda score: score.number)]


def _chapter(score: PastScore) -> Chapter:
    plan: list[Word] = [Term("plans", score.plan)] if score.plan else []
    plan += [score.detail] if score.detail else []
    lines: list[Word] = [msg("Plan: {plan}", plan=tuple(plan))] if plan else []
    if score.target:
        lines.append(msg("Target: {target}", target=score.target))
    if took := score.payoff:
        lines.append(msg("Payoff: {coin} coin, {rep} rep, {heat} heat", coin=took.coin, rep=took.rep, heat=took.heat))
    notes = [score.notes] if score.notes else []
    name = score.name or score.target or msg("A score with no name")
    return Chapter(
        title=msg("Score {number}: {name}", number=score.number, name=name), lines=(*lines, *score.fallout, *notes)
    )
