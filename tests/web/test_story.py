"""How the log spells out changes."""

import re

from tests.web.test_downtime_pages import drawn


def log_of(seat):
    return " ".join(re.sub(r"<[^>]*>", " ", drawn(seat, "log")).split())


def test_an_id_that_two_kinds_share_is_named_as_its_fields_kind(server):
    gm = server.table(given={"characters": {"ash": {"name": "Ash"}}})
    gm.move("edit", path="characters.ash", fields={"background": "noble", "friend": "noble"})
    assert "background Noble" in log_of(gm)
    assert "friend A noble" in log_of(gm)


def test_a_change_does_not_repeat_its_entrys_outcome(server):
    gm = server.table(given={"characters": {"ash": {"name": "Ash"}}})
    gm.move("plan_score", plan="stealth", detail="The coal chute", name="The mint")
    assert "score The mint" in log_of(gm)
    assert "detail The coal chute" not in log_of(gm)


def test_code_black_names_the_alert_beside_a_rolls_position(server):
    given = {"phase": "score", "score": {"alert": "suspect"}, "characters": {"ash": {"actions": {"prowl": 1}}}}
    gm = server.table(variants=["code-black"], given=given)
    gm.move("action", character="ash", action="prowl", faces=[6])
    assert "Suspect · Risky · Standard effect" in log_of(gm)


def test_a_changed_setting_is_named(server):
    gm = server.table()
    gm.move("set", path="variants", value=["code-black"])
    gm.move("edit", path="options", fields={"resistance_avoids": True})
    assert "variants +Code Black" in log_of(gm)
    assert "Resistance avoids a consequence yes" in log_of(gm)


def test_a_switch_and_a_cleared_value_are_told_in_words(server):
    gm = server.table(given={"score": {"name": "The mint"}})
    gm.move("set", path="hide_odds", value=True)
    gm.move("set", path="score.name", value="")
    assert "hidden odds on" in log_of(gm)
    assert "score no longer The mint" in log_of(gm)
