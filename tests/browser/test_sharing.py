"""An evening over the internet, through a stand-in tunnel on loopback."""

import re

from playwright.sync_api import expect

from tests.browser.people import DEVICES
from tests.browser.test_pocket import wait_for_copy_with
from tests.serving import HOST_KEY, Served


def test_remote_players_roll_through_a_tunnel_and_come_back_when_its_name_changes(person, tunnels, tmp_path):
    gm, ann, ben = person("laptop"), person(), person("small")
    served = Served(tmp_path / "data").start()
    try:
        gm.page.goto(f"{served.url.replace('127.0.0.1', 'localhost')}/host/{HOST_KEY}")
        gm.fill("Name your table", "Far night")
        gm.tap("Open the table")
        gm.sees("A visitor still needs an invite")
        gm.shot("share-offer")
        gm.tap("Invite over the internet")
        gm.sees("Get cloudflared from Cloudflare")
        gm.shot("share-steps")
        tunnels.install("cloudflared")
        link = invite_at(gm, tunnels.url())
        gm.shot("share-open")
        gm.tap("Close")
        ann.join(link, "Ann").tap("Corvin Slake")
        ben.join(link, "Ben")
        roll(ann, "6 6")
        gm.sees("Critical")

        tunnels.crash()
        gm.tap("Show the new invite")
        link = invite_at(gm, tunnels.url())
        gm.sees("The address has changed")
        gm.tap("Close")
        gm.sees_no("The internet address has changed")
        for player, name in ((ann, "Ann"), (ben, "Ben")):
            player.page.goto(link)
            player.tap(f"I am {name}")
            gm.sees(f"{name} {player.page.locator('#code').inner_text()}")
        gm.page.set_viewport_size(DEVICES["small"]["viewport"])
        gm.shot("share-door")
        gm.tap("Let them all in")
        ben.live()
        roll(ann.live(), "4 1")
        gm.sees("Partial success")
        wait_for_copy_with(ann.page, "Corvin Slake")
    finally:
        served.stop()
    ann.page.reload()
    ann.sees("This is a read-only copy")
    ann.sees("Corvin Slake")
    assert served.errors() == ""


def test_a_clubs_gm_opens_a_table_with_the_link_that_the_host_made(server, person):
    host, gwen = person("small").host(server), person()
    host.find("link", "Links for GMs").click()
    host.fill("Who the link is for", "Gwen")
    host.tap("Make a link")
    host.tap("Copy")
    host.sees("Copied")
    host.unfold("Replace or withdraw")
    host.shot("gm-links", whole=True)
    gwen.page.goto(host.page.get_by_label("The GM's link").input_value())
    gwen.fill("Name your table", "Gwen's night")
    gwen.tap("Open the table")
    gwen.sees("Invite your players")
    gwen.sees_no("Invite over the internet")


def invite_at(gm, url):
    field = gm.dialog.get_by_label("Invite link", exact=True)
    expect(field).to_have_value(re.compile(f"^{re.escape(url)}/join/"))
    return field.input_value()


def roll(player, faces):
    player.tap("Prowl")
    player.roll_real(faces)
