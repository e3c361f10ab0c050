"""Every installed game and variant is played at random. HIGHDIE_SESSIONS=200 makes a longer hunt of it."""

import os

import pytest

from highdie import catalog
from highdie.engine.state import GM_SEAT
from tests.generated.session import PLAYERS, Session
from tests.generated.steps import Steps

TURNS = 400
TABLES = [(game, on) for game in catalog.games() for on in [(), *((id,) for id in catalog.variants_of(game))]]
TABLES += [(id, ()) for game in catalog.games().values() for id in catalog.standalone_folders(game)]


@pytest.mark.parametrize("seed", range(int(os.environ.get("HIGHDIE_SESSIONS", 1))))
@pytest.mark.parametrize(("game", "variants"), TABLES, ids=["+".join((game, *on)) for game, on in TABLES])
def test_random_play_keeps_every_promise(game, variants, seed):
    session = Session(game, variants, seed)
    turns = max(TURNS, 4 * len(session.ledger.rules.moves))
    for _ in range(turns):
        session.turn()
    assert session.made.total() > turns // 5
    assert len(session.made) > len(session.ledger.rules.moves) // 3


def test_sheets_copied_from_paper_keep_every_promise_and_can_be_played():
    """A whole sheet is seldom legal by chance, so these moves get more tries than the rest."""
    session = Session("blades", (), seed=1)
    moves = ("copy_scoundrel", "copy_crew", "copy_history", "write_ability", "write_crew_ability", "move_in")
    for move in moves * 30:
        seat = session.random.choice([GM_SEAT, GM_SEAT, *PLAYERS])
        session.attempt(Steps(session.random, session.table, seat).step(move) | {"anyway": seat.is_gm}, seat)
        session.turn()
    assert set(moves) <= set(session.made)
