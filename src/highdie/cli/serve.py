"""`highdie serve` runs the server for the live table."""

import sys
import threading
import webbrowser
from contextlib import closing, suppress
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from typing import NamedTuple
from urllib.parse import quote

import click

from highdie.cli.storage import AlreadyServed, data_option, data_path, db_option, host_key, open_database, sole_server
from highdie.engine.words import said

PORT = 8642
LOOPBACK = "127.0.0.1"
SEE_OTHER = 303
PATIENCE_SECONDS = 20
"""A server that has only just taken its port answers once it has opened its database."""


class _Reply(NamedTuple):
    status: int = 0
    server: str = ""


@click.command()
@click.option("--host", help="The address to listen on. The default is 127.0.0.1, this computer alone.")
@click.option("--lan", is_flag=True, help="Listen on the local network too, for phones.")
@click.option(
    "--share",
    is_flag=False,
    flag_value="any",
    type=click.Choice(["any", "cloudflared", "tailscale"]),
    help="Share it over the internet, through a tunnel program that is installed.",
)
@click.option("--port", type=click.IntRange(0, 65535), default=PORT, show_default=True, help="0 takes any free port.")
@data_option
@db_option
@click.option("--workers", type=click.IntRange(1, 64), default=1, help="Server processes. Several need PostgreSQL.")
@click.option("--public-url", metavar="URL", help="Where a tunnel or a reverse proxy shows this server.")
@click.option("--open", "browse", is_flag=True, help="Open the host's link in a browser, even if it already runs.")
def serve(
    host: str | None,
    lan: bool,
    port: int,
    data: Path | None,
    db: str | None,
    workers: int,
    public_url: str | None,
    browse: bool,
    share: str | None = None,
) -> None:
    """Serve the live table."""
    from highdie import add_ons
    from highdie.cli.sharing import tunnel_reporter
    from highdie.web.hosting.addresses import PublicUrl
    from highdie.web.hosting.languages import Languages
    from highdie.web.hosting.network import PortTaken, listen
    from highdie.web.hosting.server_state import ServerState
    from highdie.web.server import NAME, TUNNEL_REACHES, Server, run_workers

    if lan and (host or workers > 1):
        raise click.UsageError("--lan cannot go with --host or --workers. Name one address with --host.")
    if share and (public_url or workers > 1 or (host or LOOPBACK) not in TUNNEL_REACHES):
        raise click.UsageError("--share cannot go with --public-url or --workers, or with a --host other than 0.0.0.0.")
    if workers > 1 and not (db or "").startswith("postgres"):
        raise click.UsageError("Several workers need PostgreSQL: add --db postgresql://...")
    public = PublicUrl.read(public_url) if public_url else PublicUrl()
    languages = Languages(data_path(data))
    passed_over = [each for translation in languages.translations.values() for each in translation.passed_over]
    for problem in (*passed_over, *add_ons.AddOns(data_path(data) / add_ons.FOLDER).warnings()):
        click.echo(said(problem), err=True)

    def host_path() -> str:
        return f"{public.prefix}/host/{quote(host_key(data), safe='')}"

    held = click.get_current_context().with_resource
    try:
        listener = held(listen(host or LOOPBACK, port))
        address, bound = listener.getsockname()[:2]
        held(sole_server(data, db, _netloc(address, bound)))
    except (PortTaken, AlreadyServed) as taken:
        there = taken.address if isinstance(taken, AlreadyServed) else _netloc(host or LOOPBACK, port)
        # The key is shown only to what calls itself highdie, and a redirect says that it is the key there too.
        if not (browse and _ask(there, "/health").server == NAME and _ask(there, host_path()).status == SEE_OTHER):
            raise
        link = f"http://{there}{host_path()}"
        click.echo(f"highdie is already running:\n\n    {link}\n")
        webbrowser.open(link)
        return
    # With a browser to open, a damaged database is restored from the host's page.
    state = ServerState(open_database(data, db, even_damaged=browse), host_key(data), public, languages)

    def ready() -> None:
        link = f"http://{_netloc(address, bound)}{host_path()}"
        click.echo(f"highdie is running. Open this link, and keep it to yourself:\n\n    {link}\n")
        if public.netloc:
            click.echo(f"From elsewhere, it is {public.scheme}://{public.netloc}{host_path()}")
        for each in state.network.addresses():
            click.echo(f"Phones on your network can reach it at http://{each}:{bound}")
        if lan and not state.network.addresses():
            click.echo("This computer is on no local network, so only it can reach the table.")
        click.echo("Leave this window open while you play. Ctrl-C stops it. Every move is saved as it is made.")
        if browse:
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

    with suppress(KeyboardInterrupt):
        if workers > 1:
            sys.exit(run_workers(workers, listener, state, ready))
        state.tunnel.watchers.append(tunnel_reporter(state.tunnel))
        Server(state, lan=lan, ready=ready, share="" if share == "any" else share).run([listener])


def _netloc(address: str, port: int) -> str:
    """Gives the host and port at which this computer's own browser finds a server that listens on an address."""
    address = {"0.0.0.0": LOOPBACK, "::": "::1"}.get(address, address)
    return f"[{address}]:{port}" if ":" in address else f"{address}:{port}"


def _ask(netloc: str, path: str) -> _Reply:
    try:
        with closing(HTTPConnection(netloc, timeout=PATIENCE_SECONDS)) as connection:
            connection.request("GET", path)
            reply = connection.getresponse()
            return _Reply(reply.status, reply.getheader("server", ""))
    except (OSError, HTTPException):
        return _Reply()
