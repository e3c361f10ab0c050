"""A GM types in a twelve-night campaign from its paper sheets, and a player copies one sheet on a phone."""

import re
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.exchange import veterans
from tests.exchange.veterans import CREW, PLAYBOOKS
from tests.pictures import image

COUNTER = """
const count = (what) => { localStorage[what] = +(localStorage[what] ?? 0) + 1 };
addEventListener('pointerdown', () => count('taps'), true);
addEventListener('keydown', (event) => ['Tab', 'Enter'].includes(event.key) && count('moves'), true);
"""
"""A tap is a press of the pointer. Tab and Enter are counted apart, and the characters typed are not counted."""
ACTIONS = {
    "insight": ("hunt", "study", "survey", "tinker"),
    "prowess": ("finesse", "prowl", "skirmish", "wreck"),
    "resolve": ("attune", "command", "consort", "sway"),
}
MECHANICS = {"Ambush": "Offers +1d", "Shadow": "Special", "Survivor": "One more s", "Second Story": "Engagement"}
"""The start of the words that choose each from its list."""


class Typist:
    """Fills in a page by the keyboard alone, in the order that Tab gives."""

    onward, unseen = "Tab", 0

    def __init__(self, someone):
        self.page, self.keys = someone.page, someone.page.keyboard

    def fields(self, *texts):
        for text in texts:
            if text:
                self.keys.insert_text(str(text))
            self.keys.press(self.onward)

    def choice(self, name, start):
        """Chooses the option that starts with some words, or ticks a box with a space."""
        self.keys.type(start)
        self.keys.press("Tab")

    def finish(self):
        self.keys.press("Control+Enter")

    def abilities(self, texts):
        for at, (name, text) in enumerate(texts):
            self.fields(name)
            self.choice(f"abilities.{at}.mechanic", MECHANICS.get(name, ""))
            if name == "Ambush":
                self.choice(f"abilities.{at}.action", "")
            self.fields(text)
        self.fields("")

    def scoundrel(self, each):
        book, wounds = PLAYBOOKS[each.playbook], dict(each.harm)
        self.fields(each.name, each.alias, each.playbook, each.heritage, each.background, each.look)
        self.fields(each.vice, each.purveyor, each.stress, ", ".join(each.trauma))
        self.fields("", wounds.get(2), "", wounds.get(1), "", each.healing, each.coin, each.stash)
        for track, actions in (*ACTIONS.items(), ("playbook", ())):
            self.keys.type("".join(map(str, [each.xp.get(track, 0), *(each.actions.get(id, 0) for id in actions)])))
        self.abilities((name, book.abilities[name]) for name in each.abilities)
        for at, (name, tie) in enumerate(((each.friend, ""), (each.rival, "Rival"))):
            self.fields(name)
            self.choice(f"ties.{at}.kind", tie)
        self.fields("")
        for at, (name, load) in enumerate(book.items.items()):
            self.fields(name)
            self.choice(f"items.{at}.fine", "")
            self.fields(str(load))
        self.fields("", "", book.trigger)

    def crew(self):
        self.fields(CREW.name, CREW.crew_type, CREW.reputation, CREW.lair, "", CREW.hunting_grounds, CREW.tier)
        self.choice("hold", CREW.hold)
        self.fields(CREW.rep, CREW.heat, CREW.wanted, CREW.xp, CREW.coin, CREW.contact, "")
        self.abilities((name, veterans.CREW_ABILITIES[name]) for name in CREW.abilities)
        self.fields("Hidden Lair", "", "Vault", 1, "Thief Rigging", "", "")
        for square, name in enumerate(name for row in veterans.CLAIM_MAP for name in row):
            if name != "Lair":
                self.fields(name)
                self.choice(f"map.{square}.held", " " if square in CREW.claims else "")
        self.fields("")
        for at, each in enumerate(CREW.cohorts):
            self.fields(each.name)
            self.choice(f"cohorts.{at}.kind", "" if each.kind == "gang" else each.kind)
            self.fields(each.type, ", ".join(each.edges), ", ".join(each.flaws), "")

    def scores(self):
        for name in veterans.SCORES:
            self.keys.insert_text(name)
            self.keys.press("Enter")

    @contextmanager
    def to(self, page):
        yield
        self.page.wait_for_url(re.compile(page))
        expect(self.page.locator("body[data-live]")).to_be_attached()


