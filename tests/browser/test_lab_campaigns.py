from playwright.sync_api import expect

from tests.browser.people import LAN_NAME


def test_a_designer_compares_campaigns_on_a_phone(server, person):
    designer = person("phone")
    page = designer.page
    page.goto(f"http://{LAN_NAME}:{server.port}/lab")
    section = page.locator("#campaign")
    section.get_by_role("spinbutton", name="Runs").fill("20")
    section.get_by_label("Scores").fill("3")
    section.get_by_label("Vary").select_option("stress_boxes")
    section.get_by_role("textbox", name="Over").fill("5,12")
    designer.find("button", "Work it out", section).click()
    expect(section.get_by_role("status")).to_contain_text("from stress_boxes=5 stand", timeout=60_000)
    section.get_by_role("link", name="Stress each").click()
    expect(section.get_by_role("img", name="Stress each")).to_be_visible()
    designer.shot("lab-campaigns-phone", whole=True)
