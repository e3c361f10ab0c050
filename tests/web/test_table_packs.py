from pathlib import Path

import pytest

from highdie import catalog
from highdie.add_ons import install
from highdie.games.blades.released import To
from tests.serving import HTTP, bearer

FAR_HAUL = Path(__file__).parents[2] / "docs" / "examples" / "far-haul"
MOOR = "{id: moor, name: <b>Moor</b>, version: 1, credit: <i>By us</i>, licence: MIT, vices: {tea: {}}}"


def fetch(client, method, path, **request):
    url = client.served.url + (path if path.startswith("/") else f"/t/{client.table}/{path}")
    return HTTP.request(method, url, headers=bearer(client.token), **request)


def test_an_uploaded_pack_is_checked_kept_credited_as_text_and_downloaded(server):
    gm = server.table()
    bad = fetch(gm, "POST", "packs?file=moor.yaml", content=MOOR.replace("vices", "vises"))
    assert (bad.status_code, bad.json()["detail"][:12], gm.view()["seq"]) == (422, "moor.yaml:1:", 0)
    assert fetch(gm, "POST", "packs", content=MOOR).status_code == 200
    for page in ("settings", f"/about?table={gm.table}"):
        assert "&lt;i&gt;By us" in fetch(gm, "GET", page).text
    assert "tea" in fetch(gm, "GET", "packs/moor").text
    assert fetch(gm.join("Ann"), "GET", "packs/moor").status_code == 403


def test_a_table_keeps_an_installed_hack_after_its_file_has_gone(own_server, tmp_path):
    file = install(FAR_HAUL, tmp_path / "data" / "packs")
    gm = own_server.table(
        given={"characters": {"old": {"actions": {"hunt": 2}, "abilities": ["mule"], "xp": {"insight": 1}}}}
    )
    assert "Far Haul" in fetch(gm, "GET", "/about").text
    assert fetch(gm, "PUT", "packs/far-haul").status_code == 200
    file.unlink()
    own_server.stop()
    own_server.start()
    sheet = fetch(gm, "GET", "sheet?id=old").text
    assert ("Pilot" in sheet, "Scrip" in sheet, "Hunt 2" in sheet, sheet.count("In none of")) == (True, True, True, 1)
    assert 'data-key="mule"' in sheet and "write_ability" in sheet  # An ability that no pack has is a write-in.
    for page in ("table", "crew", "scoundrels", "homebrew", "print?id=old", "log"):
        assert fetch(gm, "GET", page, follow_redirects=True).status_code == 200


@pytest.mark.parametrize(
    ("kind", "id"),
    (
        {"abilities": "scout", "items": "heavy-armor", "upgrades": "vault", "claims": "turf", "vices": "weird"}
        | {"playbooks": "cutter", "crew_types": "underminers", "gang_types": "thugs", "crew_abilities": "deadly"}
    ).items(),
)
def test_the_form_opens_for_a_new_entry_and_for_a_copy(server, kind, id):
    gm = server.table()
    assert "(copy)" in fetch(gm, "POST", "dialogs/brew", json={"kind": kind, "like": id}).text
    assert "Save" in fetch(gm, "POST", "dialogs/brew", json={"kind": kind}).text


def test_the_form_has_words_and_a_row_for_all_that_a_modifier_can_change(server):
    form = {"rules": {str(row): {"to": to} for row, to in enumerate(To)}}
    drawn = fetch(server.table(), "POST", "dialogs/brew", json={"kind": "abilities", "form": form}).text
    assert [to for to in To if f'<option value="&#34;{to}&#34;">' not in drawn] == []
    assert drawn.count('class="rule"') == len(To)


@pytest.mark.parametrize("game", catalog.games())
def test_every_number_is_a_house_rule_on_the_settings_page(server, game):
    page = fetch(server.table(game=game), "GET", "settings").text
    assert [name for name in catalog.rules_for(game).ids["options"] if f'name="{name}"' not in page] == []
