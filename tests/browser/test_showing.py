"""Handouts, portraits, whispers and the X-card, on the GM's laptop, two phones and the shared screen."""

from playwright.sync_api import expect

from tests.pictures import image
from tests.trust.test_roles import spectator_of

SEND_FILE = """([kind, bytes]) => {
  const transfer = new DataTransfer();
  transfer.items.add(new File([new Uint8Array(bytes)], "map.png", { type: "image/png" }));
  const options = { bubbles: true, cancelable: true, clipboardData: transfer, dataTransfer: transfer };
  document.querySelector("#dialog").dispatchEvent(new (kind === "paste" ? ClipboardEvent : DragEvent)(kind, options));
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