class Thumbs(Typist):
    """Has a phone's Next key and no Tab. A list takes two taps that the page cannot see, counted in `unseen`."""

    onward = "Enter"

    def choice(self, name, start):
        if not start:
            return
        field, resume = self.page.locator(f"[name='{name}']"), self.page.evaluate_handle("document.activeElement")
        if start == " ":
            field.tap()
        else:
            field.select_option(field.locator("option", has_text=start).first.get_attribute("value"))
            self.unseen += 2
        resume.tap()

    def scoundrel(self, each):
        self.page.locator("[name=name]").tap()
        super().scoundrel(each)

    def crew(self):
        self.page.locator("[name=name]").tap()
        super().crew()

    def scores(self):
        for name in veterans.SCORES:
            self.fields(name, "", "")

    def finish(self):
        self.page.locator("form.copy footer .primary").tap()


@pytest.mark.parametrize(
    ("device", "hands", "taps", "moves"), [("laptop", Typist, 14, 251), ("phone", Thumbs, 58, 212)]
)
def test_a_twelve_night_campaign_is_typed_in_with_few_taps(server, person, device, hands, taps, moves):
    api, gm = server.table(), person(device)
    gm.context.add_init_script(COUNTER)
    typist = hands(gm.sit(api, "table"))

    def shot(name):
        """The next test looks at a phone's pages."""
        if device == "laptop":
            gm.shot(name, whole=True)

    with typist.to("moving"):
        gm.find("button", "From paper").click()
    shot("paper-moving-in")
    gm.follow("Copy in the scoundrels")
    for each in veterans.SCOUNDRELS[:-1]:
        typist.scoundrel(each)
        before = gm.page.url
        gm.find("button", "Add, then copy another").click()
        gm.page.wait_for_url(lambda url, before=before: url != before)
        gm.live().sees(f"{each.alias} is in.")
    typist.scoundrel(veterans.SCOUNDRELS[-1])
    shot("paper-scoundrel")
    with typist.to("moving"):
        typist.finish()
    gm.follow("Copy in the crew")
    typist.crew()
    shot("paper-crew")
    with typist.to("moving"):
        typist.finish()
    gm.tap("Paste the factions")
    lines = [
        f"{f.name}, {f.tier}, {f.hold}, {f.category}, {f.status}, {f.goal} {f.filled}/{f.size}"
        for f in veterans.FACTIONS
    ]
    if device == "phone":
        gm.find("textbox", "Factions").tap()
    gm.fill("Factions", "\n".join(["Factions", *lines]))
    gm.sees("15 new factions")
    shot("paper-factions")
    gm.tap("Add them all")
    gm.follow("The story so far")
    gm.find("spinbutton", "Nights already played").click()
    typist.fields(veterans.NIGHTS)
    typist.scores()
    with typist.to("moving"):
        gm.find("button", "Write it in").click()
    gm.sees("Moving in: 4 of 5 done")
    with typist.to("table"):
        gm.find("button", "Finish moving in").click()
    gm.tap("Start night 13")
    gm.tap("Start the night")
    gm.sees("Night 13")

    counts = gm.page.evaluate("({...localStorage})")
    assert (int(counts["taps"]) + typist.unseen, int(counts["moves"])) == (taps, moves)
    view = api.view()
    assert len([each for each in api.log() if each["move"].startswith("copy_")]) == 6
    for each, sheet in zip(veterans.SCOUNDRELS, view["characters"].values(), strict=True):
        plain = ("name", "alias", "playbook", "heritage", "look", "purveyor", "stress", "healing", "coin", "stash")
        assert [sheet[field] for field in (*plain, "friend", "rival")] == [
            getattr(each, field) for field in (*plain, "friend", "rival")
        ]
        assert {id: dots for id, dots in sheet["actions"].items() if dots} == each.actions
        assert {track: xp for track, xp in sheet["xp"].items() if xp} == each.xp
        assert [(wound["level"], wound["text"]) for wound in sheet["harm"]] == list(each.harm)
        assert (sheet["trauma"], sheet["vice"]) == (list(each.trauma), each.vice.lower())
        book = PLAYBOOKS[each.playbook]
        assert [ability["text"] for ability in sheet["own_abilities"].values()] == list(book.abilities.values())
        items = [(item["load"], item["fine"]) for item in sheet["own_items"].values()]
        assert items == [(load, name.startswith("Fine")) for name, load in book.items.items()]
        assert (sheet["stress_max"], sheet["own_trigger"]) == (9 + ("Survivor" in each.abilities), book.trigger)
    plain = ("name", "crew_type", "lair", "tier", "hold", "rep", "heat", "wanted", "xp", "coin")
    assert [view["crew"][field] for field in plain] == [getattr(CREW, field) for field in plain]
    assert tuple(each["square"] for each in view["crew"]["claims"].values()) == CREW.claims
    assert [(each["name"], each["kind"]) for each in view["crew"]["cohorts"].values()] == [
        each[:2] for each in CREW.cohorts
    ]
    goals = {each["faction"]: (each["name"], each["size"], each["filled"]) for each in view["clocks"].values()}
    ladder = [
        (f["name"], f["category"], f["tier"], f["hold"], f["status"], *goals[id]) for id, f in view["factions"].items()
    ]
    assert ladder == list(veterans.FACTIONS)

    if device == "phone":
        return
    gm.sit(api, "journal")
    expect(gm.page.locator(".past h3")).to_contain_text(list(reversed(veterans.SCORES)))
    lurk = next(iter(view["characters"]))
    for page, words in (("crew_print", "Hagfish Farm"), (f"print?id={lurk}", PLAYBOOKS["Lurk"].abilities["Ambush"])):
        gm.sit(api, page).sees(words)
        assert len(re.findall(rb"/Type\s*/Page\b", gm.page.pdf(format="Letter"))) == 1


