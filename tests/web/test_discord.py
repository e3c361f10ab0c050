"""Posting to a webhook, against a stand-in on loopback. The address check is tested as a function alone."""

import asyncio
import json
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import text
from sqlalchemy.exc import DBAPIError

from highdie import Malformed
from highdie.engine.schema import replace
from highdie.engine.state import GM_SEAT
from highdie.store.database import connect, sqlite_url
from highdie.store.webhooks import Failure, Webhook, Webhooks
from highdie.web.discord.addresses import address_to_post_to
from highdie.web.discord.messages import BACKLOG, next_message, plain
from highdie.web.discord.posting import after_reply, post_all
from highdie.web.hosting.server_state import ServerState
from tests.discord import TOKEN, listed  # noqa: F401
from tests.serving import HTTP, Served, bearer

ASH = {"characters": {"ash": {"name": "Ash", "actions": {"prowl": 2}}}}
HOOK = "https://discord.com/api/webhooks/12/a-B_c"


@pytest.fixture
def channel(listed):  # noqa: F811
    channel = listed[1]
    for each in (channel.posts, channel.requests, channel.replies):
        each.clear()
    return channel


@pytest.fixture
def connected(listed, channel):  # noqa: F811
    def connect_table(**table):
        gm = listed[0].table(**table)
        assert gm.request("PUT", "/webhook", json={"url": channel.url}).json()["connected"]
        channel.hears("will be posted here")
        return gm

    return connect_table


def run_apart(work):
    """Playwright keeps an event loop running in the main thread."""
    with ThreadPoolExecutor(1) as pool:
        return pool.submit(asyncio.run, work).result()


def failure_of(gm):
    """Waits for the settings page to tell of a failure."""
    with gm.socket(f"/t/{gm.table}/settings/live") as socket:
        while 'role=\\"alert\\"' not in socket.recv(30):
            pass
    return gm.request("GET", "/webhook").json()["failure"]


@pytest.mark.parametrize(
    ("given", "used"),
    [
        (f" {HOOK}\n", f"{HOOK}?wait=true"),
        (f"{HOOK}?thread_id=7", f"{HOOK}?wait=true&thread_id=7"),
        (
            "https://ptb.discordapp.com/api/v10/webhooks/1/a/",
            "https://ptb.discordapp.com/api/v10/webhooks/1/a?wait=true",
        ),
        ("http://Relay.example:81/a?b=c", "http://Relay.example:81/a?b=c"),
        ("https://relay.example/a", "https://relay.example/a"),
    ],
)
def test_discords_addresses_and_the_listed_ones_are_accepted(given, used):
    hosts = ["relay.example:81", "relay.example:443"]
    assert address_to_post_to(given, hosts) == address_to_post_to(used, hosts) == used


@pytest.mark.parametrize(
    "url",
    [
        "",
        HOOK.replace("https", "http"),
        HOOK.replace(".com", ".com.other.example"),
        HOOK.replace(".com", ".com@other.example"),
        HOOK.replace(".com", ".com:8443"),
        HOOK.replace("discord", "notdiscord"),
        f"{HOOK}/../../../users/@me",
        f"{HOOK}\r\nHost: other.example",
        HOOK + "c" * 500,
        "http://relay.example:82/a",
        "http://relay.example/a",
        "http://relay.example:81@other.example/a",
        "http://relay.example:81\\@other.example/a",
        "ftp://relay.example:81/a",
    ],
)
def test_any_other_address_is_refused_without_being_repeated(url):
    with pytest.raises(Malformed) as refused:
        address_to_post_to(url, ["relay.example:81"])
    assert "a-B_c" not in str(refused.value) and "example" not in str(refused.value)


def test_users_text_formats_nothing_and_mentions_nobody():
    typed = "- @everyone <@&1> **a** __b__ ||c|| ~~d~~ `e` [f](https://g.example) \\*h\n# i\n> j :k: 1. l"
    made = plain(typed)
    assert not re.search(r"[*_~|`\[\]<>#\n]|://|@[\w&]|^-", re.sub(r"\\.", "", made))
    assert re.sub(r"\\(.)", r"\1", made).replace("\u200b", "") == typed.replace("\n", " ")


def test_the_next_try_waits_as_long_as_discord_says():
    old = Webhook(url="", language="en")
    done = replace(old, posted=5)
    spent = {"x-ratelimit-remaining": "0", "x-ratelimit-reset-after": "1.5"}
    assert after_reply(old, done, 429, {"retry-after": "7"}, 100) == replace(old, not_before=107)
    assert after_reply(old, done, 200, spent, 100) == replace(done, not_before=101.5)
    assert after_reply(old, done, 400, {}, 100) == replace(done, not_before=100, failure=Failure.LOST)
    waits = [after_reply(replace(old, tries=tries), done, None, {}, 0).not_before for tries in (0, 3, 5000)]
    assert waits == [1, 8, 60]


def test_rolls_reveals_payoffs_and_the_recap_are_posted_and_no_secret_is(connected, channel):
    gm = connected(given=ASH)
    gm.move("start_night")
    gm.move("add_note", name="OCELOT", secret=True)
    gm.move("fortune", secret=True, faces=[1])
    gm.move("add_clock", name="Dull clock")
    met = gm.move("add_to_notebook", kind="person", name="Lyssa", line="A boss", secret_notes="NARWHAL")["id"]
    gm.move("action", character="ash", action="prowl", position="desperate", push=["die"], faces=[5, 2, 1])
    gm.move("reveal", subject=met)
    gm.move("payoff", coin=4)
    gm.move("end_night")
    heard = channel.hears("Night 1 ends")
    wanted = [
        "Real dice: 5, 2, 1",
        "2 stress",
        "1 Prowess xp",
        "learns of Lyssa",
        "is paid",
        "Night 1 ends",
        "Ash, stress: 0 → 2",
    ]
    assert re.search(".*".join(wanted), heard, re.DOTALL), heard
    assert not re.search("OCELOT|NARWHAL|Dull clock|Real dice: 1", heard)
    assert all(post["allowed_mentions"] == {"parse": []} for post in channel.posts)


