import io
import zipfile

import pytest

from highdie.engine import limits
from highdie.web.routes.exchange import attachment
from tests.exchange.blades.veterans_in_foundry import WORLD, world
from tests.exchange.importing import fixture, zipped
from tests.serving import HOST_KEY, HTTP, Client, bearer


def upload(client, path, *contents):
    files = [("files", (f"file-{number}", each.encode())) for number, each in enumerate(contents)]
    return HTTP.post(f"{client.served.url}/t/{client.table}/{path}", files=files, headers=bearer(client.token))


def download(client, to):
    return HTTP.get(f"{client.served.url}/t/{client.table}/export/{to}", headers=bearer(client.token))


def test_a_preview_writes_nothing_and_an_import_may_pass_the_limit_on_other_requests(server):
    gm, large = server.table(), fixture("factions.csv").replace("Night", "<b>Night") + " \n" * 600_000
    preview = upload(gm, "import/preview", large)
    assert ("&lt;b&gt;Night Watch" in preview.text, gm.view()["seq"]) == (True, 0)
    assert upload(gm, "import", fixture("moths.yaml"), "Dear diary").status_code == 422
    assert (upload(gm, "import", large).json()["seq"], len(gm.view()["factions"])) == (1, 3)


def test_a_world_arrives_as_a_folder_or_as_a_zip_past_a_players_limit(server):
    tiles = {f"{WORLD}/tiles/{number}.png": b"tile" for number in range(1_100)}
    files = world() | tiles
    with zipfile.ZipFile(data := io.BytesIO(zipped(files)), "a") as archive:
        archive.writestr(f"{WORLD}/maps/city.webp", bytes(limits.FILE_BYTES + 2 * limits.REQUEST_BYTES))
    zip = [("files", ("world.zip", data.getvalue()))]
    for form in (zip, [("folder", each) for each in files.items()]):
        gm = server.table()
        url = f"{server.url}/t/{gm.table}/import"
        assert HTTP.post(url, files=form, headers=bearer(gm.token)).status_code == 200
        portrait = gm.view()["characters"]["ansel-thorn"]["portrait"]
        assert portrait in [each["id"] for each in download(gm, "table").json()["pictures"]]
    page = HTTP.get(f"{server.url}/t/{gm.table}/files", headers=bearer(gm.token))
    assert f'data-limit="{limits.ARCHIVE_BYTES}"' in page.text
    refused = HTTP.post(url, files=zip, headers=bearer(gm.join("Ann").token))
    assert (refused.status_code, refused.json()["detail"]) == (413, "A request holds at most 50,000,000 bytes.")


@pytest.mark.parametrize(
    ("type", "body"),
    [
        ("application/json", b"{}"),
        (
            "multipart/form-data; boundary=b",
            b'--b\r\nContent-Disposition: form-data; name="f"; filename="a"\r\n\r\nNam',
        ),
    ],
    ids=["no form", "cut short"],
)
def test_an_upload_that_is_not_a_whole_form_is_refused(server, type, body):
    gm = server.table()
    reply = HTTP.post(
        f"{server.url}/t/{gm.table}/import", content=body, headers=bearer(gm.token) | {"Content-Type": type}
    )
    assert (reply.status_code, "not a whole form" in reply.json()["detail"]) == (422, True)


def test_a_table_moves_with_its_seats_and_its_undo_but_no_token(server):
    gm = server.table(name="Ночь")
    ann = gm.join("Ann")
    upload(ann, "import", fixture("wren.yaml"))
    upload(gm, "import", fixture("moths.yaml"))
    ann.move("action", character="wren", action="prowl")
    file = download(gm, "table")
    assert [each for each in (gm.token, ann.token, gm.invite, gm.view()["watch"]) if each in file.text] == []
    made = HTTP.post(f"{server.url}/tables/import", files={"file": file.content}, headers=bearer(HOST_KEY))
    id = made.headers["location"].split("/")[2]
    moved = Client(server, id, "gm", made.cookies[f"highdie-seat-{id}"], "")
    assert (download(moved, "table").json(), moved.log()) == (file.json(), gm.log())
    assert moved.view()["seats"] == gm.view()["seats"]
    moved.move("undo", entry=2)
    assert moved.view()["factions"] == {}


@pytest.mark.parametrize(
    ("title", "plain", "encoded"),
    [
        ("Café night", "Cafe-night", "Caf%C3%A9-night"),
        ("影", "highdie", "%E5%BD%B1"),
        ('a"\r\n/../b\u202e', "a-b", "a-b"),
        ("…", "highdie", "highdie"),
    ],
)
def test_a_download_is_named_safely_in_any_script(title, plain, encoded):
    assert attachment(title, ".md") == f"attachment; filename=\"{plain}.md\"; filename*=UTF-8''{encoded}.md"
