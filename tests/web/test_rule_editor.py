"""The homebrew forms lose nothing of what a pack wrote, and refuse what could never work."""

import re
from pathlib import Path

import pytest
from msgspec import to_builtins

from highdie import Table, catalog
from highdie.add_ons import AddOns
from highdie.engine.editor.rows import clauses_of, condition_of
from highdie.engine.errors import Malformed, Refused
from highdie.engine.state import GM_SEAT
from highdie.games.blades.moves.homebrew import brew_form
from tests.games.blades.test_homebrew import meaning
from tests.serving import HTTP, bearer

PACKS = Path(__file__).parents[1] / "mechanics" / "packs"
KINDS = ("sheets", "tracks", "lists", "rules", "moves", "prices", "formulas", "abilities", "playbooks", "actions")
ROWS = {"modifiers": r'name="rules\.(\d+)\.gone"', "triggers": r'name="triggers\.(\d+)\.gone"'}
"""Each row of a form has a box that removes it."""


def entries_of(pack):
    own = to_builtins(AddOns().gathered([PACKS / pack], "blades"))
    return own, [(kind, id) for kind in KINDS for id in own[pack]["content"].get(kind, ())]


def held(table, kind, id):
    if kind in ("prices", "formulas"):
        return getattr(table.ledger.rules.content, kind)[id]
    entry = meaning(table, kind, id)
    for trigger in entry.get("triggers", ()):
        trigger["when"] = {k: v if isinstance(v, tuple) else (v,) for k, v in trigger.get("when", {}).items()}
    return entry


@pytest.mark.parametrize("pack", ["freighter", "legion", "spark"])
def test_saving_an_entry_unchanged_keeps_all_of_it(pack):
    table = Table(packs=[PACKS / pack])
    for kind, id in entries_of(pack)[1]:
        if id in getattr(table.ledger.rules.content, kind):
            before = held(table, kind, id)
            table.play("brew", kind=kind, id=id, **to_builtins(brew_form(table.ledger.play(GM_SEAT), kind, id)))
            assert held(table, kind, id) == before, (kind, id)


@pytest.mark.parametrize("pack", ["freighter", "legion", "spark"])
def test_every_entry_of_a_pack_has_a_form_with_all_its_rows(server, pack):
    own, entries = entries_of(pack)
    gm = server.table(given={"own_packs": own})
    root, seat = f"{server.url}/t/{gm.table}", bearer(gm.token)
    assert "New shared pool" in HTTP.get(f"{root}/homebrew", headers=seat).text
    for kind, id in entries:
        if own[pack]["content"][kind][id] is not None:
            reply = HTTP.post(f"{root}/dialogs/brew", json={"kind": kind, "id": id}, headers=seat)
            assert "Save" in reply.text, (kind, id)
            entry = own[pack]["content"][kind][id]
            for field, row in ROWS.items() if isinstance(entry, dict) else ():
                drawn = set(re.findall(row, reply.text))
                assert len(drawn) == len(entry.get(field, ())), (kind, id, field)


def test_a_rule_that_can_never_apply_is_refused():
    when = {"action": ["prowl"], "attribute": ["prowess"]}
    with pytest.raises(Malformed, match="can never apply"):
        Table().play("brew", kind="abilities", words={"name": "Cat"}, rules={"0": {"to": "dice", "when": when}})


def test_a_trigger_with_no_effect_is_refused():
    with pytest.raises(Refused, match="Say what happens"):
        Table().play("brew", kind="rules", words={"name": "Idle"}, triggers={"0": {"after": "roll"}})


def test_a_formula_can_read_a_track_of_any_name():
    table = Table()
    names = ("Hull damage", "Hull damage", "3rd eye", "If")
    made = [
        table.play("brew", kind="tracks", words={"name": each}, entry={"sheet": "crew", "most": 4}) for each in names
    ]
    assert [each.id for each in made] == ["hull_damage", "hull_damage_2", "tracks_3rd_eye", "tracks_if"]


def test_a_claim_square_takes_a_write_in():
    table = Table()
    squares = {"0": {"0": {"right": True}, "1": {"claim": "+", "written": "Bell tower"}}}
    id = table.play("brew", kind="crew_types", words={"name": "Ringers"}, map=squares).id
    assert table.ledger.rules.content.crew_types[id].map[0][1].claim == "bell-tower"


def test_a_playbook_with_one_contact_makes_a_random_scoundrel():
    table = Table()
    table.play("brew", kind="playbooks", words={"name": "Fox"}, entry={"contacts": ["Tod"]})
    id = table.play("begin_scoundrel").id
    table.play("choose_playbook", character=id, playbook="fox")
    table.play("finish_scoundrel", character=id, random=True)
    sheet = table.ledger.state.characters[id]
    assert len({sheet.friend, sheet.rival} - {""}) == 2


def test_house_rules_alone_are_exported(server):
    gm = server.table()
    gm.move("set", path="options.stress_boxes", value=7)
    root, seat = f"{server.url}/t/{gm.table}", bearer(gm.token)
    assert "Export as a pack" in HTTP.get(f"{root}/homebrew", headers=seat).text
    assert "stress_boxes: 7" in HTTP.get(f"{root}/packs/homebrew", headers=seat).text


def test_an_effect_that_was_just_picked_is_drawn_as_a_row(server):
    gm = server.table()
    form = {"dice": {"of": "me.prowl"}, "outcomes": {"do": {"0": {}}, "bad": {"0": {"does": "take"}}}}
    asked = {"kind": "moves", "form": form}
    reply = HTTP.post(f"{server.url}/t/{gm.table}/dialogs/brew", json=asked, headers=bearer(gm.token))
    assert 'name="outcomes.bad.0.amount"' in reply.text


