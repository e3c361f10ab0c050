"""A GM moves a twelve-night campaign in from Foundry's files, and a player takes up their scoundrel on a phone."""

from playwright.sync_api import expect

from tests.browser.test_taps import counted, taps
from tests.exchange import veterans
from tests.exchange.blades.veterans_in_foundry import WORLD, system, world
from tests.exchange.importing import zipped


def choose(someone, button, files):
    with someone.page.expect_file_chooser() as chooser:
        button.click()
    chooser.value.set_files(files)
    expect(someone.find("button", "Import", someone.page.locator("[data-preview]"))).to_be_visible()


def test_a_campaign_moves_in_from_foundry_in_a_dozen_taps(server, person, tmp_path):
    for name, data in world().items():
        (tmp_path / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / name).write_bytes(data)
    book = {"name": "blades-in-the-dark.zip", "mimeType": "application/zip", "buffer": zipped(system())}
    api = server.table()
    gm = counted(person("laptop")).sit(api, "table")

    with taps(gm, 10):
        gm.tap("From Foundry")
        gm.page.wait_for_url("**/moving")
        gm.live().follow("Import your files")
        choose(gm, gm.page.locator("input[type=file]"), book)
        choose(gm, gm.find("button", "Choose a folder"), tmp_path / WORLD)
        gm.sees("7 pictures come with them")
        gm.sees("Passed over, since they have no place here: macros, scenes")
        gm.sees("left over from an older Foundry")
        gm.shot("world-preview", whole=True)
        gm.find("button", "Import", gm.page.locator("[data-preview]")).dblclick()
        gm.page.wait_for_url("**/moving")
        gm.live().shot("world-moved-in", whole=True)
        gm.follow("The story so far")
        gm.find("spinbutton", "Nights already played").click()
        gm.find("spinbutton", "Nights already played").fill(str(veterans.NIGHTS))
        gm.tap("Write it in")
        gm.page.wait_for_url("**/moving")
        gm.live().tap("Finish moving in")
        gm.page.wait_for_url("**/table")

    view = api.view()
    assert [entry["text"] for entry in api.log()].count("Imported from Foundry VTT") == 1
    assert (view["earlier_nights"], view["crew"]["name"]) == (veterans.NIGHTS, veterans.CREW.name)
    sheets = {each["name"]: (each["playbook"], each["stress"], each["stash"]) for each in view["characters"].values()}
    assert sheets == {who.name: (who.playbook.lower(), who.stress, who.stash) for who in veterans.SCOUNDRELS}
    assert {each["name"]: each["status"] for each in view["factions"].values()} == {
        each.name: each.status for each in veterans.FACTIONS
    }
    assert len(view["clocks"]) == len(veterans.FACTIONS) + len(veterans.CLOCKS)
    gm.live().shot("world-table")

    ann = person("phone").sit(api.join("Ann"))
    ann.shot("world-pick", whole=True)
    ann.tap("Joss Harrow")
    ann.sees("Survivor")
    ann.page.wait_for_function("[...document.images].some((each) => each.naturalWidth === 48)")
    ann.shot("world-sheet", whole=True)
    ann.sit(api.join("Bo"), "notes").sees("Leads")
    ann.sees_no("What Tansy wants")
