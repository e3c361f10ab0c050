"""One person at a table: a GM who runs every sheet, and a player with no GM."""

from playwright.sync_api import expect

from tests.browser.crews import arrived

SCOUNDRELS = {
    "ash": {"name": "Ash", "actions": {"prowl": 2, "skirmish": 1}},
    "bry": {"name": "Bry", "actions": {"sway": 2}},
}


def test_a_gm_runs_every_sheet_with_real_dice(server, person):
    api = server.table(given={"characters": SCOUNDRELS})
    gm = person("laptop").sit(api).follow("Ash")
    gm.tap("Prowl")
    gm.check("Bry assists")
    gm.sees("Roll 3 dice")
    gm.roll_real("5 2 1")
    gm.fill("Say what happens", "Torn hand")
    gm.shot("alone-price")
    gm.tap("Hand it to Ash")
    gm.tap("Resist with Prowess")
    gm.roll_real("4 1")
    gm.tap("Accept")
    gm.tap("Done")
    gm.shot("alone-sheet")

    arrived(gm.follow("Bry"), "Bry").tap("Sway")
    gm.roll_real("3 1")
    gm.tap("Nothing more")
    gm.tap("Done")
    gm.tap("Lead a group")
    gm.tap("Prowl")
    gm.check("Ash")
    for name, faces in (("Ash", "6 2"), ("Bry", "2 5")):
        gm.unfold(f"{name}: options")
        gm.fill(f"{name}'s real dice", faces)
    gm.shot("alone-group")
    gm.tap("Roll for the group")
    gm.sees("1 failure costs Bry 1 stress")
    ash, bry = api.view()["characters"].values()
    assert (ash["stress"], ash["harm_levels"], bry["stress"]) == (2, [1], 2)
    assert ash["prompts"] == bry["prompts"] == {}


def test_a_player_with_no_gm_has_a_sheet_and_dice_and_is_asked_nothing(server, person):
    me = person("small").host(server)
    me.shot("solo-home", whole=True)
    me.tap("Just a sheet and dice")
    arrived(me, "Who will you play?").tap("Corvin Slake")
    arrived(me, "Latch").sees("Corvin Slake")
    me.tap("Finesse")
    me.choose("Desperate")
    me.sees("Prowess xp (0 → 1)")
    me.unfold("I rolled real dice")
    me.check("Open on every roll")
    me.fill("2 faces", "3 2")
    me.tap("Use these dice")
    me.sees("Bad outcome")
    me.shot("solo-result")
    me.tap("Resist")
    me.check("Open on every roll")
    me.roll_all("4")
    me.tap("Done")
    me.tap("Harm")
    me.fill("The wound", "Winded")
    me.tap("Write it down")
    me.sees("Winded", me.page.locator(".vitals"))
    expect(me.page.locator(".stress .figure")).to_have_text("2 / 9")
    expect(me.page.locator(".dock > *")).to_have_count(0)
    me.shot("solo-sheet", whole=True)

    me.tap("Begin downtime")
    me.tap("Activities 2 free")
    me.tap("Recover")
    me.shot("solo-recover")
    me.roll_real("6")
    me.sees("healing clock ticks up (0 → 3)")
    me.tap("Done")

    me.host(server).tap("Run it My scoundrel")
    arrived(me, "Latch").sees("Corvin Slake")
