"""A game that is only a pack is played on a phone."""

from tests.web.test_pack_pages import playing


def test_a_pack_is_played_on_a_phone(server, person):
    given = playing("freighter", characters={"ash": {"name": "Ash", "actions": {"prowl": 2}}})
    gm = server.table(given=given)
    seat = gm.join("Ann")
    gm.move("assign_character", character="ash", seat=seat.seat)
    ann = person("phone").sit(seat, "sheets")
    ann.tap("Add one")
    ann.fill("Name", "The Rim")
    ann.tap("Add")
    ann.tap("Engines 2")
    ann.tap("Gambits 2")
    ann.shot("pack-sheets", whole=True)

    ann.follow("Sheet")
    ann.shot("pack-sheet", whole=True)
    ann.tap("Outrun")
    ann.tap("Burn: one more")
    ann.sees("Roll 3 dice")
    ann.shot("pack-move")
    ann.roll_real("1 2 3")
    ann.sees("Bad")
    ann.shot("pack-result")
    sheets = gm.view()["sheets"]
    assert sheets.pop("ship")["tracks"] == {"gambits": 2, "engines": 2, "engine_damage": 1}
    assert [each["tracks"] for each in sheets.values()] == [{"patrols": 2}]

    screen = person("laptop").sit(gm, "table")
    screen.sees("Engine damage")
    screen.shot("pack-cockpit")
    screen.sit(gm, "table?watch").sees("Engine damage")
    screen.shot("pack-shared")
