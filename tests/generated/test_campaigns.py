"""Whole campaigns of random moves. HIGHDIE_CAMPAIGNS=50 makes a longer hunt of it."""

import os
from random import Random

import pytest

from highdie import catalog
from highdie.store.database import connect, sqlite_url
from highdie.store.tables import Tables
from tests.generated.campaign import ACTIVITIES, CHAPTERS, Campaign, opening

ROUNDS = 8
EVERY_ROUND = ("start_night", "engagement", "begin_downtime", "payoff", "entanglement", "end_downtime", "end_night")
MOST_ROUNDS = ("resolve_entanglement", "divide_loot", "improve_result", "review_xp", "review_crew_xp")


@pytest.fixture
def tables(tmp_path):
    engine = connect(sqlite_url(tmp_path))
    yield Tables(engine)
    engine.dispose()


@pytest.mark.parametrize("seed", range(int(os.environ.get("HIGHDIE_CAMPAIGNS", 1))))
def test_a_campaign_keeps_its_tracks_undoes_exactly_and_reopens_equal(tables, seed):
    campaign = Campaign(seed, opening(Random(seed), catalog.rules_for("blades").content), tables)
    campaign.found_crew()
    for _ in range(ROUNDS):
        campaign.round()
        saved = tables.open(campaign.id)
        assert (saved.state, saved.listing.seq) == (campaign.ledger.state, campaign.ledger.seq)
    made = campaign.made
    assert [move for move in EVERY_ROUND if made[move] < ROUNDS // 2] == []
    assert [move for move in MOST_ROUNDS if made[move] < ROUNDS // 4] == []
    assert sum(made[move] for move in ACTIVITIES) >= 3 * ROUNDS
    assert len(campaign.ledger.state.scores) >= ROUNDS // 2
    for moves in map(campaign.moves_of, CHAPTERS):
        assert sum(made[move] > 0 for move in moves) > len(moves) / 2, made
