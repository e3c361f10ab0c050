"""Handouts, portraits, whispers and the X-card, on the GM's laptop, two phones and the shared screen."""

from playwright.sync_api import expect

from tests.pictures import image, sees
from tests.trust.test_roles import spectator_of

SEND_FILE = """([kind, bytes]) => {
  const transfer = new DataTransfer();
  transfer.items.add(new File([new Uint8Array(bytes)], "map.png", { type: "image/png" }));
  const options = { bubbles: true, cancelable: true, clipboardData: transfer, dataTransfer: transfer };
  document.querySelector("#dialog").dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
}"""
OPEN = """async ([name, args]) => {
  const { openDialog } = await import(document.querySelector("script").src.replace(/\\w+\\.js$/, "dialog.js"));
  await openDialog(name, args);
}"""


def test_a_handout_reaches_every_screen_and_the_x_card_covers_it(server, person):
    api = server.table(given={"characters": {"ash": {"name": "Ash"}, "bry": {"name": "Bry"}}})
    anns, bos = api.join("Ann"), api.join("Bo")
    api.move("assign_character", character="ash", seat=anns.seat)
    api.move("add_clock", name="The tide", size=6, filled=2, hide_progress=True, character="ash")
    gm, screen = person("laptop").sit(api, "handouts"), person("laptop").sit(spectator_of(api), "table")
    ann, bo = person().sit(anns, "sheet"), person(scheme="light").sit(bos, "table")

    gm.tap("New handout")
    gm.fill("Title", "The porter's sketch")
    gm.fill("Text", "In by the **coal chute**")
    picker, chosen = gm.dialog.locator("[type=file]"), gm.dialog.locator(".picked img")
    picker.set_input_files({"name": "map.png", "mimeType": "image/png", "buffer": b"no picture"})
    gm.sees("That is not a JPEG")
    picker.set_input_files({"name": "map.png", "mimeType": "image/png", "buffer": image(size=(300, 200))})
    expect(chosen).to_have_js_property("naturalWidth", 300)
    for kind, width in (("paste", 500), ("drop", 800)):
        gm.page.evaluate(SEND_FILE, [kind, list(image("tan", (width, 450)))])
        expect(chosen).to_have_js_property("naturalWidth", width)
    gm.shot("new-handout")
    gm.tap("Save")
    gm.tap("Show")
    for each in (ann, bo, screen):
        expect(each.page.get_by_role("img", name="The porter's sketch")).to_have_js_property("naturalWidth", 800)
        each.sees("coal chute")
    gm.shot("handouts")
    ann.shot("shown-over-the-sheet")
    bo.sees("Progress hidden")
    bo.shot("shown-at-the-table", whole=True)
    ann.tap("Put it aside")
    ann.sees_no("coal chute")

    ann.sit(anns, "log")
    ann.sees_no("coal chute")
    ann.select("To whom", "Only to Bo")
    for line in ("Trust nobody", "Not even me"):
        ann.fill("Say something", line)
        ann.tap("Send")
        bo.sees(line)
    assert [entry["params"].get("to") for entry in anns.log()[-2:]] == [bos.seat] * 2
    ann.shot("whispers")

    bo.tap("New clock")
    bo.fill("Name", "Half typed")
    bo.tap("X-card")
    for each in (gm, ann, bo, screen):
        expect(each.page.get_by_role("dialog", name="The game is paused")).to_be_visible()
    ann.page.keyboard.press("Space")
    ann.page.keyboard.press("Escape")
    ann.shot("paused")
    assert api.view()["paused"]
    gm.tap("Resume play")
    expect(bo.page.locator("#pause")).to_be_hidden()
    expect(bo.find("textbox", "Name")).to_have_value("Half typed")
    bo.shot("new-clock")
    bo.tap("Close")

    gm.sit(api, "table")
    gm.shot("shown-to-the-gm")
    gm.tap("Reveal")
    bo.sees("2 of 6")
    gm.tap("Stop showing")
    screen.sees_no("coal chute")


def test_a_player_chooses_a_face_keeps_a_private_note_and_adds_a_veil(server, person):
    api = server.table(given={"characters": {"ash": {"name": "Ash"}}})
    anns, bos = api.join("Ann"), api.join("Bo")
    api.move("assign_character", character="ash", seat=anns.seat)
    ann = person(scheme="light").sit(anns, "notes")
    ann.tap("New private note")
    ann.fill("Note", "# Debts\n- **Lathe** owes me\n- https://example.com/map")
    ann.tap("Save")
    expect(ann.find("link", "https://example.com/map")).to_have_attribute("href", "https://example.com/map")
    ann.shot("private-note")

    ann.page.evaluate(OPEN, ["portrait", {"path": "characters.ash"}])
    ann.choose("Violet")
    ann.choose("Cameo 4")
    ann.dialog.locator("[type=file]").set_input_files({"name": "a.png", "mimeType": "image/png", "buffer": image()})
    expect(ann.dialog.locator(".picked img")).to_have_js_property("naturalWidth", 40)
    ann.shot("portrait")
    ann.tap("Save")
    sheet = api.view()["characters"]["ash"]
    assert (sheet["colour"], sheet["cameo"], sees(bos, sheet["portrait"])) == ("violet", 4, True)

    ann.follow("Lines and veils")
    ann.fill("What to leave out", "Spiders")
    ann.tap("Add a veil")
    ann.sees("Spiders", ann.page.locator("#veils"))
    ann.shot("lines-and-veils")

    ann.sit(anns, "log")
    ann.select("To whom", "Only to Bo")
    ann.fill("Say something", "Psst")
    api.request("DELETE", f"/seats/{bos.seat}")
    expect(ann.page.get_by_role("option", name="Only to Bo")).to_have_count(0)
    ann.tap("Send")
    assert "Psst" not in repr(api.log())
