"""What is particular to Black Light's pages."""

import re

from highdie import catalog
from highdie.games.black_light.game import BLACK_LIGHT
from tests.games.drawing import draft_form, drawn
from tests.reader import Reader

TEMPLATES = BLACK_LIGHT.folder / "templates"


def test_each_prompt_has_its_own_slip():
    tags = {kind.__struct_config__.tag for kind in BLACK_LIGHT.prompts()} - {
        "fatal_harm",
        "move_offered",
        "gm_move_offered",
    }
    assert {file.stem for file in TEMPLATES.glob("prompts/*")} == tags


def test_the_pages_say_handler_and_offer_a_player_none_of_the_handlers_moves(server):
    ann = server.table(game="black-light", given={"characters": {"ida": {"name": "Ida <b>", "offered": True}}}).join(
        "Ann"
    )
    ann.move("take_character", character="ida")
    reader = Reader(ann)
    reader.every_page()
    handlers = {name for name, move in catalog.rules_for("black-light").moves.items() if not move.by.players}
    assert "action" in reader.offered
    assert reader.offered.keys() & handlers == set()
    assert [key for key, text in reader.drawn.items() if re.search(r"\bGM\b|&amp;lt;", text)] == []


def test_a_refusal_says_handler(server):
    ann = server.table(game="black-light", given={"characters": {"ida": {}}}).join("Ann")
    assert ann.attempt("reduce_void", character="ida").json()["detail"] == "Only the Handler can do that."


def seated(server, characters, *hers):
    handler = server.table(game="black-light", given={"characters": characters})
    ann = handler.join("Ann")
    for id in hers:
        handler.move("assign_character", character=id, seat=ann.seat)
    return handler, ann


def test_the_agent_tab_opens_the_living_agent_and_the_party_list_folds_the_dead_away(server):
    _, ann = seated(server, {"spare": {"name": "Spare"}, "zed": {"name": "Zed", "dead": True}}, "spare", "zed")
    assert re.search(r"<h1>.*Spare.*</h1>", drawn(ann, "sheet"))
    table = drawn(ann, "table")
    assert re.findall(r'class="member[^>]* data-key="(\w+)"', table) == ["spare"]
    assert "1 Agent has left the field" in table


def test_the_target_of_a_roll_is_told_so_and_is_not_asked_to_assist(server):
    handler, ann = seated(server, {"ida": {"name": "Ida"}, "max": {"name": "Max"}}, "ida")
    draft = handler.request("POST", "/drafts", json={"move": "action", "character": "max"}).json()["id"]
    assert "Assist as Ida" in draft_form(ann, draft)
    handler.request("PATCH", f"/drafts/{draft}", json={"change": {"against": "ida"}})
    for text in (draft_form(ann, draft), drawn(ann, "table")):
        assert "Ida is the target of this roll." in text
        assert "Assist as" not in text
    assert "Ida assists" not in draft_form(handler, draft)


def test_a_roll_shows_homebrew_bargains_and_the_effect_that_harm_leaves(server):
    handler, ann = seated(server, {"ida": {"name": "Ida", "harm": [{"level": 1}]}}, "ida")
    handler.move("put_entry", kind="bargains", words={"name": "It hears you"})
    draft = ann.request("POST", "/drafts", json={"move": "action", "character": "ida"}).json()["id"]
    assert re.search(r'name="bargain" value="[^"]*It hears you', draft_form(ann, draft))
    card = drawn(handler, "table")
    assert "It hears you" in card
    assert "Limited effect" in card


def test_a_push_says_that_it_will_retire_the_helper(server):
    helper = {"name": "Max", "stress": 4, "trauma": ["cold", "soft", "haunted"]}
    handler, ann = seated(server, {"ida": {"name": "Ida"}, "max": helper}, "ida")
    handler.move("action", character="ida", assist="max", faces={"light": [2], "black": [2]})
    draft = ann.request("POST", "/drafts", json={"move": "push", "character": "ida"}).json()["id"]
    for text in (drawn(ann, "sheet"), draft_form(ann, draft)):
        assert "Max suffers a Trauma." in text
        assert "Max can take no more, and must retire." in text


def test_search_finds_what_is_on_an_agents_sheet(server):
    _, ann = seated(server, {"ida": {"name": "Ida", "bag": ["A wet key"], "combat_gear": ["revolver"]}}, "ida")
    for words in ("wet key", "snub"):
        assert "sheet?id=ida" in drawn(ann, f"search?q={words}")


def test_the_editor_renames_a_skill_and_adds_one(server):
    handler, ann = seated(server, {"ida": {"name": "Ida", "skills": {"athletics": 1}}}, "ida")
    assert "Athletics" in drawn(handler, "homebrew")
    assert "Climbing" in drawn(handler, "dialogs/brew", "POST", json={"kind": "skills", "id": "athletics"})
    handler.move("brew", kind="skills", id="athletics", words={"name": "Legwork"})
    handler.move("brew", kind="skills", words={"name": "Dowsing"})
    handler.move("set", path="characters.ida.skills.dowsing", value=1)
    sheet = drawn(ann, "sheet?id=ida")
    assert [name in sheet for name in ("Legwork", "Dowsing", "Athletics")] == [True, True, False]
