import json
import re
import shutil
from collections import Counter
from fractions import Fraction
from itertools import product
from pathlib import Path

import pytest
from msgspec import to_builtins

from highdie import Table, catalog
from highdie.add_ons import AddOns
from highdie.engine.common.own_packs import own_flaws
from highdie.engine.errors import Forbidden, Malformed, Refused
from highdie.engine.mechanics.describing import kinds_shown, move_shown, moves_shown
from highdie.engine.pools import Die, Pool
from highdie.engine.state import GM_SEAT, Seat
from highdie.engine.text.language import Language, reading_in
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.offers import toggles_for
from highdie.openings import openings

PACKS = Path(__file__).parent / "packs"


@pytest.fixture
def legion():
    sheets = {"ford": {"kind": "place", "name": "The ford"}}
    return Table(
        packs=[PACKS / "legion"], given={"sheets": sheets, "characters": {"ash": {"name": "Ash", "seat": "pat"}}}
    )


@pytest.mark.parametrize("die", [Die(), Die(8, 5, 7), Die(4, 1, 1), Die(10, 6, 10), Die(2, 2, 2)])
def test_a_pools_readings_are_those_of_every_throw(die):
    for pool in (Pool(dice, die) for dice in range(4)):
        throws = list(product(range(1, die.sides + 1), repeat=pool.thrown))
        counted = Counter(pool.read({"": each}) for each in throws)
        assert pool.readings().fractions() == {reading: Fraction(n, len(throws)) for reading, n in counted.items()}


def test_the_table_throws_the_dice_that_its_odds_count():
    table = Table(given={"options": {"die_sides": 8, "full_face": 8}}, seed=1)
    table.play("fortune", dice=100)
    assert (set(table.log()[-1]["faces"]), table.log()[-1]["sides"]) == (set(range(1, 9)), 8)
    with pytest.raises(Malformed, match="A die of 6 sides"):
        table.play("set", path="options.die_sides", value=6)


def test_no_secret_sheet_reaches_a_player(legion):
    legion.play("add_sheet", kind="place", id="xanadu", name="Xanadu", secret=True)
    legion.play("set", path="sheets.legion.links.camp", value="xanadu")
    legion.play("payoff", heat=4)
    legion.play("quell", where="xanadu")
    legion.play("mark_track", track="unrest", sheet="xanadu", by=4)
    assert legion.view()["sheets"]["enemy"]["tracks"]["menace"] == 2
    play = legion.ledger.play(Seat("pat"))
    seen = json.dumps([legion.view("pat"), legion.log("pat")]) + repr((kinds_shown(play), moves_shown(play, "ash")))
    assert re.findall(".{0,60}(?:xanadu|enemy|menace|next:).{0,60}", seen.lower()) == []
    for step in (
        {"move": "quell", "where": "{}"},
        {"move": "mark_track", "track": "unrest", "sheet": "{}"},
        {"move": "set", "path": "sheets.legion.links.camp", "value": "{}"},
    ):
        errors = set()
        for id in ("xanadu", "xanadv"):
            with pytest.raises(Malformed) as error:
                legion.step({name: value.format(id) for name, value in step.items()}, "pat")
            errors.add(str(error.value).replace(id, ""))
        assert len(errors) == 1


def test_a_player_changes_what_the_table_shares_and_no_more(legion):
    legion.play("add_character", id="bo")
    legion.step({"move": "set", "path": "sheets.ford.tracks.assets", "value": 2}, "pat")
    legion.step({"move": "mark_track", "track": "grit", "sheet": "ash"}, "pat")
    for step in (
        {"move": "mark_track", "track": "grit", "sheet": "bo"},
        {"move": "set", "path": "sheets.ford.secret", "value": True},
        {"move": "liberty"},
        {"move": "forage", "character": "bo"},
    ):
        with pytest.raises(Forbidden):
            legion.step(step, "pat")
    with pytest.raises(Malformed, match="Did you mean “assets”"):
        legion.play("set", path="sheets.ford.tracks.asets", value=1)


