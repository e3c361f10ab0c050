"""A stand-in for a Discord webhook, on loopback. No test reaches Discord itself."""

import json
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.serving import Served

TOKEN = "WEBHOOK-t0ken_SECRET"


class Channel:
    """`replies` are the statuses and headers to give first. While `open` is clear, a request gets no answer."""

    def __init__(self):
        self.requests, self.posts, self.replies = [], [], []
        self.open, self._news = threading.Event(), threading.Condition()
        self.open.set()
        channel = self

        class Handler(BaseHTTPRequestHandler):
            def do_POST(self):
                body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
                channel.note(channel.requests, self.path)
                channel.open.wait(30)
                status, headers = channel.replies.pop(0) if channel.replies else (204, {})
                self.send_response(status)
                for name, value in {"Content-Length": "0", **headers}.items():
                    self.send_header(name, value)
                if status == 204:
                    channel.note(channel.posts, body)
                self.end_headers()

            def log_message(self, *_):
                pass

        self._server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
        self.host = f"127.0.0.1:{self._server.server_port}"
        self.url = f"http://{self.host}/api/webhooks/1/{TOKEN}"
        threading.Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def note(self, into, item):
        with self._news:
            into.append(item)
            self._news.notify_all()

    @property
    def text(self):
        return "\n".join(post["content"] for post in self.posts)

    def until(self, holds):
        with self._news:
            assert self._news.wait_for(holds, 30), self.text

    def hears(self, words):
        self.until(lambda: words in self.text)
        return self.text

    def close(self):
        self.open.set()
        self._server.shutdown()
        self._server.server_close()


@pytest.fixture(scope="module")
def listed(tmp_path_factory):
    """A channel, and a server whose host has listed it."""
    channel = Channel()
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("HIGHDIE_WEBHOOK_HOSTS", channel.host)
        served = Served(tmp_path_factory.mktemp("relay"), "--public-url", "https://club.example").start()
        yield served, channel
    served.stop()
    channel.close()
    assert served.errors() == ""
