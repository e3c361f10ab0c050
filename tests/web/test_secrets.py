"""Secrets planted in factions, goals and the notebook reach no player's page, dialog, search or log."""

import httpx
import pytest

from tests.serving import bearer

SECRET = "hush"
PAGES = ["factions", "faction?id=eels", "notebook", "search?q=ush", "search?q=eel", "log", "table", "recap", "journal"]
DIALOGS = {
    "faction": {"id": "eels"},
    "subject": {"path": "notebook.nan"},
    "clock": {"id": "plot"},
    "goals": {"form": {"moves": [{"move": "advance_goal", "clock": "plot"}]}},
}


@pytest.fixture
def gm(server):
    gm = server.table(given={"characters": {"ash": {}}, "scores": {"first": {"number": 1}}})
    gm.move("start_night")
    gm.move("add_faction", id="eels", name="Eel Wives", tier=2, notes="Fishmongers", secret_notes=f"{SECRET} backer")
    gm.move("edit", path="factions.eels", fields={"category": "Gangs", "secret_notes": f"{SECRET} patron"})
    gm.move("add_goal", id="toll", faction="eels", name="Toll the river")
    gm.move("add_goal", id="plot", faction="eels", name=f"{SECRET} plot", size=24, secret=True, aside=False)
    gm.move("batch", moves=[{"move": "advance_goal", "clock": id} for id in ("plot", "toll")])
    gm.move("undo")
    gm.move("add_to_notebook", id="nan", name="Nan", faction="eels", line="Sells eels", secret_notes=f"{SECRET} spy")
    gm.move("reveal", subject="nan")
    gm.move("add_to_notebook", name=f"{SECRET} cellar", kind="place", faction="eels", line=f"{SECRET} eels")
    gm.move("add_to_notebook", name="Weir", kind="place", secret=False, secret_notes=f"{SECRET} tunnel")
    gm.move("end_night")
    return gm


def fetch(client, path, body=None):
    url, method = f"{client.served.url}/t/{client.table}/{path}", "POST" if body else "GET"
    reply = httpx.request(method, url, json=body, headers=bearer(client.token), trust_env=False)
    assert reply.status_code == 200, (path, reply.text)
    return reply.text


def everything(client):
    seen = {page: fetch(client, page) for page in PAGES}
    seen |= {f"dialog {name}": fetch(client, f"dialogs/{name}", args) for name, args in DIALOGS.items()}
    return seen | {f"api{path}": client.request("GET", path).text for path in ("", "/log")}


def test_a_player_sees_what_is_open_and_no_secret(gm):
    seen = everything(gm.join("Ann"))
    assert [where for where, text in seen.items() if SECRET in text] == []
    for words in ("Fishmongers", "Toll the river", "Sells eels"):
        assert words in seen["faction?id=eels"]
    assert "Sells eels" in seen["search?q=eel"]


def test_the_gm_sees_the_secrets_everywhere_but_in_what_is_read_aloud(gm):
    assert [where for where, text in everything(gm).items() if SECRET not in text] == ["recap", "journal"]
