"""Pictures: what is accepted, what is made of it, who is served it, and where it travels."""

import json
import struct
import zlib
from io import BytesIO

import pytest
from PIL import Image

from highdie import Refused, catalog
from highdie.engine import limits
from highdie.engine.pictures import Picture
from highdie.engine.state import GM_SEAT
from highdie.exchange.images import encode_picture
from highdie.store.database import connect, sqlite_url
from highdie.store.pictures import Pictures
from highdie.store.tables import Tables
from tests.pictures import image, sees, upload
from tests.serving import HOST_KEY, HTTP, Client, bearer
from tests.trust.test_roles import spectator_of


def opened(data):
    return Image.open(BytesIO(data))


def near(pixel, colour):
    return all(abs(one - other) < 12 for one, other in zip(pixel, colour, strict=True))


def png_claiming(width, height):
    data = image()
    header = b"IHDR" + struct.pack(">II", width, height) + data[24:29]
    return data[:12] + header + struct.pack(">I", zlib.crc32(header)) + data[33:]


def with_ash(server):
    gm = server.table(given={"characters": {"ash": {"name": "Ash"}}})
    ann = gm.join("Ann")
    gm.move("assign_character", character="ash", seat=ann.seat)
    return gm, ann


def page(client, path, method="GET", **options):
    return HTTP.request(method, f"{client.served.url}/t/{client.table}/{path}", headers=bearer(client.token), **options)


@pytest.mark.parametrize(
    ("format", "mode", "colour", "expected"),
    [
        ("JPEG", "RGB", "blue", (0, 0, 255)),
        ("JPEG", "CMYK", (0, 255, 255, 0), (255, 0, 0)),
        ("PNG", "RGBA", (0, 0, 255, 128), (0, 0, 255, 128)),
        ("PNG", "I;16", 0x8000, (128, 128, 128)),
        ("PNG", "1", 1, (255, 255, 255)),
        ("WEBP", "RGB", "blue", (0, 0, 255)),
        ("GIF", "RGB", "blue", (0, 0, 255)),
    ],
)
def test_each_format_keeps_its_colours(format, mode, colour, expected):
    made = opened(encode_picture(image(colour, format=format, mode=mode), GM_SEAT).large)
    assert (made.format, made.size) == ("WEBP", (40, 20))
    assert near(made.getpixel((5, 5)), expected)


def test_a_photo_is_turned_upright_shrunk_and_stripped(server):
    photo, exif = Image.new("RGB", (2400, 600), "blue"), Image.Exif()
    photo.paste("red", (0, 0, 1200, 600))
    exif.update({0x0112: 6, 0x010F: "Hush camera"})
    photo.save(file := BytesIO(), "JPEG", exif=exif, comment="Hush", xmp=b"Hush", icc_profile=b"Hush")
    gm = server.table()
    id = upload(gm, file.getvalue())
    for query, size in {"": (512, 2048), "?size=medium": (240, 960), "?size=small": (64, 256)}.items():
        reply = gm.request("GET", f"/pictures/{id}{query}")
        served = opened(reply.content)
        assert (served.size, reply.headers["content-type"]) == (size, "image/webp")
        assert near(served.getpixel((10, 10)), (255, 0, 0)), "Orientation 6 brings the left edge to the top."
        assert b"Hush" not in reply.content
        assert "content-encoding" not in reply.headers


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (b"", "not a JPEG"),
        (b"<svg xmlns='http://www.w3.org/2000/svg'/>", "not a JPEG"),
        (image(format="BMP"), "not a JPEG"),
        (image(format="TIFF"), "not a JPEG"),
        (image(size=(400, 400))[:-200], "damaged"),
        (png_claiming(10_000, 5_001), "50 megapixels"),
        (png_claiming(10_000, 10_000), "50 megapixels"),
        (png_claiming(100_000, 100_000), "50 megapixels"),
    ],
    ids=range(8),
)
def test_anything_else_is_refused_by_its_cause(server, data, words):
    reply = server.table().request("POST", "/pictures", content=data)
    assert (reply.status_code, words in reply.json()["detail"]) == (422, True)


def test_the_limit_on_bytes_is_twenty_million(server):
    gm, fitting = server.table(), image().ljust(20_000_000, b"\0")
    upload(gm, fitting)
    reply = gm.request("POST", "/pictures", content=fitting + b"\0")
    assert (reply.status_code, "20,000,000" in reply.json()["detail"]) == (413, True)


def test_a_picture_is_served_only_while_the_seat_sees_something_that_uses_it(server):
    gm, ann = with_ash(server)
    screen, id = spectator_of(gm), upload(gm, image())
    gm.move("add_handout", id="map", name="Map", picture=id)
    assert [sees(each, id) for each in (gm, ann, screen, server.table())] == [True, False, False, False]
    ways = [("undo", {}), ("set", {"path": "handouts.map.secret", "value": True}), ("remove", {"path": "handouts.map"})]
    for move, params in ways:
        gm.move("show", handout="map")
        cached = {"If-None-Match": ann.request("GET", f"/pictures/{id}").headers["etag"]}
        assert (ann.request("GET", f"/pictures/{id}", cached).status_code, sees(screen, id)) == (304, True)
        gm.move(move, **params)
        assert (ann.request("GET", f"/pictures/{id}", cached).status_code, sees(screen, id)) == (404, False)
    known, unknown = (ann.attempt("set", path="characters.ash.portrait", value=each) for each in (id, "nothing"))
    assert (known.status_code, known.text.replace(id, "nothing")) == (422, unknown.text)
    assert not sees(ann, id)


