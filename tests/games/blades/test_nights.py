"""Game nights and their recaps."""

import pytest

from highdie import Refused, Table
from highdie.engine.state import GM_SEAT
from highdie.engine.visibility.views import SeatView
from highdie.games.blades.recap import recap


@pytest.fixture
def table():
    return Table(
        given={
            "characters": {id: {"name": id.title(), "seat": id} for id in ("ash", "bry", "cor", "dun")},
            "crew": {"name": "The Gulls"},
            "factions": {"eels": {"name": "Eels"}},
            "clocks": {"door": {"name": "Door"}, "mole": {"name": "Mole", "secret": True}},
            "notebook": {"nan": {"name": "Nan"}},
        }
    )


def those(table, test):
    return [id for id, sheet in table.view()["characters"].items() if test(sheet)]


def recapped(table):
    play = table.ledger.play(GM_SEAT)
    return SeatView(play).show(recap(play))


def test_whoever_came_for_any_of_the_night_reviews_xp_and_nobody_else(table):
    table.play("start_night", present=["ash", "bry"])
    assert those(table, lambda sheet: sheet["away"] == "absent") == ["cor", "dun"]
    table.step({"move": "attend", "character": "cor"}, "cor")
    table.play("attend", character="bry", present=False)
    table.play("attend", character="dun", present=False)
    table.play("end_night")
    assert those(table, lambda sheet: sheet["prompts"]) == ["ash", "bry", "cor"]
    assert [prompt["prompt"] for prompt in table.view()["crew"]["prompts"].values()] == ["crew_xp_review"]
    assert those(table, lambda sheet: sheet["absent"]) == []


def test_a_night_may_end_without_a_review(table):
    table.play("start_night")
    table.play("end_night", review=False)
    assert those(table, lambda sheet: sheet["prompts"]) == []
    assert table.view()["crew"]["prompts"] == {}


def test_nights_are_numbered_and_never_overlap(table):
    with pytest.raises(Refused, match="No game night"):
        table.play("end_night")
    assert table.play("start_night", present=[]).number == 1
    with pytest.raises(Refused, match="Night 1 has not ended"):
        table.play("start_night")
    assert table.play("start_night", anyway=True).number == 2
    assert [night["ended"] is None for night in table.view()["nights"].values()] == [False, True]
    assert those(table, lambda sheet: sheet["absent"]) == []


def test_a_recap_holds_the_last_nights_turning_points_and_nothing_secret_or_undone(table):
    table.play("say", text="Before")
    table.play("start_night", present=["ash"])
    assert recapped(table) is None
    table.play("say", text="Into the weir")
    table.play("say", text="Hush", secret=True)
    table.play("tick", clock="mole", by=4)
    table.play("tick", clock="door", by=1)
    table.play("tick", clock="door", by=3)
    table.play("fortune", faces=[2])
    table.play("change_status", faction="eels", by=2)
    table.play("undo")
    table.play("change_status", faction="eels", to=-3)
    table.play("reveal", subject="nan")
    for amount in (2, 3):
        table.play("mark_stress", character="ash", amount=amount)
    table.play("end_night")
    table.play("start_night")
    table.play("say", text="After")
    told = recapped(table)
    assert (told["number"], told["present"], told["rolls"]) == (1, ["Ash"], 1)
    assert [moment["headline"] for moment in told["moments"]] == [
        "“Into the weir”",
        "A clock fills: Door",
        "The crew is at war with Eels",
        "The crew learns of Nan",
    ]
    assert [tuple(shift.values()) for shift in told["shifts"]] == [("Ash", "stress", 0, 5), ("Eels", "status", 0, -3)]


def test_a_recap_names_the_score_and_counts_an_amended_roll_from_before_it(table):
    table.play("start_night")
    table.play("plan_score", name="The Weir Job")
    table.play("engagement", faces=[4])
    table.play("action", character="ash", action="prowl", push=["die"], faces=[6])
    table.play("amend", change={"push": ["die", "effect"]})
    table.play("begin_downtime")
    table.play("payoff", heat=4)
    table.play("end_night")
    told = recapped(table)
    assert [moment["headline"] for moment in told["moments"]] == [
        "The crew rolls engagement",
        "The score ends: The Weir Job",
        "The crew is paid",
    ]
    assert told["rolls"] == 2
    assert [(shift["label"], shift["old"], shift["new"]) for shift in told["shifts"]] == [
        ("rep", 0, 2),
        ("heat", 0, 4),
        ("stress", 0, 4),
    ]


def test_a_recap_tells_of_unanswered_fatal_harm_and_of_a_score_with_no_name(table):
    table.play("start_night")
    table.play("set_phase", phase="score")
    table.play("take_harm", character="ash", level=4, text="Run through")
    table.play("set_phase", phase="free_play")
    table.play("end_night")
    assert [moment["headline"] for moment in recapped(table)["moments"]] == ["Ash is hurt", "Score 1 ends"]
