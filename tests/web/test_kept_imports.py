"""A host keeps an import for all of their tables."""

import re

import pytest

from tests.exchange.blades.foundry_files import system_zip
from tests.serving import HOST_KEY, HTTP, Client, Served, bearer


def upload(gm, path="import", cookies=f"highdie-host={HOST_KEY}", **data):
    headers = {"Cookie": f"highdie-seat-{gm.table}={gm.token}; {cookies}".strip("; ")}
    url = f"{gm.served.url}/t/{gm.table}/{path}"
    return HTTP.post(url, files={"files": ("blades.zip", system_zip())}, data=data, headers=headers)


def has_it(gm):
    return gm.attempt("random_scoundrel", playbook="lamplighter").status_code == 200


@pytest.fixture(params=["sqlite", "postgres"])
def served(request, tmp_path):
    options = ("--db", request.getfixturevalue("postgres").new_database()) if request.param == "postgres" else ()
    running = Served(tmp_path / "data", *options).start()
    yield running
    running.stop()
    assert running.errors() == ""


def test_old_and_new_tables_get_it_until_it_is_removed_and_an_export_is_whole(served):
    host = bearer(HOST_KEY)
    source, old, spacers = served.table(), served.table(), served.table(game="far-haul")
    assert 'name="keep"' not in upload(source, "import/preview", cookies="").text
    assert (upload(source, cookies="", keep="true").status_code, source.view()["seq"]) == (401, 0)
    assert 'name="keep"' in upload(source, "import/preview").text
    assert upload(source, keep="true").status_code == 200
    new = served.table()
    assert [has_it(each) for each in (source, old, new, spacers)] == [True, True, True, False]
    assert "Lamplighter" in HTTP.get(f"{served.url}/keeping", headers=host).text

    HTTP.post(f"{served.url}/keeping/imports/blades/remove", headers=host)
    assert "Lamplighter" not in HTTP.get(f"{served.url}/keeping", headers=host).text
    file = HTTP.get(f"{served.url}/t/{new.table}/export/table", headers=bearer(new.token))
    made = HTTP.post(f"{served.url}/tables/import", files={"file": file.content}, headers=host)
    id = made.headers["location"].split("/")[2]
    moved = Client(served, id, "gm", made.cookies[f"highdie-seat-{id}"], "")
    assert [has_it(each) for each in (old, moved, served.table())] == [True, True, False]


def test_the_tables_of_a_gm_with_a_link_get_none_of_it(own_server):
    page = HTTP.post(f"{own_server.url}/gms", data={"name": "Gwen"}, headers=bearer(HOST_KEY), follow_redirects=True)
    key = re.search(r"/gm/([\w-]+)", page.text)[1]

    def gwens():
        made = HTTP.post(f"{own_server.url}/api/tables", json={"name": "Hers"}, headers=bearer(key)).json()
        return Client(own_server, made["id"], "gm", made["token"], "")

    before = gwens()
    assert upload(own_server.table(), keep="true").status_code == 200
    assert [has_it(each) for each in (before, gwens(), own_server.table())] == [False, False, True]
