import pytest

from highdie import Refused, Table


def score_at(alert, **score):
    characters = {name: {"actions": {"prowl": 1}, "seat": name} for name in ("ash", "bry")}
    given = {"phase": "score", "score": {"alert": alert, **score}, "characters": characters}
    return Table(variants=["code-black"], given=given, seed=1)


def roll(table, face, character="ash", **params):
    table.play("action", character=character, action="prowl", faces=[face], **params)


def asked(table):
    return [(each["prompt"], each["area"]) for each in table.view()["score"]["prompts"].values()]


def test_the_gm_is_asked_once_to_worsen_the_alert_when_someone_is_still_noticed_after_their_next_roll():
    table = score_at("suspect")
    roll(table, 4)
    roll(table, 6, "bry")
    assert asked(table) == []
    roll(table, 6)
    roll(table, 1, aim="remove_noticed")
    assert asked(table) == [("worsen_alert", None)]


@pytest.mark.parametrize(
    "step",
    [
        {"move": "worsen_alert"},
        {"move": "action", "character": "ash", "action": "prowl", "aim": "remove_noticed", "faces": [4]},
        {"move": "action", "character": "bry", "action": "prowl", "approach": "loud", "faces": [6]},
        {"move": "set_condition", "character": "ash", "condition": "noticed", "held": False},
        {"move": "set", "path": "score.noticed", "value": []},
        {"move": "remove", "path": "characters.ash"},
        {"move": "open_area", "name": "Roof", "members": ["ash"]},
        {"move": "begin_downtime"},
    ],
    ids=lambda step: step["move"],
)
def test_the_question_lapses_when_its_cause_has_gone(step):
    table = score_at("hidden", noticed=["ash"])
    roll(table, 6)
    assert asked(table) == [("worsen_alert", None)]
    table.step(step)
    assert asked(table) == []


@pytest.mark.parametrize(
    ("noticed", "face", "aim", "attacked"),
    [
        ([], 6, None, False),
        ([], 5, None, True),
        ([], 1, None, True),
        (["ash"], 6, None, True),
        (["ash"], 3, "remove_noticed", True),
        (["ash", "bry"], 4, "remove_noticed", False),
    ],
)
def test_hunters_attack_on_five_or_less_or_whoever_stays_noticed(noticed, face, aim, attacked):
    table = score_at("hunted", noticed=noticed)
    roll(table, face, aim=aim)
    assert asked(table) == [("hostiles_attack", None)] * attacked


def test_an_attack_answers_only_its_own_areas_question():
    table = score_at("hunted", areas={"roof": {"alert": "hunted"}}, places={"bry": "roof"})
    roll(table, 2)
    roll(table, 2, "bry")
    table.play("hostiles_attack", character="ash")
    assert asked(table) == [("hostiles_attack", "roof")]


@pytest.mark.parametrize(
    "step",
    [
        {"move": "worsen_alert"},
        {"move": "stop_tracking"},
        {"move": "set_condition", "character": "ash", "condition": "noticed", "held": False},
        {"move": "set", "path": "score.noticed", "value": []},
        {"move": "expose", "character": "bry"},
    ],
    ids=lambda step: step["move"],
)
def test_the_alert_and_other_peoples_conditions_are_not_a_players_to_change(step):
    with pytest.raises(Refused) as refusal:
        score_at("suspect", noticed=["ash"]).step(step, "ash")
    assert refusal.value.code == "forbidden"
