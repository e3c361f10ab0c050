"""Makes the manual's images again, by playing the demo tables on loopback: `python scripts/screenshots.py`.

It needs Chromium, as the browser tests do. Every roll uses typed dice, so each run shows the same scene.
"""

import io
import os
import re
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from own_server import serving
from PIL import Image
from playwright.sync_api import Browser, Locator, ViewportSize, expect, sync_playwright

IMAGES = Path(__file__).parents[1] / "docs" / "images"
LAPTOP = ViewportSize(width=1366, height=768)
PHONE = ViewportSize(width=390, height=768)


class Device:
    """One person's browser, which finds things by the words that the manual uses for them."""

    def __init__(self, browser: Browser, size: ViewportSize, link: str) -> None:
        phone = size is PHONE
        self.page = browser.new_page(
            viewport=size,
            device_scale_factor=2 if phone else 1,
            is_mobile=phone,
            has_touch=phone,
            locale="en-GB",
            color_scheme="dark",
            reduced_motion="reduce",
        )
        self.page.goto(link)

    @property
    def front(self) -> Locator:
        """The open dialog covers the page, if there is one."""
        return self.page.locator("xpath=//dialog[@open] | //body[not(.//dialog[@open])]")

    def tap(self, *names: str) -> None:
        for name in names:
            words = re.compile("^" + re.escape(name))
            button, link = self.front.get_by_role("button", name=words), self.front.get_by_role("link", name=words)
            box, choice = self.front.get_by_role("checkbox", name=words), self.front.get_by_role("radio", name=words)
            button.or_(link).or_(box).or_(choice).first.click()
            self.settle()

    def fill(self, label: str, text: str) -> None:
        self.front.get_by_role("textbox", name=label).or_(self.front.get_by_placeholder(label)).first.fill(text)

    def unfold(self, words: str) -> None:
        self.front.locator("summary", has_text=re.compile(words)).first.click()

    def roll(self, faces: str) -> None:
        self.unfold("I rolled real dice")
        self.front.locator("input[data-hand]").fill(faces)
        self.tap("Use these dice")

    def settle(self) -> None:
        """Waits for the last tap's reply, and then for what the server pushes to every page."""
        expect(self.page.locator("[aria-busy]")).to_have_count(0, timeout=30_000)
        self.page.wait_for_load_state()
        self.page.wait_for_timeout(700)

    def shot(self) -> Image.Image:
        self.page.mouse.move(0, 0)
        self.settle()
        return Image.open(io.BytesIO(self.page.screenshot()))


Shots = Iterator[tuple[str, Image.Image]]


def a_new_table(browser: Browser, host: str) -> Shots:
    gm = Device(browser, LAPTOP, host)
    gm.fill("Name your table", "Thursday night")
    yield "home", gm.shot()
    gm.tap("Open the table")
    yield "invite", gm.shot()
    gm.tap("Close", "From paper")
    yield "moving-in", gm.shot()
    gm.tap("More", "Table settings", "Homebrew", "New ability")
    gm.fill("Name", "Night Eyes")
    gm.front.get_by_role("combobox", name="Add a rule").select_option(label="Extra dice")
    gm.unfold("^Actions")
    gm.tap("Survey")
    gm.unfold("^Actions")
    gm.front.get_by_role("heading").first.scroll_into_view_if_needed()
    yield "homebrew", gm.shot()


def a_score(browser: Browser, host: str) -> Shots:
    gm = Device(browser, LAPTOP, host)
    gm.tap("Demo table: Blades", "Dismiss", "More", "Invite")
    ann = Device(browser, PHONE, gm.front.get_by_label("Invite link").input_value())
    gm.tap("Seats")
    screen = Device(browser, LAPTOP, gm.front.get_by_label("Spectators' link").input_value())
    gm.tap("Close")
    ann.fill("Your name", "Ann")
    ann.tap("Take a seat", "Corvin Slake")
    yield "sheet", ann.shot()
    yield "cockpit", gm.shot()
    gm.tap("Nothing more")
    ann.tap("Prowl", "Push +1d")
    yield "roll", ann.shot()
    ann.roll("4 2 1")
    ann.tap("Done")
    gm.fill("Say what happens", "A twisted ankle")
    gm.tap("Hand it to Ann")
    yield "consequence", ann.shot()
    ann.tap("Accept")
    yield "shared-screen", screen.shot()
    gm.tap("Crew", "Factions")
    yield "factions", gm.shot()
    gm.tap("Table", "End the score", "Work out the payoff")
    yield "payoff", gm.shot()


def black_light(browser: Browser, host: str) -> Shots:
    handler = Device(browser, LAPTOP, host)
    handler.tap("Demo table: Black Light", "Dismiss")
    yield "black-light", handler.shot()


def the_lab(browser: Browser, host: str) -> Shots:
    designer = Device(browser, LAPTOP, host)
    designer.tap("The odds lab")
    yield "lab", designer.shot()


def main() -> None:
    installed = filter(None, map(shutil.which, ("chromium-headless-shell", "chromium")))
    chromium = os.environ.get("HIGHDIE_CHROMIUM") or next(installed, None)
    IMAGES.mkdir(exist_ok=True)
    with (
        TemporaryDirectory() as folder,
        serving(sys.executable, "-m", "highdie", folder=Path(folder)) as host,
        sync_playwright() as playwright,
    ):
        browser = playwright.chromium.launch(executable_path=chromium, args=["--no-proxy-server"])
        for scene in (a_new_table, a_score, black_light, the_lab):
            for name, image in scene(browser, host):
                image.save(IMAGES / f"{name}.webp", quality=85, method=6)
                print(f"{name}.webp")


if __name__ == "__main__":
    main()
