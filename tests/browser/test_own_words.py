"""What a person types in creation outlasts the dice, and the searches and the journal answer as they would expect."""

import re

from playwright.sync_api import expect


def test_random_keeps_what_was_typed(server, person):
    gm = server.table()
    seat = gm.join("Ann")
    seat.move("begin_scoundrel", id="ash")
    ann = person().sit(seat, "create?id=ash&step=heritage")
    ann.fill("Your family", "Eel catchers")
    ann.tap("Random")
    expect(ann.page.locator(".steps a.done")).to_have_count(1)
    ann.sit(seat, "create?id=ash&step=name")
    ann.fill("Alias", "Quill")
    ann.tap("Pick the rest at random")
    ann.page.wait_for_url("**/sheet*")
    sheet = gm.view()["characters"]["ash"]
    assert (sheet["heritage_detail"], sheet["alias"], sheet["creating"]) == ("Eel catchers", "Quill", False)

    seat.move("choose_crew_type", random=True)
    ann.sit(seat, "founding?step=reputation&follow=1")
    ann.fill("Lair", "Under the weir")
    ann.choose("Subtle")
    gm.move("choose_reputation", reputation="Feared")
    ann.tap("Next")
    ann.sees("The GM has already done this")
    ann.shot("founding-overtaken")
    assert gm.view()["crew"]["reputation"] == "Feared"
    ann.tap("Do it again")
    expect(ann.page).to_have_url(re.compile("step=grounds"))
    ann.live()
    ann.fill("Where", "The ferry steps, by night")
    ann.tap("Pick the rest at random")
    ann.page.wait_for_url("**/crew")
    crew = gm.view()["crew"]
    assert (crew["lair"], crew["hunting_grounds"]) == ("Under the weir", "The ferry steps, by night")


def test_the_rules_are_found_by_the_words_that_people_use(server, person):
    ann = person().sit(server.table().join("Ann"), "rules")
    best = {"bargains": "bargain", "devils bargain": "bargain", "helping": "assist", "armour": "armor"}
    best |= {"resisting": "resistance", "flashbacks": "flashback", "healing": "recover", "set up": "setup"}
    for words, topic in best.items():
        ann.page.get_by_label("Search the rules").first.fill(words)
        expect(ann.page.locator(".hits > :first-child")).to_have_attribute("data-rule", topic)
    ann.page.get_by_label("Search the rules").first.fill("teamwork")
    for topic in ("assist", "group-action", "setup", "protect"):
        expect(ann.page.locator(f".hits [data-rule={topic}]")).to_be_visible()


def test_the_gm_corrects_the_journal(server, person):
    table = server.table(given={"characters": {"ash": {"name": "Ash"}}})
    table.move("engagement", faces=[4])
    table.move("take_harm", character="ash", level=2, text="Bolt")
    table.move("payoff", coin=4, heat=2)
    gm = person().sit(table, "journal")
    gm.tap("Edit score 1")
    gm.fill("Name", "The Weir Job")
    gm.fill("Notes", "Nobody saw the barge.")
    gm.find("spinbutton", "Coin").fill("6")
    gm.shot("journal-edit")
    gm.tap("Save")
    for words in ("The Weir Job", "Nobody saw the barge.", "6 coin"):
        gm.sees(words)
    gm.shot("journal-edited", whole=True)
    gm.sit(table, "log").shot("log-sentences")
