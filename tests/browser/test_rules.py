"""A newcomer on a small phone asks what things mean, and what they can do."""

from playwright.sync_api import expect

ASH = {"name": "Ash", "actions": {"prowl": 2, "hunt": 1}, "stress": 3}


def test_a_newcomer_learns_the_game_in_the_middle_of_a_roll(server, person):
    gm = server.table(given={"characters": {"ash": ASH, "bry": {"name": "Bry"}}})
    seat = gm.join("Ann")
    gm.move("assign_character", character="ash", seat=seat.seat)
    ann = person("small").sit(seat, "sheet?id=bry")
    card, rules, roll = (ann.page.locator(each) for each in ("#meant", "#rules", "#dialog"))

    # Bry's sheet is not hers, so its fieldsets are disabled.
    stress = ann.find("link", "Stress")
    stress.focus()
    ann.page.keyboard.press("Enter")
    expect(card).to_contain_text("until the last box brings a trauma")
    expect(card).to_be_focused()
    ann.shot("term-on-sheet")
    ann.page.keyboard.press("Escape")
    expect(stress).to_be_focused()

    ann.sit(seat, "sheet?id=ash")
    ann.shot("sheet-with-terms")
    ann.tap("What can I do now?")
    ann.sees("roll a die for each dot")
    ann.shot("what-now")
    ann.tap("Roll with a push")
    ann.sees("Get there unseen")
    ann.shot("which-action")
    ann.tap("Prowl")
    ann.sees("Roll 3 dice")
    ann.find("link", "Position").click()
    expect(card).to_contain_text("You have the upper hand")
    ann.shot("term-in-roll")
    ann.page.keyboard.press("Escape")
    expect(card).to_be_hidden()

    gm.move("set", path="options.push_stress", value=1)
    ann.sees("3 → 4")
    ann.find("link", "Pushing yourself").click()
    expect(card).to_contain_text("Take 1 stress for one more die")
    ann.find("link", "Read the rule", card).click()
    ann.sees("A pushed die cannot be combined", rules)
    ann.shot("rule")
    search = rules.get_by_role("searchbox")
    search.fill("MULE")
    expect(rules.locator(".hits b").first).to_have_text("Mule")
    search.fill("heat")
    expect(rules.locator(".hits b").first).to_have_text("Heat")
    ann.shot("rules-search")
    search.fill("xyzzy")
    ann.sees("No rule has all of those words", rules)
    ann.tap("Close the rules", rules)
    expect(ann.find("checkbox", "Push +1d", roll)).to_be_checked()
    ann.tap("Roll 3 dice")
    ann.sees("3 → 4")
