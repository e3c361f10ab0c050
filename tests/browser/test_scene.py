"""A scene of Blades in the Dark, played in real browsers."""

import re

from playwright.sync_api import expect

from tests.browser.people import DEVICES

SCOUNDRELS = {
    "ash": {"name": "Ash", "actions": {"prowl": 2, "skirmish": 1}, "load": "normal"},
    "bry": {"name": "Bry", "actions": {"sway": 2}},
}


def seated(server, person, **given):
    gm = server.table(given={"characters": SCOUNDRELS, **given})
    ann = gm.join("Ann")
    gm.move("assign_character", character="ash", seat=ann.seat)
    return gm, person().sit(ann)


def stress_is(player, value):
    expect(player.page.locator(".stress .figure")).to_have_text(f"{value} / 9")


def test_a_gm_and_two_phones_play_a_scene_through_a_restart(own_server, person):
    gm = person("laptop").host(own_server)
    gm.shot("home")
    gm.fill("Name your table", "Saturday <b>crew</b>")
    gm.tap("Open the table")
    link = gm.dialog.get_by_label("Invite link").input_value()
    expect(gm.dialog.locator("svg.qr")).to_be_visible()
    assert not gm.page.evaluate("isSecureContext")
    gm.tap("Copy")
    gm.sees("Copied")

    ann, ben = person().join(link, "Ann"), person(scheme="light").join(link, "Ben")
    gm.sees("Ben")
    gm.shot("invite")
    gm.tap("Close")
    ann.shot("choose-a-scoundrel")
    ann.tap("Write in a scoundrel")
    ann.fill("Name", "Ash")
    for dot in ("Prowl", "Prowl", "Skirmish"):
        ann.tap(f"{dot}: one more")
    ann.shot("write-in")
    ann.tap("Join the crew")
    ben.tap("Corvin Slake")
    stress_is(ann.live(), 0)
    stress_is(ben.live(), 0)

    for name, secret in (("The vault", False), ("The traitor", True)):
        gm.tap("New clock")
        gm.fill("Name", name)
        gm.find("spinbutton", "Segments").fill("8")
        if secret:
            gm.check("Secret")
        gm.tap("Start the clock")
    gm.tap("Tick The traitor")

    # The roll is set up in front of the table.
    ann.tap("Prowl")
    ann.sees("44.4%")
    ann.check("Push +1d")
    ann.sees("Roll 3 dice")
    ann.sees("45.4%")
    ann.check("Push +1d")
    ann.select("Clock to tick", "The vault")
    gm.choose("Desperate")
    gm.choose("Great")
    gm.fill("Offer a devil's bargain", "The dog knows you")
    gm.tap("Offer")
    expect(ann.find("radio", "Desperate")).to_be_checked()
    ann.check(re.compile("The dog knows you"))
    ann.check("Latch assists")
    ann.sees("waiting for their yes")
    ben.sees("Will you help?")
    ben.shot("asked-to-help")
    ben.tap("Assist as Latch")
    ann.sees_no("waiting for their yes")
    ann.sees("Roll 4 dice")
    ann.sees("0 → 3")
    ann.shot("roll")
    gm.shot("gm-draft")
    ann.roll_real("5 2 1")
    ann.sees("This roll needs 4 faces, not 3.")
    ann.dialog.locator("input[data-hand]").fill("5 2 1 7")
    ann.tap("Use these dice")
    ann.sees("A die shows 1 to 6, not 7.")
    ann.dialog.locator("input[data-hand]").fill("5 2 1")
    ann.tap("3")
    ann.shot("real-dice")
    ann.tap("Use these dice")
    ann.sees("Partial success")
    ann.sees("Prowess xp (0 → 1)")
    ann.shot("result")
    stress_is(ben, 1)
    gm.sees("3 of 8")

    gm.sees("What does it cost?")
    gm.fill("Say what happens", "Cut to the ribs")
    expect(gm.page.locator(".slip").get_by_role("img", name="rolled 5")).to_be_visible()
    gm.shot("gm-price")
    gm.tap("Hand it to Ann")
    ann.sees("Level 3 harm: Cut to the ribs")
    ann.shot("consequence")

    own_server.stop()
    ann.sees("Offline", within=ann.page)
    own_server.start()
    for each in (gm, ann, ben):
        each.live()

    ann.tap("Resist with Prowess")
    ann.sees("about 1.5 stress")
    ann.shot("resist")
    ann.roll_real("2 1")
    ann.sees("4 stress")
    ann.tap("Accept")
    ann.tap("Done")
    stress_is(ann, 4)
    gm.sees("Cut to the ribs", within=gm.page.locator(".party"))
    ann.shot("sheet")

    # Harm now costs a die, and a forgotten push is added to the same faces.
    ann.tap("Prowl")
    ann.sees("Level 2 harm: Cut to the ribs")
    ann.roll_real("2")
    ann.sees("Bad outcome")
    ann.tap("Amend")
    ann.check("Push +1d")
    ann.sees("Push", within=ann.dialog.locator(".tally"))
    ann.roll_real("6")
    ann.sees("Full success")
    expect(ann.dialog.get_by_role("img", name="rolled 2, 6")).to_be_visible()
    stress_is(ann, 6)
    ann.tap("Undo")
    stress_is(ann, 4)

    # The GM allows what a rule refused.
    ben.tap("Finesse")
    ben.check("Push +1d")
    ben.check("Devil's bargain")
    ben.sees("not from both")
    gm.tap("Allow it")
    ben.sees_no("not from both")
    ben.tap("Roll 4 dice")
    gm.sees("allowed by the GM")
    ben.tap("Done")

    gm.tap("Fortune roll")
    gm.fill("What does it decide?", "Does the traitor act?")
    gm.check("Secret")
    gm.tap("Roll 1 die")
    gm.tap("Done")
    gm.shot("gm-table")
    for page in ("Table", "Notes", "Log"):
        if page == "Log":
            ben.tap("More")
        ben.follow(page).shot(f"player-{page.lower()}")
        assert "traitor" not in ben.page.content()
    ben.sees("Ash resists with Prowess")


