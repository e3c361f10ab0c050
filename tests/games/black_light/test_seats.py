import pytest

from highdie import Refused, Table
from highdie.engine.runtime.drafts import Draft, Edit, edit_draft, open_draft
from highdie.engine.state import Seat


@pytest.fixture
def table():
    agents = {"ida": {"seat": "pat", "stress": 3, "tokens": 2}, "jon": {"seat": "sam", "tokens": 1}}
    return Table("black-light", given={"characters": agents, "clocks": {"it": {"secret": True}}}, seed=0)


def refusal(table, seat, **step):
    with pytest.raises(Refused) as caught:
        table.step(step, seat)
    return caught.value.code


def draft(table, move, **params):
    ledger = table.ledger
    ledger.drafts["d"] = open_draft(ledger.play(Seat("pat")), Draft(id="d", seat="pat", move=move, params=params))


def edit(table, seat, **changes):
    ledger = table.ledger
    ledger.drafts["d"] = edit_draft(ledger.play(Seat(seat)), ledger.drafts["d"], Edit(**changes))


def test_another_players_tokens_need_their_agreement(table):
    assert refusal(table, "pat", move="accomplish_goal", tokens={"ida": 2, "jon": 1}) == "not_agreed"
    draft(table, "accomplish_goal", text="The crypt", tokens={"ida": 2})
    edit(table, "sam", change={"tokens.jon": 1}, join={"agreeing": "jon"})
    with pytest.raises(Refused):
        edit(table, "pat", change={"tokens.jon": 3})
    table.step({"move": "accomplish_goal", "draft": "d"}, "pat")
    assert [agent["tokens"] for agent in table.view()["characters"].values()] == [0, 0]


def test_a_player_offers_a_bargain_and_agrees_to_help(table):
    assert refusal(table, "pat", move="action", character="ida", assist="jon") == "not_agreed"
    draft(table, "action", character="ida")
    edit(table, "sam", offer={"bargain": "It learns your name"}, join={"assist": "jon"})
    edit(table, "pat", change={"bargain": table.ledger.drafts["d"].offers[0].text})
    assert table.step({"move": "action", "draft": "d"}, "pat").light == 2
    assert table.view()["characters"]["jon"]["stress"] == 2


def test_the_handler_says_whom_a_players_panic_reaches(table):
    assert refusal(table, "pat", move="panic", character="ida", near=["jon"]) == "not_agreed"
    table.step({"move": "panic", "character": "ida", "faces": [6]}, "pat")
    assert not table.view()["characters"]["jon"]["prompts"]
    assert refusal(table, "pat", move="say_who_is_near", character="ida", near=["jon"]) == "forbidden"
    table.play("say_who_is_near", character="ida", near=["jon"])
    agents = table.view()["characters"]
    assert [[each["prompt"] for each in agent["prompts"].values()] for agent in agents.values()] == [[], ["panic"]]


def test_a_panic_that_stays_with_its_agent_asks_the_handler_nothing(table):
    table.step({"move": "panic", "character": "ida", "faces": [5]}, "pat")
    assert not table.view()["characters"]["ida"]["prompts"]


def test_only_the_handler_lowers_void(table):
    assert refusal(table, "pat", move="reduce_void", character="ida") == "forbidden"


def test_a_last_roll_does_not_name_a_secret_clock(table):
    table.play("action", character="ida", clock="it", faces={"black": [2, 2, 2]})
    table.step({"move": "push", "character": "ida", "faces": {"black": [6, 2, 2, 2]}}, "pat")
    assert table.view()["clocks"]["it"]["filled"] == 2
    assert table.view("pat")["characters"]["ida"]["last_roll"]["clock"] is None


def test_undo_takes_back_a_push_with_its_panic(table):
    table.play("action", character="ida", assist="jon", clock="it", faces={"light": [2], "black": [2, 2, 2]})
    before = table.ledger.state
    table.play("push", character="ida", faces={"light": [6], "black": [1, 2, 2, 2]})
    assert table.ledger.state != before
    table.play("undo")
    assert table.ledger.state == before


def test_an_agent_who_names_only_themself_as_near_leaves_it_to_the_handler():
    table = Table(game="black-light", given={"characters": {"ida": {"stress": 2}, "jon": {}}})
    table.play("assign_character", character="ida", seat="pat")
    table.step({"move": "panic", "character": "ida", "near": ["ida"], "faces": [5]}, "pat")
    table.play("say_who_is_near", character="ida", near=["jon"])
    assert table.view()["characters"]["jon"]["stress"] == 2
