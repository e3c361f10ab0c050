"""Finds the English that is left on a page which was asked for in the pseudo-language."""

import re
from functools import cache

import msgspec

from highdie import Table, catalog
from highdie.add_ons import AddOns
from highdie.engine.state import GM_SEAT
from highdie.games.blades.game import BLADES
from highdie.openings import openings
from highdie.packs.yaml_files import read_yaml
from tests.markup import markup_of
from tests.serving import HOST_KEY, HTTP, Client, bearer

PSEUDO = {"Accept-Language": "en-XA"}
FORMATS = ("JSON", "Markdown", "Open Character Format", "Foundry VTT", "blades-in-the-sheets", "highdie character")
HERITAGES = BLADES.helpers["heritages"](Table("blades").ledger.play(GM_SEAT))
"""A table's own list, which starts as a copy of the pack's English."""
_LETTER = re.compile("[A-Za-z]")
_NUMERALS = ("I", "II", "III", "IV", "V", "VI")


def escapes(html, written=()):
    """Each text that still has a plain letter, once titles, numerals and what people have `written` are taken out."""
    plain = {text.strip() for text in markup_of(html).texts if _LETTER.search(text)}
    theirs = _any_of(frozenset(written))
    return {text for text in plain if _LETTER.search(theirs.sub("", text))}


@cache
def _any_of(written):
    titles = (each.name for each in (*catalog.plugins().values(), *openings(AddOns()).values()))
    known = sorted({"highdie", *_NUMERALS, *titles, *written}, key=len, reverse=True)
    return re.compile(rf"(?<![A-Za-z])(?:{'|'.join(map(re.escape, known))})(?![A-Za-z])")


def assert_none_in(pages, written):
    found = {text: where for where, page in pages.items() for text in escapes(page, written)}
    assert not found, "\n".join(f"{where}: {text}" for text, where in found.items())


def demo_gm(server, game):
    made = HTTP.post(f"{server.url}/demo/{game}", headers=bearer(HOST_KEY))
    ((cookie, token),) = re.findall(r"highdie-seat-(\w+)=([^;]+)", made.headers["set-cookie"])
    gm = Client(server, cookie, "gm", token, "")
    gm.invite = gm.view()["invite"]
    return gm


def demo_table(server, game):
    """The GM of a game's demo table, and the text that stands written on that table."""
    gm = demo_gm(server, game)
    demo = read_yaml(catalog.game_named(game).folder / "demo.yaml")
    table = Table(game, demo.get("variants", ()), demo.get("given"), seed=1)
    for step in demo["steps"]:
        table.step(step)
    return gm, {*writing_in(demo), *writing_in(msgspec.to_builtins(table.ledger.state))}


def writing_in(value):
    """An id is nobody's writing, and must not be shown as it is."""
    if isinstance(value, str) and not re.fullmatch(r"[a-z0-9_.-]*", value):
        yield from (value, *filter(None, value.splitlines()))
    elif isinstance(value, dict | list | tuple):
        for each in value.values() if isinstance(value, dict) else value:
            yield from writing_in(each)
