"""Foundry's fields for Deep Cuts arrive in its variants."""

import json

import pytest

from highdie import Table
from tests.exchange.blades.foundry_files import character, document
from tests.exchange.importing import bring

VARIANTS = ["threat-roll", "discreet-load", "xp-clocks", "invoked-harm", "diceless-downtime"]
WREN = character(
    edge={"value": 1, "max": 1},
    exp_clock={"value": ["2"], "number": 3, "size": 6, "color": "black"},
    selected_load_level="BITD.Conspicuous",
    harm={"light": {"one": "Bruised"}},
)
EELS = document("crew", "The Eels", {"reputation": [0], "exp_clock": {"value": 1, "number": 1, "size": 6}})


def fields_of(table):
    wren = table.view()["characters"]["wren"]
    return wren["edge"], wren["xp_store"], wren["load_limit"], len(wren["harm"]), table.view()["crew"]["xp_store"]


def test_edge_xp_clocks_and_load_arrive_with_no_note():
    table, report = bring(json.dumps(WREN), json.dumps(EELS), table=Table(variants=VARIANTS))
    assert fields_of(table) == (1, 20, 6, 1, 7)
    assert report["notes"] == []


def test_they_are_noted_while_the_variants_are_off_and_are_there_when_they_are_switched_on():
    table, report = bring(json.dumps(WREN), json.dumps(EELS))
    assert {"Edge (Deep Cuts)", "Filled xp clocks (Deep Cuts)", "Load"} <= {each["what"] for each in report["notes"]}
    table.play("set", path="variants", value=VARIANTS)
    assert fields_of(table) == (1, 20, 6, 1, 7)


@pytest.mark.parametrize(("name", "limit"), [("Discreet", 4), ("Encumbered", 9), ("Light", 4), ("Heavy", 6)])
def test_each_load_arrives(name, limit):
    table, report = bring(json.dumps(character(selected_load_level=f"BITD.{name}")), table=Table(variants=VARIANTS))
    assert (table.view()["characters"]["wren"]["load_limit"], report["notes"]) == (limit, [])


def test_more_clocks_than_the_table_has_are_kept():
    table, report = bring(json.dumps(character(exp_clock={"number": 5})), table=Table(variants=VARIANTS))
    assert table.view()["characters"]["wren"]["xp_store"] == 30
    assert report["notes"] == []
