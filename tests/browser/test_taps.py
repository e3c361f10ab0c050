"""How many taps the commonest things take. The browser counts them, so unfolding and closing count too."""

from contextlib import contextmanager

from playwright.sync_api import expect

from tests.browser.crews import arrived
from tests.browser.people import LAN_NAME

COUNTER = "addEventListener('pointerdown', () => { sessionStorage.taps = +(sessionStorage.taps ?? 0) + 1 }, true)"


def counted(someone):
    someone.context.add_init_script(COUNTER)
    return someone


@contextmanager
def taps(someone, count):
    someone.page.evaluate("sessionStorage.clear()")
    yield
    assert someone.page.evaluate("+sessionStorage.taps") == count


def tap_in_sight(someone, name):
    """A tap that needs no scrolling first."""
    expect(someone.find("button", name)).to_be_in_viewport(ratio=0.9)
    someone.tap(name)


def test_the_commonest_things_take_the_fewest_taps(server, person):
    api = server.table(given={"clocks": {"alarm": {"name": "The alarm", "size": 6}}})
    gm, ann = counted(person("laptop")).sit(api, "table"), counted(person("small"))

    def sheet():
        return next(iter(api.view()["characters"].values()))

    ann.page.goto(f"http://{LAN_NAME}:{server.port}/join/{api.table}/{api.invite}")
    with taps(ann, 5):
        ann.find("textbox", "Your name").click()
        ann.page.keyboard.type("Ann")
        tap_in_sight(ann, "Take a seat")
        tap_in_sight(arrived(ann, "Who will you play?"), "Roll one at random")
        ann.sees("Insight")
        tap_in_sight(ann.live(), "Hunt")
        tap_in_sight(ann, "Roll")
        ann.sees("Risky ·")
    ann.tap("Done")
    id = next(iter(api.view()["characters"]))

    with taps(ann, 2):
        tap_in_sight(ann, "Prowl")
        tap_in_sight(ann, "Roll")
        ann.sees("rolls Prowl")
    ann.tap("Done")

    # The usual consequence is harm at the level of the position, and any other kind is one tap more.
    api.move("edit", path=f"characters.{id}", fields={"actions": {"prowl": 1}, "abilities": []})
    api.move("action", character=id, action="prowl", faces=[4], goal="Over the wall")
    gm.sees("Over the wall")
    with taps(gm, 1):
        tap_in_sight(gm, "Hand it to Ann")
    ann.sees("Level 2 harm", ann.page.locator(".slip"))
    ann.shot("taps-consequence")
    with taps(ann, 1):
        tap_in_sight(ann, "Accept")
    assert sheet()["harm_levels"] == [2]

    api.move("action", character=id, action="prowl", faces=[4, 4], goal="Past the dogs")
    gm.sees("Past the dogs")
    with taps(gm, 2):
        gm.choose("Worse position")
        tap_in_sight(gm, "Hand it to Ann")
    with taps(ann, 2):
        tap_in_sight(ann, "Resist with Prowess")
        tap_in_sight(ann, "Roll")
        ann.sees("resists with Prowess")
    assert sheet()["prompts"] == {}

    with taps(gm, 1):
        tap_in_sight(gm, "Tick The alarm")
    assert api.view()["clocks"]["alarm"]["filled"] == 1
