"""Puts the routes together."""

from litestar import Litestar
from litestar.config.compression import CompressionConfig
from litestar.datastructures import MutableScopeHeaders, State
from litestar.types import Message, Scope

from highdie.engine import limits
from highdie.moved.arguments import renamed_argument
from highdie.web.hosting.access import check_origin
from highdie.web.hosting.addresses import Connection
from highdie.web.hosting.server_state import ServerState
from highdie.web.lab import routes as lab
from highdie.web.lab.job_queue import JobQueue
from highdie.web.routes import (
    admin,
    api,
    exchange,
    gm_links,
    home_screen,
    join,
    pages,
    pocket,
    renaming,
    sharing,
    table_packs,
)
from highdie.web.routes.live import live_entries, live_page
from highdie.web.routes.openapi import openapi
from highdie.web.routes.problems import problem_response
from highdie.web.routes.reference import reference
from highdie.web.screens.assets import asset

_HEADERS = {
    "Content-Security-Policy": "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "strict-origin",
    "Cache-Control": "no-store",
    "X-Highdie": "1",  # The service worker tells our error pages from a tunnel's by this.
}


@renamed_argument("house", "server")
def create_app(server: ServerState) -> Litestar:
    return Litestar(
        [
            api.router,
            openapi,
            live_entries,
            live_page,
            asset,
            reference,
            home_screen.manifest,
            admin.router,
            table_packs.router,
            *join.ROUTES,
            *gm_links.ROUTES,
            *sharing.ROUTES,
            *exchange.ROUTES,
            *pages.ROUTES,
            *pocket.ROUTES,
            *renaming.ROUTES,
            *lab.ROUTES,
        ],
        state=State({"server": server, "lab_queue": JobQueue(), "campaign_queue": JobQueue()}),
        guards=[_guard],
        exception_handlers={Exception: problem_response},
        before_send=[_add_headers],
        request_max_body_size=limits.REQUEST_BYTES,
        compression_config=CompressionConfig(backend="gzip", gzip_compress_level=5, exclude_opt_key="compressed"),
        openapi_config=None,
        logging_config=None,
    )


async def _guard(connection: Connection, handler: object) -> None:
    """Checks a request's origin. It is `async` because Litestar would hand any other guard to a thread."""
    check_origin(connection, handler)


async def _add_headers(message: Message, _scope: Scope) -> None:
    if message["type"] == "http.response.start":
        headers = MutableScopeHeaders.from_message(message)
        for name, value in _HEADERS.items():
            if name not in headers:
                headers[name] = value
