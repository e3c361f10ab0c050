"""Renaming, and the host's way back from a damaged database, on a phone."""

from playwright.sync_api import expect

from tests.accidents import truncate
from tests.serving import Served


def test_the_gm_renames_the_table_and_one_of_two_anns(server, person):
    api = server.table(given={"characters": {"ash": {"name": "Ash"}}})
    api.join("Ann")
    second = api.join("Ann")
    api.move("assign_character", character="ash", seat=second.seat)
    gm, ann = person().sit(api, "settings"), person().sit(second, "log")
    gm.fill("The table's name", "Moths")
    gm.shot("rename-table")
    gm.tap("Save the name")
    gm.live().sit(api, "table#invite").tap("Seats")
    gm.unfold("Rename Ann (2)")
    gm.fill("The player's name", "Ann B.")
    gm.shot("rename-seat")
    gm.tap("Save the name")
    gm.live()
    assert (api.view()["name"], api.view()["seats"][second.seat]["name"]) == ("Moths", "Ann B.")
    expect(ann.page.locator("p.title")).to_contain_text("Ann B.")


def test_the_launcher_opens_the_way_back_from_a_damaged_database(tmp_path, person, monkeypatch):
    monkeypatch.setenv("BROWSER", "true")
    served = Served(tmp_path, "--open").start()
    try:
        served.table(name="Moths")
        host = person().host(served)
        host.find("link", "Backups").click()
        host.tap("Back up now")
        host.sees("passed its check")
        host.shot("backed-up")
        served.stop()
        truncate(tmp_path / "highdie.sqlite3")
        host.host(served.start()).sees("The database is damaged")
        host.shot("damaged")
        host.tap("Go back to it")
        host.sees("set aside")
        host.shot("restored")
        host.find("link", "Go to your tables").click()
        host.sees("Moths")
    finally:
        served.stop()
