"""Someone who has read nothing opens a demo table, and taps only what the screen puts forward."""

import pytest
from playwright.sync_api import expect

SUGGESTED = (
    "dialog[open] :is(.slip .answer, .button.primary)",
    "dialog[open] [aria-label=Close]",
    ".stage .slip :is(.answer, .button.primary)",
    ".guide .button.primary",
)
"""In the order in which they draw the eye."""


def follow_the_screen(newcomer):
    page = newcomer.page
    next(found for each in SUGGESTED if (found := page.locator(each).filter(visible=True)).count()).first.click()
    expect(page.locator("[aria-busy], dialog[open] .pending")).to_have_count(0)


@pytest.mark.parametrize(
    ("game", "device"),
    [("Blades in the Dark", "phone"), ("Black Light", "phone"), ("Charge", "laptop"), ("Far Haul", "laptop")],
)
def test_a_demo_leads_to_a_roll_a_consequence_and_a_handout(server, person, game, device):
    newcomer = person(device).host(server)
    newcomer.tap(f"Demo table: {game}")
    guide = newcomer.live().page.locator(".guide")
    expect(guide).to_be_in_viewport()
    expect(guide.locator(".done")).to_have_count(0)
    newcomer.shot(f"first-steps-{game}")

    for _ in range(20):
        if guide.locator("[data-key=invite]").count() and not newcomer.dialog.count():
            break
        follow_the_screen(newcomer)
    expect(guide.locator(".done")).to_have_count(3)
    newcomer.sees("shows", newcomer.page.locator(".on-show"))
    newcomer.shot(f"first-steps-{game}-done")

    newcomer.tap("Dismiss", guide)
    expect(guide).to_have_count(0)
