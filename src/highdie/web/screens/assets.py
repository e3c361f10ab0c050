"""Serves the stylesheet and the scripts. There is no build step: the stylesheet is its parts, end to end."""

import re
from functools import cache
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from litestar import Response, get
from litestar.exceptions import NotFoundException
from litestar.params import FromPath

from highdie import catalog
from highdie.web.hosting.addresses import here

_STATIC = Path(__file__).parents[1] / "static"
_TYPES = {".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml", ".png": "image/png"}


class _Assets(NamedTuple):
    files: dict[str, bytes]
    version: str


@cache
def _assets() -> _Assets:
    folders = [_STATIC / "css", *(plugin.folder / "static" for plugin in catalog.every_plugin())]
    files = {file.name: file.read_bytes() for file in sorted([*_STATIC.glob("js/*.js"), *_STATIC.glob("icon*")])}
    styles = b"\n".join(file.read_bytes() for folder in folders for file in sorted(folder.glob("*.css")))
    files["highdie.css"] = re.sub(rb"(?s)/\*.*?\*/", b"", styles)
    return _Assets(files, sha256(b"".join(files.values())).hexdigest()[:10])


def asset_bytes(name: str) -> bytes:
    return _assets().files[name]


def asset_url(name: str) -> str:
    """Gives an address that changes with the files, so that a browser may keep them for good."""
    return here(f"/static/{_assets().version}/{name}")


@get("/static/{version:str}/{name:str}")
async def asset(name: FromPath[str]) -> Response[bytes]:
    if name not in _assets().files:
        raise NotFoundException
    headers = {"Cache-Control": "public, max-age=31536000, immutable"}
    return Response(asset_bytes(name), media_type=_TYPES[Path(name).suffix], headers=headers)
