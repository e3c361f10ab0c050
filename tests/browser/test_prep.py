"""The GM prepares a score and runs it, with two phones and the shared screen."""

from playwright.sync_api import expect

from tests.trust.test_roles import spectator_of


def test_a_prepared_score_is_run_with_a_handout(server, person):
    host = server.table()
    gm = person("laptop").sit(host, "prep")
    others = [person().sit(host.join(name), "table") for name in ("Ann", "Bo")]
    others.append(person("laptop").sit(spectator_of(host), "table"))
    gm.tap("New score")
    gm.fill("Name", "The Harrowgate Ledger")
    gm.fill("Notes, never shown", "The ledger is a **decoy**.")
    gm.tap("Save")
    gm.tap("Add a clock")
    gm.fill("Name", "The clerk talks")
    gm.tap("Start the clock")
    gm.tap("Add a handout")
    gm.fill("Title", "The porter's sketch")
    gm.fill("Text", "Third door past the chute.")
    gm.tap("Save")
    gm.tap("Suggest one")
    gm.shot("prep-ideas")
    gm.dialog.get_by_role("button", name="Keep").first.click()
    expect(gm.page.locator(".prepared")).to_have_count(2)
    gm.shot("prep")

    gm.tap("Start The Harrowgate Ledger")
    gm.page.wait_for_url("**/table")
    gm.live().sees("decoy")
    gm.shot("prep-cockpit")
    for each in others:
        each.sees("The Harrowgate Ledger")
        each.sees_no("The clerk talks")
        each.sees_no("Third door")
    gm.tap("Reveal The clerk talks")
    for each in others:
        expect(each.page.locator("ul.clocks")).to_contain_text("The clerk talks", timeout=5000)
    gm.tap("Show The porter's sketch")
    for each in others:
        each.sees("Third door past the chute.")
        assert "decoy" not in each.page.content()
