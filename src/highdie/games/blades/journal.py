"""The crew's past scores in words, for an export."""

from highdie.engine.moves import step
from highdie.engine.schema import Record
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.play import Play


class Chapter(Record, frozen=True, kw_only=True):
    title: Word
    lines: tuple[Word, ...]


def journal(play: Play) -> list[Chapter]:
    return [_chapter(play, id) for id in sorted(play.state.scores, key=lambda id: play.state.scores[id].number)]


@step
def score_results(play: Play, id: str) -> list[Word]:
    """Gives a line for each thing that a past score brought in."""
    return []


def _chapter(play: Play, id: str) -> Chapter:
    score = play.state.scores[id]
    plan: list[Word] = [Term("plans", score.plan)] if score.plan else []
    plan += [score.detail] if score.detail else []
    lines: list[Word] = [msg("Plan: {plan}", plan=tuple(plan))] if plan else []
    if score.target:
        lines.append(msg("Target: {target}", target=score.target))
    lines += score_results(play, id)
    notes = [score.notes] if score.notes else []
    name = score.name or score.target or msg("A score with no name")
    return Chapter(
        title=msg("Score {number}: {name}", number=score.number, name=name), lines=(*lines, *score.fallout, *notes)
    )
