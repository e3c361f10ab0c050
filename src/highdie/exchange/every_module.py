"""Files hold whole sheets, so they are read and written as if every module were on.

A table keeps the fields of a module that is off, and shows them when the module comes back.
"""

from highdie import catalog
from highdie.engine.play import AnyPlay
from highdie.engine.schema import replace


def with_every_module(play: AnyPlay) -> AnyPlay:
    """Gives the same seat's play without whatever turns modules off: the setting, the table's packs and variants."""
    game, state = play.rules.game, play.state
    if len(play.rules.modules) == len(catalog.modules_of(game.id)):
        return play
    state = replace(
        state,
        without=(),
        variants=tuple(each.id for each in play.rules.variants if not each.without),
        own_packs={id: replace(pack, without=()) for id, pack in state.own_packs.items()},
    )
    rulebook = catalog.rulebook(game.id)
    return type(play)(
        rulebook(state), state, play.seat, seq=play.seq, log=play.log, seats=play.seats, rulebook=rulebook
    )
