"""Threat rolls and discreet loads, played in real browsers."""

from playwright.sync_api import expect

SCOUNDRELS = {
    "ash": {"name": "Ash", "actions": {"prowl": 2, "skirmish": 1}, "load": "light", "coin": 1},
    "bry": {"name": "Bry", "actions": {"prowl": 1}, "load": "light", "edge": 2},
}


def seated(server, person, *characters):
    given = {"phase": "score", "characters": SCOUNDRELS, "clocks": {"alarm": {"name": "Alarm", "size": 4}}}
    api, people = server.table(variants=["threat-roll", "discreet-load"], given=given), []
    for character in characters:
        seat = api.join(character.title() + "'s player")
        api.move("assign_character", character=character, seat=seat.seat)
        people.append(person().sit(seat, "sheet"))
    return api, *people


def test_two_people_name_the_threats_and_the_player_assigns_the_dice_and_pushes(server, person):
    api, ann = seated(server, person, "ash")
    gm = person("laptop").sit(api, "table")
    ann.tap("Prowl")
    ann.sees("30.6%")
    ann.fill("What could go wrong?", "A cut")
    ann.select("Consequence", "Harm")
    expect(gm.find("textbox", "What could go wrong?")).to_have_value("A cut")

    for count in (2, 3):
        gm.check("Add a threat")
        expect(gm.find("group", f"Threat {count}")).to_be_visible()
    gm.fill("What could go wrong?", "A mistake", gm.find("group", "Threat 2"))
    gm.fill("What could go wrong?", "The alarm", gm.find("group", "Threat 3"))
    gm.find("combobox", "Clock that it ticks", gm.find("group", "Threat 3")).select_option(label="Alarm")
    expect(ann.find("combobox", "Clock that it ticks", ann.find("group", "Threat 3"))).to_have_value('"alarm"')
    gm.find("heading", "Ash is about to Prowl").click()
    ann.check("Remove threat 2")
    expect(gm.find("textbox", "What could go wrong?", gm.find("group", "Threat 2"))).to_have_value("The alarm")
    ann.sees("42% avoided")
    ann.shot("threat-two")
    gm.shot("threat-cockpit")

    ann.roll_real("146")
    ann.sees("Which threat do you avoid?")
    ann.shot("threat-assign")
    ann.find("button", "Level 2 harm").dblclick()
    ann.sees("Level 1 complication: The alarm")
    ann.tap("Push with Prowess")
    ann.roll_real("53")
    ann.sees("Ash pushes with Prowess")
    view = api.view()
    assert (view["characters"]["ash"]["stress"], view["clocks"]["alarm"]["filled"]) == (2, 0)


def test_a_helper_spends_edge_and_a_leader_pushes_for_whoever_followed(server, person):
    api, ann, bo = seated(server, person, "ash", "bry")
    ann.tap("Prowl")
    bo.tap("Ash is about to Prowl")
    bo.tap("Assist as Bry")
    bo.tap("Spend Bry's edge: one more")
    ann.sees("Roll 4 dice")
    ann.choose("More effect", ann.find("group", "The assist gives"))
    ann.sees("Roll 3 dice")
    ann.roll_real("661")
    ann.tap("Spend an edge for effect")
    ann.tap("Done")
    assert [api.view()["characters"][id]["edge"] for id in SCOUNDRELS] == [0, 1]
    bo.page.keyboard.press("Escape")

    ann.tap("Lead a group")
    ann.tap("Prowl")
    ann.check("Bry", ann.find("group", "Who follows"))
    ann.choose("3", ann.find("group", "Threat 1"))
    ann.sees("Level 3 complication")
    ann.roll_real("61")
    ann.tap("Done")
    bo.sees("Do you face the same threats?")
    bo.shot("threat-follow")
    bo.tap("Follow, and roll")
    bo.roll_real("2")
    ann.sees("Push for Bry")
    ann.tap("Level 3 complication")
    ann.roll_real("61")
    bo.sees("Level 2 complication")
    assert api.view()["characters"]["ash"]["stress"] == 1


def test_loot_makes_a_discreet_scoundrel_conspicuous(server, person):
    _, ann = seated(server, person, "ash")
    ann.tap("Pick something up")
    ann.fill("What is it?", "A painting")
    ann.find("spinbutton", "Load").fill("4")
    ann.sees("Ash's load is now Conspicuous")
    ann.tap("Pick it up")
    ann.sees("/ 6 · Conspicuous")
    ann.shot("discreet-load")
    ann.tap("Leave coin behind")
    ann.find("spinbutton", "Set it to").fill("1")
    ann.tap("Save")
    ann.sees("/ 4 · Discreet")


def test_two_people_edit_the_threats_at_once_and_a_bargain_names_its_wound(server, person):
    api, ann = seated(server, person, "ash")
    api.move("set", path="clocks.alarm.secret", value=True)
    gm = person("laptop").sit(api, "table")
    ann.tap("Prowl")
    ann.check("Add a threat")
    ann.fill("What could go wrong?", "A fall", ann.find("group", "Threat 2"))  # She has not yet left the field.
    gm.find("combobox", "Clock that it ticks", gm.find("group", "Threat 2")).select_option(label="Alarm")
    gm.check("Remove threat 1")
    expect(ann.find("group", "Threat 2")).to_have_count(0)
    ann.choose("3", ann.find("group", "Threat 1"))
    ann.sees("Level 3 complication: A fall")
    ann.sees_no("Alarm")

    gm.select("The bargain's price", "level 1 harm")
    gm.fill("The wound", "Sore ankle")
    gm.fill("Offer a devil's bargain", "You land badly")
    gm.tap("Offer")
    gm.shot("threat-wound")
    ann.tap("Accept: 3 dice")
    ann.roll_real("111")
    ann.tap("Accept")
    view = api.view()
    assert (view["clocks"]["alarm"]["filled"], view["characters"]["ash"]["harm"][0]["text"]) == (3, "Sore ankle")
