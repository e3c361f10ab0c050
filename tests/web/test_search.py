"""The search page, against a real server."""

import asyncio
import re
from concurrent.futures import ThreadPoolExecutor
from types import SimpleNamespace

import httpx
import pytest

from highdie.web.screens.search import READ, search
from tests.serving import bearer

GIVEN = {
    "clocks": {"door": {"name": "The Żelazna door"}, "mole": {"name": "A mole at the door", "secret": True}},
    "notes": {
        "plan": {"name": "Plan", "text": "filler " * 500 + "Bribe the <b>porter</b> at dawn. " + "padding " * 500},
        "twist": {"name": "Twist", "text": "The porter is a mole", "secret": True},
    },
}


@pytest.fixture(params=["blades", "black-light"])
def gm(server, request):
    return server.table(game=request.param, given=GIVEN)


def found(client, q, **query):
    """What the page holds under its search box."""
    url = f"{client.served.url}/t/{client.table}/search"
    reply = httpx.get(url, params={"q": q, **query}, headers=bearer(client.token), trust_env=False)
    assert reply.status_code == 200, reply.text
    return re.search(r'role="search".*?</form>(.*)</main>', reply.text, re.S)[1]


def test_every_word_must_match_whatever_its_case_and_accents(gm):
    assert "The Żelazna door" in found(gm, "DOOR zelaz")
    assert "A mole at the door" not in found(gm, "DOOR zelaz")
    assert "Nothing holds" in found(gm, "door porter")


def test_a_long_note_is_cut_to_the_match_and_stays_text(gm):
    page = found(gm, "bribe")
    assert "Bribe the &lt;b&gt;porter&lt;/b&gt; at dawn." in page
    assert 0 < page.count("filler") < 20
    assert 0 < page.count("padding") < 20


def test_a_player_finds_no_secret_and_cannot_tell_that_there_is_one(gm):
    ann = gm.join("Ann")
    gm.move("say", text="The mole signals", secret=True)
    gm.move("tick", clock="mole")
    for words in ("A mole at the door", "The porter is a mole", "The mole signals"):
        assert words in found(gm, "mole")
    assert found(ann, "mole") == found(ann, "vole").replace("vole", "mole")


def test_the_whole_log_is_searched_a_page_at_a_time(gm):
    for n in range(140):
        gm.move("say", text=f"needle {n}." if n < 35 else "hay")
    first = found(gm, "needle")
    earlier = re.search(r'search\?q=needle&amp;before=(\d+)"', first)[1]
    numbers = re.findall(r"needle (\d+)\.", first + found(gm, "needle", before=earlier))
    assert numbers == [str(n) for n in reversed(range(35))]


@pytest.mark.parametrize("game", ["blades", "black-light"])
def test_what_is_written_on_a_characters_sheet_is_found(server, game):
    sheet = {"name": "Ash", "notes": "Owes the ferryman", "harm": [{"level": 1, "text": "Singed"}]}
    gm = server.table(game=game, given={"characters": {"ash": sheet}})
    assert "Owes the ferryman" in found(gm, "ferryman")
    assert "sheet?id=ash" in found(gm, "singed")
    assert "Nothing holds" in found(gm, "gm")


def test_the_crews_sheet_is_found_however_deep_the_words_lie(server):
    crew = {"name": "Gulls", "lair": "A bathhouse", "cohorts": {"g": {"name": "The Oars"}}}
    gm = server.table(
        given={"crew": crew, "characters": {"ash": {"name": "Ash", "abilities": ["not-to-be-trifled-with"]}}}
    )
    assert "The Oars" in found(gm, "oars bathhouse")
    assert "Ash" in found(gm, "be trifled")


def test_one_page_reads_only_so_much_of_the_log():
    def entries(before):
        for seq in reversed(range(1, before)):
            read.append(seq)
            yield {"seq": seq, "steps": [], "told": []}

    read = []
    # The browser tests leave an event loop running on this thread.
    with ThreadPoolExecutor(1) as thread:
        searching = search(SimpleNamespace(entries=entries), "needle", before=1_000_000)
        result = thread.submit(asyncio.run, searching).result()
    assert len(read) == READ + 1
    assert result.earlier == read[-1] + 1
