"""Lets files be read and written as if every module were on, since they hold whole sheets.

A table keeps the fields of a module that is off, and shows them when the module comes back.
"""

from highdie import catalog
from highdie.engine.assembly.rules import Rules
from highdie.engine.play import AnyPlay
from highdie.engine.schema import replace
from highdie.engine.state import State


def with_every_module(play: AnyPlay) -> AnyPlay:
    """Gives the same seat's play without whatever turns modules off: the setting, packs and variants."""
    game = play.rules.game
    if len(play.rules.modules) == len(catalog.modules_of(game.id)):
        return play

    def rulebook(state: State) -> Rules:
        # A pack that is a game of its own turns modules off too, and a table's copy of a pack stands in for it.
        named = {*(state.packs or ()), *(id for pack in state.own_packs.values() for id in pack.needed())}
        shipped = {id: catalog.standalone_pack(game, id) for id in catalog.standalone_folders(game) if id in named}
        packs = {id: replace(pack, without=()) for id, pack in (shipped | state.own_packs).items()}
        return catalog.rulebook(game.id)(replace(state, own_packs=packs))

    state = replace(play.state, without=(), variants=tuple(each.id for each in play.rules.variants if not each.without))
    return type(play)(
        rulebook(state), state, play.seat, seq=play.seq, log=play.log, seats=play.seats, rulebook=rulebook
    )
