"""Installs stand-ins for the tunnel programs, on a PATH from which no real one can be started."""

import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

import httpx

from tests.programs import eventually, program


class Tunnels:
    def __init__(self, folder):
        self.folder, self._nginx, self._seen = folder, program("nginx"), 0
        folder.mkdir()
        (folder / "opened").touch()
        key = "-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key"
        request = f"req -x509 {key} -out cert -subj /CN=tunnel.example"
        subprocess.run([program("openssl"), *request.split()], cwd=folder, check=True, capture_output=True)

    def install(self, name):
        """The script stays between highdie and the stand-in, as a launcher does."""
        script = Path(__file__).with_name("stand_in_tunnel.py")
        command = shlex.join([sys.executable, "-I", str(script), str(self.folder), self._nginx, name])
        staged = self.folder / "staged"
        staged.write_text(f'#!/bin/sh\n{command} "$@"\nexit $?\n')
        staged.chmod(0o755)
        staged.rename(self.folder / name)

    def opened(self):
        return [line.split() for line in (self.folder / "opened").read_text().splitlines()]

    def url(self):
        """Waits for the next tunnel to open, and for the server to accept its address."""
        url = eventually(lambda: self.opened()[self._seen :])[0][0]
        self._seen += 1
        with visitor(url) as client:
            eventually(lambda: client.get("/health").status_code == 200)
        return url

    def crash(self):
        os.kill(int(self.opened()[-1][1]), signal.SIGKILL)


def visitor(url, address="127.0.0.2"):
    """A client that comes through a proxy on loopback, from a loopback address of its own."""
    host = httpx.URL(url)
    return httpx.Client(
        base_url=f"https://127.0.0.1:{host.port}",
        headers={"Host": host.netloc.decode()},
        transport=httpx.HTTPTransport(verify=False, local_address=address),
        event_hooks={"request": [lambda request: request.extensions.update(sni_hostname=host.host)]},
        trust_env=False,
        timeout=30,
    )


def closed(url):
    try:
        with visitor(url) as client:
            client.get("/health")
    except httpx.TransportError:
        return True
    return False
