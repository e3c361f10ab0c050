from tests.web.test_downtime_pages import drawn


def test_a_scoundrel_with_no_load_is_shown_the_way_to_armor(server):
    gm = server.table(given={"characters": {"ash": {"name": "Ash"}}})
    gm.move("consequence", character="ash", kind="harm", level=2)
    assert "Choose a load, to use armor" in drawn(gm, "table")
    gm.move("choose_load", character="ash", load="normal")
    page = drawn(gm, "table")
    assert "Use armor" in page
    assert "Choose a load, to use armor" not in page
