"""The GM's screen, the shared screen and the phone's Table tab, in every game."""

from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.people import LAN_NAME

FIVE = ["Gaff", "Moth", "Vesper", "Sixpence", "Fuse"]
SEVEN = [
    "Wilhelmina Featherstonehaugh",
    "Bartholomew the Unready",
    "Vesper",
    "Mother Superior Anastasia",
    "Fuse",
    "Constantine Oyelaran-Whitlock",
    "Old Tom of the Tanneries",
]
CLOCKS = ["Past the watch", "The strongroom", "The alarm bell", "The tide turns", "The clerk talks", "Corrow arrives"]
FACES = {"blades": [4, 5], "black-light": {"light": [], "black": [4, 5, 2]}}
ROLL = {"blades": {"action": "prowl"}, "black-light": {"skill": "rigging"}}

SCROLLING, UNREADABLE = (Path(__file__).with_name(f"{each}.js").read_text() for each in ("scrolling", "unreadable"))


def in_a_scene(server, game, names, variants=()):
    """Gives the GM of a table where each name has a player, stress and a story, and six clocks are running."""
    ties = {"vice": "gambling", "rival": "Sergeant Corrow", "load": "normal"} if game == "blades" else {}
    characters = {
        f"c{n}": {"name": name, "stress": 2 + n % 4, **ties, "harm": [{"level": 1, "text": "Winded"}] * (n % 2)}
        for n, name in enumerate(names)
    }
    characters["c0"]["harm"] = [{"level": 2, "text": "Bad shoulder"}, {"level": 1, "text": "Winded"}]
    clocks = {f"k{n}": {"name": name, "size": 6, "filled": n, "danger": n > 1} for n, name in enumerate(CLOCKS)}
    given = {"characters": characters, "clocks": clocks}
    if game == "blades":
        given["crew"] = {"name": "The Tallow Saints", "rep": 7, "heat": 5}
    gm = server.table(game=game, variants=list(variants), given=given)
    players = [gm.join(f"Player {n}") for n in range(len(names))]
    for id, player in zip(characters, players, strict=True):
        gm.move("assign_character", character=id, seat=player.seat)
    if game == "blades":
        gm.move("plan_score", plan="stealth", name="The Harrowgate Ledger", detail="In by the coal chute")
        gm.move("engagement", faces=[6])
    players[1].move("say", text="I can stretch this toast for two more minutes.")
    return gm, players


def sized(someone, width, height):
    someone.page.set_viewport_size({"width": width, "height": height})
    return someone


def start_a_roll(player, game):
    params = {"character": "c0", "goal": "I put a wedge to the hinges.", **ROLL[game]}
    reply = player.request("POST", "/drafts", json={"move": "action", **params})
    assert reply.is_success, reply.text
    return reply.json()["id"]


def show_a_sketch(gm):
    Image.new("RGB", (1500, 1000), "tan").save(file := BytesIO(), "PNG")
    picture = gm.request("POST", "/pictures", content=file.getvalue()).json()["id"]
    gm.move("add_handout", id="sketch", name="The porter's sketch", picture=picture, text="Two guards, all night.")
    gm.move("show", handout="sketch")


TABLES = [
    pytest.param("blades", FIVE, (), "dark", id="blades"),
    pytest.param("blades", SEVEN, ("code-black",), "light", id="code-black-seven"),
    pytest.param("black-light", FIVE, (), "dark", id="black-light"),
]


@pytest.mark.parametrize(("game", "names", "variants", "scheme"), TABLES)
def test_nothing_scrolls_on_the_gms_screen(server, person, request, game, names, variants, scheme):
    api, players = in_a_scene(server, game, names, variants)
    gm, name, scrolling = sized(person("laptop", scheme), 1366, 768).sit(api, "table"), request.node.callspec.id, {}

    def look(moment):
        gm.shot(f"cockpit-{name}-{moment}")
        scrolling[moment] = gm.page.evaluate(SCROLLING)

    show_a_sketch(api)
    gm.sees("The porter's sketch", gm.page.locator(".floor"))
    look("idle")
    start_a_roll(players[0], game)
    gm.sees("I put a wedge", gm.page.locator(".floor"))
    look("roll")
    if game == "blades":
        players[1].move("action", character="c1", action="prowl", faces=[4, 4], goal="Over the wall")
        gm.sees("What does it cost?", gm.page.locator(".stage .slip"))
        gm.sees("I put a wedge", gm.page.locator(".side"))
        look("decision")
    assert {moment: found for moment, found in scrolling.items() if found} == {}
    for each in [*names, *CLOCKS, "Bad shoulder", *(["Gambling", "Sergeant Corrow"] if game == "blades" else [])]:
        expect(gm.page.locator(".party, .dials").get_by_text(each).first).to_be_in_viewport()


