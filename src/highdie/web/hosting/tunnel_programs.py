"""Lists the tunnel programs that highdie can start, with where each is, how it is run and what it prints."""

import os
import shutil
import sys
from typing import NamedTuple

_SYSTEMS = {"win32": "windows", "darwin": "macos"}
SYSTEM = _SYSTEMS.get(sys.platform, "linux")

_USUAL_FOLDERS = {
    "windows": (
        r"%ProgramFiles(x86)%\cloudflared",
        r"%ProgramFiles%\cloudflared",
        r"%LOCALAPPDATA%\Microsoft\WinGet\Links",
        r"%ProgramFiles%\Tailscale",
    ),
    "macos": ("/opt/homebrew/bin", "/usr/local/bin", "/Applications/Tailscale.app/Contents/MacOS"),
}
"""An installer cannot add to the PATH of a server that is already running."""


class TunnelProgram(NamedTuple):
    """Describes a tunnel program. Each pattern is searched for in one line of the program's output."""

    command: str
    name: str
    arguments: tuple[str, ...]
    """`{port}` stands for the server's port."""
    address: str
    """Its group is the public address."""
    connected: str
    download: str
    lost: str | None = None
    """The program runs on after this, but its address will not work again."""
    chatter: str | None = None
    """This matches the lines that would not help a host whose tunnel does not open."""

    def path(self) -> str | None:
        folders = [*os.get_exec_path(), *map(os.path.expandvars, _USUAL_FOLDERS.get(SYSTEM, ()))]
        return shutil.which(self.command, path=os.pathsep.join(folders))


CLOUDFLARED = TunnelProgram(
    "cloudflared",
    "Cloudflare",
    # The rules in a user's own configuration file would take the place of --url.
    ("tunnel", "--config", os.devnull, "--no-autoupdate", "--url", "http://127.0.0.1:{port}"),
    address=r"\|\s+(https://[\w.:-]+)\s+\|",
    connected=r" INF .*\b[Rr]egistered\b",
    download="https://developers.cloudflare.com/cloudflare-one/connections/connect-networks/downloads/",
    lost=r"Register tunnel error.*Unauthorized",
    chatter=r" INF |Configuration file .* was empty",
)
TAILSCALE = TunnelProgram(
    "tailscale",
    "Tailscale Funnel",
    # Without --bg, the funnel closes when the command ends.
    ("funnel", "{port}"),
    address=r"^(https://[\w.:-]+)/?$",
    connected=r"^Press Ctrl\+C to exit",
    download="https://tailscale.com/download",
)
PROGRAMS = {each.command: each for each in (CLOUDFLARED, TAILSCALE)}
"""The one that needs no account comes first."""


def environment() -> dict[str, str]:
    """Gives the server's environment without its own secrets. Tailscale for macOS would otherwise open its window."""
    others = {name: value for name, value in os.environ.items() if not name.startswith("HIGHDIE_")}
    return others | {"TAILSCALE_BE_CLI": "1"}
