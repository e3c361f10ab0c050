import re

import pytest

from highdie import Table, catalog
from highdie.add_ons import AddOns
from highdie.engine.errors import Malformed
from highdie.packs.reading import PackSource

HEADER = """id: moor
name: Moor
version: 1.0.0
credit: Nobody
licence: MIT
sheets: {ship: {}, system: {many: true}}
"""
FUEL = "tracks: {fuel: {sheet: ship, most: 4}}\n"


def rule(text):
    return f"{FUEL}rules:\n  r:\n    {text}"


def trigger(text):
    return rule(f"triggers:\n      - {{{text}}}")


def move(text):
    return f"{FUEL}moves:\n  m:\n    {text}"


def written(tmp_path, body):
    (file := tmp_path / "moor.yaml").write_text(HEADER + body, encoding="utf-8")
    return file


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ("tracks:\n  fuel: {sheet: shp, most: 4}", "Did you mean “ship”"),
        ("tracks:\n  jump-fuel: {sheet: ship, most: 4}", "cannot read “jump-fuel”"),
        ("tracks:\n  fuel: {sheet: ship, most: 4, start: 5}", "cannot start at 5"),
        ("tracks:\n  coin: {sheet: character, most: 4}", "has its own “coin”"),
        ("tracks:\n  battleborn: {sheet: character, most: 4}", "An ability or an action has the id"),
        ("tracks:\n  hurt: {sheet: character, most: 4, takes: harm}", "only with `harm` under `without`"),
        ("without: [crew]\ntracks:\n  fame: {sheet: crew, most: 4}", "“crew” belongs to a module that is off"),
        ("numbers:\n  jump_cost: 2", "No formula reads this number"),
        ("formulas:\n  resistence_cost: 1", "Did you mean “resistance_cost”"),
        ("formulas:\n  resistance_cost: 6 - higest", "Did you mean “highest”"),
        ("prices:\n  push: {helper.stress: 1}", "Unknown name “helper.stress”"),
        (FUEL + "playbooks:\n  fox: {tracks: {fuel: 1}}", "only a character's tracks"),
        (move("dice: ship.fule + 1"), "Did you mean “ship.fuel”"),
        (move("dice: ship.fuel +"), "cannot be read"),
        (move("dice: highest"), "No dice have been rolled"),
        (move("if: 1 > 2"), "can never hold"),
        (move("outcomes: {bad: []}"), "no dice has no outcomes"),
        (move("inputs: {use: system}"), "“use” already means something"),
        (move("inputs: {where: sytem}"), "Did you mean “system”"),
        (move("do: [{add: ship.fuel, set: ship.fuel, to: 1}]"), "just one of"),
        (move("do: [{add: numbers.push_stress}]"), "read, but not changed"),
        (move("do: [{offer: fortun}]"), "Did you mean “fortune”"),
        (move("do: [{say: boom}]"), "Unknown field of this entry's text “boom”"),
        ("without: [heat]\n" + move("do: [{add: crew.heat}]"), "“crew.heat” belongs to a module that is off"),
        ("without: [downtime]\n" + move("activity: true"), "no downtime"),
        ("moves:\n  undo: {}", "has its own “undo”"),
        (rule("pay: {ship.fuel: 1}"), "Nobody could turn this on"),
        (rule("modifiers: [{to: dice, if: 'used(\"psh\")'}]"), "Did you mean “push”"),
        (rule("modifiers: [{to: dice, when: {action: prowl, attribute: prowess}}]"), "no one roll has all"),
        (rule("modifiers: [{to: dice, when: {roll: resistance, position: risky}}]"), "“position” is never known"),
        (rule("modifiers: [{to: effect, when: {roll: resistance}}]"), "“resistance” never reads “effect”"),
        (rule("modifiers: [{to: stress_boxes, when: {action: hunt}}]"), "“action” is never known"),
        ("without: [stress]\n" + rule("modifiers: [{to: stress_boxes}]"), "a module that is off"),
        (trigger("after: rol, do: []"), "Did you mean “roll”"),
        (trigger("after: roll, when: {band: crit}, do: []"), "Did you mean “critical”"),
        (trigger("after: roll, when: {roll: assist}, do: []"), "no dice of its own"),
        (trigger("after: phase, when: {band: full}, do: []"), "“band” is never known"),
        (trigger("after: phase, do: [{add: me.coin}]"), "No character is in hand"),
        (trigger("after: full, do: []"), "Say which track"),
        (trigger("after: full, when: {track: fule}, do: []"), "Did you mean “fuel”"),
        (trigger("after: payoff, do: [{add: ship.fuel, by: result.haet}]"), "Did you mean “result.heat”"),
    ],
)
def test_a_flaw_is_told_with_its_line_and_cause(tmp_path, body, words):
    line = len((HEADER + body).splitlines())
    with pytest.raises(Malformed, match=f"moor.yaml:{line}: .*{re.escape(words)}"):
        AddOns().checked(PackSource(written(tmp_path, body)), strict=True)


def test_nothing_that_comes_with_a_game_has_a_flaw():
    for game in catalog.games().values():
        for variants in ((), *((id,) for id in catalog.variants_of(game.id))):
            rules = catalog.rules_for(game.id, variants)
            own = {pack.id: pack for id in variants for pack in catalog.packs_of(catalog.plugins()[id]).values()}
            assert [each for each in rules.flaws if not variants or _is_in(each, own.values())] == []
        for pack in catalog.standalone_packs(game):
            assert [each for each in catalog.rules_for(game.id, (), (pack.id,)).flaws if _is_in(each, [pack])] == []


def _is_in(flaw, packs):
    return any(flaw.place[1] in pack.content.get(flaw.place[0], ()) for pack in packs)


NEVER = {"modifiers": [{"to": "dice", "when": {"action": "prowl", "attribute": "prowess"}}]}


def test_a_pack_that_the_release_accepted_loads_with_a_warning(tmp_path, caplog):
    table = Table(packs=[written(tmp_path, f"abilities:\n  odd: {NEVER}")])
    assert "odd" in table.ledger.rules.content.abilities
    assert re.search("moor.yaml:8: abilities.odd: This can never apply", caplog.text)


def test_an_entry_is_not_saved_with_a_flaw_and_an_old_flaw_stops_no_other():
    old = {
        "id": "homebrew",
        "name": "H",
        "version": "1",
        "credit": "",
        "licence": "",
        "content": {"abilities": {"odd": NEVER}},
    }
    table = Table(given={"own_packs": {"homebrew": old}})
    with pytest.raises(Malformed, match="can never apply"):
        table.play("put_entry", kind="abilities", words={"name": "Other"}, entry=NEVER)
    table.play("put_entry", kind="abilities", words={"name": "Other"}, entry={"modifiers": [{"to": "dice"}]})
    assert set(table.ledger.state.own_packs["homebrew"].content["abilities"]) == {"odd", "other"}
