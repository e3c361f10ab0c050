import pytest

from highdie import Refused, Table
from highdie.engine.runtime.drafts import Draft, Edit, edit_draft, open_draft
from highdie.engine.state import GM_SEAT, Seat
from highdie.games.blades.modules.claims.maps import claim_map
from highdie.games.blades.modules.prison.with_claims import prison_map

ANN, BO = Seat("ann", "Ann"), Seat("bo", "Bo")


def places(table):
    return [place for row in claim_map(table.ledger.play(GM_SEAT)) for place in row]


@pytest.mark.parametrize("crew_type", Table().ledger.rules.content.crew_types)
def test_paths_lead_from_the_lair_to_every_claim_on_a_map(crew_type):
    table = Table(given={"crew": {"crew_type": crew_type}})
    while near := [each for each in places(table) if each.in_reach]:
        table.play("seize_claim", kind=near[0].kind, square=near[0].square, gang_type="thugs")
    assert [each.kind for each in places(table) if not each.claim] == [None]
    assert len(table.view()["crew"]["claims"]) == 14


def test_a_claim_stands_on_its_own_square_or_the_first_free_one():
    claims = {"a": {"kind": "turf"}, "b": {"kind": "turf", "square": 1}, "c": {"kind": "tavern", "allied": True}}
    table = Table(given={"crew": {"crew_type": "underminers", "claims": claims}})
    assert {each.square: each.claim for each in places(table) if each.claim} == {1: "b", 3: "a"}


def test_what_is_won_inside_stands_on_the_prisons_map():
    claims = {"a": {"kind": "smuggling", "square": 9}, "b": {"kind": "tavern", "allied": True}, "c": {"kind": "tavern"}}
    inside = [
        place for row in prison_map(Table(given={"crew": {"claims": claims}}).ledger.play(GM_SEAT)) for place in row
    ]
    assert {each.square: each.claim for each in inside if each.claim} == {9: "a", 2: "b"}
    assert [each.square for each in inside if each.in_reach] == [1, 4, 6, 8, 10]


def test_only_its_own_player_puts_a_scoundrels_coin_toward_a_tier():
    characters = {"ash": {"seat": "ann", "coin": 4}, "bry": {"seat": "bo", "coin": 4}}
    table = Table(given={"crew": {"rep": 12}, "characters": characters})
    with pytest.raises(Refused) as caught:
        table.step({"move": "develop", "contributions": {"ash": 4, "bry": 4}}, "ann")
    assert caught.value.code == "not_agreed"

    mine = Draft(id="d", seat="ann", move="develop", params={"contributions": {"ash": 4}})
    draft = open_draft(table.ledger.play(ANN), mine)
    theirs = Edit(change={"contributions.bry": 4})
    with pytest.raises(Refused):
        edit_draft(table.ledger.play(ANN), draft, theirs)
    table.ledger.drafts["d"] = edit_draft(table.ledger.play(BO), draft, theirs)
    table.step({"move": "develop", "draft": "d"}, "ann")
    assert table.view()["crew"]["tier"] == 1


@pytest.mark.parametrize(("crew", "asked"), [({}, 0), ({"name": "The Unpaid"}, 1)])
def test_the_xp_review_asks_a_crew_once_if_there_is_one(crew, asked):
    table = Table(given={"crew": crew})
    table.play("begin_xp_review")
    table.play("begin_xp_review")
    assert len(table.view()["crew"]["prompts"]) == asked
    table.play("review_crew_xp", marks={"station": 1})
    assert table.view()["crew"]["prompts"] == {}


def test_a_price_that_cannot_be_paid_says_what_is_missing():
    with pytest.raises(Refused, match="costs 8 coin, and the crew has 5, which is 3 short"):
        Table(given={"crew": {"rep": 12, "coin": 3, "loot": 2}}).play("develop")
