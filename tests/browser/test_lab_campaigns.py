import re

from playwright.sync_api import expect


def test_a_designer_compares_campaigns_on_a_phone_and_loses_nothing_meanwhile(server, person):
    designer = person("phone").host(server)
    page = designer.page
    designer.find("link", "The odds lab").click()
    section, forecast, compare = (page.locator(f"#{id}") for id in ("campaign", "forecast", "compare"))
    designer.find("link", "Any move").click()
    designer.fill("Set-up B", "push=[die]")

    held = []
    page.route(re.compile("part=campaign"), lambda route: held.append(route), times=1)
    section.get_by_role("spinbutton", name="Runs").fill("20")
    section.get_by_role("spinbutton", name="Scores").fill("3")
    section.get_by_label("Vary").select_option(label="Stress boxes (9)")
    section.get_by_role("textbox", name="Over").fill("5,12")
    section.get_by_role("button", name="Work it out").click()
    expect(section.get_by_role("progressbar")).to_be_visible()

    forecast.get_by_label("Dice").fill("3")
    page.keyboard.press("Tab")
    expect(forecast).not_to_contain_text("Danger first: 62%.")
    page.locator("#source").fill('output("mine", 1d4)')
    page.get_by_role("button", name="Run", exact=True).click()
    expect(page.locator("#script-output")).to_contain_text("mine", timeout=60_000)
    section.scroll_into_view_if_needed()
    designer.shot("lab-campaigns-running")

    held[0].continue_()
    expect(section.get_by_role("status")).to_contain_text("Stress boxes = 12, beside Stress boxes = 5", timeout=60_000)
    expect(section.get_by_role("progressbar")).to_be_hidden()
    expect(section.get_by_role("table")).to_have_count(0)
    section.get_by_role("link", name="Scores won").click()
    expect(section.get_by_role("img", name="Scores won")).to_be_visible()
    expect(compare.get_by_label("Set-up B")).to_have_value("push=[die]")
    expect(page.locator("#script-output")).to_contain_text("mine")
    expect(page).to_have_url(re.compile("compare=move.*campaign.values=5%2C12.*race.dice=3.*campaign=won"))
    compare.get_by_role("button", name="Work it out").click()
    expect(compare.get_by_role("status")).to_contain_text("result.dice")
    designer.shot("lab-campaigns-phone", whole=True)