def test_a_phones_draft_outlives_a_reload_a_live_update_and_a_refusal(server, person):
    api = server.table()
    ann = person("small").sit(api.join("Ann"), "scoundrels").follow("Copy in a veteran")
    long = "The dead tell you what the living hide, " * 12 + "and that is all."

    def nth(role, name, at):
        return ann.page.get_by_role(role, name=name, exact=True).nth(at)

    ann.fill("Name", "Isaude Quill")
    ann.page.keyboard.press("Enter")
    ann.find("spinbutton", "Stress").fill("12")
    ann.page.locator("[data-key='actions.consort'] i").nth(1).tap()
    for at, name in enumerate(("Battleborn", "A slip of the pen", "Cold Reading")):
        nth("combobox", "Ability", at).fill(name)
    expect(nth("textbox", "Its text", 0)).to_have_attribute("placeholder", re.compile("armor"))
    nth("textbox", "Its text", 2).fill(long)
    nth("combobox", "What it does", 2).select_option(label="Offers +1d")
    nth("combobox", "For which action?", 0).select_option(label="Consort")
    nth("combobox", "Ability", 1).fill("")
    nth("combobox", "Item", 0).fill("heavy armor")
    expect(nth("spinbutton", "Load", 0)).to_be_disabled()
    expect(nth("spinbutton", "Load", 0)).to_have_attribute("placeholder", "3")
    ann.page.reload()
    api.move("put_entry", kind="abilities", words={"name": "Newly brewed"})
    expect(ann.live().page.locator("option[value='Newly brewed']")).to_be_attached()
    expect(ann.page.get_by_role("combobox", name="Ability", exact=True)).to_have_count(4)
    ann.shot("paper-phone", whole=True)
    ann.tap("Join the crew")
    ann.sees("Stress runs from 0 to 9")
    ann.find("spinbutton", "Stress").fill("8")
    ann.find("button", "Join the crew").dblclick()
    ann.sees("Offers +1d (Consort)")
    ((id, sheet),) = api.view()["characters"].items()
    assert (sheet["stress"], sheet["abilities"]) == (8, ["battleborn", "Cold Reading"])

    ann.live().tap("Edit Cold Reading")
    ann.fill("Its text", long + " Truly.")
    ann.tap("Write it in")
    ann.tap("Consort")
    ann.check("Cold Reading")
    ann.sees("3 dice")
    ann.page.goto(ann.page.url.partition("sheet")[0] + f"print?id={id}")
    ann.sees(long + " Truly.")
    ann.page.goto(ann.page.url.partition("print")[0] + "copy_scoundrel")
    expect(ann.live().find("textbox", "Name")).to_have_value("")
    ann.page.goto(ann.page.url.replace("scoundrel", "crew"))
    ann.live().find("combobox", "Type").fill("wreckers")
    expect(ann.find("combobox", "Claim in row 1, column 1")).to_have_attribute("placeholder", re.compile(r"\w"))
    ann.check("Held, in row 1, column 1")
    ann.page.reload()
    expect(ann.live().find("checkbox", "Held, in row 1, column 1")).to_be_checked()
    ann.shot("paper-phone-crew", whole=True)
    ann.fill("Name", "Us")
    ann.find("button", "Write it in").click()
    ann.sees("1 held")
    ann.live().tap("Write on the claim map")
    ann.fill("Claim in row 3, column 5", "Eel farm")
    ann.tap("Save")
    ann.sees("Eel farm", ann.page.locator(".claims").first)


