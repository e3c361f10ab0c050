"""An incursion of Black Light, played in real browsers."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.people import LAN_NAME

IDA = {"name": "Ida", "skills": {"rigging": 2}, "bag": ["laptop"], "tokens": 2, "harm": [{"level": 1, "text": "Cut"}]}


def stress_is(player, value):
    expect(player.page.locator(".stress .figure")).to_have_text(f"{value} / 6")


def seated(server, person, page="start", device="phone", **sheet):
    handler = server.table(game="black-light", given={"characters": {"ida": IDA | sheet, "max": {"name": "Max"}}})
    ann = handler.join("Ann")
    handler.move("assign_character", character="ida", seat=ann.seat)
    return handler, person(device).sit(ann, page)


def at_step(ann, number):
    ann.sees(f"Step {number} of 8")
    return ann.live()


def make_an_agent(ann):
    ann.tap("Make an Agent")
    at_step(ann, 1).shot("bl-create")
    ann.tap("Roll for it")
    ann.roll_real("1", "2")
    ann.sees("You called the time of death")
    ann.tap("Done")
    ann.tap("Spend your points")
    for skill in ("Rigging", "Rigging", "Survey", "Survey", "Medicine", "History", "Zoology"):
        ann.tap(f"{skill}: one more")
    ann.fill("Expertise in Rigging", "Locks")
    ann.page.keyboard.press("Tab")
    ann.sees("8 of 8 points")
    ann.shot("bl-create-skills")
    ann.tap("Take these")
    at_step(ann, 3)

    # Coming back later resumes at the step that was reached.
    ann.follow("Table").follow("Agent")
    at_step(ann, 3).tap("Write them down")
    at_step(ann, 4).check("Wrencher")
    ann.tap("Take this step")
    at_step(ann, 5).fill("Or write in your own", "Find the door")
    ann.tap("Write it in")
    at_step(ann, 6).tap(re.compile("Your wife"))
    at_step(ann, 7).unfold("Weapons")
    ann.check("Snub revolver")
    ann.shot("bl-create-equipment")
    ann.tap("Take this step")
    at_step(ann, 8).fill("Name", "Ida Marsh")
    ann.tap("Report for duty")
    ann.sees("Tap a Skill to act")
    ann.live()
    for words in ("Paramedic", "Locks", "Find the door", "Snub revolver", "3 open slots"):
        ann.sees(words)


def test_a_handler_and_two_phones_play_an_incursion_through_a_panic_chain(server, person):
    handler = person("laptop").host(server)
    handler.fill("Name your table", "The pumping station")
    handler.choose("Black Light")
    handler.tap("Open the table")
    link = handler.dialog.get_by_label("Invite link").input_value()
    handler.tap("Close")
    ann, ben = person().join(link, "Ann"), person(scheme="light").join(link, "Ben")
    ben.shot("bl-agents")
    ben.tap("Dale Rusk")
    make_an_agent(ann)
    ann.shot("bl-sheet", whole=True)

    ben.tap("Hunt")
    ben.check("Rigging")
    ben.check("Wilderness")
    ben.shot("bl-hunt")
    ben.sees("2 light")
    ben.roll_real("5 1")
    handler.sees("Something is on its way")
    ben.tap("Done")

    # Two light dice for the Skill, one for the bargain and one for the help; one black for Stress.
    ann.tap("Rigging")
    handler.fill("Offer a devil's bargain", "It hears you")
    handler.tap("Offer")
    ann.check(re.compile("Devil's bargain.*It hears you"))
    ann.check("Dale Rusk assists")
    ben.tap("Assist as Dale Rusk")
    ann.sees("4 light")
    ann.sees("16.7% Panic")
    ann.shot("bl-action")
    handler.shot("bl-table-draft")
    ann.roll_real("1 2 3 3", "2")
    ann.sees("Failure")
    ann.shot("bl-result")
    stress_is(ben, 2)

    # Six dice miss a 4 one time in 64, and two black dice show a 1 eleven times in 36.
    ann.tap("Push, and roll again")
    expect(ann.dialog.locator(".gamble dd")).to_have_text(["98.4%", "30.6%", "0%"])
    ann.shot("bl-push")
    ann.unfold("I rolled real dice")
    for hand, faces in (("light", "6222"), ("black", "13")):
        for face in faces:
            ann.tap(face, ann.dialog.locator(f".hand[data-key={hand}]"))
    ann.shot("bl-keypad")
    ann.tap("Use these dice")
    ann.sees("Roll for Panic: A black die showed 1")
    ann.sees_no("Push, and roll again")
    ann.shot("bl-panic-due")
    handler.tap("Deal Stress")
    handler.tap("Deal it")
    stress_is(ben, 4)

    # Ida freaks out on 6 + 3, and so does Dale on 5 + 4. The chain does not come back to her.
    ann.tap("See the Panic table")
    ann.shot("bl-panic")
    ann.roll_real("6")
    ann.sees("Each near ally rolls for Panic")
    ann.tap("Done")
    handler.sees("Who was near enough")
    handler.shot("bl-near")
    handler.tap("They were near")
    ben.sees("A companion panicked")
    ben.shot("bl-chain")
    ben.tap("See the Panic table")
    ben.roll_real("5")
    ben.tap("Done")
    handler.tap("They were near")
    handler.sees("Ida Marsh was near Dale Rusk")
    stress_is(ann, 0)
    stress_is(ben, 0)

    handler.check("Dale Rusk")
    handler.tap("A first look at something unsettling")
    ann.sees("Make a Stress roll")
    ann.sees_no("Roll for Panic")
    ben.sees_no("Make a Stress roll")
    expect(handler.page.locator(".pressure").get_by_label("Dale Rusk")).not_to_be_checked()
    handler.check("Dale Rusk")
    ann.tap("Roll for Stress")
    ann.tap("Done")
    stress_is(ann, 1)

    ben.tap("Stress 6")
    ben.tap("Haunted")
    handler.tap("End the incursion")
    ben.sees("Time to go home")
    ben.tap("Return home", ben.page.locator(".dock"))
    ben.sees("3 Burdens go unpaid")
    expect(ben.page.locator("#waits")).to_contain_class("skip")
    ben.tap("First spend 1 Hunt Token")
    ben.sees("2 Burdens go unpaid")
    ben.shot("bl-home")
    ben.tap("Go home")
    ben.sees_no("Time to go home")
    handler.tap("That is the cost")
    handler.sees("Dale Rusk came home short")


def test_a_first_roll_is_five_taps_and_a_name_from_the_invite_and_the_next_is_two(server, person):
    handler, ann = server.table(game="black-light"), person("small")
    ann.page.goto(f"http://{LAN_NAME}:{server.port}/join/{handler.table}/{handler.invite}")
    ann.find("textbox", "Your name").click()
    ann.page.keyboard.type("Ann")
    ann.tap("Take a seat")
    ann.live().tap("Dale Rusk")
    ann.sees("Tap a Skill to act")
    for skill in ("Rigging", "Firearms"):
        for name in (skill, "Roll"):
            expect(ann.live().find("button", name)).to_be_in_viewport()
            ann.tap(name)
        ann.sees(f"Dale Rusk rolls {skill}")
        ann.page.keyboard.press("Escape")
        # A black 1 would leave a slip over the sheet.
        handler.move("undo", entry=handler.view()["seq"])
        ann.sees_no("Roll for Panic")


def test_players_pool_tokens_and_correct_their_gear(server, person):
    handler, ann = seated(server, person, device="small")
    handler.move("set", path="characters.max.tokens", value=1)
    ben = handler.join("Ben")
    handler.move("assign_character", character="max", seat=ben.seat)
    ben = person("laptop", "light").sit(ben)
    ann.tap("Pool for a goal")
    ann.tap("Ida gives 2")
    ben.tap("Pooling tokens")
    ben.tap("Max gives 1")
    ann.sees("3 of 3 Hunt Tokens")
    ann.shot("bl-goal")
    ann.tap("Accomplish it")
    ann.tap("Change gear")
    ann.check(re.compile("aptop"))
    ann.fill("Or write in", "A wet key")
    ann.shot("bl-gear")
    ann.tap("Save")
    ann.sees("A wet key")
    agents = handler.view()["characters"]
    assert (agents["ida"]["bag"], agents["ida"]["tokens"], agents["max"]["tokens"]) == (["A wet key"], 0, 0)


def test_the_demo_table_has_a_roll_to_push_and_is_legible_in_both_themes(server, person):
    handler = person("laptop", "light").host(server)
    handler.tap("Demo table: Black Light")
    handler.live().shot("bl-demo")
    handler.follow("Dale Rusk").sees("Push, and roll again")
    handler.shot("bl-sheet-laptop")
    handler.follow("Rules").sees("How to play")
    handler.shot("bl-guide")


@pytest.mark.parametrize("page", ["print", "print?id=ida"])
def test_a_sheet_prints_on_one_page_with_its_credit(server, person, page):
    _, ann = seated(server, person, page, talents=["herculean", "physicker", "savage"], drive="sister", bond="fiance")
    ann.sees("John Harper")
    ann.shot("bl-print-filled" if "=" in page else "bl-print-blank", whole=True)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", ann.page.pdf(format=paper))) == 1


def test_a_new_agent_is_rolled_in_the_open_and_finished_at_random_with_the_name_that_was_typed(server, person):
    handler = server.table(game="black-light")
    ann = person().sit(handler.join("Ann"), "agents")
    ann.tap("Make an Agent")
    at_step(ann, 1).follow(re.compile("^4"))
    at_step(ann, 4).tap("Roll dice for a Talent")
    ann.unfold("What each throw gives")
    ann.shot("bl-roll-talent")
    ann.roll_real("1", "4")
    ann.tap("Roll for another")
    ann.roll_real("6", "6")
    ann.sees("Roll again")
    ann.shot("bl-roll-again")
    ann.tap("Done")
    expect(ann.find("checkbox", "Bodyguard")).to_be_checked()
    ann.follow(re.compile("^7"))
    at_step(ann, 7).tap("Roll dice for a weapon")
    ann.roll_real("1", "1")
    ann.tap("Done")
    ann.sees("So far:")
    ann.shot("bl-roll-equipment", whole=True)
    ann.follow(re.compile("^8"))
    at_step(ann, 8).fill("Name", "Ida Marsh")
    ann.tap("Pick the rest at random")
    ann.sees("Tap a Skill to act")
    ann.live().tap("Betray")
    ann.tap("Mark it betrayed")
    ann.sees("Betrayed")
    ann.shot("bl-betrayed", whole=True)
    (agent,) = handler.view()["characters"].values()
    assert (agent["name"], agent["talents"], agent["burdens"]) == ("Ida Marsh", ["bodyguard"], 2)


def test_the_pressure_stays_at_hand_under_a_prompt_and_creation_ends_with_the_tables_own_tracks(server, person):
    api = server.table(game="black-light", given={"characters": {"ida": {"name": "Ida"}}})
    api.move("call_for_panic", characters=["ida"], trigger="A scream")
    handler = person("laptop").sit(api, "table")
    expect(handler.page.locator(".stage > .slip")).to_be_visible()
    handler.sees("Put on the pressure")
    handler.shot("black-light-pressure")

    api.move("brew", kind="tracks", words={"name": "Doubt"}, entry={"sheet": "character", "most": 4})
    handler.sit(api, "agents").tap("Make an Agent")
    handler.page.locator(".steps a").last.click()
    handler.sees("Doubt")
