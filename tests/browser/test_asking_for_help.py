"""A player adds a forgotten assist to a roll, and the teammate is asked on their own phone."""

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
