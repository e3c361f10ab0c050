"""Prep stays private until it is used, and ideas are made from what the whole table knows."""

import json
import re

import pytest

from highdie.engine.ideas import IdeaKind, ideas
from highdie.engine.state import GM_SEAT, Seat
from highdie.engine.visibility.views import SeatView
from tests.screens import Hosted

GIVEN = {
    "characters": {"ash": {"name": "Ash", "rival": "Old Pike", "vice": "gambling"}, "bry": {"name": "Bry"}},
    "factions": {"eels": {"name": "The Eel Wives", "tier": 3, "status": -2}},
    "clocks": {"bell": {"name": "The bell", "danger": True}, "x": {"name": "hush", "danger": True, "secret": True}},
    "notebook": {"spy": {"name": "hush spy"}},
}


def play_of(table, seat=GM_SEAT):
    return table.screen(seat)._play


@pytest.mark.parametrize("game", ["blades", "black-light"])
def test_a_prep_is_private_until_it_starts_and_its_clocks_go_with_it(tmp_path, game):
    with Hosted(tmp_path, game) as table:
        table.move("add_prep", id="job", name="The Ledger", notes="hush notes")
        table.move("add_clock", id="door", name="The door", for_prep="job")
        table.move("add_clock", id="trap", name="hush trap", secret=True, for_prep="job")
        table.move("add_to_notebook", name="hush clerk", for_prep="job")
        table.move("add_handout", name="hush map", for_prep="job")

        def known():
            return json.dumps(SeatView(play_of(table, Seat("ann"))).view())

        assert not re.search("hush|The door|The Ledger", known())
        assert "hush clerk" in table.screen().page("prep")
        assert "hush trap" not in table.screen().page("table").split('id="log')[0]
        table.move("start_prep", prep="job")
        assert "The door" in known()
        assert "hush" not in known()
        assert "hush notes" in table.screen().page("table")
        assert "hush clerk" in table.screen().page("notebook")
        if game == "blades":
            table.move("set_phase", phase="score")
            table.move("set_phase", phase="free_play")
        else:
            table.move("end_prep", prep="job")
        assert [clock.archived for clock in play_of(table).state.clocks.values()] == [True, True]
        assert "hush" not in known()
        for kind in IdeaKind:
            assert table.screen().dialog("ideas", {"kind": kind.value}).count('class="fiction"') == 3
        for dialog in ("prep", "attach", "own_ideas"):
            assert table.screen().dialog(dialog, {"id": "job"})


@pytest.mark.parametrize(("target", "answers"), [("eel wives", ["higher-tier"]), ("A stranger", [])])
def test_engagement_knows_the_tier_of_the_target(tmp_path, target, answers):
    with Hosted(tmp_path, given=GIVEN) as table:
        table.move("add_prep", id="job", name="Tolls", target=target)
        table.move("start_prep", prep="job")
        assert SeatView(play_of(table)).read("score.known_answers") == answers


def test_ideas_use_the_table_and_none_of_its_secrets(tmp_path):
    with Hosted(tmp_path, given=GIVEN) as table:
        table.move("put_entry", kind="ideas", entry={"of": "bargain"}, words={"name": "Ours", "text": "{who} sings."})
        text = "\n".join(" ".join(each.parts) for kind in IdeaKind for each in ideas(play_of(table), kind, "s", "ash"))
        for own in ("Old Pike", "The Eel Wives", "The bell", "a seat at a high table", "Ash sings."):
            assert own in text
        assert not re.search("hush|[{}]", text)


def test_lists_that_name_each_other_come_to_an_end(tmp_path):
    with Hosted(tmp_path) as table:
        for of in ("bargain", "echo"):
            table.move("put_entry", kind="ideas", entry={"of": of}, words={"name": of, "text": "Again {echo}"})
        assert not [each for each in ideas(play_of(table), IdeaKind.BARGAIN, "s") if "Again" in each.parts[0]]


@pytest.mark.parametrize(("phase", "asks"), [("score", True), ("free_play", False)])
def test_starting_a_prep_during_a_score_asks_first(tmp_path, phase, asks):
    with Hosted(tmp_path) as table:
        table.move("add_prep", id="job", name="Tolls")
        table.move("set_phase", phase=phase)
        for page in ("prep", "table"):
            acts = re.findall(r'data-(move|open)="[^"]*start_prep', table.screen().page(page))
            assert acts == ["open" if asks else "move"]
        form = table.screen().dialog("form", {"step": {"move": "start_prep", "prep": "job"}})
        assert "Start Tolls?" in form
        assert ("A score is under way" in form) == asks


def test_an_idea_that_costs_harm_names_its_wound(tmp_path):
    with Hosted(tmp_path, given=GIVEN) as table:
        dealt = ideas(play_of(table), IdeaKind.BARGAIN, "s", "ash")
        place = next(place for place, each in enumerate(dealt) if "lungful" in each.parts[0])
        shown = table.screen().dialog("ideas", {"seed": "s", "character": "ash", "skip": place})
        assert "level 1 harm (Seared lungs)" in shown
