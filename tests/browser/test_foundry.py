"""From Foundry's packs to a roll."""

import re

from playwright.sync_api import expect

from tests.exchange.blades.foundry_files import ability, db, document, system_zip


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


def test_a_host_keeps_the_spirits_and_a_hull_is_played_on_a_phone_at_another_table(own_server, person):
    source, other = own_server.table(), own_server.table()
    hull = document("class", "Hull", {"description": "A ghost in a machine.", "base_skills": {"skirmish": [2]}})
    spirits = db(hull, ability("Overcharge", "Hull", "Too much power."), ability("Ghost Mind", "Hull"))
    host = person().host(own_server).sit(source, "files")
    upload = {"name": "spirits.db", "mimeType": "text/plain", "buffer": spirits.encode()}
    host.page.locator("input[name=files]").first.set_input_files(upload)
    host.check(re.compile("^Keep the homebrew"))
    host.shot("keep-import", whole=True)
    host.find("button", "Import", host.page.locator("[data-preview]")).click()
    host.page.wait_for_url("**/log")
    host.host(own_server).page.get_by_role("link", name="Imports kept for all tables").click()
    host.sees("Stop keeping them")
    host.shot("kept-imports", whole=True)

    ann = other.join("Ann")
    ann.move("add_character", id="tin", name="Tin")
    ann.move("set", path="characters.tin.playbook", value="hull")
    ann.move("set", path="characters.tin.abilities", value=["overcharge", "arcane-mind"])
    ann.move("mark_stress", character="tin", amount=9)
    player = person().sit(ann, "sheet?id=tin")
    for words in ("Drain", "Wear", "Automaton", "Ghost Mind", "Frame and features"):
        player.sees(words)
    player.sees_no("Strictures")
    player.shot("hull", whole=True)
    player.tap(re.compile("^Overcharge"))
    player.shot("hull-move")
    player.dialog.locator("button.primary").click()
    player.sees("Clanking")
    player.sees_no("Haunted")
    player.shot("hull-wear")
    player.sit(ann, "search?q=ghost+mind").sees("Tin")
    player.sit(ann, "print?id=tin").sees("Ghost Mind")
    player.sees("Drain")
    player.shot("hull-print", whole=True)
