"""The tabs, the table page, the recap and the journal, whichever of Blades' modules are on."""

import re

import pytest

from highdie import catalog
from highdie.engine.state import GM_SEAT
from highdie.web.hosting.room import SPECTATOR
from tests.screens import ANN, Hosted

MODULES = list(catalog.modules_of("blades"))
ASH = {"name": "Ashlyn Vane", "alias": "Cinder", "vice": "gambling", "load": "normal", "actions": {"prowl": 1}}
GIVEN = {"characters": {"ash": ASH}, "crew": {"name": "The Saints"}}
TRACES = {
    "vice": "Gambling",
    "stress": "stress marked",
    "harm": "Unharmed",
    "load": "Loads",
    "heat": "Wanted",
    "crew": "Rep",
    "factions": "Factions",
    "advancement": "Review xp",
    "downtime": "Downtime",
}


@pytest.fixture
def hosted(tmp_path):
    with Hosted(tmp_path, given=GIVEN) as hosted:
        hosted.move("assign_character", character="ash", seat=ANN.id)
        yield hosted


def words(html):
    return " ".join(re.sub(r"<[^>]*>", " ", html).split())


def through_a_night(hosted):
    """Gives all the text of these pages and dialogs, for each seat, as a night goes by."""
    drawn = []
    for step in [
        {"move": "start_night"},
        {"move": "plan_score", "plan": "stealth"},
        {"move": "engagement", "faces": [4]},
        {"move": "set_phase", "phase": "free_play"},
        {"move": "end_night", "review": False},
    ]:
        hosted.move(**step)
        drawn += [hosted.screen(seat).page("table") for seat in (GM_SEAT, ANN, SPECTATOR)]
        drawn += [hosted.screen().dialog(name, {}) for name in ("more", "this_score")]
    drawn += [hosted.screen().page(name) for name in ("recap", "journal")]
    drawn += [hosted.screen().dialog("past_score", {"id": id}) for id in hosted.room.ledger.state.scores]
    drawn += [hosted.screen().dialog("form", {"step": {"move": name}}) for name in ("plan_score", "engagement")]
    return words("".join(drawn))


def test_every_module_shows_while_it_is_on(hosted):
    text = through_a_night(hosted)
    assert [each for each in TRACES.values() if each not in text] == []


@pytest.mark.parametrize("off", [*([each] for each in TRACES), MODULES], ids=[*TRACES, "all"])
def test_a_module_that_is_off_leaves_no_trace(hosted, off):
    hosted.move("set", path="without", value=off)
    text = through_a_night(hosted)
    assert [each for each in off if each in TRACES and re.search(rf"\b{TRACES[each]}\b", text)] == []


@pytest.mark.parametrize("seat", [GM_SEAT, ANN, SPECTATOR], ids=["gm", "player", "spectator"])
def test_a_scoundrel_goes_by_one_name_on_the_table_page(hosted, seat):
    hosted.move("action", character="ash", action="prowl", faces=[4])
    html = hosted.screen(seat).page("table")
    assert "Cinder" in html and "Ashlyn" not in html


def test_the_hint_about_rolling_leaves_with_the_first_roll(hosted):
    hosted.move("set_phase", phase="score")
    assert "Describe an obstacle" in hosted.screen().page("table")
    hosted.move("action", character="ash", action="prowl", faces=[6])
    for _ in range(12):
        hosted.move("say", text="Go on.")
    html = hosted.screen().page("table")
    assert "The next roll lands here." in html and "Describe an obstacle" not in html and "To make one" not in html
