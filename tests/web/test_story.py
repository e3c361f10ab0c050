"""How the log spells out changes."""

import html
import re

from tests.serving import HTTP, bearer
from tests.web.test_downtime_pages import drawn


def log_of(seat):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", drawn(seat, "log"))).split())


def test_an_id_that_two_kinds_share_is_named_as_its_fields_kind(server):
    gm = server.table(given={"characters": {"ash": {"name": "Ash"}}})
    gm.move("edit", path="characters.ash", fields={"background": "noble", "friend": "noble"})
    assert "Ash's background is now Noble" in log_of(gm)
    assert "Ash's friend is now A noble" in log_of(gm)


def test_a_change_does_not_repeat_its_entrys_outcome(server):
    gm = server.table(given={"characters": {"ash": {"name": "Ash"}}})
    gm.move("plan_score", plan="stealth", detail="The coal chute", name="The mint")
    assert "The score is called The mint" in log_of(gm)
    assert "detail is now" not in log_of(gm)


def test_code_black_names_the_alert_beside_a_rolls_position(server):
    given = {"phase": "score", "score": {"alert": "suspect"}, "characters": {"ash": {"actions": {"prowl": 1}}}}
    gm = server.table(variants=["code-black"], given=given)
    gm.move("action", character="ash", action="prowl", faces=[6])
    assert "Suspect · Risky · Standard effect" in log_of(gm)


def test_a_changed_setting_is_named(server):
    gm = server.table()
    gm.move("set", path="variants", value=["code-black"])
    gm.move("edit", path="options", fields={"resistance_avoids": True})
    assert "The table now plays with Code Black" in log_of(gm)
    assert "The house rule “Resistance avoids a consequence” is now on" in log_of(gm)


def test_a_switch_and_a_cleared_value_are_told_in_words(server):
    gm = server.table(given={"score": {"name": "The mint"}})
    gm.move("set", path="hide_odds", value=True)
    gm.move("set", path="score.name", value="")
    assert "The odds are hidden" in log_of(gm)
    assert "The score is no longer called The mint" in log_of(gm)


def test_a_house_rules_first_change_does_not_start_from_zero(server):
    gm = server.table()
    gm.move("edit", path="options", fields={"stress_boxes": 8})
    assert "The house rule “Stress boxes” is now 8" in log_of(gm)
    assert "→" not in log_of(gm)


def test_a_variants_entries_are_still_worded_once_it_is_off(server):
    gm = server.table(variants=["code-black"], given={"phase": "score", "score": {"alert": "hidden"}})
    gm.move("set_alert", alert="suspect")
    gm.move("set", path="score.alert", value="hunted")
    gm.move("set", path="variants", value=[])
    assert "sets the alert Suspect" in log_of(gm)
    assert "The crew is now Hunted" in log_of(gm)
    assert 'data-rule="alert' not in drawn(gm, "rules")


def test_harm_death_and_a_secret_are_told_as_sentences(server):
    gm = server.table(
        given={"characters": {"ash": {"name": "Ash"}}, "clocks": {"a": {"name": "Alarm", "secret": True}}}
    )
    ann = gm.join("Ann")
    gm.move("take_harm", character="ash", level=3, text="Bolt")
    gm.move("set", path="characters.ash.dead", value=True)
    gm.move("set", path="clocks.a.secret", value=False)
    for line in ("Ash now has level 3 harm: Bolt", "Ash is dead GM · by hand", "Alarm is no longer secret"):
        assert line in log_of(gm)
    assert "Alarm is revealed" in log_of(ann)


def test_removing_homebrew_warns_of_who_holds_it_and_leaves_its_name(server):
    gm = server.table(given={"characters": {"ash": {"name": "Ash"}, "bry": {"name": "Bry"}}})
    id = gm.move("put_entry", kind="abilities", words={"name": "Gull's Eye"})["id"]
    gm.move("set", path="characters.ash.abilities", value=[id])
    step = {"move": "drop_entry", "kind": "abilities", "id": id}
    form = HTTP.post(f"{server.url}/t/{gm.table}/dialogs/form", json={"step": step}, headers=bearer(gm.token)).text
    assert "Ash keeps Gull's Eye in name only" in html.unescape(form)
    assert "Bry" not in form
    gm.move(**step)
    assert "Ash learns Gull's Eye" in log_of(gm)
    sheet = html.unescape(re.sub(r"<[^>]*>", " ", drawn(gm, "sheet?id=ash")))
    assert "Gull's Eye" in sheet and id not in sheet


def test_a_track_that_fills_is_not_foretold_as_clearing(server):
    gm = server.table(given={"characters": {"ash": {"name": "Ash", "stress": 8}}})
    step = {"move": "push_feat", "character": "ash", "ability": "not-to-be-trifled-with"}
    gm.move("set", path="characters.ash.abilities", value=[step["ability"]])
    form = HTTP.post(f"{server.url}/t/{gm.table}/dialogs/form", json={"step": step}, headers=bearer(gm.token)).text
    assert "stress fills up and starts over (8 → 0)" in form
