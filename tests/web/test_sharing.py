"""Sharing over the internet, through stand-ins for the tunnel programs that proxy on loopback."""

import html

import pytest

from tests.escapes import PSEUDO, assert_none_in
from tests.programs import eventually
from tests.serving import HOST_KEY, HTTP, Served, bearer
from tests.tunnels import closed, visitor


@pytest.fixture
def start(tunnels, tmp_path):
    served = Served(tmp_path / "data")

    def started(*options):
        served.options = options
        return served.start()

    yield started
    if served.process.poll() is None:
        served.stop()
    assert served.errors() == ""


def share(served, on=True, **body):
    return HTTP.put(f"{served.url}/sharing", json={"on": on, **body}, headers=bearer(HOST_KEY))


def as_host(gm):
    return {"Cookie": f"highdie-seat-{gm.table}={gm.token}; highdie-host={HOST_KEY}"}


def dialog(gm, host=True, headers=None):
    url = f"{gm.served.url}/t/{gm.table}/dialogs/invite"
    reply = HTTP.post(url, json={}, headers=(as_host(gm) if host else bearer(gm.token)) | (headers or {}))
    assert reply.status_code == 200
    return html.unescape(reply.text)


def test_a_visitor_is_a_stranger_with_a_rate_and_secure_cookies_of_their_own(tunnels, start):
    tunnels.install("cloudflared")
    served = start("--share")
    url, gm = tunnels.url(), served.table(name="Moth night")
    assert any(line == f"highdie is on the internet at {url}\n" for line in served.process.stdout)
    assert f'value="{url}/join/{gm.table}/{gm.invite}"' in dialog(gm)
    assert ["Stop sharing" in dialog(gm, host) for host in (True, False)] == [True, False]

    with visitor(url) as ann, visitor(url, "127.0.0.3") as ben:
        assert "Moth night" not in ann.get("/", headers={"Cookie": f"highdie-seat-{gm.table}=made-up"}).text
        refused = [ann.get("/lab"), ann.get(f"/t/{gm.table}"), ann.post("/tables"), ann.put("/sharing", json={})]
        assert [each.status_code for each in refused] == [401] * 4
        joined = ann.post(f"/join/{gm.table}/{gm.invite}", data={"name": "Ann"}, headers={"Origin": url})
        assert "Secure" in joined.headers["set-cookie"]
        seat = {"Cookie": joined.headers["set-cookie"].partition(";")[0]}
        assert ann.get("/lab", headers=seat).status_code == 200

        tries = (ben.get(f"/join/{gm.table}/wrong", headers={"X-Forwarded-For": f"127.0.1.{n}"}) for n in range(250))
        assert any(each.status_code == 429 for each in tries)
        assert [ann.get(f"/join/{gm.table}/{gm.invite}").status_code for _ in range(20)] == [200] * 20
    assert "Secure" not in HTTP.get(f"{served.url}/host/{HOST_KEY}").headers["set-cookie"]

    share(served, on=False)
    assert closed(url)
    assert HTTP.get(f"{served.url}/lab").status_code == 200
    assert HTTP.get(f"{served.url}/health", headers={"Host": url.removeprefix("https://")}).status_code == 403


def test_a_program_is_noticed_and_retried_and_replaced_when_its_service_forgets_it(tunnels, start):
    served = start()
    gm, pages = served.table(), {}

    def shows(words):
        eventually(lambda: words in dialog(gm))
        pages[words] = dialog(gm, headers=PSEUDO)

    shows("A visitor still needs an invite")
    assert "ngrok" in share(served, program="ngrok").json()["detail"]
    share(served)
    shows("https://developers.cloudflare.com/")
    assert "Invite players over the internet" in dialog(gm) and "To reach players over the internet" in dialog(gm)
    (tunnels.folder / "offline").touch()
    tunnels.install("cloudflared")
    shows("no such host")
    assert "was empty" not in dialog(gm)
    eventually(lambda: "cannot reach the table" in HTTP.get(f"{served.url}/t/{gm.table}/log", headers=as_host(gm)).text)
    (tunnels.folder / "offline").unlink()
    first = tunnels.url()
    share(served)
    assert (first in dialog(gm), "has changed" in dialog(gm)) == (True, False)

    (tunnels.folder / "forgotten").touch()
    second = tunnels.url()
    shows("The address has changed")
    assert (closed(first), second in dialog(gm), len(tunnels.opened())) == (True, True, 2)
    assert_none_in(pages, ["Cloudflare"])
    served.stop()
    assert closed(second)


def test_a_funnel_waits_for_approval_keeps_its_address_and_closes_when_the_server_is_killed(tunnels, start):
    tunnels.install("cloudflared")
    tunnels.install("tailscale")
    (tunnels.folder / "unapproved").touch()
    served = start("--share", "tailscale")
    gm = served.table()
    eventually(lambda: 'href="https://login.tailscale.com/f/funnel?node=n1"' in dialog(gm))
    (tunnels.folder / "unapproved").unlink()
    url = tunnels.url()
    tunnels.crash()
    assert tunnels.url() == url
    assert (f"{url}/join/" in dialog(gm), "has changed" in dialog(gm)) == (True, False)
    served.kill()
    eventually(lambda: closed(url))


def test_a_server_with_a_public_url_is_not_shared(start, highdie):
    served = start("--public-url", "https://club.example")
    assert share(served).json()["code"] == "fixed_address"
    assert "over the internet" not in dialog(served.table())
    assert "--share cannot go with" in highdie("serve", "--share", "--public-url", "https://club.example").err
