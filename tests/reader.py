"""Opens everything that a seat's pages lead to, without making any move."""

import html
import json
import re

from tests.serving import HTTP, bearer


class Reader:
    def __init__(self, client, headers=None):
        self.client, self.drawn, self.downloads = client, {}, set()
        self.headers = bearer(client.token) | (headers or {})
        self.root = f"/t/{client.table}/"

    def page(self, name):
        return self.follow(name, self._request("GET", name, follow_redirects=True))

    def every_page(self, *starts):
        """Follows links too, once for each page and set of query keys."""
        waiting, seen = list(starts), set()
        for link in waiting:
            name, _, query = link.partition("?")
            kind = (name, *re.findall(r"(\w+)=", query), *re.findall(r"step=(\w+)", query))
            if link not in self.drawn and (kind not in seen or link in starts):
                seen.add(kind)
                self.page(link)
                waiting += re.findall(f'href="{self.root}([^"#]*)', html.unescape(self.drawn[link]))

    def dialog(self, name, args):
        key = (name, args.get("step", {}).get("move"), args.get("draft"), args.get("entry"))
        key += (args["id"],) if name == "prompt" else ()
        if key not in self.drawn:
            self.follow(key, self._request("POST", f"dialogs/{name}", json=args))

    def follow(self, key, reply):
        assert reply.status_code == 200, (key, reply.text[-2000:])
        self.drawn[key] = reply.text
        if reply.headers.get("content-disposition", "").startswith("attachment"):
            self.downloads.add(key)
        for opened in re.findall(r'data-open="(.*?)"', reply.text):
            opened = json.loads(html.unescape(opened))
            self.dialog(opened["dialog"], opened["args"])

    def _request(self, method, path, **options):
        return HTTP.request(method, self.client.served.url + self.root + path, headers=self.headers, **options)
