"""The demo tables of the games that are packs fit a phone."""

import pytest


@pytest.mark.parametrize(
    ("name", "character", "word", "action", "page"),
    [("Charge", "imre", "Momentum", "Muscle", "sheets"), ("Far Haul", "io", "Gambits", "Clamber", "crew")],
)
def test_a_demo_table_opens_on_a_phone(server, person, name, character, word, action, page):
    gm = person().host(server)
    gm.tap(f"Demo table: {name}")
    gm.live().sees(word)
    gm.shot(f"{character}-table", whole=True)
    root = gm.page.url.rpartition("/")[0]
    gm.page.goto(f"{root}/sheet?id={character}")
    gm.live().sees(action)
    gm.shot(f"{character}-sheet", whole=True)
    gm.page.goto(f"{root}/{page}")
    gm.live().shot(f"{character}-{page}", whole=True)
