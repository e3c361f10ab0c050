"""Homebrew, from its forms to a roll."""

import re

import yaml
from playwright.sync_api import expect

from tests.serving import HTTP, bearer


def test_a_homebrew_playbook_and_ability_make_a_scoundrel_who_rolls_with_it(server, person):
    api = server.table()
    gm = person().sit(api, "homebrew")
    gm.tap("New ability")
    gm.fill("Name", "Hawk <b>Eye</b>")
    gm.select("Add a rule", "Extra dice")
    gm.unfold(re.compile("^Actions"))
    gm.check("Hunt")
    gm.sees("Actions Hunt")
    gm.select("Add a rule", "An extra track")
    gm.fill("The track's name", "Focus")
    gm.shot("homebrew-ability")
    gm.tap("Save")

    gm.tap("New playbook")
    gm.fill("Name", "Falconer")
    gm.tap("Hunt: one more")
    gm.tap("Hunt: one more")
    gm.select("Abilities: add", "Hawk")
    expect(gm.find("checkbox", "Hawk <b>Eye</b>")).to_be_checked()
    for contact in ("Tod", "Marl"):
        gm.fill("Or name a new contact", contact)
        gm.page.keyboard.press("Enter")
        expect(gm.find("checkbox", contact)).to_be_checked()
    gm.shot("homebrew-playbook")
    gm.tap("Save")
    gm.sees("Falconer")
    gm.shot("homebrew-page", whole=True)

    gm.tap("New crew type")
    gm.fill("Name", "Ringers")
    gm.check("It has a claim map")
    gm.select("Row 1, square 1", "Write one in")
    gm.fill("Row 1, square 1: its name", "Bell tower")
    gm.tap("Save")
    gm.sees("Bell tower")
    exported = HTTP.get(f"{server.url}/t/{api.table}/packs/homebrew", headers=bearer(api.token))
    written = yaml.safe_load(exported.text)
    assert written["playbooks"]["falconer"]["contacts"] == ["tod", "marl"]
    assert written["crew_types"]["ringers"]["map"][0][0]["claim"] == "bell-tower"

    id = api.move("begin_scoundrel")["id"]
    gm.sit(api, f"create?id={id}").choose("Falconer")
    gm.tap("Next")
    expect(gm.page.get_by_role("heading", level=1)).to_have_text("Heritage")
    gm.live()
    api.move("finish_scoundrel", character=id, random=True)
    gm.page.wait_for_url(f"**/sheet?id={id}")
    gm.live().tap("Focus 2")
    expect(gm.find("button", "Focus 2")).to_have_attribute("aria-pressed", "true")
    gm.shot("homebrew-sheet")
    gm.tap("Hunt")
    gm.sees("Roll 3 dice")
    gm.roll_real("216")
    gm.sees("Full success")


def test_an_ability_from_outside_the_playbook_is_put_on_a_sheet(server, person):
    api = server.table(given={"characters": {"ash": {"name": "Ash", "playbook": "brawler"}}})
    api.move("brew", kind="playbooks", words={"name": "Brawler"}, entry={"abilities": ["mule"]})
    gm = person().sit(api, "sheet?id=ash")
    gm.tap("Add an ability")
    gm.unfold("Outside the playbook")
    gm.check("Sharpshooter")
    gm.shot("abilities-outside")
    gm.tap("Save")
    assert api.view()["characters"]["ash"]["abilities"] == ["sharpshooter"]
