"""What a Blades table does once is not done twice by two people who meant the same thing."""

import pytest

from highdie import Table
from highdie.engine.errors import Refused

CREW = {"name": "The Eels", "loot": 4, "claims": {"den": {"kind": "vice-den"}}, "cohorts": {"toughs": {}}}


def made(*steps):
    table = Table(given={"phase": "downtime", "crew": CREW, "characters": {"ash": {}}})
    for step in steps:
        table.step(step)
    return table


def refused(table, step, seen):
    with pytest.raises(Refused) as caught:
        table.step({**step, "intent": {"seen": seen}})
    return caught.value.code


@pytest.mark.parametrize(
    "step",
    [
        {"move": "review_crew_xp", "marks": {"station": 1}},
        {"move": "review_xp", "character": "ash", "marks": [{"trigger": "beliefs"}]},
        {"move": "entanglement"},
        {"move": "payoff", "coin": 2},
        {"move": "divide_loot", "crew": 1},
        {"move": "incarceration", "text": "A fence"},
        {"move": "engagement"},
        {"move": "seize_claim", "kind": "turf"},
        {"move": "harm_cohort", "cohort": "toughs"},
    ],
    ids=lambda step: step["move"],
)
def test_a_second_form_that_was_open_meanwhile_is_refused_unless_it_is_meant(step):
    table = made(step)
    assert refused(table, step, seen=0) == "occasion_passed"
    table.step({**step, "intent": {"seen": 1, "again": True}})


@pytest.mark.parametrize(
    ("move", "reopening"),
    [
        ("review_crew_xp", {"move": "begin_xp_review"}),
        ("review_crew_xp", {"move": "set_phase", "phase": "score"}),
        ("payoff", {"move": "set_phase", "phase": "score"}),
        ("entanglement", {"move": "overindulge", "character": "ash", "choice": "attract-trouble", "anyway": True}),
    ],
)
def test_a_form_opened_afterwards_is_refused_until_there_is_a_new_occasion(move, reopening):
    table = made({"move": move})
    assert refused(table, {"move": move}, seen=1) == "occasion_passed"
    table.step(reopening)
    table.step({"move": move, "intent": {"seen": 2}})
