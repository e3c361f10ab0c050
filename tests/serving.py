"""A real `highdie serve` on loopback, for the tests that need one."""

import os
import re
import subprocess
import sys
from http.cookiejar import CookieJar, DefaultCookiePolicy

import httpx
from websockets.sync.client import connect

HOST_KEY = "the-host-key"


class Served:
    def __init__(self, folder, *options):
        self.folder, self.options = folder, options
        self.port = 0
        self.process = None

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def start(self):
        command = [sys.executable, "-m", "highdie", "serve", "--port", str(self.port), "--data", str(self.folder)]
        self.folder.mkdir(exist_ok=True)
        with (self.folder / "errors.txt").open("a") as errors:
            environment = os.environ | {"HIGHDIE_HOST_KEY": HOST_KEY}
            self.process = subprocess.Popen(
                [*command, *self.options], stdout=subprocess.PIPE, stderr=errors, text=True, env=environment
            )
        link = next((found for line in self.process.stdout if (found := re.search(r":(\d+)\S*/host/", line))), None)
        assert link, self.errors()
        self.port = int(link[1])
        return self

    def stop(self):
        self.process.terminate()
        self.process.communicate(timeout=20)

    def kill(self):
        self.process.kill()
        self.process.communicate(timeout=20)

    def errors(self):
        return (self.folder / "errors.txt").read_text()

    def table(self, **body):
        """Makes a table through the API, and gives its GM."""
        made = HTTP.post(f"{self.url}/api/tables", json={"name": "Test", **body}, headers=bearer(HOST_KEY))
        assert made.status_code == 201, made.text
        return Client(self, made.json()["id"], "gm", made.json()["token"], made.json()["invite"])


class Client:
    """One seat's end of the API."""

    def __init__(self, served, table, seat, token, invite):
        self.served, self.table, self.seat, self.token, self.invite = served, table, seat, token, invite

    def request(self, method, path="", headers=None, **options):
        url = f"{self.served.url}/api/tables/{self.table}{path}"
        return HTTP.request(method, url, headers=bearer(self.token) | (headers or {}), **options)

    def join(self, name):
        taken = self.request("POST", "/seats", json={"invite": self.invite, "name": name}).json()
        return Client(self.served, self.table, taken["id"], taken["token"], self.invite)

    def attempt(self, move, **params):
        return self.request("POST", "/moves", json={"move": move, **params})

    def move(self, move, **params):
        reply = self.attempt(move, **params)
        assert reply.status_code == 200, reply.text
        return reply.json()["result"]

    def log(self):
        entries, after = [], 0
        while after is not None:
            page = self.request("GET", f"/log?after={after}").json()
            entries, after = entries + page["entries"], page["next"]
        return entries

    def live(self, after=0, **options):
        return self.socket(f"/api/tables/{self.table}/live?after={after}", **options)

    def socket(self, path, **options):
        options = {"additional_headers": bearer(self.token), "max_size": None, **options}
        return connect(f"ws://127.0.0.1:{self.served.port}{path}", proxy=None, **options)

    def through(self, served):
        """The same seat, by way of another server."""
        return Client(served, self.table, self.seat, self.token, self.invite)

    def view(self):
        return self.request("GET").json()


def bearer(token):
    return {"Authorization": f"Bearer {token}"}


_NO_COOKIES = CookieJar(DefaultCookiePolicy(allowed_domains=[]))
HTTP = httpx.Client(cookies=_NO_COOKIES, timeout=30, trust_env=False, limits=httpx.Limits(max_keepalive_connections=0))
