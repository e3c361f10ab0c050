import json

import pytest

from highdie.engine.runtime.drafts import Draft, Edit, draft_view, edit_draft, open_draft
from highdie.engine.state import Seat

ROLL = {"move": "action", "draft": "d"}


def start(table, plea=False, **params):
    params = {"character": "ash", "action": "prowl", **params}
    draft = Draft(id="d", seat="ann", move="action", params=params, plea=plea)
    table.ledger.drafts["d"] = open_draft(table.ledger.play(Seat("ann")), draft)


def edit(table, seat, **fields):
    ledger = table.ledger
    ledger.drafts["d"] = edit_draft(ledger.play(Seat(seat, seat)), ledger.drafts["d"], Edit(**fields))


def seen_by(table, seat):
    return draft_view(table.ledger.play(Seat(seat)), table.ledger.drafts["d"])


def test_a_draft_takes_the_gms_changes_and_is_rolled_once(table, refused):
    start(table)
    edit(table, "gm", change={"position": "desperate", "factors.scale": -1})
    assert table.log() == []
    result = table.step({**ROLL, "faces": [6, 1]}, "ann")
    assert (result.position, result.effect) == ("desperate", "limited")
    with refused("draft_gone"):
        table.step(ROLL, "ann")


def test_another_player_may_offer_a_bargain_but_not_take_it_or_roll(table, refused):
    start(table)
    edit(table, "bo", offer={"bargain": "A witness"})
    edit(table, "bo", offer={"bargain": "Two witnesses"})
    assert [offer["text"] for offer in seen_by(table, "ann")["offers"]] == ["Two witnesses"]
    with refused("forbidden"):
        edit(table, "bo", change={"bargain": "A witness"})
    with refused("forbidden"):
        table.step(ROLL, "bo")


def test_a_teammate_pays_for_helping_only_after_agreeing(table, refused):
    start(table, assist="bry")
    with refused("not_agreed"):
        table.step(ROLL, "ann")
    with refused("forbidden"):
        edit(table, "ann", join={"assist": "bry"})
    edit(table, "bo", join={"assist": "bry"})
    assert table.step(ROLL, "ann").dice == 3
    assert table.view()["characters"]["bry"]["stress"] == 1


def test_agreement_lapses_when_the_helper_is_dropped(table, refused):
    start(table)
    edit(table, "bo", join={"assist": "bry"})
    edit(table, "ann", change={"assist": None})
    edit(table, "ann", change={"assist": "bry"})
    with refused("not_agreed"):
        table.step(ROLL, "ann")


def test_a_bystanders_dice_cannot_hold_up_a_roll(table, refused):
    start(table)
    with refused("bad_faces"):
        edit(table, "bo", faces={"bry": (6,)})
    assert table.step(ROLL, "ann").dice == 2


def test_only_the_gm_waives_a_rule_on_a_draft(table, refused):
    start(table, push=["die"], bargain="Noise")
    with refused("push_and_bargain"):
        table.step(ROLL, "ann")
    with refused("forbidden"):
        edit(table, "ann", allow="push_and_bargain")
    edit(table, "gm", allow="push_and_bargain")
    assert table.step(ROLL, "ann").dice == 4
    assert table.log()[-1]["anyway"]


def test_a_plea_is_between_its_player_and_the_gm(table, refused):
    start(table, plea=True)
    assert (seen_by(table, "bo"), seen_by(table, "gm")["mine"]) == (None, True)
    with refused("plea"):
        edit(table, "ann", change={"adjust": 5})


def test_the_gm_can_aim_a_players_roll_at_a_secret_clock(table):
    start(table)
    edit(table, "gm", change={"clock": "hush"})
    told = [seen_by(table, "ann"), table.step({**ROLL, "faces": [6, 1]}, "ann"), table.view("ann"), table.log("ann")]
    assert table.view()["clocks"]["hush"]["filled"] == 2
    assert "hush" not in json.dumps(told).lower()


@pytest.mark.parametrize("clock", ["door", "hush"])
def test_a_draft_whose_clock_has_gone_names_no_secret(table, refused, clock):
    start(table)
    edit(table, "gm", change={"clock": clock})
    table.play("remove", path=f"clocks.{clock}")
    with refused("malformed") as caught:
        table.step(ROLL, "ann")
    assert "hush" not in str(caught.value)


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"character": "bry"}, "other_character"),
        ({"clock": "hush"}, "malformed"),
        ({"action": None}, "malformed"),
        ({"push.0": "die"}, "malformed"),
        ({"": 1}, "malformed"),
        ({"goal" + ".x" * 500: 1}, "malformed"),
    ],
)
def test_a_bad_change_to_a_draft_is_refused(table, refused, change, code):
    start(table)
    with refused(code):
        edit(table, "ann", change=change)
