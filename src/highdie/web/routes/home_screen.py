"""Serves the manifest that lets a phone put a table on its home screen."""

from litestar import Response, get
from litestar.params import FromQuery

from highdie.web.hosting.access import need_seat
from highdie.web.hosting.addresses import here
from highdie.web.routes.bodies import AnyRequest
from highdie.web.screens.assets import asset_url

_SOOT = "#0c0b09"


@get("/manifest.webmanifest")
async def manifest(request: AnyRequest, table: FromQuery[str] = "") -> Response[dict[str, object]]:
    """Gives the manifest. With a `table` at which the reader sits, the icon has its name and opens it."""
    name = (await need_seat(request, table)).room.listing.name if table else "highdie"
    start = here(f"/t/{table}" if table else "/")
    icons = [
        {"src": asset_url(f"icon-{size}.png"), "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}
        for size in (192, 512)
        for purpose in ("any", "maskable")
    ]
    return Response(
        {
            "id": start,
            "name": name,
            "start_url": start,
            "scope": here("/"),
            "display": "standalone",
            "background_color": _SOOT,
            "theme_color": _SOOT,
            "icons": icons,
        },
        media_type="application/manifest+json",
    )
