"""What two people, or two taps, must not do twice."""

import pytest

from highdie import Refused, Table


def from_a_page(table, move, **params):
    return table.step({"move": move, "intent": {"seen": table.ledger.seq}, **params})


@pytest.mark.parametrize(
    ("move", "params"), [("return_home", {"character": "a"}), ("send_home", {"characters": ["a"]})]
)
def test_an_agent_goes_home_once_for_each_incursion(move, params):
    table = Table("black-light", given={"characters": {"a": {"gold": 5}}})
    from_a_page(table, "return_home", character="a")
    with pytest.raises(Refused) as refusal:
        from_a_page(table, move, **params)
    assert (refusal.value.code, table.view()["characters"]["a"]["gold"]) == ("occasion_passed", 4)
    table.play("hunt", character="a")
    from_a_page(table, move, **params)


def test_a_ready_made_is_taken_once():
    table = Table("black-light")
    from_a_page(table, "add_character", ready_made="dale")
    with pytest.raises(Refused, match="Dale Rusk joins"):
        from_a_page(table, "add_character", ready_made="dale")
    from_a_page(table, "add_character", ready_made="june")
    for name in ("Ida", "Max"):
        table.step({"move": "add_character", "name": name, "intent": {"seen": 0}})
    assert len(table.view()["characters"]) == 4
