"""The open lists and shared steps of Blades, as a variant or a page uses them."""

from pathlib import Path

import pytest

from highdie import Table, catalog
from highdie.engine.game import Variant
from highdie.engine.levels import Band
from highdie.engine.pools import Pool
from highdie.engine.state import GM_SEAT
from highdie.games.blades.modules.downtime.activities import Activity, activity_menu
from highdie.games.blades.moves.rolling import build_pool, read_band

GIVEN = {"phase": "downtime", "crew": {"cohorts": {"gang": {}}}, "characters": {"ash": {}, "bry": {}}}
ROLLS = {
    "action": {"move": "action", "character": "ash", "action": "hunt"},
    "group": {"move": "group_action", "leader": "ash", "members": ["ash"], "action": "hunt"},
    "cohort": {"move": "cohort_roll", "cohort": "gang"},
    "gathering": {"move": "gather_information", "character": "ash", "action": "hunt"},
    "vice": {"move": "indulge_vice", "character": "ash"},
    "resistance": {"move": "resist", "character": "ash", "attribute": "insight"},
    "engagement": {"move": "engagement", "adjust": -1},
    "fortune": {"move": "fortune", "dice": 0},
}


@pytest.mark.parametrize("name", ROLLS)
def test_a_variant_replaces_every_roll_at_once(name, monkeypatch):
    kinds = []

    def three_dice(inner, play, roll, lines, breakdown):
        return Pool(inner(play, roll, lines, breakdown).dice + 3)

    def never_bad(inner, play, roll, band):
        kinds.append(roll.kind)
        return Band.PARTIAL if band is Band.BAD else inner(play, roll, band)

    wraps = {build_pool: three_dice, read_band: never_bad}
    variant = Variant(id=f"kind-{name}", name="Kind", game="blades", rules=(), folder=Path("nowhere"), wraps=wraps)
    plugins = catalog.plugins() | {variant.id: variant}
    with monkeypatch.context() as patch:
        patch.setattr(catalog, "plugins", lambda: plugins)
        catalog.rules_for.cache_clear()
        try:
            faces = {"ash": [1, 2, 3]} if name == "group" else [1, 2, 3]
            result = Table("blades", [variant.id], GIVEN).step(ROLLS[name] | {"faces": faces})
        finally:
            catalog.rules_for.cache_clear()
    assert result["band"] == "partial"
    assert set(kinds) == {"action" if name == "group" else name}


def menu(**given):
    sheet = {"trauma": ["cold"], "rituals": {"r": {"name": "Calling"}}}
    play = Table(given=GIVEN | {"characters": {"ash": sheet}} | given).ledger.play(GM_SEAT)
    return {tile.form: tile for tile in activity_menu(play, "ash")}


def test_the_menu_of_activities_is_made_from_the_modules_that_are_on():
    tiles = menu()
    own = ["start_project", "acquire_asset"]
    assert list(tiles) == ["indulge_vice", "recover", "reduce_heat", "train", *own, "craft", "perform_ritual"]
    assert tiles["indulge_vice"].urgent and tiles["recover"].closed
    assert (tiles["perform_ritual"].label, tiles["perform_ritual"].params) == ("Calling", {"ritual": "r"})
    assert list(menu(without=["stress", "harm", "crew", "advancement", "rituals", "craft"])) == own


def test_each_activity_is_a_move_that_takes_a_payment():
    rules = catalog.rules_for("blades")
    assert [id for id in rules.each(Activity) if "pay" not in rules.moves[id].params.__struct_fields__] == []
