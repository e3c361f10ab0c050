"""Xp clocks, invoked harm and downtime without dice play together, and without any one of Blades' modules."""

import pytest

from highdie import catalog
from highdie.engine.state import GM_SEAT
from tests.generated.session import GIVEN, Session
from tests.generated.steps import Steps

VARIANTS = ("xp-clocks", "invoked-harm", "diceless-downtime")
CHANGED = {"payoff", "develop", "begin_downtime", "recover", "indulge_vice", "acquire_asset", "take_harm", "mark_heat"}


@pytest.mark.parametrize("without", catalog.modules_of("blades"))
def test_random_play_does_without_a_module(without):
    session = Session("blades", ("code-black", *VARIANTS), 0, GIVEN | {"without": [without]})
    moves = session.ledger.rules.moves
    for name in [name for name, move in moves.items() if name in CHANGED or ".deep_cuts." in move.rule.__module__] * 2:
        session.attempt(Steps(session.random, session.table, GM_SEAT).step(name) | {"anyway": True}, GM_SEAT)
    assert len(session.made) > 3


def test_a_pack_file_named_for_a_module_goes_with_it():
    on, off = (catalog.rules_for("blades", VARIANTS, without=each) for each in ((), ("vice", "crafting")))
    assert "vice" in on.texts["topics"] and "workshop" in on.content.upgrades
    assert "vice" not in off.texts["topics"] and "workshop" not in off.content.upgrades


def test_the_settings_and_the_manual_name_the_same_unverified_rules(request):
    manual = (request.config.rootpath / "docs" / "run" / "deep-cuts.md").read_text(encoding="utf-8")
    options = catalog.rules_for("blades", VARIANTS).texts["options"]
    unverified = [id for id, words in options.items() if words.get("text", "").startswith("Unverified")]
    assert len(unverified) > 15
    assert [id for id in unverified if f"`{id}`" not in manual] == []
