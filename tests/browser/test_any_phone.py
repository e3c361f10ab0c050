"""A phone whose connection dies silently, whose text is large, or that has no address bar."""

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAN_NAME
from tests.browser.test_hosting import resent
from tests.escapes import demo_table
from tests.serving import HTTP
from tests.wrapping import BROKEN_WORDS

ASH = {"characters": {"ash": {"name": "Ash", "actions": {"prowl": 2}}}}
WATCH_SOCKETS = """WebSocket = class extends WebSocket {
  constructor(url) {
    window.newest = super(url);
    this.addEventListener("message", (event) => {
      if (this.dead) event.stopImmediatePropagation();
      else document.documentElement.dataset.heard = event.data;
    });
  }
}"""


def test_a_socket_that_dies_silently_is_noticed_and_replaced(server, person):
    api, phone = server.table(given=ASH), person()
    phone.page.clock.install()
    phone.page.add_init_script(WATCH_SOCKETS)
    phone.sit(api, "sheet?id=ash")
    phone.page.clock.fast_forward(5000)
    expect(phone.page.locator("html")).to_have_attribute("data-heard", "pong")

    phone.page.evaluate("newest.dead = true")
    api.move("mark_stress", character="ash", amount=3)
    phone.page.clock.run_for(10_000)
    expect(phone.page.locator(".stress .figure")).to_have_text("3 / 9")
    phone.sees_no("Offline")


def test_only_a_pages_socket_answers_a_ping(server):
    api = server.table(given=ASH)
    with api.live() as program, api.socket(f"/t/{api.table}/log/live") as page:
        program.send("ping")
        page.recv(30)
        page.send("ping")
        assert page.recv(30) == "pong"
        api.move("mark_stress", character="ash", amount=1)
        assert '"seq":1' in program.recv(30)


def test_a_move_is_sent_again_through_a_failing_gateway_and_made_once(server, person):
    api = server.table(given=ASH)
    phone, keys, failures = person().sit(api, "sheet?id=ash"), [], [502, None, 504]
    # The browser's own time-outs do not follow a test's clock, so the test ends one by hand.
    phone.page.evaluate("() => { AbortSignal.timeout = () => (window.timeOut = new AbortController()).signal }")

    def gateway(route):
        keys.append(route.request.headers["idempotency-key"])
        if not failures:
            return route.continue_()
        HTTP.request(**resent(route.request))
        if status := failures.pop(0):
            return route.fulfill(status=status, body="<h1>Bad gateway</h1>")
        return phone.page.evaluate("timeOut.abort()")

    phone.page.route("**/moves", gateway)
    phone.tap("Stress 3")
    assert (len(keys), len(set(keys)), api.view()["seq"]) == (4, 1, 1)
    expect(phone.page.locator("#trouble")).to_be_hidden()


def test_the_page_for_no_seat_takes_a_pasted_invite(server, person):
    api, phone = server.table(name="Club night"), person()
    phone.page.goto(f"http://{LAN_NAME}:{server.port}/t/{api.table}")
    phone.shot("no-seat")
    phone.fill("Paste an invite", "see you at eight")
    phone.tap("Open the invite")
    assert "not an invite" in phone.find("textbox", "Paste an invite").evaluate("field => field.validationMessage")
    phone.fill("Paste an invite", f"Come along: https://old-address.test/highdie/join/{api.table}/{api.invite}.")
    phone.tap("Open the invite")
    phone.sees("Club night")


@pytest.mark.parametrize(
    ("game", "pages"),
    [
        ("blades", ["table", "crew", "factions", "downtime", "notes", "log", "settings"]),
        ("black-light", ["table"]),
    ],
)
def test_words_stay_whole_with_large_text(server, person, game, pages):
    """Text at 120% leaves a phone of 390 px with 325, and at 150% with 260."""
    api, phone, broken = demo_table(server, game)[0], person(), {}

    def look(name):
        for width in (360, 325, 260):
            phone.page.set_viewport_size({"width": width, "height": 700})
            if words := phone.page.evaluate(BROKEN_WORDS):
                broken[name, width] = words
            rows = phone.page.locator(".phases li").evaluate_all("all => all.map(each => each.offsetTop)")
            assert all(rows.count(top) > 1 for top in rows), "a phase is alone on its line"

    for page in [*pages, f"sheet?id={next(iter(api.view()['characters']))}"]:
        phone.sit(api, page)
        look(page)
    phone.page.locator("button.action").first.click()
    expect(phone.dialog.locator(".commit")).to_be_visible()
    look("roll")
    assert not broken, str(broken)