@pytest.mark.parametrize(("game", "names", "variants", "scheme"), TABLES)
def test_the_shared_screen_reads_from_across_a_room(server, person, request, game, names, variants, scheme):
    api, players = in_a_scene(server, game, names, variants)
    tv, name, unreadable = sized(person("laptop", scheme), 1920, 1080), request.node.callspec.id, {}
    tv.page.goto(f"http://{LAN_NAME}:{server.port}/watch/{api.table}/{api.view()['watch']}")
    tv.live()

    def look(moment):
        tv.shot(f"shared-{name}-{moment}")
        unreadable[moment] = tv.page.evaluate(UNREADABLE) + tv.page.evaluate(SCROLLING)

    players[1].move("action", character="c1", faces=FACES[game], **ROLL[game])
    expect(tv.page.locator(".result")).to_contain_text(names[1])
    look("result")
    if game == "blades":
        players[1].move("action", character="c1", action="prowl", push=["die"], faces=[6])
        expect(tv.page.locator(".result .change").first).to_contain_text("stress")
        look("result-with-a-change")
    show_a_sketch(api)
    tv.sees("Two guards, all night.")
    look("handout")
    api.move("stop_showing")
    start_a_roll(players[0], game)
    tv.sees("I put a wedge")
    look("roll")
    assert {moment: found for moment, found in unreadable.items() if found} == {}
    for each in [*names, *CLOCKS, "Bad shoulder"]:
        tv.sees(each)


def test_the_shared_screen_keeps_a_rolls_stakes_and_says_what_it_has_no_room_for(server, person):
    api, players = in_a_scene(server, "blades", FIVE)
    tv = sized(person("laptop"), 1920, 1080)
    tv.page.goto(f"http://{LAN_NAME}:{server.port}/watch/{api.table}/{api.view()['watch']}")
    tv.live()
    notice_in_sight = "each => parseFloat(getComputedStyle(each, '::after').top) < each.parentElement.clientHeight"
    show_a_sketch(api)
    draft = start_a_roll(players[0], "blades")
    api.request("PATCH", f"/drafts/{draft}", json={"offer": {"bargain": "The dog knows you"}})
    for words in ("The dog knows you", "Risky", "Limited effect", "Two guards"):
        tv.sees(words, tv.page.locator(".floor"))
    tv.shot("shared-stakes")
    assert tv.page.evaluate(UNREADABLE) == []
    assert not tv.page.locator(".showing").evaluate(notice_in_sight)
    api.move("add_handout", id="letter", name="A letter", text="The tide waits for nobody. " * 70)
    api.move("show", handout="letter")
    for n in range(5):
        api.move("add_clock", name=f"Trouble {n}", size=4)
    tv.sees("1 older clock is running too.")
    tv.shot("shared-overfull")
    assert tv.page.locator(".showing").evaluate(notice_in_sight)


def test_a_phone_has_five_tabs_and_finds_the_rest_under_more(server, person):
    api, players = in_a_scene(server, "blades", FIVE)
    show_a_sketch(api)
    ann = person().sit(players[0], "table")
    expect(ann.page.locator(".tabs :is(a, button)")).to_have_text(["Sheet", "Table", "Crew", "Notes", "More"])
    ann.sees("I can stretch this toast", ann.page.locator(".talk"))
    ann.shot("phone-table")
    ann.tap("More")
    ann.shot("phone-more")
    ann.sees_no("Table settings")
    ann.follow("Journal").sees("No score is behind the crew yet")


def test_a_gm_switches_a_module_off_and_on_from_a_phone(server, person):
    api, players = in_a_scene(server, "blades", FIVE)
    gm, ann = person("small").sit(api, "table"), person().sit(players[0], "table")
    ann.sees("Gambling")
    gm.tap("More")
    gm.follow("Table settings").unfold("Play without some of the rules")
    gm.check("Without: Vice")
    ann.sees_no("Gambling")
    gm.check("Without: Crew")
    expect(ann.page.locator(".tabs :is(a, button)")).to_have_text(["Sheet", "Table", "Notes", "More"])
    gm.sees("Already off")
    gm.shot("modules", whole=True)
    gm.check("Without: Vice")
    ann.sees("Gambling")
    assert api.view()["without"] == ["crew"]
