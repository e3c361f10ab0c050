"""A club's GMs, each with a link that makes and runs its own tables."""

import html
import re

import httpx
import pytest

from highdie.engine import limits
from highdie.web.hosting import organisers
from tests.escapes import PSEUDO, assert_none_in
from tests.in_process import serving
from tests.serving import HOST_KEY, HTTP, bearer


def device(url, link):
    client = httpx.Client(base_url=url, follow_redirects=True, trust_env=False, timeout=30)
    client.get(link)
    return client


def link_in(page):
    return re.search(r"/gm/[\w-]+", page.text)[0]


def table_at(page):
    return page.url.path.split("/")[2]


@pytest.fixture
def host(server):
    return device(server.url, f"/host/{HOST_KEY}")


def test_a_gms_link_makes_and_runs_its_own_tables_and_sees_no_others(server, host):
    links = [link_in(host.post("/gms", data={"name": name})) for name in ("Gwen", "Hal")]
    gwen, hal, hosts = device(server.url, links[0]), device(server.url, links[1]), server.table(name="Host's own")
    hers = table_at(gwen.post("/tables", data={"name": "Gwen night"}))
    solo = table_at(gwen.post("/solo/blades"))
    copy = table_at(gwen.post("/tables/import", files={"file": gwen.get(f"/t/{hers}/export/table").content}))
    his = table_at(hal.post("/tables", data={"name": "Hal night"}))

    tablet = device(server.url, links[0])
    home = tablet.get("/").text
    assert set(re.findall(r"/tables/(\w+)/run", home)) == {hers, solo, copy}
    assert not re.search("Hal night|Host&#39;s own|/keeping|/gms", home)
    assert [tablet.post(f"/tables/{id}/run").status_code for id in (hers, his, hosts.table)] == [200, 403, 403]
    assert tablet.get(f"/api/tables/{hers}").json()["seat"] == "gm"
    assert host.post(f"/tables/{hers}/run").status_code == 200
    large = gwen.post("/tables/import", files={"file": bytes(limits.FILE_BYTES + limits.REQUEST_BYTES * 2)})
    assert "imports at most" in large.json()["detail"]


def test_a_replaced_link_keeps_its_tables_and_a_withdrawn_one_leaves_them_to_the_host(server, host):
    old = link_in(host.post("/gms", data={"name": "Zed"}))
    zed = device(server.url, old)
    table = table_at(zed.post("/tables", data={"name": "Zed night"}))
    api = f"/api/tables/{table}"
    ann = zed.post(f"{api}/seats", json={"invite": zed.get(api).json()["invite"], "name": "Ann"}).json()["token"]
    listed = html.unescape(host.get("/gms").text)
    assert old not in listed
    id = re.search(r"Zed night.*?/gms/(\w+)/replace", listed, re.DOTALL)[1]

    replaced = host.post(f"/gms/{id}/replace", headers=PSEUDO)
    assert_none_in({"gms": replaced.text}, ["Zed night", "Zed", *names(listed)])
    assert [each.status_code for each in (zed.get(old), zed.get(api), zed.post("/solo/blades"))] == [403, 401, 401]
    again = device(server.url, link_in(replaced))
    assert again.post(f"/tables/{table}/run").status_code == 200

    host.post(f"/gms/{id}/withdraw")
    assert [again.get(api).status_code, again.post(f"/tables/{table}/run").status_code] == [401, 401]
    assert (host.get(api, headers=bearer(ann)).status_code, "Zed night" in host.get("/").text) == (200, True)
    assert host.post(f"/gms/{id}/withdraw").status_code == 404


def names(listed):
    """The other tests' GMs and tables, on the server that they share."""
    return [name for found in re.findall(r'<h2>(.*)</h2>\s*<p class="note">(.*)</p>', listed) for name in found]


def test_a_link_makes_only_so_many_tables(tmp_path, monkeypatch):
    monkeypatch.setattr(organisers, "TABLES_A_LINK", 2)

    def visit(port, running):
        key = bearer(running.state.gm_links.add("Gwen"))
        made = [HTTP.post(f"http://127.0.0.1:{port}/tables", data={"name": "Night"}, headers=key) for _ in range(3)]
        assert [each.status_code for each in made] == [303, 303, 409]

    serving(tmp_path, visit)