@pytest.mark.parametrize("module", catalog.modules_of("blades"))
def test_saving_an_entry_keeps_what_it_has_for_a_module_that_is_off(module):
    whole, table = Table(), Table(given={"without": [module]})
    rules = table.ledger.rules
    cut = [
        (kind, id)
        for kind in ("abilities", "playbooks", "crew_types", "upgrades", "items", "claims")
        for id, entry in getattr(rules.content, kind, {}).items()
        if to_builtins(entry) != to_builtins(getattr(rules.whole, kind)[id])
    ]
    # One of each kind is saved with all of the abilities, since each save assembles the rules anew.
    cut = [*(each for each in cut if each[0] == "abilities"), *dict(cut).items()]
    for kind, id in cut:
        table.play("brew", kind=kind, id=id, **to_builtins(brew_form(table.ledger.play(GM_SEAT), kind, id)))
    table.play("set", path="without", value=[])
    for kind, id in cut:
        saved, first = meaning(table, kind, id), meaning(whole, kind, id)
        assert sorted(saved.pop("modifiers", ()), key=repr) == sorted(first.pop("modifiers", ()), key=repr), id
        assert saved == first, id


def test_a_trigger_on_a_module_that_is_off_is_kept_but_cannot_be_added():
    table, trigger = Table(), {"0": {"after": "night", "do": {"0": {"does": "add", "what": "crew.heat"}}}}
    table.play("brew", kind="rules", id="watched", words={"name": "Watched"}, triggers=trigger)
    table.play("set", path="without", value=["heat"])
    table.play("brew", kind="rules", id="watched", words={"name": "Hounded"}, triggers=trigger)
    assert table.ledger.rules.content.rules["watched"].triggers[0].do[0].add == "crew.heat"
    with pytest.raises(Malformed, match="module that is off"):
        table.play("brew", kind="rules", words={"name": "Hunted"}, triggers=trigger)


@pytest.mark.parametrize(
    ("condition", "menus"),
    [
        ('me.coin >= 2 and not used("push")', 2),
        ("ship.hull < ship.engines", 1),
        ("me.coin or me.stash > 1", 0),
        ("", 0),
    ],
)
def test_a_condition_comes_back_from_its_menus_as_it_was_written(condition, menus):
    clauses = clauses_of(condition)
    assert (condition_of(clauses), sum(each.of != "=" for each in clauses.values())) == (condition, menus)


def test_a_stored_pack_with_a_flaw_opens_with_a_warning(server):
    cat = {"modifiers": [{"to": "dice", "when": {"action": "prowl", "attribute": "prowess"}}]}
    pack = {"id": "old", "name": "Old", "version": "1", "credit": "", "licence": ""}
    pack |= {"content": {"abilities": {"cat": cat}}, "text": {"en": {"abilities": {"cat": "Cat's paw"}}}}
    gm = server.table(given={"own_packs": {"old": pack}})
    for page in ("settings", "homebrew"):
        drawn = HTTP.get(f"{server.url}/t/{gm.table}/{page}", headers=bearer(gm.token)).text
        assert "paw: This can never apply" in drawn


def test_black_light_draws_a_packs_rules_on_its_pages_and_has_a_form_for_each(server):
    own = to_builtins(AddOns().gathered([PACKS / "cell"], "black-light"))
    gm = server.table(game="black-light", given={"own_packs": own, "characters": {"ida": {"name": "Ida"}}})
    root, seat = f"{server.url}/t/{gm.table}", bearer(gm.token)
    pages = {"sheet?id=ida": "Exposure", "print?id=ida": "Exposure", "print": "Exposure", "table": "Favours"}
    for page, words in (pages | {"rules": "After an Agent returns home: Favours +1."}).items():
        assert words in HTTP.get(f"{root}/{page}", headers=seat).text, page
    for kind, entries in own["cell"]["content"].items():
        for id in entries:
            assert "Save" in HTTP.post(f"{root}/dialogs/brew", json={"kind": kind, "id": id}, headers=seat).text


@pytest.mark.parametrize("name", ["Crew", "Faction", "Result"])
def test_a_new_sheet_may_have_a_name_that_the_game_uses(name):
    table = Table()
    id = table.play("brew", kind="sheets", words={"name": name}).id
    table.play("brew", kind="tracks", words={"name": "Luck"}, entry={"sheet": id, "most": 4, "start": 2})
    assert table.view()["sheets"][id]["tracks"] == {"luck": 2}


@pytest.mark.parametrize(
    ("variant", "idle"),
    [("threat-roll", ["Pushing yourself", "Leading a group"]), ("diceless-downtime", ["The tithe", "a vice clears"])],
)
def test_the_editor_offers_no_amount_that_a_variant_has_replaced(server, variant, idle):
    for variants in ([], [variant]):
        gm = server.table(variants=variants)
        page = HTTP.get(f"{server.url}/t/{gm.table}/homebrew", headers=bearer(gm.token)).text
        assert [each in page for each in idle] == [not variants] * 2


def test_a_trigger_on_a_full_track_shows_the_tracks_to_pick_from(server):
    gm, form = server.table(), {"triggers": {"0": {"after": "full"}}}
    url = f"{server.url}/t/{gm.table}/dialogs/brew"
    reply = HTTP.post(url, json={"kind": "rules", "form": form}, headers=bearer(gm.token))
    assert 'data-key="track" open' in reply.text
