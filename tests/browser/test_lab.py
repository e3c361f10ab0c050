import re
from itertools import zip_longest

from playwright.sync_api import expect


def test_a_designer_asks_the_lab(server, person):
    designer = person("laptop").host(server)
    page = designer.page
    designer.find("link", "The odds lab").click()
    designer.sees("Danger first: 62%.")
    designer.shot("lab-laptop", whole=True)

    page.locator("#forecast").get_by_label("Dice").fill("3")
    page.keyboard.press("Tab")
    expect(page).to_have_url(re.compile("race.dice=3"))
    designer.find("link", "Any move").click()
    designer.fill("Set-up A", "action character=ash action=prowl adjust=1 clock=job")
    designer.fill("Set-up B", "push=[die]")
    designer.fill("Paths", "result.band clocks.job.filled characters.ash.stress")
    designer.tap("Work it out", page.locator("#compare"))
    expect(page.locator("#compare").get_by_role("row", name="Bad outcome")).to_have_text(re.compile("50.0%25.0%"))

    designer.tap("Run")
    designer.sees("Pushing yourself", page.locator("#script-output"))
    expect(page.locator("#forecast").get_by_label("Dice")).to_have_value("3")
    designer.shot("lab-laptop-run", whole=True)
    page.set_viewport_size({"width": 390, "height": 844})
    designer.shot("lab-phone", whole=True)

    page.locator("#source").fill('output("wide", 3d100)')
    designer.find("link", "Code Black").click()
    expect(page).to_have_url(re.compile("rules="))
    expect(page.locator("#source")).to_have_value('output("wide", 3d100)')
    designer.tap("Run")
    designer.sees("297..299", page.locator("#script-output"))
    designer.shot("lab-wide", whole=True)


def test_every_tab_of_the_lab_is_accessible(server, person):
    designer = person("tablet").host(server)
    designer.find("link", "The odds lab").click()
    designer.sees("Danger first")
    forecasts, comparisons = (designer.page.locator(f"#{id} .subtabs a").all() for id in ("forecast", "compare"))
    for nth, tabs in enumerate(zip_longest(forecasts[1:], comparisons[1:])):
        for tab in filter(None, tabs):
            tab.click()
            expect(tab).to_have_attribute("aria-current", "true")
        designer.shot(f"lab-tabs-{nth}", whole=True)