def test_a_scene_runs_with_a_gm_who_never_taps(server, person):
    gm, ann = seated(server, person, clocks={"wall": {"name": "The wall", "size": 6}})

    # A roll outlives a reload, and closing it still calls it off.
    ann.tap("Wreck")
    ann.page.reload()
    ann.live().tap("Ash is about to Wreck")
    ann.tap("Close")
    ann.sees_no("is about to Wreck")

    ann.tap("Prowl")
    ann.choose("Controlled")
    ann.select("Clock to tick", "The wall")
    ann.roll_real("4 1")
    ann.sees("The wall ticks up (0 → 2)")
    ann.tap("Withdraw")
    assert gm.view()["clocks"]["wall"]["filled"] == 0

    ann.tap("Skirmish")
    ann.roll_real("3")
    ann.tap("Resist")
    ann.roll_real("1 1")
    ann.tap("Done")
    stress_is(ann, 5)
    for wound in ("Winded", "Bruised", "Dazed"):
        ann.tap("Harm")
        ann.fill("The wound", wound)
        ann.tap("Write it down")
    ann.tap("Armor")
    sheet = gm.view()["characters"]["ash"]
    assert (sheet["harm_levels"], sheet["armor"]["armor"], sheet["prompts"]) == ([2, 1, 1], True, {})

    ann.tap("Prowess resist")
    ann.sees("11% trauma")
    ann.roll_real("2 2")
    ann.shot("trauma")
    ann.tap("Cold")
    ann.tap("Done")
    stress_is(ann, 0)
    for trauma in ("Soft", "Haunted", "Vicious"):
        ann.tap("Stress 9")
        ann.tap(trauma, within=ann.page.locator(".dock"))
    ann.sees("retired")
    assert {entry["by"] for entry in gm.request("GET", "/log?after=1").json()["entries"]} == {"Ann"}


def test_a_question_is_carried_into_its_roll_and_a_double_click_does_not_undo_that(server, person):
    api, ann = seated(server, person)
    ann.tap("Gather information")
    ann.tap("Prowl")
    ann.fill("Your question", "Who has the key?")
    ann.tap("Something is in the way")
    ann.roll_real("6 1")
    ann.sees("Ash rolls Prowl: Who has the key?")

    undo = ann.find("button", "Undo").bounding_box()
    ann.page.mouse.move(undo["x"] + 5, undo["y"] + 5)
    ann.page.mouse.down(click_count=2)
    ann.page.mouse.up(click_count=2)
    ann.tap("Done")
    assert api.log()[-1]["move"] == "action"


