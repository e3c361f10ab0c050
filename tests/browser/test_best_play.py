from playwright.sync_api import expect

from tests.browser.people import LAN_NAME

CLOCKS = {
    "vault": {"name": "The vault", "size": 12, "filled": 3},
    "alarm": {"name": "Alarm", "size": 8, "filled": 2, "danger": True},
}


def test_a_player_asks_on_a_phone_when_to_push(server, person):
    ash = {"name": "Ash", "actions": {"prowl": 2, "finesse": 1}, "stress": 2}
    gm = server.table(given={"characters": {"ash": ash}, "clocks": CLOCKS})
    seat = gm.join("Kim")
    gm.move("assign_character", character="ash", seat=seat.seat)
    kim = person("phone").sit(seat, "table")
    kim.page.goto(f"http://{LAN_NAME}:{server.port}/lab?table={gm.table}")
    best = kim.page.locator("#best")
    kim.sees("Now: Push for effect.", best)
    expect(best.get_by_role("group", name="Stress 2").locator("[aria-current]")).to_have_text("B")
    kim.shot("best-play-phone", whole=True)

    kim.find("link", "When should I resist?").click()
    kim.sees("Never resisting", best)
    kim.shot("best-resistance-phone", whole=True)