def test_the_page_has_a_packs_tracks_and_nothing_of_a_module_that_is_off(server, person):
    api = server.table(given={"without": ["stress", "harm", "load"]})
    api.move("put_entry", kind="tracks", words={"name": "Debt"}, entry={"sheet": "character", "most": 4})
    gm = person("laptop").sit(api, "copy_scoundrel")
    gm.fill("Name", "Ash")
    gm.find("spinbutton", "Debt").fill("3")
    gm.find("combobox", "Ability").fill("Knack")
    expect(gm.page.locator("form.copy")).not_to_contain_text(re.compile("Stress|stress|Harm|Vice|Items|armor"))
    with Typist(gm).to("sheet"):
        gm.page.keyboard.press("Control+Enter")
    assert [each["tracks"] for each in api.view()["characters"].values()] == [{"debt": 3}]


def test_a_veteran_comes_with_a_portrait_and_a_colour_which_the_draft_keeps(server, person):
    api = server.table()
    ann = person("phone").sit(api.join("Ann"), "copy_scoundrel")
    opener, picked = ann.page.locator("[data-key=portrait] summary"), ann.page.locator(".picked img")
    ann.fill("Name", "Isaude Quill")
    opener.click()
    ann.find("radio", "Violet").check()
    ann.page.locator("form.copy [type=file]").set_input_files(
        {"name": "a.png", "mimeType": "image/png", "buffer": image()}
    )
    expect(picked).to_have_js_property("naturalWidth", 40)
    ann.page.reload()
    ann.live()
    opener.click()
    api.move("put_entry", kind="abilities", words={"name": "Newly brewed"})
    expect(ann.page.locator("option[value='Newly brewed']")).to_be_attached()
    expect(picked).to_be_visible()
    ann.shot("paper-portrait")
    shown = picked.get_attribute("src")
    with Typist(ann).to("sheet"):
        ann.find("button", "Join the crew").click()
    (sheet,) = api.view()["characters"].values()
    assert (sheet["colour"], f"/{sheet['portrait']}?" in shown) == ("violet", True)


def test_a_draft_that_is_discarded_takes_its_picture_with_it(server, person):
    gm = person("laptop").sit(server.table(), "copy_scoundrel")
    gm.fill("Name", "Isaude Quill")
    picture = {"name": "a.png", "mimeType": "image/png", "buffer": image()}
    gm.page.locator("form.copy [type=file]").set_input_files(picture)
    expect(gm.page.locator("[name=portrait]")).not_to_have_value("null")
    gm.page.reload()
    gm.live().find("button", "Discard it").click()
    expect(gm.page.locator("[name=portrait]")).to_have_value("null")
