"""Finds the English that is left on a page which was asked for in the pseudo-language."""

import re
from html.parser import HTMLParser

import msgspec

from highdie import Table, catalog
from highdie.packs.yaml_files import read_yaml
from tests.serving import HOST_KEY, HTTP, Client, bearer

_SPOKEN = {"aria-label", "aria-description", "aria-valuetext", "placeholder", "title", "alt", "data-unreachable"}
_NUMERALS = ("I", "II", "III", "IV", "V", "VI")
_VOID = {"br", "hr", "img", "input", "link", "meta"}


class _Visible(HTMLParser):
    """What is marked `translate="no"`, such as code, is passed over, and so is what a field holds."""

    def __init__(self):
        super().__init__()
        self.texts, self._kept = [], [False]

    def handle_starttag(self, tag, attrs):
        self.texts += [value for name, value in attrs if name in _SPOKEN and value]
        if tag not in _VOID:
            self._kept.append(self._kept[-1] or tag == "textarea" or ("translate", "no") in attrs)

    def handle_endtag(self, tag):
        if tag not in _VOID:
            self._kept.pop()

    def handle_data(self, data):
        if not self._kept[-1]:
            self.texts.append(data)


def escapes(html, written=()):
    """Each text that still has a plain letter, once titles, numerals and what people have `written` are taken out."""
    page = _Visible()
    page.feed(html)
    known = sorted(
        {"highdie", *_NUMERALS, *(each.name for each in catalog.plugins().values()), *written}, key=len, reverse=True
    )
    theirs = re.compile("|".join(rf"(?<![A-Za-z]){re.escape(each)}(?![A-Za-z])" for each in known))
    return {text.strip() for text in set(page.texts) if re.search("[A-Za-z]", theirs.sub("", text))}


def demo_table(server, game):
    """The GM of a game's demo table, and the text that stands written on that table."""
    made = HTTP.post(f"{server.url}/demo/{game}", headers=bearer(HOST_KEY))
    ((cookie, token),) = re.findall(r"highdie-seat-(\w+)=([^;]+)", made.headers["set-cookie"])
    gm = Client(server, cookie, "gm", token, "")
    gm.invite = gm.view()["invite"]
    demo = read_yaml(catalog.game_named(game).folder / "demo.yaml")
    table = Table(game, demo.get("variants", ()), demo.get("given"), seed=1)
    for step in demo["steps"]:
        table.step(step)
    return gm, {*_written(demo), *_written(msgspec.to_builtins(table.ledger.state))}


def _written(value):
    """An id is nobody's writing, and must not be shown as it is."""
    if isinstance(value, str) and not re.fullmatch(r"[a-z0-9_.-]*", value):
        yield from (value, *filter(None, value.splitlines()))
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _written(each)
