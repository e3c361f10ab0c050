"""A devil's bargain has a price, which the roll that accepts it pays. The GM can also hand a roll to its player."""

import re

import pytest

from tests.serving import HTTP, bearer

ROLLS = {"blades": {"action": "prowl"}, "black-light": {"at_risk": False}}
PRICES = [
    ({"kind": "stress", "amount": 2}, lambda view: view["characters"]["ash"]["stress"]),
    ({"kind": "harm", "amount": 2}, lambda view: sum(view["characters"]["ash"]["harm_levels"])),
    ({"kind": "tick", "amount": 2, "clock": "alarm"}, lambda view: view["clocks"]["alarm"]["filled"]),
]
HEAT = {"kind": "heat", "amount": 2}


def heat(view):
    return view["crew"]["heat"]


def drafted(server, game="blades"):
    clocks = {"alarm": {"name": "Alarm"}, "hush": {"secret": True}}
    gm = server.table(game=game, given={"characters": {"ash": {"name": "Ash"}}, "clocks": clocks})
    ann = gm.join("Ann")
    gm.move("assign_character", character="ash", seat=ann.seat)
    draft = gm.request("POST", "/drafts", json={"move": "action", "character": "ash", **ROLLS[game]}).json()["id"]
    return gm, ann, draft


def edit(client, draft, **body):
    return client.request("PATCH", f"/drafts/{draft}", json=body)


def offer(client, draft, price, text="They see you"):
    return edit(client, draft, offer={"bargain": text}, price={"bargain": price})


@pytest.mark.parametrize(("game", "price", "read"), [("blades", HEAT, heat), *((g, *p) for g in ROLLS for p in PRICES)])
def test_the_roll_pays_the_price_and_one_undo_takes_both_back(server, game, price, read):
    gm, ann, draft = drafted(server, game)
    offer(gm, draft, price)
    assert edit(ann, draft, change={"bargain": "They see you"}).json()["offers"][0]["answered"]
    before = read(ann.view()), len(gm.log())
    ann.move("action", draft=draft)
    assert (read(ann.view()), len(gm.log())) == (before[0] + 2, before[1] + 1)
    ann.move("undo")
    assert read(ann.view()) == before[0]


@pytest.mark.parametrize("bargain", [None, "Something else"])
def test_a_bargain_that_is_put_back_costs_nothing(server, bargain):
    gm, ann, draft = drafted(server)
    offer(gm, draft, HEAT)
    edit(ann, draft, change={"bargain": "They see you"})
    edit(ann, draft, change={"bargain": bargain})
    ann.move("action", draft=draft)
    assert heat(ann.view()) == 0


def test_a_price_that_is_raised_under_a_tap_is_not_the_one_paid(server):
    gm, ann, draft = drafted(server)
    offer(gm, draft, {"kind": "heat", "amount": 5})
    taken = edit(ann, draft, change={"bargain": "They see you", "bargain_price": HEAT}).json()
    assert not taken["offers"][0]["answered"]
    ann.move("action", draft=draft)
    assert heat(ann.view()) == 2


@pytest.mark.parametrize("price", [{"kind": "soul"}, {"kind": "tick"}, {"kind": "tick", "clock": "hush"}])
def test_a_price_that_cannot_be_paid_in_the_open_is_refused(server, price):
    gm, ann, draft = drafted(server)
    assert offer(gm, draft, price).status_code == 422
    assert ann.view()["drafts"][draft]["offers"] == []


def test_only_the_gm_asks_for_a_roll_and_only_its_roller_declines(server):
    gm, ann, draft = drafted(server)
    offer(gm, draft, None)
    assert edit(gm.join("Bo"), draft, decline=gm.seat).status_code == 403
    assert edit(ann, draft, ask=True).status_code == 403
    asked = edit(gm, draft, ask=True).json()
    assert (asked["asked"], asked["seat"]) == (True, ann.seat)


@pytest.mark.parametrize(("name", "wound"), [("Cut hand", "Cut hand"), ("", "They see you")])
def test_a_wound_takes_the_name_of_its_price(server, name, wound):
    gm, ann, draft = drafted(server)
    offer(gm, draft, {"kind": "harm", "name": name})
    edit(ann, draft, change={"bargain": "They see you"})
    ann.move("action", draft=draft)
    assert [each["text"] for each in ann.view()["characters"]["ash"]["harm"]] == [wound]


@pytest.mark.parametrize("game", ROLLS)
def test_asking_is_the_primary_button_of_a_roll_that_the_gm_sets_up_for_a_player(server, game):
    gm, ann, draft = drafted(server, game)

    def primary(seat):
        url = f"{server.url}/t/{gm.table}/dialogs/form"
        form = HTTP.post(url, json={"draft": draft}, headers=bearer(seat.token)).text
        return re.findall(r'class="button primary big"[^>]*>\s*(\w+)', form)

    assert primary(gm) == ["Ask"]
    edit(gm, draft, ask=True)
    assert primary(ann) == ["Roll"]


def test_a_whole_sentence_does_not_name_a_wound(server):
    gm, ann, draft = drafted(server)
    words = "You twist your ankle on the wet slates, and it slows you all night"
    edit(gm, draft, offer={"bargain": words}, price={"bargain": {"kind": "harm"}})
    edit(ann, draft, change={"bargain": words})
    ann.move("action", draft=draft)
    assert ann.view()["characters"]["ash"]["harm"] == [{"level": 1, "text": ""}]


@pytest.mark.parametrize("game", ROLLS)
@pytest.mark.parametrize(("change", "ticked"), [({}, True), ({"bargain": None}, False)])
def test_amending_a_roll_shows_its_bargain_with_its_price_whether_or_not_it_is_kept(server, game, change, ticked):
    gm, ann, draft = drafted(server, game)
    offer(gm, draft, {"kind": "stress", "amount": 2})
    edit(ann, draft, change={"bargain": "They see you"})
    ann.move("action", draft=draft)
    entry = gm.log()[-1]["seq"]
    body = {"entry": entry, "form": {"move": "amend", "entry": entry, "change": change}}
    form = HTTP.post(f"{server.url}/t/{gm.table}/dialogs/form", json=body, headers=bearer(ann.token)).text
    box, hint = re.search(r'name="bargain"([^>]*)>.*?<small>(.*?)</small>', form, re.DOTALL).groups()
    assert ("They see you" in box, "checked" in box, hint.lower()) == (True, ticked, "“they see you” · 2 stress")
