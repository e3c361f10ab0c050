"""The steps after a score are drawn, with their dialogs and forms, whichever modules are off."""

import html
import json
import re

import pytest

from highdie.engine.state import GM_SEAT
from highdie.games.blades.moves.aftermath import Stage
from tests.screens import ANN, Hosted
from tests.web.test_downtime_pages import ASH, CREW


def opened(page):
    return [json.loads(html.unescape(each)) for each in re.findall(r'data-open="([^"]*)"', page)]


@pytest.mark.parametrize(
    "without",
    [[], ["crew"], ["downtime"], ["heat"], ["stress", "harm", "load", "advancement", "factions", "claims"]],
    ids=str,
)
def test_each_step_and_what_it_opens_is_drawn_with_modules_off(tmp_path, without):
    given = {"characters": {"ash": ASH}, "crew": CREW, "clocks": {"map": {"name": "The map"}}}
    with Hosted(tmp_path, given=given | {"phase": "downtime", "factions": {"rats": {}}}) as hosted:
        hosted.move("set", path="without", value=without)
        rules, seen = hosted.room.ledger.rules, []
        pages = [hosted.screen(seat, step=id).page("downtime") for id in rules.each(Stage) for seat in (GM_SEAT, ANN)]
        waiting = [each for page in pages for each in opened(page.split("<main")[1].split("laptop-only")[0])]
        waiting += [{"dialog": "form", "args": {"step": {"move": "payoff"}}}] * ("payoff" in rules.moves)
        while waiting:
            if (each := waiting.pop()) not in seen:
                seen.append(each)
                drawn = hosted.screen().dialog(each["dialog"], each["args"])
                assert drawn, each
                waiting += opened(drawn)
        moves = {each["args"]["step"]["move"] for each in seen if each["dialog"] == "form"}
        assert moves and moves <= set(rules.moves)
        assert ("acquire_asset" in moves) == ("downtime" not in without)


def test_ending_downtime_puts_a_retirement_first_and_groups_the_rest(tmp_path):
    party = {id: {"name": id.title(), "trauma": ["cold"]} for id in ("ash", "bry", "cy", "dov")}
    party["latch"] = {"name": "Latch", "trauma": ["cold", "soft", "vicious"], "stress": 8}
    with Hosted(tmp_path, given={"phase": "downtime", "characters": party, "crew": {"loot": 6}}) as hosted:
        hosted.move("bring_entanglement", entanglement="arrest")
        form = hosted.screen().dialog("form", {"step": {"move": "end_downtime"}})
    shown = form.split("<details")[0]
    assert form.count('class="objection"') == 1 and shown.count("unused") == 1
    assert shown.index("must retire") < shown.index("Ash, Bry, Cy and Dov go without")
    assert "6 coin" in shown and "entanglement has not been answered" in shown
    assert "Latch clears" not in form
