"""The crew's sheet, in real browsers."""

import re

from playwright.sync_api import expect

from highdie import Table
from tests.browser.crews import found_the_moles, seat

SCOUNDRELS = {
    "ash": {"name": "Ash", "coin": 4, "actions": {"command": 1}, "abilities": ["leader"]},
    "bry": {"name": "Bry", "coin": 4},
}
CREW = {"name": "The Unpaid", "crew_type": "wreckers", "lair": "A barge", "cohorts": {"oars": {"types": ["rovers"]}}}


def closed(someone):
    expect(someone.dialog).to_have_count(0)


def test_a_crew_seizes_a_claim_and_advances(server, person):
    api = server.table(given={"characters": SCOUNDRELS})
    found_the_moles(api)
    gm, ann = person("laptop").sit(api, "crew"), person().sit(seat(api, "Ann", "ash"), "crew")
    ann.tap("Warehouses")
    ann.select("Taken from", "The Mint")
    ann.check("Eel Wives")
    ann.sees("Status with Eel Wives is now +2")
    ann.shot("crew-seize")
    ann.tap("Seize it")
    gm.sees("The crew is at war.")
    ann.tap("Heat 9")
    gm.tap("xp")
    gm.tap("Crew xp 8")
    ann.tap("Spend the crew's advance")
    ann.tap("Upgrades")
    ann.check("Rigging")
    ann.check("Elite Sappers")
    ann.sees("2 stash for each member")
    ann.shot("crew-advance")
    ann.tap("Advance")
    ann.tap("Choose the rigging")
    ann.check("Tools")
    ann.check("Gear")
    ann.tap("Save")
    gm.sees("Rigged for: Gear, Tools")
    gm.sees("7 marked of 7 earned")
    assert (api.view()["crew"]["wanted"], api.view()["characters"]["bry"]["stash"]) == (1, 2)
    ann.shot("crew-phone", whole=True)
    gm.shot("crew-laptop", whole=True)
    gm.follow("Table")
    expect(gm.page.locator(".purse")).to_contain_text("Wanted 1 / 4")


def test_two_players_pool_coin_for_a_tier_and_lead_a_cohort(server, person):
    api = server.table(given={"characters": SCOUNDRELS, "crew": {**CREW, "rep": 12, "abilities": ["deadly"]}})
    ann, bo = person().sit(seat(api, "Ann", "ash"), "crew"), person().sit(seat(api, "Bo", "bry"), "sheet")
    ann.tap("Develop")
    ann.find("spinbutton", "Ash").fill("4")
    ann.page.keyboard.press("Tab")
    ann.sees("4 short")
    ann.tap("Ask the others to pitch in")
    bo.tap("The crew is raising coin")
    bo.find("spinbutton", "Bry").fill("4")
    bo.page.keyboard.press("Tab")
    ann.sees_no("4 short")
    ann.shot("crew-develop")
    ann.tap("Develop")
    expect(ann.find("button", "Tier I", ann.page)).to_be_attached()
    for each in (ann, bo):
        each.page.keyboard.press("Escape")
        closed(each)

    bo.tap("The crew gives Bry an action dot")
    bo.tap("Prowl")
    closed(bo)
    ann.tap("Take harm")
    ann.choose("2")
    ann.select("Armor from a commander", "Ash")
    ann.tap("Mark it")
    ann.sees("Weakened")
    ann.tap("Roll Rovers")
    ann.sees("50")
    ann.shot("crew-cohort-roll")
    ann.roll_real("6")
    ann.sees("Limited effect")
    ann.tap("Done")

    ann.follow("Sheet")
    ann.tap("Lead a group")
    ann.tap("Command")
    ann.unfold("Cohorts that roll along")
    ann.select("Rovers", "Their own work")
    ann.sees("Rovers", ann.dialog.locator(".tally"))
    ann.shot("crew-group")
    ann.tap("Roll for the group")
    ann.sees("Rovers", ann.dialog.locator(".result"))
    assert api.view()["characters"]["bry"]["actions"]["prowl"] == 1


def test_a_crew_is_written_in_on_a_blank_sheet(server, person):
    api = server.table(given={"characters": SCOUNDRELS, "phase": "downtime"})
    gm = person("laptop").sit(api, "crew")
    gm.follow("From a blank sheet")
    gm.tap("Name the crew")
    gm.fill("Name", "<b>Us</b>")
    gm.tap("Save")
    gm.tap("Change abilities")
    gm.check("Patron")
    gm.fill("Write one in", "Lucky")
    gm.tap("Save")
    gm.tap("Seize a claim")
    gm.fill("Or write in your own", "A bridge")
    gm.tap("Seize it")
    gm.tap("Write in a cohort")
    gm.check("Thugs")
    gm.tap("Add it")
    gm.tap("Thugs")
    gm.choose("3 Broken")
    gm.tap("Save")
    gm.tap("Recover")
    gm.select("Tended by", "Bry")
    gm.tap("Recover")
    gm.sees("Weakened", gm.page.locator(".cohorts"))
    gm.tap("xp")
    gm.tap("Go through the triggers")
    gm.choose("Often")
    gm.tap("Mark 2 xp")
    closed(gm)
    gm.shot("crew-blank", whole=True)
    crew = api.view()["crew"]
    assert (crew["name"], crew["abilities"], crew["xp"]) == ("<b>Us</b>", ["patron", "Lucky"], 2)
    assert [each["kind"] for each in crew["claims"].values()] == ["A bridge"]


def test_even_a_great_crew_prints_whole_on_two_pages(server, person):
    content = Table().ledger.rules.content
    cohort = {"name": "A long name " * 9, "types": ["rooks", "thugs"], "edges": ["loyal"], "flaws": ["wild"]}
    great = {
        **CREW,
        "abilities": list(content.crew_abilities)[:9],
        "upgrades": {id: each.boxes for id, each in content.upgrades.items()},
        "claims": {id: {"kind": id} for id in content.claims},
        "cohorts": {f"c{n}": cohort for n in range(6)},
        "contacts": list(content.crew_contacts),
    }
    factions = {f"f{n}": {"name": f"The faction number {n}", "status": 1} for n in range(50)}
    gm = person("laptop").sit(api := server.table(given={"crew": great, "factions": factions}), "crew_print")
    for crew_type in ("wreckers", ""):
        api.move("set", path="crew.crew_type", value=crew_type)
        expect(gm.page.locator(".claims")).to_have_count(int(bool(crew_type)))
        gm.sees("licensed for our use under the Creative Commons")
        expect(gm.page.locator(".paper")).not_to_contain_text("...")
        expect(gm.page.locator(".paper")).to_contain_text(cohort["name"])
        expect(gm.page.locator(".paper")).to_contain_text(re.compile(r"(The faction number \d+ \+1( · )?){50}"))
        gm.shot(f"crew-print-{crew_type}", whole=True)
        for size in ("A4", "Letter"):
            assert len(re.findall(rb"/Type\s*/Page\b", gm.page.pdf(format=size))) <= 2, size