def test_black_light_posts_its_rolls_and_their_undoing(connected, channel):
    gm = connected(game="black-light", given={"characters": {"kit": {"name": "@here *Kit*"}}})
    gm.move("panic", character="kit", faces=[1])
    assert "@\u200bhere \\*Kit\\*" in channel.hears("Real dice: 1")
    gm.move("undo")
    channel.until(lambda: len(channel.posts) == 3)


def test_moves_go_on_while_discord_hangs_and_then_arrive_in_order(connected, channel):
    gm = connected(given={"characters": {f"c{n}": {"name": f"N{n}N" + "*😀" * 90} for n in range(12)}})
    channel.open.clear()
    channel.replies += [(429, {"Retry-After": "0.1"}), (502, {})]
    for n in range(12):
        gm.move("action", character=f"c{n}", action="prowl", faces=[4, 4])
        channel.until(lambda: len(channel.requests) == 2)
    assert len(channel.posts) == 1
    channel.open.set()
    assert re.findall(r"^\*\*N(\d+)N", channel.hears("N11N"), re.MULTILINE) == [str(n) for n in range(12)]
    assert len(channel.posts) > 3
    assert max(len(post["content"].encode("utf-16-le")) // 2 for post in channel.posts) <= 2000


def test_a_redirect_is_not_followed_and_the_settings_say_that_it_failed(connected, channel):
    gm = connected()
    channel.replies.append((307, {"Location": f"http://{channel.host}/elsewhere"}))
    gm.move("fortune")
    assert failure_of(gm) == "gone"
    assert gm.request("PUT", "/webhook", json={"url": channel.url}).json()["failure"] is None
    channel.until(lambda: len(channel.posts) == 2)
    assert len(channel.requests) == 3 and "/elsewhere" not in channel.requests


def test_the_address_is_in_nothing_that_the_gm_can_fetch(connected, channel):
    gm = connected(given=ASH)
    paths = [f"/api/tables/{gm.table}{each}" for each in ("", "/log", "/webhook")]
    paths += [f"/t/{gm.table}/{each}" for each in ("settings", "export/table", "export/markdown", "pocket")]
    replies = [HTTP.get(gm.served.url + path, headers=bearer(gm.token)) for path in paths]
    assert [(each.status_code, TOKEN in each.text) for each in replies] == [(200, False)] * len(paths)
    assert gm.request("DELETE", "/webhook").status_code == 204
    assert gm.request("GET", "/webhook").json() == {"connected": False, "invites": False, "failure": None}
    assert gm.request("PUT", "/webhook", json={"invites": True}).status_code == 422


def test_a_database_error_does_not_quote_the_address(tmp_path):
    database = connect(sqlite_url(tmp_path))
    with database.begin() as connection:
        connection.execute(text("CREATE TRIGGER no BEFORE INSERT ON settings BEGIN SELECT RAISE(FAIL, 'no'); END"))
    with pytest.raises(DBAPIError) as error:
        Webhooks(database).put("a", Webhook(url=TOKEN, language="en"))
    assert TOKEN not in str(error.value)


def test_each_new_invite_is_posted_only_if_asked_for(connected, channel):
    gm = connected()
    assert gm.invite not in channel.text
    gm.request("PUT", "/webhook", json={"invites": True})
    channel.hears(f"<https://club.example/join/{gm.table}/{gm.invite}>")
    assert channel.hears(gm.request("POST", "/invite").json()["invite"]).count("/join/") == 2


def test_a_tunnels_new_address_is_posted_though_nobody_has_the_table_open(tunnels, channel, tmp_path):
    tunnels.install("cloudflared")
    served = Served(tmp_path / "data", "--share").start()
    try:
        gm = served.table()
        gm.request("PUT", "/webhook", json={"url": channel.url, "invites": True})
        channel.hears(f"<{tunnels.url()}/join/{gm.table}/{gm.invite}>")
        served.stop()
        served.start()
        channel.hears(f"<{tunnels.url()}/join/{gm.table}/{gm.invite}>")
    finally:
        served.stop()
    assert served.errors() == ""


def test_several_servers_on_one_database_post_each_roll_once(tmp_path, channel):
    async def play():
        servers = [ServerState(connect(sqlite_url(tmp_path)), "key") for _ in range(3)]
        room = await servers[0].create("Friday", "blades")
        Webhooks(servers[0].database).put(room.id, Webhook(url=channel.url, language="en", greeted=True))
        for face in range(1, 4):
            await room.move({"move": "fortune", "faces": [face]}, GM_SEAT)
            await asyncio.gather(*(post_all(each, room.id) for each in servers))

    run_apart(play())
    assert re.findall(r"dice: (\d)", channel.text) == ["1", "2", "3"]


def test_a_long_backlog_loses_its_oldest_news_and_says_so(tmp_path):
    async def play():
        room = await ServerState(connect(sqlite_url(tmp_path)), "key").create("Friday", "blades")
        for face in [1] * 3 + [2] * BACKLOG:
            await room.move({"move": "fortune", "faces": [face]}, GM_SEAT)
        return room

    room, webhook, posted = run_apart(play()), Webhook(url="", language="en", greeted=True), []
    while webhook.posted < room.log.seq:
        message, webhook = next_message(room, webhook, "")
        posted.append(message)
    assert "left out" in posted[0]
    assert re.findall(r"dice: (\d)", json.dumps(posted)) == ["2"] * BACKLOG
