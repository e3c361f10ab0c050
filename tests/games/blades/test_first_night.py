"""From creation to the next night's recap: what was typed stays, and what is told is true."""

import pytest

from highdie import Refused, Table
from tests.games.blades.test_nights import recapped


def test_the_recap_of_a_first_night_tells_who_joined_what_was_cleared_and_what_was_learned():
    table = Table(seed=1)
    table.play("start_night")
    table.play("begin_scoundrel", id="ash")
    first, second = list(table.ledger.rules.content.abilities)[:2]
    table.play("choose_ability", character="ash", ability=first)
    table.play("choose_ability", character="ash", ability=second)
    table.play("choose_name", character="ash", name="Ash")
    table.play("finish_scoundrel", character="ash", random=True)
    table.play("begin_scoundrel", id="gone")
    table.play("choose_ability", character="gone", ability=first)
    table.play("discard_character", character="gone")
    table.play("edit", path="crew", fields={"name": "The Gulls"})
    table.play("plan_score", name="The Weir Job")
    table.play("engagement", faces=[4])
    table.play("begin_downtime")
    table.play("payoff", heat=3)
    table.play("set", path="characters.ash.actions", value={"sway": 2})
    table.play("reduce_heat", character="ash", action="sway", faces=[6, 6])
    table.play("mark_xp", character="ash", track="prowess", amount=6)
    table.play("end_night", review=False)
    table.play("say", text="Between nights")
    table.play("advance", character="ash", action="prowl")
    table.play("start_night")
    table.play("random_scoundrel")

    told, texts = recapped(table), table.wording("gm")
    joined, engaged, ended, paid, cooled, advanced = told["moments"]
    assert (told["number"], told["present"]) == (1, ["Ash"])
    assert joined["headline"] == "Ash joins the crew"
    assert joined["remarks"] == [f"Starts with {texts.term('abilities', second)}"]
    assert engaged["outcome"] == "Risky"
    assert ended["headline"] == "The score ends: The Weir Job"
    assert paid["outcome"] == "2 rep, 0 coin, 3 heat"
    assert "3 heat" in cooled["outcome"]
    assert "Prowl" in advanced["headline"] + advanced["outcome"]
    assert [(each["label"], each["old"], each["new"]) for each in told["shifts"]] == [("rep", 0, 2)]


def scored():
    table = Table()
    table.play("plan_score", name="The Weir Job")
    table.play("engagement", faces=[4])
    table.play("begin_downtime")
    return table


def journal(table):
    return [(each["name"], each["payoff"] and each["payoff"]["coin"]) for each in table.view()["scores"].values()]


@pytest.mark.parametrize("earlier", [0, 2])
def test_a_payoff_after_downtime_belongs_to_the_last_score(earlier):
    table = scored()
    if earlier:
        table.play("payoff", coin=earlier)
    table.play("end_downtime")
    table.play("payoff", coin=4)
    assert journal(table) == [("The Weir Job", earlier + 4)]


def test_a_payoff_on_a_later_night_is_for_a_score_that_was_played_by_voice():
    table = scored()
    table.play("payoff", coin=2)
    table.play("end_downtime")
    table.play("start_night")
    table.play("payoff", coin=4)
    assert journal(table) == [("The Weir Job", 2), ("", 4)]


def test_random_keeps_a_persons_own_words_and_draws_its_own_again():
    table = Table(seed=1)
    table.play("begin_scoundrel", id="ash")
    table.play("choose_heritage", character="ash", heritage="Fen", detail="Eel catchers")
    table.play("choose_heritage", character="ash", random=True)
    table.play("choose_name", character="ash", name="Ash Quill", random=True)
    looks = set()
    for _ in range(5):
        table.play("choose_name", character="ash", random=True)
        looks.add(table.view()["characters"]["ash"]["look"])
    table.play("finish_scoundrel", character="ash", random=True)
    sheet = table.view()["characters"]["ash"]
    assert (sheet["name"], sheet["heritage_detail"]) == ("Ash Quill", "Eel catchers")
    assert len(looks) > 1


def test_reopening_the_upgrades_keeps_what_was_said_of_a_cohort():
    table = Table(seed=1)
    table.play("choose_upgrades", gangs=["rovers"], experts=["Forjer"])
    for id, name in zip(table.view()["crew"]["cohorts"], ("The Oars", "Nib"), strict=True):
        table.play("describe_cohort", cohort=id, name=name, edges=["Loyal"], flaws=["Wild"])
    before = table.ledger.state.crew.cohorts
    table.play("choose_upgrades", gangs=["rovers"], experts=["Forger"], helped="Eels")
    after = table.ledger.state.crew.cohorts
    assert [(id, each.name, each.edges, each.flaws) for id, each in after.items()] == [
        (id, each.name, each.edges, each.flaws) for id, each in before.items()
    ]
    assert [each.types for each in after.values()] == [("rovers",), ("Forger",)]


def test_two_who_tap_one_ready_made_do_not_get_twins():
    table = Table()
    one, other = list(table.ledger.rules.content.ready_made)[:2]
    tap = {"move": "add_character", "intent": {"seen": 0}}
    table.step(tap | {"ready_made": one}, "ann")
    with pytest.raises(Refused, match="already done this"):
        table.step(tap | {"ready_made": one}, "bo")
    table.step(tap | {"ready_made": other}, "bo")
    table.step(tap | {"name": "Written in"}, "cy")
    table.step(tap | {"name": "And another"}, "di")
    assert len(table.view()["characters"]) == 4


def test_a_player_discards_only_their_own_unfinished_sheet():
    table = Table()
    table.step({"move": "begin_scoundrel", "id": "new"}, "ann")
    table.step({"move": "add_character", "id": "made", "name": "Ash"}, "ann")
    with pytest.raises(Refused, match="not yours"):
        table.step({"move": "discard_character", "character": "new"}, "bo")
    with pytest.raises(Refused, match="already made"):
        table.step({"move": "discard_character", "character": "made"}, "ann")
    table.step({"move": "discard_character", "character": "new"}, "ann")
    assert list(table.view()["characters"]) == ["made"]
