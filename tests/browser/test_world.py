"""Factions, the notebook, a game night and the journal, on the GM's laptop and on phones."""

from playwright.sync_api import expect

SCOUNDRELS = {"ash": {"name": "Ash", "stress": 2}, "bry": {"name": "Bry"}}
LIST = "\n".join(f"Gang {n}, {n % 4}, {'ws'[n % 2]}, Underworld, {n % 5 - 2}" for n in range(48))


def names(person):
    return person.page.locator(".ladder h2")


def test_the_gm_enters_fifty_factions_and_advances_their_goals(server, person):
    host = server.table()
    gm, ann = person("laptop").sit(host, "factions"), person().sit(host.join("Ann"), "factions")
    gm.fill("Name", "Eel Wives")
    gm.select("Tier", "IV")
    gm.tap("Add")
    gm.page.keyboard.type("Ropewalk Union\n")
    expect(names(gm)).to_have_text(["Eel Wives", "Ropewalk Union"])
    gm.tap("Paste a list")
    gm.fill("Factions", LIST + "\nBank, VII")
    gm.tap("Add them all")
    gm.sees("Line 49")
    gm.fill("Factions", LIST)
    gm.tap("Add them all")
    expect(names(ann)).to_have_count(50)
    expect(ann.page.locator("main button")).to_have_count(0)

    gm.tap("−3", gm.find("group", "Status with Eel Wives"))
    ann.sees("The crew is at war with Eel Wives.")
    ann.follow("Status").follow("Status")
    expect(names(ann).first).to_have_text("Eel Wives")

    gm.follow("Eel Wives")
    for goal in ("Toll the river", "Buy the magistrate"):
        gm.tap("New goal")
        gm.fill("Goal", goal)
        if "Buy" in goal:
            gm.check("Secret")
        gm.tap("Start the clock")
    gm.tap("Edit")
    gm.fill("Secret notes", "They own the magistrate's debts.")
    gm.tap("Save")
    gm.sees("They own the magistrate's debts.")
    gm.follow("All factions")
    gm.shot("factions-laptop")
    ann.shot("factions-player-phone")

    phone = person("small", "light").sit(host, "factions")
    phone.shot("factions-gm-phone")
    phone.tap("Advance goals")
    phone.check("Toll the river")
    phone.check("Buy the magistrate")
    phone.tap("Rolls 4 dice: one less", phone.dialog.locator(".goal").first)
    phone.sees("Rolls 3 dice")
    phone.fill("Real dice for Toll", "6 6 1")
    phone.fill("Real dice for Buy", "1 2 3 4")
    phone.shot("goals-phone")
    phone.tap("Roll for 2 goals")
    phone.sees("5 ticks")
    phone.shot("goal-rolls-phone")
    assert [clock["filled"] for clock in host.view()["clocks"].values()] == [5, 2]
    expect(ann.find("img", "5 of 8")).to_be_visible()
    assert "magistrate" not in ann.page.content()
    phone.tap("Undo")
    expect(ann.find("img", "0 of 8")).to_be_visible()

    phone.follow("Eel Wives")
    phone.shot("faction-phone", whole=True)
    phone.tap("End the war")
    phone.choose("−1")
    phone.sees("New status: Interfering")
    phone.shot("end-war-phone")
    phone.tap("End the war")
    ann.sees_no("The crew is at war with Eel Wives.")
    ann.follow("Table").sees("No clock is running")


def test_a_night_reveals_someone_who_is_then_found_and_recapped(server, person):
    host = server.table(given={"characters": SCOUNDRELS, "factions": {"eels": {"name": "Eel Wives"}}})
    player = host.join("Ann")
    host.move("assign_character", character="ash", seat=player.seat)
    gm, ann = person("laptop").sit(host, "table"), person().sit(player, "notebook")
    gm.tap("Start night 1")
    gm.check("Bry")
    gm.shot("start-night-laptop")
    gm.tap("Start the night")
    gm.sees("Absent: Bry")

    gm.follow("Notes").follow("People and places")
    gm.tap("New person")
    gm.fill("Name", "Nan Sedge")
    gm.select("Faction", "Eel Wives")
    gm.fill("Public line", "Counts every barge that passes the weir.")
    gm.fill("Secret notes", "She sells the count to the customs men.")
    gm.shot("new-person-laptop")
    gm.tap("Save")
    gm.shot("notebook-laptop")
    assert "Nan" not in ann.page.content()
    gm.tap("Reveal Nan Sedge")
    ann.sees("Counts every barge", ann.page.locator("main"))
    assert "customs" not in ann.page.content()

    ann.follow("Search")
    ann.page.keyboard.type("barge\n")
    ann.sees("In the log")
    ann.live().shot("search-phone")
    ann.follow("Nan Sedge").shot("notebook-phone")

    host.move("mark_stress", character="ash", amount=3)
    gm.follow("Table").tap("End the night")
    gm.tap("End the night")
    assert [bool(sheet["prompts"]) for sheet in host.view()["characters"].values()] == [True, False]
    gm.tap("Start night 2")
    gm.tap("Start the night")
    gm.sees("The crew learns of Nan Sedge")
    gm.sees("2 → 5")
    gm.live().shot("recap-laptop")
    ann.follow("Table").shot("night-phone")
    ann.follow("Last time").sees("With Ash.")


def test_the_journal_charts_each_score_and_gives_the_same_numbers_as_text(server, person):
    scores = {
        f"s{n}": {
            "number": n,
            "name": f"Job {n}",
            "plan": "stealth",
            "detail": "By the coal chute",
            "target": "Eel Wives",
            "payoff": {"coin": 4, "rep": 2, "heat": n},
            "heat": n * 2 % 9,
            "rep": n,
            "stress": {"ash": n * 3 % 8} | ({"bry": n - 3} if n > 3 else {}),
        }
        for n in range(1, 10)
    }
    host = server.table(given={"characters": SCOUNDRELS, "scores": scores, "crew": {"heat": 1, "rep": 10}})
    for device in ("laptop", "phone"):
        reader = person(device).sit(host, "journal")
        expect(reader.find("img", "Heat, heat marked: from 2 to 1, at most 8")).to_be_visible()
        expect(reader.page.locator(".chart").last.locator("circle")).to_have_count(7)
        expect(reader.page.locator("tbody tr").last.locator("td")).to_have_text(["2", "1", "3", "–"])
        reader.sees("4 coin, 2 rep, 9 heat")
        reader.shot(f"journal-{device}", whole=True)
