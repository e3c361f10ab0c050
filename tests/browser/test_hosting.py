"""Getting back to a seat, watching, backups, and playing through a reverse proxy."""

import re
import subprocess
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAN_NAME
from tests.programs import eventually, free_port, program
from tests.serving import HOST_KEY, HTTP, Served

WIDTH_OF_IMAGE = "async (url) => (await createImageBitmap(await (await fetch(url)).blob())).width"
ASH = {"characters": {"ash": {"name": "Ash"}}}


def test_a_player_gets_back_to_their_seat_by_the_invite_or_by_a_link(server, person):
    api = server.table(given=ASH)
    api.move("assign_character", character="ash", seat=api.join("Ann").seat)
    gm, phone, tablet = person("laptop").sit(api), person(), person("tablet")
    phone.page.goto(f"http://{LAN_NAME}:{server.port}/join/{api.table}/{api.invite}")
    phone.shot("join")
    phone.tap("I am Ann")
    phone.sees("Waiting for the GM")
    phone.shot("knocking")
    gm.shot("knock")
    gm.tap("Let them in")
    phone.sees("Prowl")

    gm.tap("More")
    gm.tap("Invite")
    gm.tap("Seats")
    gm.tap("Link back Ann")
    gm.shot("seats")
    link, watch = (
        gm.dialog.get_by_label(name, exact=True).input_value() for name in ("Link to the seat", "Spectators' link")
    )
    tablet.page.goto(link)
    tablet.shot("seat-link")
    tablet.tap("Sit down as Ann")
    tablet.live().tap("Stress 2")
    expect(phone.page.locator(".stress .figure")).to_have_text("2 / 9")
    tablet.page.goto(link)
    tablet.sees("That link has been used")
    tablet.shot("error")

    screen = person("laptop")
    screen.page.goto(watch)
    api.move("action", character="ash", action="prowl", faces=[6, 6])
    screen.sees("Full success")
    screen.shot("spectator")
    screen.sees_no("Start one for an obstacle")
    expect(screen.page.get_by_role("heading", name="Ash")).to_be_visible()
    expect(screen.page.locator("main :is(a[href]:not(.term), button:enabled)")).to_have_count(0)

    gm.unfold("Remove")
    gm.tap("Yes, remove Ann")
    phone.sees("You have no seat")


def test_a_phone_that_was_offline_says_so_and_catches_up(own_server, person):
    api = own_server.table(given=ASH)
    phone = person().sit(api, "sheet?id=ash")
    phone.context.set_offline(True)
    phone.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    phone.sees("Offline")
    api.move("mark_stress", character="ash", amount=3)
    phone.context.set_offline(False)
    expect(phone.page.locator(".stress .figure")).to_have_text("3 / 9")

    # A reply that is lost on the way back is asked for again, and the move is made once.
    phone.page.route("**/moves", lambda route: (HTTP.request(**resent(route.request)), route.abort()), times=1)
    phone.tap("Stress 9")
    assert (api.view()["seq"], api.view()["characters"]["ash"]["trauma_count"]) == (2, 1)

    host = person("laptop").host(own_server)
    host.sees(re.compile(r"2 moves · played \d{4}-"))
    host.find("link", "About").click()
    host.sees("free software")
    host.shot("about")
    host.page.go_back()
    host.find("link", "Backups").click()
    host.tap("Back up now")
    api.move("mark_stress", character="ash", amount=5)
    expect(phone.page.locator(".stress .figure")).to_have_text("5 / 9")
    host.page.get_by_text("Go back to this one").first.click()
    host.shot("keeping")
    host.tap("Restore")
    expect(phone.page.locator(".stress .figure")).to_have_text("0 / 9")


def resent(request):
    headers = {name: value for name, value in request.all_headers().items() if name in ("cookie", "idempotency-key")}
    url = request.url.replace(LAN_NAME, "127.0.0.1")
    return {"method": "POST", "url": url, "headers": headers, "content": request.post_data}


@pytest.fixture
def proxied(tmp_path):
    """The manual's own nginx location, under a path prefix, with an idle timeout shorter than our pings."""
    port = free_port()
    root = f"http://{LAN_NAME}:{port}/highdie"
    served = Served(tmp_path / "data", "--public-url", root).start()
    manual = (Path(__file__).parents[2] / "docs" / "run" / "always-on.md").read_text(encoding="utf-8")
    location = re.search(r"location /highdie/ \{.*?\}", manual, re.DOTALL)[0].replace("8642", str(served.port))
    sockets = location.replace("location /highdie/ {", "location ~ /live$ { proxy_read_timeout 3s;")
    folders = "".join(f"{kind}_temp_path {tmp_path};" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    (tmp_path / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {tmp_path}/pid; events {{}} http {{ access_log off; {folders} "
        f"server {{ listen 127.0.0.1:{port}; {location} {sockets} }} }}"
    )
    nginx = subprocess.Popen([program("nginx"), "-e", tmp_path / "nginx.log", "-c", tmp_path / "nginx.conf"])
    try:
        eventually((tmp_path / "pid").exists)
        yield root
    finally:
        nginx.terminate()
        nginx.wait(20)
        served.stop()
    assert served.errors() == ""


def test_play_goes_on_through_nginx_under_a_prefix_and_past_its_idle_timeout(proxied, person):
    gm, ann, strays = person("laptop"), person(), []
    for each in (gm, ann):
        each.page.on("request", lambda request: request.url.startswith(proxied) or strays.append(request.url))
    gm.page.goto(f"{proxied}/host/{HOST_KEY}")
    gm.fill("Name your table", "Club night")
    gm.tap("Open the table")
    ann.join(gm.dialog.get_by_label("Invite link").input_value(), "Ann").tap("Corvin Slake")
    gm.tap("Close")
    with gm.page.expect_websocket():
        ann.sees("Prowl")
    ann.tap("Prowl")
    ann.roll_real("6 6")
    gm.sees("Critical")
    links = gm.page.eval_on_selector_all("a[href]", "links => links.map(each => each.href)")
    assert [url for url in strays + links if not url.startswith(proxied)] == []

    # The browser's own reading of the manifest, which the security policy must let through.
    found = ann.context.new_cdp_session(ann.page).send("Page.getAppManifest")
    manifest = found["manifest"]
    assert (found["errors"], manifest["name"], manifest["scope"]) == ([], "Club night", f"{proxied}/")
    icons = {icon["url"] for icon in manifest["icons"]}
    icons.add(ann.page.eval_on_selector("[rel=apple-touch-icon]", "link => link.href"))
    assert sorted(ann.page.evaluate(WIDTH_OF_IMAGE, url) for url in icons) == [180, 192, 512]
    ann.page.goto(manifest["startUrl"])
    ann.sees("Corvin Slake")