def test_a_players_upload_is_theirs_until_it_is_a_portrait_and_undo_brings_an_old_one_back(server):
    gm, ann = with_ash(server)
    bo, given, own = gm.join("Bo"), upload(gm, image("green")), upload(ann, image())
    assert [sees(each, own) for each in (ann, gm, bo)] == [True, False, False]
    gm.move("set", path="characters.ash.portrait", value=given)
    ann.move("set", path="characters.ash.portrait", value=own)
    assert (sees(bo, own), sees(bo, given)) == (True, False)
    ann.move("undo")
    assert (sees(bo, own), sees(bo, given)) == (False, True)


@pytest.mark.parametrize("limit", [("TABLE_PICTURE_BYTES", 90), ("TABLE_PICTURES", 3)])
def test_unused_pictures_make_room_oldest_first_and_used_ones_fill_the_quota(tmp_path, monkeypatch, limit):
    monkeypatch.setattr(limits, *limit)
    database = connect(sqlite_url(tmp_path))
    pictures = Pictures(database, Tables(database).create("T", "blades", catalog.new_state("blades")).id)

    def add(id, in_use, seq=0):
        return pictures.add(Picture(id=id, small=bytes(10), medium=bytes(10), large=bytes(10)), GM_SEAT, in_use, seq)

    assert all(add(id, "a") for id in "abcd")
    assert not add("e", "a", seq=7), "What is in use was read at another entry."
    with pytest.raises(Refused, match="Remove a handout"):
        add("e", "acd")
    assert [id for id in "abcde" if pictures.get(id)] == ["a", "c", "d"]
    database.dispose()


def test_postgresql_keeps_pictures(postgres):
    database, picture = connect(postgres.new_database()), encode_picture(image(), GM_SEAT)
    table = Tables(database).create("T", "blades", catalog.new_state("blades"), pictured=[picture])
    pictures, other = Pictures(database, table.id), encode_picture(image("blue"), GM_SEAT)
    assert pictures.add(other, GM_SEAT, (), 0)
    assert (pictures.get(picture.id), pictures.get(other.id)) == (picture, other)
    database.dispose()


def test_a_whole_table_carries_its_pictures_and_a_players_copy_only_theirs(server, highdie, tmp_path):
    gm, ann = with_ash(server)
    face, secret = upload(ann, image()), upload(gm, image("blue"))
    upload(gm, image("green"))
    ann.move("set", path="characters.ash.portrait", value=face)
    gm.move("add_handout", name="Map", picture=secret)
    assert [each["id"] for each in page(ann, "export/table").json()["pictures"]] == [face]
    file = page(gm, "export/table").content
    assert {each["id"] for each in json.loads(file)["pictures"]} == {face, secret}

    reply = HTTP.post(f"{server.url}/tables/import", files={"files": ("t.json", file)}, headers=bearer(HOST_KEY))
    table = reply.headers["location"].split("/")[2]
    copy = Client(server, table, "gm", reply.cookies[f"highdie-seat-{table}"], "")
    for id in (face, secret):
        assert copy.request("GET", f"/pictures/{id}").content == gm.request("GET", f"/pictures/{id}").content

    (tmp_path / "t.json").write_bytes(file)
    assert highdie("import", tmp_path / "t.json", "--data", tmp_path / "data").status == 0
    assert highdie("export", "Test", "--data", tmp_path / "data").json["pictures"] == json.loads(file)["pictures"]


def test_a_characters_file_carries_the_portrait(server, highdie, tmp_path):
    gm, ann = with_ash(server)
    gm.move("set", path="characters.ash.portrait", value=(face := upload(gm, image())))
    file, bo = page(ann, "export/highdie?sheet=characters.ash").json(), server.table().join("Bo")

    def bring(document):
        return page(bo, "import", "POST", files={"files": ("ash.json", json.dumps(document))})

    (id,) = bring(file).json()["result"]["characters"]
    arrived = bo.view()["characters"][id]["portrait"]
    assert bo.request("GET", f"/pictures/{arrived}").content == gm.request("GET", f"/pictures/{face}").content
    assert "not a JPEG" in bring(file | {"pictures": [file["pictures"][0] | {"large": "PHN2Zy8+"}]}).text

    (tmp_path / "ash.json").write_text(json.dumps(file))
    data = ("--data", tmp_path / "data")
    assert highdie("import", tmp_path / "ash.json", "--name", "New", *data).status == 0
    assert (
        highdie("export", "New", "--character", "ash", *data).json["pictures"][0]["large"]
        == file["pictures"][0]["large"]
    )
