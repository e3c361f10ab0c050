import os
from pathlib import Path

import pytest
from msgspec import to_builtins

from highdie.add_ons import AddOns
from highdie.engine.state import GM_SEAT
from tests.generated.session import GIVEN, PLAYERS, Session
from tests.generated.steps import Steps

PACKS = Path(__file__).parent / "packs"
SEATS = [GM_SEAT, GM_SEAT, *PLAYERS]


@pytest.mark.parametrize("seed", range(int(os.environ.get("HIGHDIE_SESSIONS", 1))))
@pytest.mark.parametrize(
    ("pack", "kind"), [("freighter", "system"), ("legion", "place"), ("spark", ""), ("skaters", ""), ("cell", "")]
)
def test_random_play_with_a_packs_own_rules_keeps_every_promise(pack, kind, seed):
    sheets = {"rim": {"kind": kind}, "veiled": {"kind": kind, "name": "hush place", "secret": True}} if kind else {}
    game = "black-light" if pack == "cell" else "blades"
    own = to_builtins(AddOns().gathered([PACKS / pack], game))
    session = Session(game, (), seed, GIVEN | {"own_packs": own, "sheets": sheets})
    rules = session.ledger.rules
    favoured = [
        *rules.content.moves,
        "mark_track",
        "add_row",
        "add_sheet",
        "action",
        "payoff",
        "improve_result",
        "undo",
    ]
    for _ in range(120):
        session.turn()
        if pack not in session.ledger.state.own_packs:
            session.attempt({"move": "keep_pack", "pack": own[pack]}, GM_SEAT)
        seat = session.random.choice(SEATS)
        if (name := session.random.choice(favoured)) in session.ledger.rules.moves:
            session.attempt(Steps(session.random, session.table, seat).step(name) | {"anyway": seat.is_gm}, seat)
    assert session.made.keys() & rules.content.moves.keys()
