"""Makes a crew through its pages, for any test that starts from one."""

from playwright.sync_api import expect


def onward(someone, heading):
    someone.find("button", "Next").click()
    arrived(someone, heading)


def arrived(someone, heading):
    expect(someone.page.get_by_role("heading", level=1)).to_have_text(heading)
    someone.live()


def create_crew(someone, name="The Moles"):
    """Underminers with Synchronized, a vault, a hidden lair, loyal Sappers and 1 coin. It ends on the crew's sheet.

    They are at +1 with the Eel Wives, who like their contact, and -2 with the Mint.
    """
    someone.follow("Crew")
    someone.shot("founding-start")
    someone.follow("Step by step")
    someone.choose("Underminers")
    someone.shot("founding-type")
    onward(someone, "Reputation and lair")
    someone.choose("Daring")
    someone.fill("Lair", "A dry cistern")
    onward(someone, "Hunting grounds")
    someone.fill("Where", "The coal wharves")
    someone.choose("Burglary")
    someone.choose("1 coin")
    someone.shot("founding-grounds")
    onward(someone, "Special ability")
    someone.choose("Synchronized")
    onward(someone, "Upgrades")
    someone.unfold("Lair")
    someone.check("Vault 1 of 2")
    someone.check("Hidden Lair")
    expect(someone.page.get_by_label("Boxes marked")).to_have_text("2")
    someone.find("combobox", "The faction that lost").fill("The Mint")
    someone.shot("founding-upgrades", whole=True)
    onward(someone, "Details")
    someone.tap("Sappers")
    someone.check("Loyal")
    someone.check("Wild")
    someone.shot("founding-cohort")
    someone.tap("Save")
    someone.sees("Loyal · Wild")
    someone.follow("Next")
    someone.choose("Nim")
    someone.find("combobox", "A faction that likes").fill("Eel Wives")
    onward(someone, "Name")
    someone.fill("The crew's name", name)
    onward(someone, name)
    someone.shot("founding-review")
    someone.find("button", "Found the crew").click()
    someone.page.wait_for_url("**/crew")
    arrived(someone, name)
