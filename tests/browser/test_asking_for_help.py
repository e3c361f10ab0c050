"""A roll is amended: a forgotten assist is added, with the teammate asked on their own phone, or a cost is cleared."""

from tests.browser.test_scene import SCOUNDRELS


def test_an_assist_is_amended_in_once_the_teammate_agrees(server, person):
    gm = server.table(given={"characters": SCOUNDRELS | {"bry": {"name": "Bry", "stress": 8}}})
    seats = {"ash": gm.join("Ann"), "bry": gm.join("Bo")}
    for character, client in seats.items():
        gm.move("assign_character", character=character, seat=client.seat)
    seats["ash"].move("action", character="ash", action="prowl", faces=[6, 2])
    ann, bo = person().sit(seats["ash"], "log"), person().sit(seats["bry"])

    ann.tap("Amend")
    ann.check("Bry assists")
    ann.sees("Bry suffers a trauma")
    ann.tap("Amend the roll")
    ann.shot("amend-asks")
    ann.tap("Ask them")
    ann.sees("You have asked for help.")
    bo.sees("Ann asks for help from Bry")
    bo.sees("Bry suffers a trauma")
    bo.shot("asked-for-help")
    bo.tap("Agree")
    bo.sees("Choose a trauma.")
    faces = gm.log()[-1]["faces"]
    assert (faces[:2], len(faces)) == ([6, 2], 3)


def test_a_box_that_goes_when_it_is_cleared_stays_cleared_in_an_amendment(server, person):
    gm = server.table(given={"characters": {"ash": {"actions": {"skirmish": 1}, "abilities": ["battleborn"]}}})
    roll = {"push": ["effect"], "special_armor": True, "bargain": "They see you", "faces": [2, 6]}
    gm.move("action", character="ash", action="skirmish", **roll)
    assert gm.view()["characters"]["ash"]["stress"] == 0
    amender = person().sit(gm, "log")

    amender.tap("Amend")
    amender.check("Special armor pays")
    amender.sees_no("Special armor pays")
    amender.check("Devil's bargain")
    amender.tap("Amend the roll")
    assert (gm.log()[-1]["faces"], gm.view()["characters"]["ash"]["stress"]) == ([2], 2)
