"""Prints what the server's window says about its tunnel."""

from collections.abc import Callable

import click

from highdie.web.hosting.tunnel import Phase, Status, Tunnel
from highdie.web.hosting.tunnel_programs import PROGRAMS


def tunnel_reporter(tunnel: Tunnel) -> Callable[[], None]:
    """Gives a watcher that prints each line once, however often the tunnel fails in the same way."""
    printed: set[str] = set()

    def report() -> None:
        if tunnel.status.phase in (Phase.OPEN, Phase.OFF):
            printed.clear()
        for line in _lines(tunnel.status):
            if line not in printed:
                printed.add(line)
                click.echo(line)

    return report


def _lines(status: Status) -> list[str]:
    said = [f"    {line}" for line in status.output]
    match status.phase:
        case Phase.OFF:
            return ["highdie is no longer shared over the internet."]
        case Phase.MISSING:
            pages = [f"    {each.command}: {each.download}" for each in PROGRAMS.values()]
            return ["Sharing needs a tunnel program, and starts as soon as it is installed:", *pages]
        case Phase.STARTING:
            return ["Opening a tunnel.", *said]
        case Phase.FAILED:
            return [*said, "The tunnel has stopped. highdie keeps trying to open it."]
        case Phase.OPEN:
            return [
                f"highdie is on the internet at {status.url}",
                "Anyone can reach that address, but needs an invite to see a table. Invite, at your table, has it.",
            ]
