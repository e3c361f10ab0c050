"""Xp clocks, invoked harm and downtime without dice, played in real browsers."""

from playwright.sync_api import expect

VARIANTS = ["xp-clocks", "invoked-harm", "diceless-downtime"]


def seated(server, person, ash, page, **given):
    characters = {"ash": {"name": "Ash", **ash}, "bry": {"name": "Bry"}}
    api = server.table(variants=VARIANTS, given={"characters": characters, **given})
    seat = api.join("Ann")
    api.move("assign_character", character="ash", seat=seat.seat)
    return api, person("laptop").sit(api, page), person().sit(seat, "sheet")


def test_a_wound_is_invoked_and_toughed_out_and_its_xp_is_spent(server, person):
    ash = {
        "actions": {"hunt": 2},
        "xp_store": 16,
        "stress": 7,
        "trauma": ["cold"],
        "harm": [{"level": 2, "text": "Cut"}],
    }
    api, gm, ann = seated(server, person, ash, "table", options={"train_to_spend": False})
    gm.page.locator(".chip.harm").first.click()
    gm.tap("Invoke it")
    gm.fill("How does it get in the way?", "You fall behind")
    gm.shot("cuts-invoke")
    gm.tap("Invoke it")
    gm.sees("You fall behind")

    ann.page.locator(".chip.harm").first.click()
    ann.shot("cuts-wound")
    ann.tap("Tough it out")
    expect(ann.dialog.locator(".commit")).to_contain_text("2 stress")
    ann.tap("Tough it out")
    ann.sees("Mark more stress")
    ann.shot("cuts-sheet", whole=True)
    ann.page.locator("button.trauma").click()
    ann.sees("once a session")
    ann.shot("cuts-trauma")
    ann.tap("Invoke Cold")
    expect(ann.dialog.locator(".commit")).to_contain_text("1 xp")
    ann.tap("Invoke it")

    ann.tap("xp 18 xp, 3 full clocks")
    ann.shot("cuts-xp")
    ann.tap("Hunt to 3, for 3 clocks")
    expect(ann.dialog.locator(".commit")).to_contain_text("3 clocks")
    ann.tap("Spend xp")
    expect(ann.find("button", "xp 0 xp, 0 full clocks")).to_be_visible()
    sheet = api.view()["characters"]["ash"]
    assert (sheet["actions"]["hunt"], sheet["stress"], sheet["trauma_count"]) == (3, 9, 1)


def test_a_score_is_paid_off_and_downtime_is_spent_without_dice(server, person):
    ash = {"actions": {"study": 2}, "stress": 5, "coin": 3, "projects": ["map"]}
    crew, clocks = {"name": "The Moths", "tier": 1, "heat": 3, "coin": 4}, {"map": {"name": "A map", "size": 8}}
    api, gm, ann = seated(server, person, ash, "downtime", phase="score", crew=crew, clocks=clocks)
    gm.tap("Work out the payoff")
    gm.tap("The target's tier: one more")
    gm.check("High-profile target")
    gm.choose("Some")
    gm.check("Seized cash")
    expect(gm.dialog.locator(".commit")).to_contain_text("4 rep, 9 coin, 7 heat")
    gm.shot("cuts-payoff")
    gm.tap("Pay the crew")
    gm.tap("Next: Loot")
    gm.tap("Skip to Entanglement")
    gm.shot("cuts-bluecoats")
    gm.tap("Buy them off")
    gm.tap("Upkeep")

    ann.page.goto(ann.page.url.replace("/sheet", "/downtime"))
    ann.live()
    ann.shot("cuts-upkeep")
    ann.tap("Heat and hold")
    ann.tap("Rep: one more")
    expect(ann.dialog.locator(".commit")).to_contain_text("rep")
    ann.shot("cuts-standing")
    ann.tap("So be it")
    gm.tap("Next: Downtime")
    ann.tap("Indulge vice")
    ann.sees("It costs 1 coin.")
    ann.shot("cuts-vice")
    ann.tap("Indulge vice")
    ann.tap("Project")
    ann.tap("More ticks: one more")
    ann.sees("3 segments")
    ann.shot("cuts-work")
    ann.dialog.locator(".commit .primary").click()
    ann.sees("No free activity left")
    view = api.view()
    assert [view["crew"][each] for each in ("heat", "wanted", "rep", "hold", "xp_store")] == [0, 1, 3, "weak", 1]
    assert [view["characters"]["ash"][each] for each in ("stress", "coin")] == [0, 1]
    assert view["clocks"]["map"]["filled"] == 3
