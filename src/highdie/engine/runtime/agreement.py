"""Works out whose players must agree to a move that was not set up in front of them."""

from contextlib import suppress

from highdie.engine.errors import Refused
from highdie.engine.moves import AnyMove, Params
from highdie.engine.play import AnyPlay, Waivers
from highdie.engine.runtime.odds import Enumerator
from highdie.engine.runtime.performing import perform


def needing_agreement(play: AnyPlay, move: AnyMove, params: Params) -> tuple[str, ...]:
    """Gives the other players' characters who would pay or risk something. The move is tried, and nothing is kept."""
    trial = play.rules.game.play(
        play.rules,
        play.state,
        play.seat,
        seq=play.seq,
        leave=Waivers(anyway=True, supposed=True),
        log=play.log,
        seats=play.seats,
        rulebook=play.rulebook,
    )
    with suppress(Refused):
        perform(trial, move, params, Enumerator())
    return tuple(trial.unasked)
