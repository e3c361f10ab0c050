"""A grave cost is shown before the tap, and a teammate is asked before paying one."""

import pytest

from tests.web.test_blades_prices import form, words
from tests.web.test_downtime_pages import drawn

FRAYED = {"stress": 8, "trauma": ["cold", "soft", "vicious"]}


@pytest.mark.parametrize(
    ("hide_odds", "warning"),
    [(False, "The chance that Ash suffers a trauma is 83%."), (True, "There is a chance that Ash suffers a trauma.")],
)
def test_a_cost_that_hangs_on_the_dice_is_given_as_a_chance(server, hide_odds, warning):
    ash = {"name": "Ash", "stress": 8, "actions": {"prowl": 1}}
    gm = server.table(given={"hide_odds": hide_odds, "characters": {"ash": ash}})
    said = words(form(gm, "resist", character="ash", attribute="prowess"))
    assert warning in said
    assert "must retire" not in said


def test_harm_that_full_rows_make_fatal_is_warned_of(server):
    gm = server.table(given={"characters": {"ash": {"name": "Ash", "harm": [{"level": 3}]}}})
    assert "Ash takes fatal harm." in words(form(gm, "take_harm", character="ash", level=3))


@pytest.fixture
def asked(server):
    """Ann has rolled, and asks to amend in an assist by Bo's Bry. Cy has no part in it."""
    ash, bry = {"name": "Ash", "actions": {"prowl": 1}}, {"name": "Bry", **FRAYED}
    gm = server.table(given={"characters": {"ash": ash, "bry": bry}})
    ann, bo, cy = map(gm.join, ("Ann", "Bo", "Cy"))
    gm.move("assign_character", character="ash", seat=ann.seat)
    gm.move("assign_character", character="bry", seat=bo.seat)
    ann.move("action", character="ash", action="prowl", faces=[2])
    step = {"move": "amend", "change": {"assist": "bry"}, "faces": [6]}
    assert ann.attempt(**step).json()["code"] == "not_agreed"
    return gm, ann, bo, cy, "/drafts/" + ann.request("POST", "/pleas", json=step).json()["id"]


def test_a_teammate_is_asked_to_join_an_amended_roll_and_told_the_cost(asked):
    gm, ann, bo, cy, plea = asked
    said = words(drawn(bo, "table"))
    for line in ("Ann asks for help from Bry", "Bry suffers a trauma.", "must retire"):
        assert line in said
    assert not cy.view()["drafts"]
    for seat in (ann, cy):
        assert seat.request("PATCH", plea, json={"allow": "not_agreed"}).status_code == 403
    bo.request("PATCH", plea, json={"allow": "not_agreed"}).raise_for_status()
    entry = gm.log()[-1]
    assert (entry["by"], entry["faces"], entry["anyway"]) == ("Ann", [2, 6], False)
    assert gm.view()["characters"]["bry"]["trauma_count"] == 4


def test_a_teammate_can_say_no_and_cannot_waive_a_rule(asked):
    gm, ann, bo, _, plea = asked
    assert bo.request("PATCH", plea, json={"allow": "push_and_bargain"}).status_code == 403
    bo.request("DELETE", plea).raise_for_status()
    assert not ann.view()["drafts"]
    assert gm.log()[-1]["faces"] == [2]


def test_a_plea_to_two_teammates_waits_for_both(server):
    gm = server.table(given={"characters": {"ash": {}, "bry": {}, "cyr": {}}})
    ann, bo, cy = seats = [gm.join(name) for name in ("Ann", "Bo", "Cy")]
    for character, seat in zip(("ash", "bry", "cyr"), seats, strict=True):
        gm.move("assign_character", character=character, seat=seat.seat)
    step = {"move": "group_action", "leader": "ash", "members": ["ash", "bry", "cyr"], "action": "prowl"}
    plea = "/drafts/" + ann.request("POST", "/pleas", json=step).json()["id"]
    for seat, last in ((bo, "assign_character"), (cy, "group_action")):
        seat.request("PATCH", plea, json={"allow": "not_agreed"}).raise_for_status()
        assert gm.log()[-1]["move"] == last
