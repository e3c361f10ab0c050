"""What the scenes of a crew's life share."""

from playwright.sync_api import expect


def arrived(someone, heading):
    expect(someone.page.locator("main h1")).to_have_text(heading)
    return someone.live()


def crew_has(someone, **tracks):
    for track, value in tracks.items():
        someone.sees(f"{track.title()} {value}", someone.page.locator(".crew-tracks"))


def seat(api, name, character):
    taken = api.join(name)
    api.move("assign_character", character=character, seat=taken.seat)
    return taken


def found_the_moles(api):
    """Underminers with Synchronized, a vault and a hidden lair, at +1 with the Eel Wives and -2 with the Mint."""
    api.move("choose_crew_type", crew_type="underminers")
    api.move("choose_hunting_grounds", operation="burglary", coin=1)
    api.move("choose_crew_ability", ability="synchronized")
    api.move("choose_upgrades", upgrades={"vault": 1, "hidden-lair": 1}, helped="Eel Wives", harmed="The Mint")
    api.move("name_crew", name="The Moles")
    api.move("finish_crew", anyway=True)
