"""From Foundry's packs to a roll."""

import re

from playwright.sync_api import expect

from tests.exchange.blades.foundry_files import system_zip


def test_a_scoundrel_from_an_imported_playbook_rolls_with_a_homebrew_die(server, person):
    api = server.table()
    gm = person("laptop").sit(api, "files")
    upload = {"name": "blades.zip", "mimeType": "application/zip", "buffer": system_zip()}
    gm.page.locator("input[type=file]").set_input_files(upload)
    expect(gm.page.get_by_role("listitem").filter(has_text="Ghost Mind").first).to_contain_text("Automated")
    expect(gm.page.get_by_role("listitem").filter(has_text="Long Pole").first).to_contain_text("Stays text")
    gm.shot("foundry-preview", whole=True)
    gm.find("button", "Import", gm.page.locator("[data-preview]")).click()
    gm.page.wait_for_url("**/log")

    gm.sit(api, "homebrew").tap("Abilities: start from one")
    gm.tap("Change Long Pole")
    gm.select("Add a rule", "Extra dice")
    gm.unfold(re.compile("^Actions"))
    gm.check("Survey")
    gm.tap("Save")

    id = api.move("begin_scoundrel")["id"]
    gm.sit(api, f"create?id={id}").choose("Lamplighter")
    gm.tap("Next")
    gm.sees("Heritage")
    api.move("choose_ability", character=id, ability="long-pole")
    api.move("finish_scoundrel", character=id, random=True)
    gm.page.wait_for_url(f"**/sheet?id={id}")
    gm.live().tap("Survey")
    gm.sees("Long Pole", within=gm.dialog.locator(".tally"))
    gm.sees("Roll 3 dice")
    gm.roll_real("2 1 6")
    gm.sees("Full success")
