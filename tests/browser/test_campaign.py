"""Two scores with all that follows them, played in real browsers."""

from tests.browser.crews import arrived, create_crew

SCOUNDRELS = {
    "ash": {"name": "Ash", "actions": {"consort": 2, "study": 1}, "stress": 3, "vice": "gambling", "trauma": ["cold"]},
    "bry": {"name": "Bry", "actions": {"tinker": 2}, "harm": [{"level": 2, "text": "Cut"}], "trauma": ["soft"]},
}
FACTIONS = {"guild": {"name": "The Lamplighters", "tier": 2}}


def crew_has(person, **tracks):
    for track, value in tracks.items():
        person.sees(f"{track.title()} {value}", person.page.locator(".crew-tracks"))


def pull_a_score(gm, name):
    gm.follow("Table")
    gm.tap("Plan a score")
    gm.choose("Stealth")
    gm.fill("Name", name)
    gm.tap("That is the plan")
    gm.tap("Roll engagement")
    gm.roll_real("6")
    gm.tap("Done")
    gm.follow("End the score")


def test_a_crew_is_made_and_plays_two_scores_with_their_downtime(server, person):
    table = server.table(given={"characters": SCOUNDRELS, "factions": FACTIONS})
    seats = {id: table.join(name) for id, name in (("ash", "Ann"), ("bry", "Ben"))}
    for id, seat in seats.items():
        table.move("assign_character", character=id, seat=seat.seat)
    gm = person("laptop").sit(table)
    create_crew(gm)
    ann, ben = person().sit(seats["ash"], "downtime"), person(scheme="light").sit(seats["bry"], "downtime")

    # The table watches the payoff being worked out.
    pull_a_score(gm, "The counting house")
    gm.tap("Work out the payoff")
    gm.select("Target", "The Lamplighters")
    gm.check("Someone died")
    ann.sees("A higher tier")
    ann.sees("Killing")
    gm.shot("payoff-form")
    ann.shot("payoff-watched")
    gm.tap("Pay the crew")
    crew_has(ben, rep=4, heat=4, loot=6)
    gm.shot("payoff-done")
    gm.tap("Next: Loot")

    ann.tap("Divide 6 coin")
    for share, coin in (("Ash's coin", "2"), ("Bry's coin", "2"), ("Bry's stash", "2")):
        ann.find("spinbutton", share).fill(coin)
        ann.find("spinbutton", share).blur()
    ann.sees("0 of 6 left over")
    ann.shot("loot-form")
    ann.tap("Share it out")
    gm.tap("Next: Entanglement")

    gm.tap("Roll for an entanglement")
    gm.sees("Gang Trouble or Questioning")
    gm.shot("entanglement-odds")
    gm.roll_real("2 5")
    gm.shot("entanglement-pick")
    gm.tap("Questioning")
    ben.sees("Buy them off")
    ben.shot("entanglement-ways")
    ben.tap("See what they let slip")
    ben.shot("entanglement-fortune")
    ben.roll_real("4 1")
    ben.tap("Done")
    crew_has(gm, heat=5)
    gm.tap("Next: Prison")
    gm.tap("Next: Downtime")

    # Both players work at once.
    ann.sees("2 free activities left")
    ann.shot("downtime-phone")
    ann.tap("Reduce heat")
    ben.tap("Recover")
    ann.check("A friend helps")
    ann.sees("Roll 3 dice")
    ann.shot("reduce-heat")
    ben.shot("recover")
    ann.roll_real("1 2 4")
    ben.roll_real("6")
    ann.shot("raise")
    ann.sees("1 coin raises it to −3 heat")
    ann.tap("Pay your coin")
    ben.sees("1 coin raises it to 5 segments")
    ben.tap("Pay your coin")
    ben.sees("Each wound is a level lighter")
    crew_has(gm, heat=2)
    ann.tap("Done")
    ben.tap("Done")
    ann.tap("Indulge vice")
    ann.sees("25% to overindulge")
    ann.shot("vice")
    ann.roll_real("5 6")
    ann.shot("overindulged")
    ann.tap("Brag")
    ann.tap("Done")
    ann.tap("Train")
    ann.choose("Insight")
    ann.choose("Rep")
    ann.shot("train")
    ann.tap("Train")
    crew_has(gm, heat=4, rep=3)
    gm.shot("downtime-gm")
    gm.tap("End downtime")
    gm.sees("Bry still has 1 activity.")
    gm.sees("Bry went without their vice: 1 stress")
    gm.shot("end-downtime")
    gm.tap("End it")
    arrived(ann, "Crew")
    arrived(gm, "Crew")
    ann.tap("Review the crew's xp")
    for often in ann.dialog.get_by_role("radio", name="Often").all():
        often.check()
    ann.tap("Mark 8 xp")
    ben.sees("A new ability")
    ben.shot("crew-step")
    ben.tap("A new ability")
    ben.dialog.get_by_role("radio").last.check()
    ben.tap("Advance")
    gm.sees("The crew advances")

    # The second score is loud, and someone pays for it.
    pull_a_score(gm, "The powder barge")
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
    ben.select("Faction", "The Lamplighters")
    ben.tap("That one")
    ben.tap("Done")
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
    gm.tap("End downtime")
    gm.sees_no("still has")
    gm.tap("End it")
    arrived(gm, "Crew")
    gm.tap("Develop the crew")
    gm.tap("Develop")
    crew_has(ann, rep=0, loot=2)

    view = table.view()
    scores = sorted(view["scores"].values(), key=lambda score: score["number"])
    assert [(each["name"], each["fallout"]) for each in scores] == [
        ("The counting house", ["Questioning: See what they let slip"]),
        ("The powder barge", ["Arrest: Give someone up", "Bry goes to prison"]),
    ]
    assert (view["crew"]["wanted"], view["factions"]["guild"]["status"], view["phase"]) == (0, 1, "free_play")
    assert (view["crew"]["tier"], len(view["crew"]["abilities"])) == (1, 2)
    assert [clock["filled"] for clock in view["clocks"].values()] == [3]


def test_a_scoundrel_invents_crafts_and_works_a_ritual(server, person):
    ash = {"name": "Ash", "abilities": ["alchemist", "ritual", "analyst"], "actions": {"tinker": 1}, "coin": 1}
    crew = {"tier": 1, "heat": 1, "claims": {"den": {"kind": "vice-den"}}}
    table = server.table(given={"phase": "downtime", "characters": {"ash": ash}, "crew": crew})
    seat = table.join("Ann")
    table.move("assign_character", character="ash", seat=seat.seat)
    ann = person("small").sit(seat, "sheet")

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

    ann.sit(seat, "downtime?step=downtime")
    ann.tap("Collect from Vice Den")
    ann.shot("income")
    ann.roll_real("5")
    ann.tap("Done")
    crew_has(ann, heat=2, coin=3)
    sheet = table.view()["characters"]["ash"]
    assert (sheet["stress"], sheet["coin"], sheet["activities_left"]) == (1, 0, 0)