def test_the_log_words_a_packs_move_in_the_readers_language(legion):
    legion.play("add_faction", name="Guild", id="guild")
    legion.play("court", character="ash", whom="guild", how="sway", faces=[1, 1])
    entry = legion.log("pat")[-1]
    assert (entry["text"], entry["outcome"]) == ("Ash: Court a faction", "They take offence")
    assert entry["remarks"] == ["Whom: Guild", "How: Sway"]
    assert [each["source"] for each in entry["breakdowns"]["dice"]] == ["Sway", "Trust"]
    french = type("French", (Language,), {"code": "fr"})()
    with reading_in(french):
        assert legion.wording().term("tracks", "morale") == "Moral"


def test_the_description_has_each_price_and_choice(legion):
    play, say = legion.ledger.play(Seat("pat")), legion.wording("pat").say
    moves = {each.id: each for each in moves_shown(play, "ash")}
    assert "liberty" not in moves
    assert [say(each.name) for each in moves["quell"].inputs[0].choices] == ["The ford"]
    assert (say(moves["invest"].price), moves["invest"].affordable) == ("1 crew coin", False)
    morale = kinds_shown(play)[0].sheets[0].tracks[0]
    assert (morale.path, morale.value, morale.most, say(morale.group)) == (
        "sheets.legion.tracks.morale",
        5,
        10,
        "Spirits",
    )


def test_values_outlast_their_pack_and_its_house_rules_do_not(legion):
    pack = to_builtins(legion.ledger.state.own_packs["legion"])
    legion.play("mark_track", track="morale", by=2)
    legion.play("set", path="options.ration", value=1)
    legion.play("drop_pack", pack="legion")
    assert legion.view()["options"] == {}
    with pytest.raises(Malformed, match="Unknown move"):
        legion.play("mark_track", track="morale")
    legion.play("keep_pack", pack=pack)
    assert legion.view()["sheets"]["legion"]["tracks"]["morale"] == 7


def test_homebrew_adds_a_sheet_that_is_there_at_once_and_goes_with_an_undo():
    table = Table()
    table.play("put_entry", kind="sheets", id="ship", words={"name": "Ship"})
    table.play(
        "put_entry", kind="tracks", id="fuel", words={"name": "Fuel"}, entry={"sheet": "ship", "most": 4, "start": 3}
    )
    assert table.view()["sheets"]["ship"]["tracks"] == {"fuel": 3}
    table.play("undo")
    table.play("undo")
    assert table.view()["sheets"] == {}


def test_a_stored_move_keeps_its_id_over_a_built_in_one():
    moves = {"fortune": {"do": [{"add": "crew.rep"}]}, "undo": {}}
    pack = {
        "id": "code-black",
        "name": "Mine",
        "version": "1",
        "credit": "",
        "licence": "",
        "content": {"moves": moves},
    }
    table = Table(given={"own_packs": {"code-black": pack}})
    table.play("fortune")
    assert table.view()["crew"]["rep"] == 1
    table.play("undo")
    assert table.view()["crew"]["rep"] == 0


def test_a_move_applies_only_so_many_effects():
    table = Table(given={"characters": {f"c{n}": {} for n in range(60)}})
    table.play(
        "put_entry",
        kind="moves",
        id="m",
        words={"name": "M"},
        entry={"do": [{"each": "character", "add": "me.coin"}] * 200},
    )
    with pytest.raises(Refused, match="at most 10000 effects"):
        table.play("m")


def test_a_pack_that_is_a_game_is_offered_and_loaded_only_where_it_is_chosen(tmp_path, monkeypatch):
    monkeypatch.setattr(
        catalog, "standalone_folders", lambda game: {"spark": PACKS / "spark"} if game.id == "blades" else {}
    )
    monkeypatch.setattr(catalog, "rules_for", catalog.rules_for.__wrapped__)
    table = Table("spark", given={"characters": {"ash": {}}})
    assert (table.view()["packs"], table.view()["characters"]["ash"]["tracks"]["drive"]) == (["spark"], 2)
    assert table.ledger.state.own_packs == {}
    assert Table().ledger.rules.content.tracks == {}
    shutil.copytree(PACKS / "spark", tmp_path / "spark")
    installed = openings(AddOns(tmp_path))["spark"]
    assert (installed.name, installed.game, list(installed.given()["own_packs"])) == ("Spark", "blades", ["spark"])


