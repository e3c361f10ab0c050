"""Images for the tests to upload."""

from io import BytesIO

from PIL import Image


def image(colour="red", size=(40, 20), format="PNG", mode="RGB", **options):
    Image.new(mode, size, colour).save(file := BytesIO(), format, **options)
    return file.getvalue()


def upload(client, data):
    reply = client.request("POST", "/pictures", content=data)
    assert reply.status_code == 201, reply.text
    return reply.json()["id"]


def sees(client, picture):
    status = client.request("GET", f"/pictures/{picture}").status_code
    assert status in (200, 404)
    return status == 200
