"""A player joins, rolls and is hurt, in each browser that is not Chromium."""

import os
from pathlib import Path

import pytest
from selenium.common import WebDriverException
from selenium.webdriver import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.wrapping import BROKEN_WORDS

ASH = {"name": "Ash", "actions": {"prowl": 2}, "stress": 2}
PAPER, SOOT = "rgb(241, 233, 216)", "rgb(19, 17, 15)"
CLEAR = "rgba(0, 0, 0, 0)"
FRONT = "(//dialog[@open] | //body[not(.//dialog[@open])])"


class Player:
    def __init__(self, browser):
        self.browser = browser
        # A live update may replace an element between finding it and using it.
        self.until = WebDriverWait(browser, 30, 0.1, [WebDriverException, StopIteration]).until

    def _shown(self, path):
        return next(each for each in self.browser.find_elements("xpath", FRONT + path) if each.is_displayed())

    def tap(self, words, tag="button"):
        def tapping(browser):
            control = self._shown(f'//{tag}[starts-with(normalize-space(), "{words}")]')
            browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", control)
            control.click()
            return True

        self.until(tapping, f"cannot tap {words}")

    def type(self, attribute, text):
        field = self.until(lambda _: self._shown(f"//input[@{attribute}]"), f"no field with {attribute}")
        field.send_keys(text)
        # WebKit's driver answers before the last key has arrived.
        self.until(lambda _: field.get_property("value") == text, f"{text} was not typed")

    def sees(self, words):
        self.until(lambda _: words in " ".join(self._shown("").text.split()), f"never saw {words}")

    def style(self, selector, name):
        script = "return getComputedStyle(document.querySelector(arguments[0]))[arguments[1]]"
        return self.browser.execute_script(script, selector, name)

    def shot(self, name):
        assert self.browser.execute_script(f"return ({BROKEN_WORDS})()") == [], name
        if folder := os.environ.get("HIGHDIE_SHOTS"):
            self.browser.save_screenshot(Path(folder) / f"{self.browser.name}-{name}.png")


@pytest.mark.filterwarnings("ignore:setting remote_server_addr")  # Selenium's own WebKit driver does that.
def test_a_player_plays_a_scene(server, browser):
    gm, ann = server.table(given={"characters": {"ash": ASH}}), Player(browser)
    browser.get(f"{server.url}/t/{gm.table}")
    ann.sees("You have no seat")
    ann.type("inputmode", f"{server.url}/join/{gm.table}/{gm.invite}")
    ann.shot("no-seat")
    ann.tap("Open the invite")
    ann.type("name='name'", "Ann")
    ann.tap("Take a seat")
    ann.until(lambda _: browser.find_element("css selector", "body[data-live]"))
    (seat,) = [id for id, each in gm.view()["seats"].items() if each["name"] == "Ann"]
    gm.move("assign_character", character="ash", seat=seat)
    browser.get(f"{server.url}/t/{gm.table}/sheet")
    ann.until(lambda _: browser.find_element("css selector", "body[data-live]"))
    ann.sees("2 / 9")
    assert ann.style(".stress .track .on", "backgroundColor") == ann.style("body", "color")
    assert ann.style(".link", "textDecorationLine") == "underline"
    ann.shot("sheet")

    ann.tap("Prowl")
    ann.sees("44.4%")
    ann.tap("Push +1d", "label")
    ann.sees("45.4%")
    assert CLEAR not in (ann.style("#dialog", "backgroundColor"), ann.style(".commit", "backgroundColor"))
    ann.shot("roll")
    ann.tap("I rolled real dice", "summary")
    ann.type("data-hand", "5 2 1")
    ann.tap("Use these dice")
    ann.sees("Partial success")
    ann.shot("result")
    assert gm.view()["characters"]["ash"]["stress"] == 4

    ann.until(lambda _: browser.switch_to.active_element.send_keys(Keys.ESCAPE) or True, "cannot press Escape")
    gm.move("consequence", character="ash", kind="harm", level=2, text="Cut to the ribs")
    ann.sees("Level 2 harm: Cut to the ribs")
    assert {ann.style("body", "backgroundColor"), ann.style(".slip", "backgroundColor")} == {PAPER, SOOT}
    ann.shot("consequence")
    ann.tap("Accept")
    ann.until(lambda _: "Cut to the ribs" in str(gm.view()["characters"]["ash"]["harm"]))