def test_an_old_packs_one_ability_targets_are_read_as_triggers():
    content = {
        "abilities": {"thrift": {"modifiers": [{"to": "downtime_stash", "amount": 3}]}},
        "crew_abilities": {"quiet": {"modifiers": [{"to": "no_heat_rep", "amount": 2}, {"to": "downtime_stash"}]}},
    }
    pack = {"id": "old", "name": "Old", "version": "1", "credit": "", "licence": "", "content": content}
    sheets = {"crew": {"abilities": ["quiet"]}, "characters": {"ash": {"abilities": ["thrift"]}, "bo": {}}}
    table = Table(given={"own_packs": {"old": pack}, "phase": "downtime", **sheets})
    table.play("end_downtime")
    view = table.view()
    assert (view["crew"]["rep"], view["characters"]["ash"]["stash"], view["characters"]["bo"]["stash"]) == (2, 4, 1)
    assert table.ledger.rules.flaws == []


def test_an_old_packs_amounts_are_read_as_prices_and_effects():
    way = {"coin": {"flat": 1, "plus": "wanted"}, "rep": {"flat": 1}, "forfeit": {"flat": 1, "plus": "faction_tier"}}
    content = {"entanglements": {"toll": {"ways": {"pay": way}}}, "overindulgences": {"riot": {"heat": 3}}}
    pack = {"id": "old", "name": "Old", "version": "1", "credit": "", "licence": "", "content": content}
    table = Table(
        given={"own_packs": {"old": pack}, "crew": {"coin": 4, "wanted": 2, "rep": 9}, "characters": {"ash": {}}}
    )
    paid = table.play("resolve_entanglement", entanglement="toll", choice="pay", faction_tier=2)
    table.play("overindulge", character="ash", choice="riot", anyway=True)
    crew = table.view()["crew"]
    assert (paid.coin, paid.rep, crew["coin"], crew["rep"], crew["heat"]) == (3, 4, 1, 5, 3)


def test_an_older_packs_change_of_status_is_read_as_an_effect():
    feud = {"ways": {"defy": {"status": -2}}}
    pack = {"id": "old", "name": "Old", "version": "1", "credit": "", "licence": ""}
    given = {"own_packs": {"old": pack | {"content": {"entanglements": {"feud": feud}}}}}
    table = Table(given=given | {"factions": {"eels": {"name": "Eels"}}})
    table.play("resolve_entanglement", entanglement="feud", choice="defy", faction="eels")
    assert table.view()["factions"]["eels"]["status"] == -2


def test_what_is_priced_in_a_module_that_is_off_is_not_offered_or_else_the_gm_is_told():
    table = Table(given={"characters": {"ash": {"actions": {"prowl": 1}}}, "crew": {"heat": 2}})
    price, roll = {"crew.heat": 1}, {"character": "ash", "action": "prowl"}
    option = {"pay": price, "modifiers": [{"to": "dice", "offered": True}]}
    table.play("put_entry", kind="rules", id="loud", words={"name": "Loud"}, entry=option)
    table.play("put_entry", kind="moves", id="shout", words={"name": "Shout"}, entry={"pay": price, "dice": 1})
    table.play("put_entry", kind="prices", id="push", words={"name": "Push"}, entry=price)

    def seen():
        play = table.ledger.play(GM_SEAT)
        toggles = toggles_for(play, bonuses_for(play, "ash", {"roll": "action"}), "ash")
        return [each.id for each in toggles], move_shown(play, "shout", {}).open, {e.place[1] for e in own_flaws(play)}

    assert seen() == (["loud"], True, set())
    table.play("set", path="without", value=["heat"])
    assert seen() == ([], False, {"push"})
    for move, params in (("action", {**roll, "use": ["loud"]}), ("shout", {})):
        with pytest.raises(Refused, match="a module that is off"):
            table.play(move, **params)
    table.play("undo")
    table.play("action", **roll, use=["loud"], faces=[6, 1])
    assert table.view()["crew"]["heat"] == 1
