"""How a simulated table makes the moves that its packs define."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from highdie.engine.assembly.rules import Rules
from highdie.engine.campaigns import Run
from highdie.engine.mechanics.holders import is_for
from highdie.engine.mechanics.inputs import MoveInput, choices, inputs_of
from highdie.engine.mechanics.names import RatingInput
from highdie.engine.mechanics.offering import MoveOffered
from highdie.engine.mechanics.pack_moves import PackMove, answers, roll_facts, scope_for
from highdie.engine.mechanics.scope import Scope
from highdie.engine.mechanics.triggers import every_trigger
from highdie.engine.modifiers import Facts
from highdie.games.blades.moves.presence import present
from highdie.games.blades.play import Play

AnyRun = Run[Play, Any, Any]


class OwnMoves(NamedTuple):
    """The packs' moves, sorted by when a simulation makes them. One that an effect offers waits for the offer."""

    in_a_score: list[str]
    answers: list[str]
    activities: list[str]
    gms: list[str]


@lru_cache(maxsize=32)
def of_table(rules: Rules) -> OwnMoves:
    entries = {name: each.entry for name, each in rules.moves.items() if isinstance(each, PackMove)}
    effects = [effect for entry in entries.values() for effect in entry.effects()]
    offered = {each.offer for each in (*effects, *(each for trigger in every_trigger(rules) for each in trigger.do))}
    found = OwnMoves([], [], [], [])
    for name, entry in entries.items():
        if name not in offered:
            players = found.activities if entry.activity else found.answers if answers(entry) else found.in_a_score
            (found.gms if entry.gm else players).append(name)
    return found


def make(
    run: AnyRun,
    name: str,
    character: str | None = None,
    sheet: str | None = None,
    use: Callable[[Facts], object] = lambda _facts: (),
) -> bool:
    """Tries a pack's move with inputs drawn at random, but for `sheet`. `use` picks the bonuses for its roll."""
    play, move = run.play, run.play.rules.moves[name]
    assert isinstance(move, PackMove)
    params: dict[str, object] = {}
    if move.has_character:
        able = [id for id in ([character] if character else present(play)) if is_for(play, move.entry, id)]
        if not able:
            return False
        params["character"] = run.random.choice(able)
    for asked in inputs_of(play.rules, move.entry):
        if not (options := _options(scope_for(play, name, params), asked)):
            return False
        params[asked.name] = sheet if sheet in options else run.random.choice(options)
    bonuses = use(roll_facts(scope_for(play, name, params), move.entry)) if move.entry.rolls else ()
    return run.tries_with({"use": bonuses}, name, **params)


def take_up(run: AnyRun, owner: str, prompt: MoveOffered) -> None:
    """Makes a pack's move that is offered. Any other is let go, since only the fiction could fill it in."""
    if isinstance(run.play.rules.moves.get(prompt.move), PackMove):
        make(run, prompt.move, owner if owner in run.play.state.characters else None, prompt.sheet)


def _options(scope: Scope, asked: MoveInput) -> list[object]:
    match asked.form:
        case "number":
            return [*range(asked.bounds.least, asked.bounds.most + 1)]
        case "choice":
            return [*asked.bounds.one_of]
        case "rating":
            rules = scope.play.rules
            return [*rules.ids[rules.each(RatingInput)[asked.of].kind_of_content]]
    return [*choices(scope, asked)]
