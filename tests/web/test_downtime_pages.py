"""Every screen of the aftermath is drawn for a crew that has everything."""

import html
import json
import re

import httpx
import pytest

from highdie import Table

CONTENT = Table().ledger.rules.content
ASH = {
    "name": "Ash",
    "abilities": ["ritual", "physicker", "calculating", "analyst", "alchemist", "mastermind"],
    "harm": [{"level": 3}],
    "projects": ["map"],
    "assets": {"cart": {"name": "A cart", "used": True}},
    "designs": {"egg": {"name": "Smoke egg", "clock": "map"}},
    "creations": {"bell": {"name": "Diving bell", "stages": 2, "stages_done": 1}},
    "rituals": {"ward": {"name": "A ward"}},
}
CREW = {
    "coin": 4,
    "loot": 9,
    "rep": 5,
    "abilities": ["all-hands"],
    "hunting_grounds": "The docks",
    "claims": {"den": {"kind": "vice-den"}},
    "cohorts": {"toughs": {"types": ["thugs"]}},
}


@pytest.fixture
def gm(server):
    given = {"phase": "downtime", "characters": {"ash": ASH}, "crew": CREW, "clocks": {"map": {"name": "The map"}}}
    return server.table(given={**given, "factions": {"rats": {"name": "Canal Rats", "tier": 1}}})


def drawn(seat, path, args=None):
    url, cookie = f"{seat.served.url}/t/{seat.table}/{path}", f"highdie-seat-{seat.table}={seat.token}"
    headers = {"Cookie": cookie, "Origin": seat.served.url}
    reply = httpx.request("GET" if args is None else "POST", url, json=args, headers=headers, trust_env=False)
    assert reply.status_code == 200, (path, args, reply.text)
    return reply.text


def forms_on(page):
    opened = (json.loads(html.unescape(each)) for each in re.findall(r'data-open="([^"]*)"', page))
    return [each["args"] for each in opened if each["dialog"] == "form"]


def test_each_way_out_of_each_entanglement_is_offered_and_has_its_form(gm):
    for id in CONTENT.entanglements:
        gm.move("bring_entanglement", entanglement=id)
    page = drawn(gm.join("Ann"), "downtime?step=entanglement")
    assert page.count('class="answer"') == sum(len(each.ways) for each in CONTENT.entanglements.values())
    for args in forms_on(page):
        assert "button primary big" in drawn(gm, "dialogs/form", args), args


def test_each_activity_has_its_form(gm):
    pages = drawn(gm, "dialogs/activities", {"id": "ash"}) + drawn(gm, "downtime?step=downtime")
    forms = forms_on(pages + drawn(gm, "sheet?id=ash").split("Downtime</a></h2>")[1].split("</section>")[0])
    assert {"recover", "perform_ritual", "claim_income", "invent"} <= {args["step"]["move"] for args in forms}
    for args in forms:
        assert "button primary big" in drawn(gm, "dialogs/form", args), args


def test_the_log_leaves_out_a_step_unless_the_gm_had_to_allow_it(gm):
    gm.move("begin_scoundrel", id="new")
    gm.move("choose_vice", character="new", vice="stupor")
    gm.move("assign_dots", character="new", dots={"hunt": 3}, anyway=True)
    gm.move("set_phase", phase="score")
    page = drawn(gm, "log")
    assert "assigns action dots" in page and "chooses a vice" not in page
    assert "Play moves from Downtime to Score" in page
