"""People at a table, each with a browser.

Set HIGHDIE_SHOTS to a folder to keep their screenshots, and HIGHDIE_EVERY_SIZE=1 for three widths in both themes.
"""

import os
import re
from itertools import product
from pathlib import Path

from playwright.sync_api import Error, expect

from tests.browser import axe
from tests.serving import HOST_KEY

LAN_NAME = "table.test"
"""A name that the browser maps to loopback, so that pages run as on a LAN: without a secure context."""

DEVICES = {
    "phone": {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True},
    "small": {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True},
    "tablet": {"viewport": {"width": 768, "height": 1024}, "has_touch": True},
    "laptop": {"viewport": {"width": 1440, "height": 900}},
}


class Person:
    def __init__(self, browser, device, scheme):
        self.context = browser.new_context(**DEVICES[device], color_scheme=scheme, reduced_motion="reduce")
        self.context.set_default_timeout(15_000)
        self.scheme, self.errors = scheme, []
        self.page = self.new_tab()

    def new_tab(self):
        page = self.context.new_page()
        page.on("pageerror", lambda error: self.errors.append(str(error)))
        page.on("console", lambda line: "Security Policy" in line.text and self.errors.append(line.text))
        return page

    @property
    def dialog(self):
        return self.page.locator("dialog[open]")

    @property
    def front(self):
        """What can be reached: the open dialog, or else the page."""
        return self.page.locator("xpath=//dialog[@open] | //body[not(.//dialog[@open])]")

    def host(self, server):
        self.page.goto(f"http://{LAN_NAME}:{server.port}/host/{HOST_KEY}")
        return self

    def sit(self, client, page="start"):
        """Opens a page in a seat that was taken through the API."""
        root = f"http://{LAN_NAME}:{client.served.port}"
        self.context.add_cookies([{"name": f"highdie-seat-{client.table}", "value": client.token, "url": root}])
        self.page.goto(f"{root}/t/{client.table}/{page}")
        return self.live()

    def join(self, link, name):
        self.page.goto(link)
        self.fill("Your name", name)
        self.tap("Take a seat")
        return self.live()

    def live(self):
        expect(self.page.locator("body[data-live]")).to_be_attached()
        return self

    def find(self, role, name, within=None):
        """The first visible thing with that role whose name starts with these words."""
        pattern = name if isinstance(name, re.Pattern) else re.compile("^" + re.escape(name).replace("/", r"\/"))
        return (within or self.front).get_by_role(role, name=pattern).first

    def tap(self, name, within=None):
        self.find("button", name, within).click()
        expect(self.page.locator("[aria-busy]")).to_have_count(0)

    def follow(self, name):
        self.find("link", name).click()
        self.page.wait_for_load_state()
        return self.live()

    def check(self, name, within=None):
        self.find("checkbox", name, within).click()

    def choose(self, name, within=None):
        self.find("radio", name, within).check()

    def select(self, label, option):
        field = self.find("combobox", label)
        field.select_option(field.locator("option", has_text=option).first.get_attribute("value"))

    def fill(self, label, text, within=None):
        self.find("textbox", label, within).fill(text)

    def unfold(self, words):
        self.front.locator("summary", has_text=words).first.click()

    def roll_real(self, *hands):
        self.unfold("I rolled real dice")
        for index, faces in enumerate(hands):
            self.dialog.locator("input[data-hand]").nth(index).fill(faces)
        self.tap("Use these dice")

    def roll_all(self, face):
        """Uses the open keypad, with every die showing one face."""
        hand = self.dialog.locator("input[data-hand]")
        hand.fill(face * int(hand.get_attribute("data-count")))
        self.tap("Use these dice")

    def sees(self, words, within=None):
        expect(self._drawn(words, within).first).to_be_visible()

    def sees_no(self, words):
        expect(self._drawn(words)).to_have_count(0)

    def hears(self, words):
        """What a screen reader is told, by an announcer that no dialog has made inert."""
        expect(self.front.locator(".announcer").first).to_contain_text(words)

    def _drawn(self, words, within=None):
        found = (within or self.front).get_by_text(words)
        return found.and_(self.page.locator(":not(.announcer > *)")).filter(visible=True)

    def shot(self, name, whole=False):
        """Checks that the page fits the screen's width, and that axe finds nothing wrong in either theme."""
        try:
            found = axe.violations(self.page, self.scheme)
        except Error as error:
            if "because of a navigation" not in error.message:
                raise
            # The last tap was still on its way to the page that is meant.
            self.page.wait_for_load_state()
            found = axe.violations(self.page, self.scheme)
        assert not found, "\n".join([name, *found])
        assert self.page.evaluate("document.documentElement.scrollWidth") <= self.page.viewport_size["width"], name
        if folder := os.environ.get("HIGHDIE_SHOTS"):
            self.page.screenshot(path=Path(folder) / f"{name}.png", full_page=whole)
            if os.environ.get("HIGHDIE_EVERY_SIZE"):
                self._at_every_size(Path(folder), name, whole)

    def _at_every_size(self, folder, name, whole):
        own = self.page.viewport_size
        for device, scheme in product(("small", "tablet", "laptop"), ("dark", "light")):
            size = DEVICES[device]["viewport"]
            self.page.set_viewport_size(size)
            self.page.emulate_media(color_scheme=scheme)
            self.page.screenshot(path=folder / f"{name}-{size['width']}-{scheme}.png", full_page=whole)
            assert self.page.evaluate("document.documentElement.scrollWidth") <= size["width"], (name, device)
        self.page.set_viewport_size(own)
        self.page.emulate_media(color_scheme=self.scheme)
