"""The steps after a score are drawn, with their dialogs and forms, whichever modules are off."""

import html, json, re
import pytest
from highdie.engine.state import GM_SEAT
from highdie.games.blades.moves.aftermath import Stage
from tests.screens import ANN, Hosted
from tests.web.test_downtime_pages import ASH, CREW


def opened(page):
    return [json.loads(html.unescape(each)) for each in re.findall(r'data-open="([^"]*)"', page)]


@pytest.mark.parametrize(
    "without", [[], ["crew"], ["downtime"], ["heat"], ["stress", "harm", "load", "advancement", "factions", "claims"]], ids=str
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
