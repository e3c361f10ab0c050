"""What is particular to Code Black's pages."""

import re

from tests.games.drawing import draft_form, drawn


def seated(server, **score):
    crew = {"ash": {"name": "Ash"}, "bry": {"name": "Bry"}}
    gm = server.table(variants=["code-black"], given={"phase": "score", "score": score, "characters": crew})
    ann = gm.join("Ann")
    gm.move("assign_character", character="ash", seat=ann.seat)
    return gm, ann


def test_end_the_score_ends_the_alert(server):
    gm, _ = seated(server, alert="hunted")
    assert re.search(r"<button[^>]*stop_tracking[^>]*downtime[^>]*>End the score<", drawn(gm, "table"))


def test_a_noticed_scoundrel_can_choose_a_stealth_attack_at_zero_effect(server):
    _, ann = seated(server, alert="suspect", noticed=["ash"])
    draft = ann.request("POST", "/drafts", json={"move": "action", "character": "ash", "action": "hunt"}).json()["id"]
    (choice,) = re.findall(r"<input[^>]*stealth_attack.*?</label>", draft_form(ann, draft))
    assert "disabled" not in choice
    assert "zero effect" in choice


def test_a_teammate_is_told_that_joining_makes_them_exposed(server):
    gm, ann = seated(server, alert="hidden")
    step = {"move": "group_action", "leader": "bry", "members": ["bry"], "action": "prowl", "expose": True}
    draft = gm.request("POST", "/drafts", json=step).json()["id"]
    for text in (draft_form(ann, draft), drawn(ann, "table")):
        assert re.search(r"Join as Ash((?!</button>).)*This leaves Ash Exposed", text, re.DOTALL)


def test_the_scene_offers_no_calm_until_the_starting_conditions_are_given_out(server):
    gm, _ = seated(server)
    gm.move("engagement", plan="stealth", faces=[2])
    assert "can calm things down" not in drawn(gm, "table")
    gm.move("assign_conditions", absent=["ash", "bry"])
    assert "can calm things down" in drawn(gm, "table")
