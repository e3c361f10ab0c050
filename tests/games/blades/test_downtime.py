import pytest

from highdie import HighdieError, Table

GIVEN = {
    "phase": "downtime",
    "crew": {"coin": 2, "heat": 6},
    "characters": {"ash": {"seat": "ann", "coin": 1}, "bry": {"seat": "bo"}},
}


def refusal(table, seat, move, **params):
    with pytest.raises(HighdieError) as error:
        table.step({"move": move, **params}, seat)
    return error.value


def test_players_answer_an_entanglement_but_cannot_bring_one():
    table, answer = Table(given=GIVEN), {"entanglement": "questioning", "choice": "pay"}
    assert refusal(table, "ann", "resolve_entanglement", **answer).code == "forbidden"
    table.play("bring_entanglement", entanglement="questioning")
    table.step({"move": "resolve_entanglement", **answer}, "ann")
    assert table.view()["crew"]["coin"] == 0


def test_a_player_cannot_send_another_player_to_prison():
    assert refusal(Table(given=GIVEN), "ann", "incarceration", prisoner="bry").code == "not_agreed"


def test_a_players_plan_does_not_end_everyones_downtime():
    table = Table(given=GIVEN)
    table.step({"move": "plan_score", "plan": "stealth"}, "ann")
    assert table.view()["phase"] == "downtime"
    table.play("plan_score")
    assert (table.view()["phase"], table.view()["score"]["plan"]) == ("planning", "stealth")


def test_players_lead_the_table_on_only_once_the_crew_is_paid():
    table = Table(given=GIVEN | {"phase": "score"})
    assert refusal(table, "ann", "go_to_step", step="loot").code == "forbidden"
    assert refusal(table, "ann", "begin_downtime").code == "forbidden"
    table.play("payoff", coin=4)
    table.step({"move": "go_to_step", "step": "downtime"}, "ann")
    table.step({"move": "begin_downtime"}, "bo")
    assert (table.view()["phase"], table.view()["aftermath"]["step"]) == ("downtime", "downtime")
    assert refusal(table, "ann", "end_downtime").code == "forbidden"


def test_activities_made_side_by_side_are_undone_apart():
    table = Table(given=GIVEN)
    table.step({"move": "acquire_asset", "character": "ash", "text": "A cart"}, "ann")
    table.step({"move": "train", "character": "bry", "track": "insight"}, "bo")
    table.step({"move": "undo"}, "ann")
    ash, bry = table.view()["characters"].values()
    assert (ash["activities_left"], ash["assets"], bry["activities_left"]) == (2, {}, 1)


@pytest.mark.parametrize(
    ("move", "params", "words"),
    [
        (
            "resolve_entanglement",
            {"entanglement": "arrest", "choice": "pay"},
            "3 coin, and the crew has 2, which is 1 short",
        ),
        ("resolve_entanglement", {"entanglement": "arrest", "choice": "evad"}, "Did you mean “evade”"),
        ("divide_loot", {"crew": 1}, "1 coin, and the loot is 0, which is 1 short"),
        ("recover", {"character": "ash"}, "Choose one: a teammate as healer"),
        ("reduce_heat", {"character": "ash"}, "Name the action"),
        ("train", {"character": "ash", "track": "insigt"}, "Did you mean “insight”"),
    ],
)
def test_a_refusal_names_its_cause(move, params, words):
    assert words in str(refusal(Table(given=GIVEN), "gm", move, **params))


def test_a_player_cannot_have_another_players_scoundrel_beaten():
    table, answer = Table(given=GIVEN), {"entanglement": "interrogation", "choice": "talk"}
    table.play("bring_entanglement", entanglement="interrogation", character="bry")
    assert refusal(table, "ann", "resolve_entanglement", **answer).code == "not_agreed"
    assert refusal(table, "bo", "resolve_entanglement", character="ash", **answer).code == "not_agreed"
    table.step({"move": "resolve_entanglement", **answer}, "bo")
    assert len(table.view()["characters"]["bry"]["prompts"]) == 2


def test_a_players_engagement_roll_does_not_end_everyones_downtime():
    table = Table(given=GIVEN)
    assert refusal(table, "ann", "engagement", plan="assault").code == "forbidden"
    table.play("end_downtime")
    table.step({"move": "engagement", "plan": "assault"}, "ann")
    assert table.view()["phase"] == "score"


def test_drawing_on_too_small_a_stash_names_the_price_and_what_is_missing():
    error = refusal(Table(given={"characters": {"ash": {"stash": 1}}}), None, "draw_stash", character="ash", coin=2)
    assert str(error) == "That costs 4 stash, and ash has 1, which is 3 short."
