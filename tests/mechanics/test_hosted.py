from pathlib import Path

from msgspec import to_builtins

from highdie.add_ons import AddOns
from tests.web.test_downtime_pages import drawn
from tests.web.test_story import log_of

PACKS = Path(__file__).parent / "packs"


def table_with(server, pack, **given):
    return server.table(given={"own_packs": to_builtins(AddOns().gathered([PACKS / pack])), **given})


def test_the_log_tells_a_change_from_a_tracks_start_and_the_reference_lists_the_move(server):
    gm = table_with(server, "legion", sheets={"ford": {"kind": "place", "name": "The ford"}})
    gm.move("mark_track", track="morale", by=-2)
    gm.move("set", path="sheets.legion.links.camp", value="ford")
    gm.move("add_row", list="wagons", name="Old Bess", id="bess")
    gm.move("set", path="sheets.legion.lists.wagons.bess.boxes.damaged", value=1)
    log = log_of(gm)
    assert "Legion: Morale goes down by 2 (5 → 3)" in log
    assert "Legion: Camp is now The ford" in log
    assert "Legion: Damaged on Old Bess goes up by 1" in log
    assert "Win a faction over." in drawn(gm, "rules")


def test_an_eight_is_drawn_as_a_numeral(server):
    gm = server.table(given={"options": {"die_sides": 8}})
    gm.move("fortune", dice=2, faces=[8, 3])
    assert ">8</text>" in drawn(gm, "log")


def test_an_overindulgence_shows_what_its_effects_add(server):
    gm = server.table(given={"phase": "downtime", "characters": {"ash": {"name": "Ash", "stress": 1}}})
    player = gm.join("Pat")
    gm.move("assign_character", character="ash", seat=player.seat)
    gm.move("indulge_vice", character="ash", faces=[5, 5])
    assert "<b>+2 heat</b>" in drawn(player, "sheet")
