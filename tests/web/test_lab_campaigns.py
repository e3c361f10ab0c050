import pytest

from highdie.lab.bench import Bench
from highdie.lab.simulation import Setup, simulate
from highdie.lab.simulation.figures import as_number
from highdie.web.lab import campaigns
from tests.web.test_lab import lab, words

QUICK = {"campaign__runs": 3, "campaign__rounds": 2}


def test_the_page_shows_the_librarys_figures(server):
    stress = simulate(Setup(game="black-light", rounds=2), 3, 1, workers=1).setups[0].paths["stress"].by_round
    shown = words(lab(server, rules="black-light", campaign="stress", **QUICK))
    assert f"Incursion Mean 1 {as_number(stress[0])} 2 {as_number(stress[1])}" in shown


@pytest.mark.parametrize(
    ("query", "shown"),
    [
        ({}, "How does a whole campaign go?"),
        ({"campaign__runs": 501}, "“runs” can be at most 500."),
        ({"campaign__number": "stress_boxes", "campaign__values": "1-7"}, "at most 6 values"),
        ({"campaign__number": "stress_boxes"}, "Give the values that stress_boxes is to take"),
        ({"campaign__number": "stres_boxes", "campaign__values": "7"}, "Did you mean “stress_boxes”?"),
    ],
)
def test_nothing_is_played_unasked_or_out_of_bounds(server, query, shown):
    assert shown in words(lab(server, **query))


def test_a_tables_campaign_starts_from_its_state():
    bench = Bench.new(given={"crew": {"tier": 2}, "characters": {"ash": {}}})
    query = {"campaign.runs": "2", "campaign.rounds": "1"}
    assert ["Tier I", "0 (0 … >1)", "100% (34% … 100%)"] in campaigns.Campaigns(
        bench, query, at_table=True
    ).played().rows


def test_out_of_time_it_reports_the_runs_that_are_done(monkeypatch):
    monkeypatch.setattr(campaigns, "SECONDS", 0)
    played = campaigns.Campaigns(Bench.new(), {"campaign.runs": "500"}, at_table=False).played()
    assert played.method.startswith("3 runs with seed 1. The page stops after 0 s")
