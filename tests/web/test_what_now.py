"""The list of what a character can do now offers what the rules accept, and gives their reason for the rest."""

import html
import json
import re

import pytest

from tests.reader import Reader

PROWL = {"move": "action", "action": "prowl"}
HEAT = {"move": "reduce_heat", "action": "sway"}
STEPS = {
    "Roll an action": PROWL,
    "Reduce heat": HEAT,
    "Flashback": {"move": "flashback"},
    "Stash a coin": {"move": "stash_coin"},
    "Use armor": {"move": "armor"},
    "Leave prison": {"move": "release"},
    "Get into cover": PROWL | {"aim": "remove_exposed"},
    "Shake them off": PROWL | {"aim": "remove_noticed"},
    "Fight": {"move": "action", "combat": True},
    "Hunt": {"move": "hunt"},
    "Find Gold": {"move": "find_gold"},
    "Healing roll": {"move": "heal"},
    "Push, and roll again": {"move": "push"},
}


class Listing:
    def __init__(self, server, sheet, game="blades", variants=(), **given):
        self.gm = server.table(game=game, variants=variants, given={"characters": {"ash": sheet, "bry": {}}, **given})
        self.player = self.gm.join("Ann")
        self.gm.move("assign_character", character="ash", seat=self.player.seat)
        self.read()

    def read(self):
        page = Reader(self.player)._request("POST", "dialogs/now", json={"id": "ash"})
        assert page.status_code == 200, page.text
        offered, _, refused = page.text.partition("<details")
        buttons = re.findall(r'<button class="answer" data-key="(.*?)"(.*?)</button>', offered, re.S)
        self.offered = {html.unescape(title): html.unescape(rest) for title, rest in buttons}
        self.refused = html.unescape(refused)
        return self

    def odds(self, step):
        return self.player.request("POST", "/odds", json={**step, "character": "ash", "of": ["characters.ash.stress"]})

    def agrees(self, *titles):
        """Which of these the rules accept, having checked that the list says the same of each."""
        replies = {title: self.odds(STEPS[title]) for title in titles}
        for title, reply in replies.items():
            assert (title in self.offered) == (reply.status_code == 200), (title, reply.text)
            if reply.status_code != 200 and title in self.refused:
                assert reply.json()["detail"] in self.refused
        return {title for title in titles if title in self.offered}


@pytest.mark.parametrize(
    ("sheet", "phase", "accepted"),
    [
        ({}, "score", {"Roll an action", "Flashback"}),
        (
            {"coin": 1, "load": "light"},
            "downtime",
            {"Roll an action", "Flashback", "Reduce heat", "Stash a coin", "Use armor"},
        ),
        ({"downtime": {"spent": 2}}, "downtime", {"Roll an action", "Flashback"}),
        ({"retired": True}, "downtime", set()),
    ],
)
def test_a_scoundrel_is_offered_what_the_rules_accept(server, sheet, phase, accepted):
    listing = Listing(server, sheet, phase=phase, crew={"heat": 2, "coin": 0})
    assert listing.agrees(*list(STEPS)[:6]) == accepted


def test_a_prisoner_is_offered_the_way_out(server):
    listing = Listing(server, {})
    listing.gm.move("incarceration", prisoner="ash", faces=[4, 4])
    assert listing.read().agrees("Leave prison")


def test_an_activity_past_the_free_ones_starts_with_what_can_pay_for_it(server):
    listing = Listing(server, {"downtime": {"spent": 2}}, phase="downtime", crew={"heat": 2, "coin": 0, "rep": 1})
    assert '"pay":"rep"' in listing.offered["Reduce heat"]
    assert "1 rep" in listing.offered["Reduce heat"]
    assert listing.odds(HEAT | {"pay": "rep"}).status_code == 200


def test_severe_harm_puts_a_push_in_the_price_of_acting(server):
    listing = Listing(server, {"harm": [{"level": 3}]}, options={"push_stress": 3})
    assert listing.odds(PROWL).json()["code"] == "needs_help"
    assert "3 stress to act at all" in listing.offered["Roll an action"]
    assert '"push":["act"]' in listing.offered["Roll an action"]


def test_an_ability_is_offered_with_the_actions_that_it_fits(server):
    opened = re.search(
        r'data-open="(\{.*?\})"\s*>', Listing(server, {"abilities": ["savage"]}).offered["Roll with Savage"]
    )
    assert json.loads(opened[1])["args"]["among"] == ["command"]


def test_a_consequence_waits_on_its_owner_and_can_be_taken_by_a_teammate(server):
    listing = Listing(server, {})
    for id in ("ash", "bry"):
        listing.gm.move("consequence", character=id, kind="harm", level=2)
    first, second, *_ = listing.read().offered.items()
    assert "waits on you" in first[1]
    assert second[0] == "Protect bry"


@pytest.mark.parametrize(
    ("score", "accepted"),
    [
        ({}, set()),
        ({"noticed": ["ash"]}, {"Shake them off"}),
        ({"noticed": ["ash"], "exposed": ["ash"]}, {"Get into cover"}),
    ],
)
def test_code_black_offers_the_next_step_back_out_of_sight(server, score, accepted):
    listing = Listing(
        server, {}, variants=["code-black"], phase="score", score={"plan": "stealth", "alert": "suspect", **score}
    )
    assert listing.agrees("Get into cover", "Shake them off") == accepted
    assert ("zero effect" in listing.offered["Stealth attack"]) == ("noticed" in score)


def test_an_agent_is_offered_what_the_rules_accept(server):
    titles = list(STEPS)[8:]
    listing = Listing(server, {"harm": [{"level": 1}], "tokens": 1}, game="black-light")
    assert listing.agrees(*titles) == {"Hunt", "Find Gold"}
    listing.player.move("return_home", character="ash")
    listing.player.move("action", character="ash", gear=True, at_risk=False, faces={"light": [2]})
    assert listing.read().agrees(*titles) == {"Hunt", "Find Gold", "Healing roll", "Push, and roll again"}


def test_a_teammates_activity_can_be_assisted_and_offers_the_helpers_ability(server):
    listing = Listing(server, {"abilities": ["foresight"]}, phase="downtime", crew={"heat": 2})
    draft = listing.gm.request("POST", "/drafts", json=HEAT | {"character": "bry", "assist": "ash"}).json()
    assert "1 stress" in listing.read().offered["Assist bry"]
    form = Reader(listing.gm)._request("POST", "dialogs/form", json={"draft": draft["id"]})
    assert "the assist costs no stress" in form.text