def test_each_kind_of_consequence_is_given_and_taken(server, person):
    api, ann = seated(server, person, clocks={"wall": {"name": "The wall", "size": 6}, "dogs": {"name": "Dogs"}})
    gm = person("laptop").sit(api)
    api.move("action", character="ash", action="prowl", clock="wall", faces=[4, 4])
    gm.choose("Complication")
    gm.select("Clock to tick", "Dogs")
    for kind in ("Reduced effect", "Worse position", "Lost opportunity", "Harm"):
        gm.tap("And another")
        gm.choose(kind)
    gm.tap("Hand it to Ann")
    ann.sees("5 things wait on you")
    for words in ("Level 2 complication", "Reduced effect", "Worse position", "Lost opportunity"):
        ann.sees(words, within=ann.page.locator(".slip"))
        ann.tap("Accept")
    ann.sees("load 0 → 2")
    ann.shot("dock")
    ann.tap("Use armor")
    ann.sees("Level 1 harm")
    ann.tap("Accept")
    view = api.view()
    assert [view["clocks"][id]["filled"] for id in ("wall", "dogs")] == [1, 2]
    assert view["characters"]["ash"]["harm_levels"] == [1]
    ann.tap("Prowl")
    expect(ann.find("radio", "Desperate")).to_be_checked()


def test_a_player_asks_the_gm_to_allow_a_refused_move(server, person):
    api, ann = seated(server, person)
    gm = person("laptop").sit(api)
    ann.tap("Heavy armor")
    ann.sees("goes on top of Armor")
    ann.tap("Ask the GM to allow it")
    gm.sees("Ann asks you to allow this")
    gm.tap("Allow it")
    ann.sees("used; tap to restore")


def test_values_are_corrected_by_tapping_them(server, person):
    api, ann = seated(server, person)
    api.move("take_harm", character="ash", level=1, text="Cut")
    ann.tap("Stress 3")
    ann.tap("Level 1 Cut")
    ann.choose("2")
    ann.tap("Save")
    ann.tap("Change dots")
    api.move("set", path="characters.ash.actions.prowl", value=3)
    ann.tap("Wreck: one more")
    ann.tap("Save")
    ann.tap("xp Insight")
    ann.tap("Insight xp 2")
    ann.tap("Ash")
    ann.fill("Name", "Åsa 灰")
    ann.tap("Save")
    sheet = api.view()["characters"]["ash"]
    assert (sheet["name"], sheet["stress"], sheet["harm_levels"], sheet["xp"]["insight"]) == ("Åsa 灰", 3, [2], 2)
    assert (sheet["actions"]["prowl"], sheet["actions"]["wreck"]) == (3, 1)


def test_a_live_update_leaves_typing_alone_and_notes_are_not_overwritten(server, person):
    api, ann = seated(server, person, notes={"leads": {"name": "Leads", "text": "One"}})
    ann.follow("Notes").tap("Edit")
    ann.fill("Note", "Mine <script>")
    api.move("write_note", note="leads", text="Theirs")
    ann.sees("Someone saved this")
    expect(ann.find("textbox", "Note")).to_have_value("Mine <script>")
    expect(ann.find("textbox", "Note")).to_be_focused()
    ann.tap("Save mine over theirs")
    ann.sees("Mine <script>")


def test_clocks_are_grouped_archived_and_brought_back(server, person):
    gm = person("laptop").sit(server.table(given={"clocks": {"a": {"name": "Bells", "size": 24, "filled": 20}}}))
    gm.tap("Bells")
    gm.fill("Group", "The tower")
    gm.find("spinbutton", "Segments").fill("2")
    gm.tap("Save")
    gm.sees("The tower")
    gm.tap("Bells Full")
    gm.tap("Archive it")
    gm.tap("1 archived clock")
    gm.tap("Bells")
    gm.tap("Bring it back")
    gm.sees("The tower")


def test_the_demo_table_stays_live_in_eight_tabs(server, person):
    gm = person("laptop").host(server)
    gm.tap("Demo table: Blades")
    gm.live().shot("demo")
    gm.page.set_viewport_size({"width": 1024, "height": 700})
    phases, tabs = (gm.page.locator(each).bounding_box() for each in (".phases", ".tabs a >> nth=0"))
    assert phases["x"] + phases["width"] <= tabs["x"]
    gm.page.set_viewport_size(DEVICES["laptop"]["viewport"])
    tabs = [gm.new_tab() for _ in range(7)]
    for tab in tabs:
        tab.goto(gm.page.url)
    gm.page.bring_to_front()
    gm.tap("Hand it to Anvil")
    gm.tap("Accept")
    for tab in tabs:
        expect(tab.locator(".party .harm")).to_have_count(2)
    gm.follow("Anvil").shot("sheet-on-a-laptop")
