"""The main screens fit a small phone in each language that comes with highdie."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

from highdie.packs.po_files import language_code, shipped_files
from tests.browser.people import LAN_NAME
from tests.escapes import demo_gm
from tests.wrapping import BROKEN_WORDS

CLIPPED = Path(__file__).with_name("clipped.js").read_text(encoding="utf-8")
PAGES = {
    "blades": ["table", "crew", "downtime", "factions", "settings", "homebrew"],
    "black-light": ["table"],
    "charge": [],
    "far-haul": ["crew"],
}


def test_the_search_finds_words_that_are_cut_off_or_leave_their_control(person):
    page = person("small").page
    page.set_content(
        """<meta name="viewport" content="width=device-width">
        <button>Fits</button> <button style="width: 20px">Spills</button>
        <p style="width: 20px; overflow: hidden"><a href="#">Hidden</a></p>
        <p style="width: 20px; overflow: auto"><a href="#">Scrolls</a></p> <hr style="width: 500px">"""
    )
    assert page.evaluate(CLIPPED) == ["the page scrolls sideways", "clipped: Spills", "clipped: Hidden"]


@pytest.mark.parametrize("code", [language_code(file) for file in shipped_files()])
def test_the_main_screens_fit_a_small_phone(server, person, code):
    phone, lost = person("small"), {}

    def look(*screen):
        expect(phone.page.locator("html")).to_have_attribute("lang", code)
        if found := phone.page.evaluate(CLIPPED) + phone.page.evaluate(BROKEN_WORDS):
            lost[screen] = found

    phone.page.goto(f"http://{LAN_NAME}:{server.port}/language/{code}")
    look("home")
    for game, pages in PAGES.items():
        gm = demo_gm(server, game)
        if game == "blades":
            phone.page.goto(f"http://{LAN_NAME}:{server.port}/join/{gm.table}/{gm.invite}")
            look("invite")
        for page in [*pages, f"sheet?id={next(iter(gm.view()['characters']))}"]:
            phone.sit(gm, page)
            look(game, page)
        phone.page.locator("button.action").first.click()
        expect(phone.dialog.locator(".commit")).to_be_visible()
        look(game, "roll")
    assert not lost, str(lost)
