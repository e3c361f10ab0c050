"""`highdie serve`."""

import threading
import webbrowser
from contextlib import suppress
from pathlib import Path
from urllib.parse import quote

import click

PORT = 8642


@click.command()
@click.option("--host", help="The address to listen on. The default is 127.0.0.1, this computer alone.")
@click.option("--lan", is_flag=True, help="Listen on the local network too, for phones.")
@click.option("--port", type=click.IntRange(0, 65535), default=PORT, show_default=True, help="0 takes any free port.")
@click.option("--data", type=click.Path(file_okay=False, path_type=Path), help="The folder that keeps the tables.")
@click.option("--db", metavar="URL", help="An SQLAlchemy database URL, in place of the data folder's SQLite file.")
@click.option("--open", "browse", is_flag=True, help="Open the host's link in a browser.")
def serve(host: str | None, lan: bool, port: int, data: Path | None, db: str | None, browse: bool) -> None:
    """Serve the live table."""
    from platformdirs import user_data_path

    from highdie.store.database import connect, sqlite_url
    from highdie.web.house import House
    from highdie.web.network import listen
    from highdie.web.server import Server, host_key

    if host and lan:
        raise click.UsageError("Give --host or --lan, not both.")
    listener = listen(host or "127.0.0.1", port)
    folder = data or user_data_path("highdie", appauthor=False)
    try:
        folder.mkdir(parents=True, exist_ok=True)
        key = host_key(folder)
    except OSError as error:
        raise click.UsageError(f"Cannot keep data in {folder}: {error.strerror}.") from None
    house = House(connect(db or sqlite_url(folder)), key)

    def ready() -> None:
        address, bound = listener.getsockname()[:2]
        address = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(address, address)
        link = f"http://{f'[{address}]' if ':' in address else address}:{bound}/host/{quote(key, safe='')}"
        click.echo(f"highdie is running. Open this link, and keep it to yourself:\n\n    {link}\n")
        for each in house.network.addresses():
            click.echo(f"Phones on your network can reach it at http://{each}:{bound}")
        if lan and not house.network.addresses():
            click.echo("This computer is on no local network, so only it can reach the table.")
        click.echo("Ctrl-C stops it. Every move is saved as it is made.")
        if browse:
            threading.Thread(target=webbrowser.open, args=(link,), daemon=True).start()

    with suppress(KeyboardInterrupt):
        Server(house, lan=lan, ready=ready).run([listener])
