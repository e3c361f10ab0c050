"""A player reads the pseudo-language while the GM reads English."""

from playwright.sync_api import expect

from highdie.packs.pseudo import PSEUDO
from tests.browser.people import LAN_NAME
from tests.escapes import escapes

accented = PSEUDO.sentence


def test_no_string_escapes_from_live_pages_a_roll_or_a_refusal(server, person):
    table = server.table(given={"characters": {"ash": {"name": "Ash", "actions": {"prowl": 2}}}})
    seat = table.join("Ann")
    table.move("assign_character", character="ash", seat=seat.seat)
    gm, ann = person("laptop").sit(table, "table"), person()
    ann.page.goto(f"http://{LAN_NAME}:{server.port}/language/en-XA")
    ann.sit(seat)

    def nothing_escapes():
        # The browser itself words the time of day.
        page = ann.page.evaluate("document.documentElement.outerHTML.replace(/<time.*?<.time>/g, '')")
        assert escapes(page, ["Test", "Ann", "Ash", "Cut"]) == set()

    table.move("take_harm", character="ash", level=1, text="Cut")
    ann.sees("Cut")
    ann.tap(accented("Prowl"))
    ann.sees("44.4%")
    nothing_escapes()

    ann.unfold(accented("I rolled real dice"))
    ann.dialog.locator("input[data-hand]").fill("6")
    ann.tap(accented("Use these dice"))
    expect(ann.page.locator("#trouble")).to_contain_text(accented("This roll needs 2 faces"))
    nothing_escapes()

    ann.dialog.locator("input[data-hand]").fill("6 2")
    ann.tap(accented("Use these dice"))
    ann.sees(accented("Full success"))
    gm.sees("Full success")
    nothing_escapes()

    ann.page.keyboard.press("Escape")
    ann.page.locator(".languages > summary:visible").click()
    ann.shot("languages")
    ann.follow("English").sees("Full success")
    expect(ann.page.locator("html")).to_have_attribute("lang", "en")
