"""A stealth score under Code Black, played in real browsers."""

from playwright.sync_api import expect

SCOUNDRELS = {
    "ash": {"name": "Ash", "actions": {"prowl": 1, "wreck": 1}, "load": "light"},
    "bry": {"name": "Bry", "actions": {"prowl": 1}, "load": "light"},
}


def seated(server, person, **given):
    api = server.table(variants=["code-black"], given={"characters": SCOUNDRELS, **given})
    seat = api.join("Ann")
    api.move("assign_character", character="ash", seat=seat.seat)
    return api, person("laptop").sit(api, "table"), person().sit(seat, "sheet")


def alert_is(level, *people):
    for each in people:
        banner = each.page.get_by_role("status", name="Alert level")
        expect(banner.locator("strong")).to_have_text(level)
        expect(banner).to_be_in_viewport()


def roll(player, faces):
    player.roll_real(faces)
    expect(player.dialog.locator(".result")).to_be_visible()


def test_a_stealth_score_goes_from_hidden_to_hunted_and_back(server, person):
    api, gm, ann = seated(server, person, phase="planning", score={"plan": "stealth", "name": "The counting house"})
    expect(gm.find("checkbox", "Play this score with Code Black")).to_be_checked()
    gm.shot("code-black-planning")
    gm.tap("Roll engagement")
    roll(gm, "4")
    gm.choose("Exposed", gm.find("group", "Ash"))
    gm.choose("Noticed", gm.find("group", "Ash"))
    gm.choose("Exposed", gm.find("group", "Bry"))
    gm.shot("code-black-rough-start")
    gm.tap("Start them so")
    gm.tap("Done")
    alert_is("Hidden", gm, ann)
    assert [api.view()["score"][each] for each in ("noticed", "exposed")] == [["ash"], ["bry"]]

    # Ash fails to shake them off, and the GM is asked to worsen the alert.
    ann.tap("Noticed")
    ann.shot("code-black-standing")
    ann.tap("Prowl")
    ann.sees("50.0% still Noticed afterwards")
    roll(ann, "2")
    ann.tap("Done")
    gm.sees("Still Noticed. Does the alert worsen?")
    gm.shot("code-black-worsen")
    gm.tap("Worsen to Suspect")
    alert_is("Suspect", gm, ann)

    # The dialog says why the quiet ways are shut, and Ash goes loud.
    ann.tap("Wreck")
    expect(ann.find("radio", "Stealth attack zero effect")).to_be_enabled()
    expect(ann.find("checkbox", "Calm things down")).to_be_disabled()
    ann.sees("The alert cannot ease while anyone is Noticed or Exposed: Ash, Bry.")
    ann.shot("code-black-roll")
    ann.choose("Loud")
    gm.sees("Loud", gm.find("form", "Ash is about to Wreck"))
    gm.shot("code-black-draft")
    roll(ann, "6")
    ann.tap("Done")
    alert_is("Hunted", gm, ann)

    api.move("action", character="bry", action="prowl", faces=[4])
    gm.sees("The hunters close in")
    expect(gm.find("radio", "1. Bry")).to_be_checked()
    gm.choose("2. Ash")
    gm.fill("Say how they are hurt", "Pistol ball")
    gm.shot("code-black-hunted")
    gm.tap("Deal severe harm")
    ann.sees("Pistol ball")
    ann.shot("code-black-sheet")
    ann.tap("Use armor")
    ann.tap("Accept")

    # And back.
    gm.tap("Hunters eliminated")
    alert_is("Suspect", gm, ann)
    api.move("action", character="bry", action="prowl", aim="remove_exposed", faces=[6])
    gm.tap("Bry Noticed")
    gm.tap("Lift Noticed")
    api.move("action", character="ash", action="prowl", aim="remove_noticed", harm_applies=False, faces=[5])
    ann.tap("Prowl")
    ann.check("Calm things down")
    ann.sees("97.2% chance of being Noticed")
    roll(ann, "4 5")
    alert_is("Hidden", gm)
    ann.shot("code-black-answer")
    ann.tap("Resist with Prowess")
    roll(ann, "6 1")
    ann.tap("Done")
    ann.sees("Unseen")
    assert [api.view()["score"][each] for each in ("noticed", "nearly_noticed", "exposed")] == [[], [], []]

    gm.tap("Stop tracking")
    gm.shot("code-black-stop")
    gm.tap("Nobody is looking any more")
    expect(ann.page.get_by_role("status", name="Alert level")).to_have_count(0)


def test_a_teammate_is_noticed_instead_and_the_crew_splits_up(server, person):
    api, gm, ann = seated(server, person, phase="score", score={"plan": "assault", "position": "risky"})
    gm.tap("Switch Code Black on")
    alert_is("Suspect", gm, ann)
    api.move("action", character="bry", action="prowl", faces=[4])
    ann.tap("Protect")
    ann.shot("code-black-protect")
    ann.tap("Be Noticed in place of Bry")
    gm.sees("Ash Noticed")

    gm.tap("Split up")
    gm.fill("Where do they go?", "The <roof>")
    gm.check("Ash")
    gm.choose("Hunted")
    gm.tap("Open the area")
    alert_is("Hunted", ann)
    ann.sees("Main area: Suspect")
    gm.shot("code-black-areas")
    ann.follow("Table")
    ann.shot("code-black-areas-phone")
    gm.tap("Rejoin the rest")
    alert_is("Suspect", gm, ann)
    assert api.view()["score"]["noticed"] == ["ash"]

    # The hostiles' move is in sight, though the price of Bry's roll has waited longer.
    api.move("action", character="ash", action="prowl", faces=[4])
    gm.sees("Bry does it. What does it cost?")
    gm.shot("code-black-queued")
    gm.tap("Still Noticed. Does the alert worsen?")
    gm.tap("Worsen to Hunted")
    alert_is("Hunted", ann)

    # A plain roll is still two taps from the sheet.
    ann.follow("Sheet")
    for name in ("Wreck", "Roll 1 die"):
        expect(ann.find("button", name)).to_be_in_viewport()
        ann.tap(name)
    ann.sees("Ash rolls Wreck")


def test_a_cohort_sheds_its_condition_and_a_group_leaves_cover(server, person):
    crew = {"tier": 1, "cohorts": {"rats": {"name": "The Rats", "types": ["skulks"]}}}
    api, gm, ann = seated(server, person, phase="score", score={"alert": "hidden", "noticed": ["rats"]}, crew=crew)
    gm.tap("The Rats Noticed")
    gm.shot("code-black-cohort")
    gm.tap("Shake them off")
    gm.sees("50.0% still Noticed afterwards")
    gm.shot("code-black-cohort-roll")
    roll(gm, "4")
    gm.tap("Done")
    gm.sees("The Rats Unseen")

    ann.tap("Lead a group")
    ann.tap("Prowl")
    ann.check("Leave cover")
    ann.sees("83.3% chance of being Noticed")
    ann.shot("code-black-group")
    ann.tap("Close")
    api.move("group_action", leader="ash", members=["ash"], action="prowl", expose=True, faces={"ash": [5]})
    ann.sees("Ash is Exposed, and cannot resist being Noticed.")
    ann.sees_no("Resist with")
    ann.shot("code-black-exposed")
    ann.tap("Withdraw")
    ann.sees_no("You are about to be Noticed")
    assert [api.view()["score"][each] for each in ("noticed", "exposed")] == [[], ["ash"]]
