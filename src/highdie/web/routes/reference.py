"""Serves the rules reference, which a browser fetches once and shows over any page."""

from litestar import MediaType, Response, get
from litestar.params import FromPath

from highdie.web.hosting.access import need_seat
from highdie.web.routes.bodies import AnyRequest
from highdie.web.screens.screen import Screen


@get("/t/{id:str}/reference/{version:str}")
async def reference(request: AnyRequest, id: FromPath[str], version: FromPath[str]) -> Response[str]:
    """Draws the reference. Its address changes with its words, so a browser may keep it."""
    screen = Screen(await need_seat(request, id), request)
    keeping = "private, max-age=86400" if version == screen.reference.version else "no-store"
    html = screen.fragment("parts/reference.html")
    return Response(html, media_type=MediaType.HTML, headers={"Cache-Control": keeping})
