"""A GM and a player are told what a tap will do, on a phone."""

from tests.browser.crews import seat

SCOUNDRELS = {
    "ash": {"name": "Ash", "actions": {"prowl": 1}, "stress": 8, "trauma": ["cold"]},
    "bry": {"name": "Bry", "dead": True},
}
CREW = {"claims": {"fence": {"kind": "loyal-fence"}, "fear": {"kind": "terrorized-citizens"}}}


def test_a_score_is_played_paid_and_left_with_each_price_shown(server, person):
    table = server.table(
        given={"phase": "score", "score": {"operation": "robbery"}, "characters": SCOUNDRELS, "crew": CREW}
    )
    gm, ann = person().sit(table, "table"), person().sit(seat(table, "Ann", "ash"), "sheet")
    table.move("action", character="ash", action="prowl", faces=[4])
    gm.sees("fatal")
    gm.choose("Complication")
    gm.sees("serious")
    gm.sees_no("fatal")
    gm.unfold("1 has left the crew")
    gm.shot("complication", whole=True)

    ann.tap("Prowess")
    ann.roll_real("6")
    ann.shot("resisted-aloud")
    ann.tap("Write down level 1 harm")
    ann.tap("Write it down")
    gm.follow("End the score")
    gm.tap("Work out the payoff")
    gm.check("Battle")
    gm.sees("Terrorized Citizens")
    gm.sees("Loyal Fence")
    gm.shot("two-operations")
    gm.tap("Pay the crew")
    assert [wound["level"] for wound in table.view()["characters"]["ash"]["harm"]] == [1]

    table.move("begin_downtime")
    laptop = person("laptop").sit(table, "table")
    laptop.tap("Planning")
    laptop.sees("Ash suffers a trauma")
    laptop.shot("leaving-downtime")
    assert table.view()["phase"] == "downtime"
    laptop.tap("Go to Planning")
    ann.sees("What does it leave behind?")
