"""What a program needs: the list of moves, schemas that its replies fit, and entries that say what they cost."""

import json
import os
import subprocess
import sys

import jsonschema_rs
import pytest

from highdie import catalog
from highdie.packs.yaml_files import read_yaml
from tests.serving import HTTP
from tests.test_manual import examples


def listed(client):
    return {each["move"]: each for each in client.request("GET", "/moves").json()["moves"]}


def test_a_seat_is_listed_its_own_moves_and_ids_and_no_secret(server):
    gm = server.table(given={"characters": {"ash": {}, "bry": {}}, "clocks": {"wall": {}, "plot": {"secret": True}}})
    ann = gm.join("Ann")
    assert {"action", "payoff"}.isdisjoint(listed(ann)) and "take_character" in listed(ann)
    gm.move("assign_character", character="ash", seat=ann.seat)
    action = listed(ann)["action"]
    assert (action["ids"]["character"], action["ids"]["assist"]) == (["ash"], ["ash", "bry"])
    assert len(action["ids"]["action"]) == 12
    fits = jsonschema_rs.validator_for(action["schema"]).is_valid
    prowl = {"character": "ash", "action": "prowl"}
    assert [fits(each) for each in (prowl, {}, prowl | {"position": "dire"})] == [True, False, False]
    assert ['"plot"' in json.dumps(listed(each)) for each in (gm, ann)] == [True, False]
    assert listed(gm)["action"]["ids"]["character"] == ["ash", "bry"]


def test_a_variants_moves_are_listed_only_where_it_is_on(server):
    tables = [server.table(variants=variants) for variants in ([], ["code-black"])]
    assert ["switch_code_black" in listed(each) for each in tables] == [False, True]


@pytest.mark.parametrize("game", catalog.games())
def test_the_demo_tables_replies_fit_the_openapi_document(server, game):
    components = HTTP.get(f"{server.url}/openapi.json").json()["components"]

    def schema(name):
        return jsonschema_rs.validator_for({"$ref": f"#/components/schemas/{name}", "components": components})

    demo = read_yaml(catalog.game_named(game).folder / "demo.yaml")
    gm = server.table(game=game, variants=demo.get("variants", []), given=demo.get("given"))
    for move, result in {step["move"]: gm.move(**step) for step in demo["steps"]}.items():
        schema(f"{game}.{move}.result").validate(result)
    view, entry = schema(f"{game}.view"), schema("LogEntry")
    for seat in (gm, gm.join("Ann")):
        view.validate(seat.view())
        for each in seat.log():
            entry.validate(each)
            assert set(each) == set(components["schemas"]["LogEntry"]["properties"])
    wrong = gm.view()
    next(iter(wrong["characters"].values()))["stress"] = "much"
    assert not view.is_valid(wrong)
    assert not schema(f"{game}.action.result").is_valid({"band": 6})


def test_an_entrys_sentence_has_what_it_cost(server):
    gm = server.table(given={"characters": {"ash": {"name": "Ash"}}})
    gm.move("action", character="ash", action="prowl", position="desperate", push=["die"], faces=[4])
    with gm.live() as socket:
        (entry,), heard = gm.log(), json.loads(socket.recv(30))
    assert heard == entry
    assert all(part in entry["sentence"] for part in (entry["text"], entry["outcome"], "2 stress", "1 Prowess xp"))


def test_a_seats_link_becomes_a_token_once(server):
    gm = server.table()
    ann = gm.join("Ann")
    link = gm.request("POST", f"/seats/{ann.seat}/link").json()["link"]
    first, second = (HTTP.post(f"{server.url}/api/tokens", json={"link": link}) for _ in range(2))
    ann.token = first.json()["token"]
    assert (first.json()["table"], ann.view()["seat"], second.status_code) == (gm.table, ann.seat, 403)


def test_the_manuals_bot_takes_a_character_and_rolls_when_told(server):
    _, code = examples("develop/api.md", "python")
    assert len(code.splitlines()) <= 40
    gm = server.table(given={"characters": {"ash": {"name": "Ash", "offered": True}}})
    command = [sys.executable, "-c", code, f"{server.url}/join/{gm.table}/{gm.invite}"]
    environment = os.environ | {"no_proxy": "*", "PYTHONUTF8": "1"}
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8", env=environment) as bot:
        try:
            assert bot.stdout.readline() == "Bot takes Ash.\n"
            gm.move("say", text="Bot, prowl")
            assert "1 Prowess xp" in bot.stdout.readline()
            gm.move("say", text="bot, stop")
            assert bot.wait(30) == 0
        finally:
            bot.kill()
    assert [entry["move"] for entry in gm.log()] == ["take_character", "say", "action", "say"]
