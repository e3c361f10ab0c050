"""Opens everything that a seat's pages lead to, without making any move."""

import json
import re

from tests.markup import markup_of
from tests.serving import HTTP, bearer


class Reader:
    """`drawn` has each page by its link, and each dialog by a key that starts with its name.

    `offered` has each move that an enabled control makes, with what those controls do next.
    """

    def __init__(self, client, headers=None):
        self.client, self.drawn, self.downloads = client, {}, set()
        self.offered, self.links, self.uploads = {}, ["start"], set()
        self.headers = bearer(client.token) | (headers or {})
        self.root = f"/t/{client.table}/"

    def page(self, name):
        self._follow(name, self._request("GET", name, follow_redirects=True))

    def every_page(self, *starts, only=None):
        """Follows links too, to any page or `only` to some, once for each page and set of query keys."""
        self.links, seen = [*starts, *self.links], set()
        for link in self.links:
            name, _, query = link.partition("?")
            kind = (name, *re.findall(r"(\w+)=", query), *re.findall(r"step=(\w+)", query))
            wanted = link in starts or (kind not in seen if only is None else link in only)
            seen.add(kind)
            if wanted and link not in self.drawn:
                self.page(link)

    def forget(self, *names):
        """Lets these pages and dialogs be drawn again, now that the table has moved on."""
        self.drawn = {
            key: text for key, text in self.drawn.items() if (key if isinstance(key, str) else key[0]) not in names
        }

    def dialog(self, name, args):
        """Once for each form, prompt, draft or entry, and once for any other dialog and purpose."""
        key = (name, args.get("step", {}).get("move"), *map(args.get, ("draft", "entry", "seq", "purpose")), *args)
        key += (args["id"],) if name == "prompt" else ()
        if key not in self.drawn:
            self._follow(key, self._request("POST", f"dialogs/{name}", json=args))

    def after(self, move, reply):
        """Goes where a control that makes the move would lead, given the API's reply to it."""
        for then in self.offered.get(move, ()):
            if "dialog" in then:
                self.dialog(then["dialog"], {"seq": reply["seq"]} | then["args"])
            elif "go" in then:
                made = reply["result"].get("id", "") if reply["result"] else ""
                self.links.append(then["go"].removeprefix(self.root).replace("%7Bid%7D", made))

    def _draft(self, step):
        """Opens a draft's dialog and closes it again, which gives the draft up."""
        key = ("draft", step["move"])
        if key not in self.drawn:
            opened = self.client.request("POST", "/drafts", json=step)
            assert opened.is_success, (step, opened.text)
            reply = self._request("POST", "dialogs/form", json={"draft": opened.json()["id"]})
            self.client.request("DELETE", f"/drafts/{opened.json()['id']}")
            self._follow(key, reply)

    def _follow(self, key, reply):
        assert reply.status_code == 200, (key, reply.text[-2000:])
        self.drawn[key] = reply.text
        if reply.headers.get("content-disposition", "").startswith("attachment"):
            self.downloads.add(key)
            return
        markup = markup_of(reply.text)
        self.links += [
            each.removeprefix(self.root).partition("#")[0] for each in markup.links if each.startswith(self.root)
        ]
        self.uploads.update(markup.uploads)
        for attributes in markup.acts:
            act = {name: json.loads(value) for name, value in attributes.items()}
            if "open" in act:
                self.dialog(act["open"]["dialog"], act["open"]["args"])
            elif "draft" in act:
                self._draft(act["draft"])
            elif "move" in act:
                step = act["move"] | act.get("with", {})
                for each in (step, *step.get("moves", ())):
                    thens = self.offered.setdefault(each["move"], [])
                    thens += [act["then"]] if "then" in act and act["then"] not in thens else []

    def _request(self, method, path, **options):
        return HTTP.request(method, self.client.served.url + self.root + path, headers=self.headers, **options)
