"""Whose players must say yes to a move that was not set up in front of them."""

from contextlib import suppress

from highdie.engine.errors import Refused
from highdie.engine.moves import AnyMove, Params
from highdie.engine.odds import Enumerator
from highdie.engine.performing import perform
from highdie.engine.play import AnyPlay, Leave


def needing_agreement(play: AnyPlay, move: AnyMove, params: Params) -> tuple[str, ...]:
    """The other players' characters who would pay or risk something. The move is tried, and nothing is kept."""
    trial = play.rules.game.play(
        play.rules,
        play.state,
        play.seat,
        seq=play.seq,
        leave=Leave(anyway=True, supposed=True),
        log=play.log,
        seats=play.seats,
        rulebook=play.rulebook,
    )
    with suppress(Refused):
        perform(trial, move, params, Enumerator())
    return tuple(trial.unasked)
