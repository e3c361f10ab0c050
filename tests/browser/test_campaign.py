"""A loud score with all that follows it, and the crafts of downtime, in real browsers."""

from tests.browser.crews import arrived, crew_has, found_the_moles, seat

SCOUNDRELS = {
    "ash": {"name": "Ash", "actions": {"consort": 2, "study": 1}, "stress": 3, "vice": "gambling", "trauma": ["cold"]},
    "bry": {"name": "Bry", "actions": {"tinker": 2}, "harm": [{"level": 2, "text": "Cut"}], "trauma": ["soft"]},
}
FACTIONS = {"guild": {"name": "The Lamplighters", "tier": 2}}


def test_a_loud_score_ends_in_prison_and_a_new_tier(server, person):
    table = server.table(given={"characters": SCOUNDRELS, "factions": FACTIONS})
    found_the_moles(table)
    table.move("edit", path="crew", fields={"rep": 3, "heat": 4})
    table.move("plan_score", plan="stealth", name="The powder barge")
    table.move("engagement", faces=[6])
    gm = person("laptop").sit(table, "downtime")
    ann = person().sit(seat(table, "Ann", "ash"), "downtime")
    ben = person(scheme="light").sit(seat(table, "Ben", "bry"), "downtime")

    # The table watches the payoff being worked out.
    gm.tap("Work out the payoff")
    gm.choose("6 Wild")
    gm.choose("8 Big")
    gm.find("spinbutton", "The target's tier").fill("7")
    gm.find("spinbutton", "The target's tier").blur()
    ann.sees("9 rep")
    gm.tap("Pay the crew")
    crew_has(ann, heat=1, wanted=1)
    gm.tap("Trouble")
    gm.tap("Choose one without rolling")
    gm.tap("Bring it")
    ben.tap("Give someone up")
    ben.select("Who is taken", "Bry")
    ben.tap("So be it")
    gm.tap("Next: Prison")
    ben.tap("Bry does the time")
    ben.sees("A month or two")
    ben.shot("incarceration")
    ben.roll_real("6 6")
    ben.shot("prison-claim")
    ben.tap("Hardcase")
    ben.tap("Take it")
    ben.select("Faction", "The Lamplighters")
    ben.tap("That one")
    gm.shot("prison")
    gm.tap("Next: Downtime")
    gm.sees("In prison")
    ann.tap("Project")
    ann.fill("What is the goal?", "Map the drains")
    ann.tap("Start it")
    ann.sees("Roll 2 dice")
    ann.shot("project")
    ann.roll_real("6 1")
    ann.tap("Done")
    ann.tap("Acquire an asset")
    ann.fill("What do you get hold of?", "A skiff")
    ann.shot("asset")
    ann.roll_real("6 6")
    ann.sees("Quality 1")
    ann.tap("Done")
    ann.tap("Train")
    ann.choose("Rep")
    ann.tap("Train")
    crew_has(gm, rep=11)
    table.move("set", path="crew.rep", value=12)
    gm.tap("End downtime")
    gm.sees_no("unused")
    gm.sees("Ash and Bry go without their vices, and each take 1 stress")
    gm.tap("End it")
    arrived(gm, "Crew")
    gm.tap("Develop the crew")
    gm.tap("Develop")
    crew_has(ann, rep=0, loot=2)
    ann.tap("Review the crew's xp")
    for often in ann.dialog.get_by_role("radio", name="Often").all():
        often.check()
    ann.tap("Mark 8 xp")
    ben.tap("A new ability")
    ben.dialog.get_by_role("radio").last.check()
    ben.tap("Advance")
    gm.sees("The crew advances")
    ben.follow("Crew").sees("Prison claims")
    ben.shot("crew-with-prison", whole=True)

    view = table.view()
    scores = sorted(view["scores"].values(), key=lambda score: score["number"])
    assert [(each["name"], each["fallout"]) for each in scores] == [
        ("The powder barge", ["Arrest: Give someone up", "Bry goes to prison"]),
    ]
    assert (view["crew"]["wanted"], view["factions"]["guild"]["status"], view["phase"]) == (0, 1, "free_play")
    assert (view["crew"]["tier"], len(view["crew"]["abilities"])) == (1, 2)
    assert [clock["filled"] for clock in view["clocks"].values()] == [3]


def test_a_scoundrel_invents_crafts_and_works_a_ritual(server, person):
    ash = {"name": "Ash", "abilities": ["alchemist", "ritual", "analyst"], "actions": {"tinker": 1}, "coin": 1}
    crew = {"tier": 1, "heat": 1, "claims": {"den": {"kind": "vice-den"}}}
    table = server.table(given={"phase": "downtime", "characters": {"ash": ash}, "crew": crew})
    taken = seat(table, "Ann", "ash")
    ann = person("small").sit(taken, "sheet")

    ann.tap("New design")
    ann.fill("What is it called?", "Smoke egg")
    ann.choose("Alchemical")
    ann.check("Conspicuous")
    ann.check("You already know it")
    ann.shot("invent")
    ann.tap("Write it down")
    ann.tap("Craft")
    ann.shot("craft")
    ann.roll_real("4")
    ann.sees("Raised by Alchemist")
    ann.tap("Done")
    ann.tap("Use", ann.page.locator(".kept"))
    ann.tap("Use it")
    ann.sees("0 uses")

    for name, known in (("The still air", True), ("The drowned bell", False)):
        ann.tap("New ritual")
        ann.fill("What is it called?", name)
        ann.tap("Stress: one more")
        if known:
            ann.check("You already know it")
        ann.tap("Write it down")
    ann.tap("Perform")
    ann.check("Prime it")
    ann.shot("ritual")
    ann.tap("Perform it")
    ann.sees("Unleash")
    ann.shot("downtime-chapter", whole=True)
    ann.tap("Unleash")

    ann.tap("Activities")
    ann.tap("The drowned bell 0/8")
    ann.sees("1 free tick")
    ann.shot("activities")
    ann.tap("Craft")
    ann.tap("Modify an item instead")
    ann.fill("What do you change", "A folding stock")
    ann.choose("Your coin")
    ann.shot("modify")
    ann.roll_real("5")
    ann.sees("That will not do: it needs quality 2")
    ann.tap("Done")

    ann.sit(taken, "downtime?step=downtime")
    ann.tap("Collect from Vice Den")
    ann.shot("income")
    ann.roll_real("5")
    ann.tap("Done")
    crew_has(ann, heat=2, coin=3)
    sheet = table.view()["characters"]["ash"]
    assert (sheet["stress"], sheet["coin"], sheet["activities_left"]) == (1, 0, 0)
