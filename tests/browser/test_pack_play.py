"""A game that is only a pack is played on a phone."""

import re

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


def test_lists_links_and_clocks_are_kept_on_a_phone(server, person):
    sheets = {"ford": {"kind": "place", "name": "The ford"}}
    gm = server.table(given=playing("legion", sheets=sheets, characters={"ash": {"name": "Ash"}}))
    ann = person("phone").sit(gm.join("Ann"), "sheets")
    ann.fill("Add to Wagons", "Old Bess")
    ann.tap(re.compile("^Add$"))
    ann.tap("Old Bess: Damaged")
    ann.tap("The ford")
    ann.tap("Unrest: one more")
    ann.sees("1 / 4")
    ann.shot("pack-lists", whole=True)
    legion = gm.view()["sheets"]["legion"]
    assert (legion["links"], *legion["lists"]["wagons"].values()) == (
        {"camp": "ford"},
        {"name": "Old Bess", "boxes": {"damaged": 1}},
    )
    ann.tap("Mend")
    ann.shot("pack-mend")
    ann.tap("Mend")
    ann.tap(re.compile("^Old Bess$"))
    ann.tap("Delete it")
    ann.sees_no(re.compile("^Old Bess$"))
    desk = person("laptop").sit(gm, "table")
    desk.shot("pack-legion")
    desk.sit(gm, "sheets_print").shot("pack-paper")
