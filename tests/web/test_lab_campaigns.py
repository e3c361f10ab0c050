import json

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
        ({"campaign__number": "stress_boxes"}, "Give the values that “Stress boxes” is to take"),
        ({"campaign__number": "stres_boxes", "campaign__values": "7"}, "Did you mean “stress_boxes”?"),
        ({"campaign__number": "stress_boxes", "campaign__values": "9"}, "“Stress boxes” is 9 already."),
        ({"campaign__number": "stress_boxes", "campaign__values": "0"}, "“Stress boxes” must be at least 1."),
        ({"campaign__number": "players.reserve", "campaign__values": "-1"}, "“Stress boxes kept in reserve” must be"),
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


def test_the_section_alone_comes_after_its_progress(server):
    *progress, last = map(json.loads, lab(server, part="campaign", campaign__seed=7, **QUICK).text.splitlines())
    assert progress[-1] == {"done": 3, "runs": 3, "words": "3 of 3 runs"}
    assert "3 runs with seed 7." in last["html"] and 'id="forecast"' not in last["html"]
    assert "Did you mean" in json.loads(lab(server, part="campaign", rules="blade").text)["problem"]


@pytest.mark.parametrize("part", ["forecast", "action-ladder"])
def test_another_section_runs_no_simulation(server, part):
    reply = lab(server, part=part, **QUICK)
    assert f'id="{part}"' in reply.text and "runs with seed" not in reply.text


def test_a_number_that_no_run_met_is_called_never_used_and_gets_no_chart():
    query = {"campaign.runs": "1", "campaign.rounds": "1", "campaign.number": "prison_rep", "campaign.values": "1,9"}
    played = campaigns.Campaigns(Bench.new(), query, at_table=False).played()
    assert "was never used" in played.finding and "prison_rep" not in played.finding
    assert played.curves is None


def test_a_yes_or_no_is_compared_with_its_other_value():
    query = {"campaign.runs": "1", "campaign.rounds": "1", "campaign.number": "xp_carries_over"}
    played = campaigns.Campaigns(Bench.new(), query, at_table=False).played()
    assert not played.problem and played.compared
