"""Serves the pocket sheet, and the service worker that keeps it."""

from datetime import datetime
from itertools import count
from urllib.parse import quote

from litestar import MediaType, Response, get
from litestar.params import FromPath, FromQuery
from markupsafe import Markup

from highdie.web.hosting.access import Seated, need_seat
from highdie.web.hosting.addresses import Connection
from highdie.web.hosting.room import SPECTATOR
from highdie.web.pocket.static_html import static_html
from highdie.web.routes.bodies import AnyRequest
from highdie.web.screens.assets import asset_bytes
from highdie.web.screens.screen import GoTo, Screen

MOST_SHEETS = 20


@get("/t/{id:str}/pocket")
async def pocket_sheet(request: AnyRequest, id: FromPath[str], kept: FromQuery[bool] = False) -> Response[str]:
    """Gives the seat's sheets as one file that needs no other. `kept` words it for when the server is away."""
    at = await need_seat(request, id)
    html = await at.room.reader.run(lambda: _draw(at, request, kept=kept))
    name = quote(f"{at.room.listing.name} {datetime.now():%Y-%m-%d}.html", safe="")
    saving = f"attachment; filename=\"sheet.html\"; filename*=UTF-8''{name}"
    return Response(html, media_type=MediaType.HTML, headers={"Content-Disposition": saving})


@get("/service-worker.js")
async def service_worker() -> Response[bytes]:
    """Gives the worker, whose address must not change with its text and must lie above the pages that it serves."""
    return Response(asset_bytes("service_worker.js"), media_type="text/javascript")


def _draw(at: Seated, connection: Connection, *, kept: bool) -> str:
    """Draws the game's own pages for a spectator, so that even the GM's copy holds no secret."""
    own, screen = Screen(at, connection), Screen(at._replace(seat=SPECTATOR), connection)
    characters = [id for id in screen.view["characters"] if at.seat.is_gm or id in own.mine]
    numbers = count(1)

    def page(name: str, **args: str) -> Markup:
        """Draws a page, or nothing if the game lacks it or it would send its reader elsewhere."""
        template, screen.page_name = f"pages/{name}.html", name
        try:
            html = screen.draw(template, args=args) if screen.has_template(template) else ""
        except GoTo:
            return Markup()
        return static_html(html, f"page{next(numbers)}", within="main")

    return screen.fragment(
        "pocket.html",
        page=page,
        still=static_html,
        characters=characters[-MOST_SHEETS:],
        shared=at.room.ledger.rules.shared,
        styles=Markup(asset_bytes("highdie.css").decode()),
        cameos=Markup(asset_bytes("icon-cameos.svg").decode()),
        made=datetime.now().astimezone(),
        kept=kept,
    )


ROUTES = [pocket_sheet, service_worker]
