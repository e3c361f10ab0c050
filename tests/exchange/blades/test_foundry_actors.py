import json

import pytest

from highdie.engine.errors import Malformed
from tests.exchange.blades.foundry_files import ability, character, db, document, ferrymen, item, skills, upgrade
from tests.exchange.importing import bring


def imported(*documents, **how):
    return bring(*map(json.dumps, documents), **how)


def wren(actor, **how):
    table, report = imported(actor, **how)
    return table.view()["characters"]["wren"], report


def notes(report):
    return {each["what"]: each["text"] for each in report["notes"]}


@pytest.mark.parametrize("layout", ["system", "data"])
def test_a_character_arrives_whole_from_either_layout(layout):
    items = [
        document("class", "Cutter", layout=layout),
        document("vice", "Stupor", layout=layout),
        document("heritage", "Marsh", layout=layout),
        ability("(C) Ghost Fighter", "Cutter", layout=layout),
        item("A Pistol", "1"),
        item("A Pistol", "1"),
        item("(C) Brass bell", "2"),
    ]
    people = [("Ada", "friend"), ("Bo", "rival"), ("Cy", "neutral")]
    body = {
        "heritage": "Heritage",
        "background": "labor",
        "description": "<p>Tall &amp; grey</p><ul><li>owes Bo</li></ul>",
        "attributes": {"prowess": {"exp": "3", "skills": {"skirmish": {"value": ["2"], "max": 4, "label": "BITD.S"}}}},
        "experience": [5],
        "stress": {"value": "4", "max": 9, "name": "BITD.Stress"},
        "trauma": {"list": {"cold": True, "soft": False, "0": True}, "value": [3]},
        "harm": {"light": {"one": "", "two": "Winded"}, "heavy": {"one": "Shot"}},
        "healing_clock": {"value": 0},
        "healing-clock": ["2"],
        "armor-uses": {"armor": 1, "heavy": "", "special": None},
        "coins": "3",
        "coins_stashed": [12],
        "selected_load_level": "BITD.Normal",
        "acquaintances": [{"id": "x", "name": name, "standing": standing} for name, standing in people],
    }
    sheet, report = wren(character(items=items, layout=layout, **body))
    expected = {"playbook": "cutter", "heritage": "Marsh", "background": "labor", "vice": "stupor", "stress": 4}
    expected |= {"healing": 2, "coin": 3, "stash": 12, "load": "normal", "friend": "Ada", "rival": "Bo"}
    assert {key: sheet[key] for key in expected} == expected
    assert (sheet["actions"]["skirmish"], sheet["xp"]["prowess"], sheet["xp"]["playbook"]) == (2, 3, 5)
    assert (list(sheet["trauma"]), list(sheet["abilities"])) == (["cold"], ["arcane-fighter"])
    assert list(sheet["items"]) == ["pistol", "A Pistol (2)", "Brass bell"]
    assert [(each["level"], each["text"]) for each in sheet["harm"]] == [(1, "Winded"), (3, "Shot")]
    assert sheet["armor"] == {"armor": True, "heavy": False, "special": False}
    assert sheet["notes"] == "Tall & grey\n- owes Bo\n\nContact: Cy"
    assert [(each["becomes"], each["automated"]) for each in report["abilities"]] == [("Ghost Fighter", True)]


def test_a_playbooks_dots_are_a_floor_and_a_copied_effect_counts_once():
    floors = [(f"attributes.prowess.skills.{id}.min", 2, dots) for id, dots in (("skirmish", "2"), ("wreck", "1"))]
    playbook = document("class", "Cutter", changes=floors)
    actor = character(items=[playbook], attributes=skills(prowess={"skirmish": {"value": 0}, "wreck": {"value": "2"}}))
    copied = playbook["effects"][0] | {"origin": f"Actor.a.Item.{playbook['_id']}"}
    actor["effects"] = [copied, playbook["effects"][0] | {"disabled": True}]
    actions = wren(actor)[0]["actions"]
    assert (actions["skirmish"], actions["wreck"]) == (2, 2)


def test_the_earliest_layout_has_bare_lists():
    sheet, _ = wren(
        character(layout="data", stress=[6], traumas=[0, "Haunted"], attributes=skills(insight={"hunt": [1]}))
    )
    assert (sheet["stress"], list(sheet["trauma"]), sheet["actions"]["hunt"]) == (6, ["haunted"], 1)


def test_traumas_by_place_come_with_a_warning():
    sheet, report = wren(character(trauma={"list": [False, True, False, True]}))
    assert (list(sheet["trauma"]), len(report["warnings"])) == (["haunted", "paranoid"], 1)


def test_a_segment_that_foundry_keeps_filled_is_taken_off_the_clock():
    vigorous = ability("(C) Vigorous", changes=[("healing_clock.min", 2, "1")])
    sheet, _ = wren(character(items=[vigorous], healing_clock={"value": 3, "min": 0}))
    assert sheet["healing_max"] - sheet["healing"] == 1


def test_an_effect_becomes_a_modifier_for_the_gm_and_a_note_for_a_player():
    hardy = ability("Hardy", text="One more box.", changes=[("stress.max", 2, "1")])
    actor = character(items=[hardy], stress={"value": 10})
    assert wren(actor)[0]["stress"] == 10
    sheet, report = wren(actor, seat="ann")
    assert (sheet["stress"], list(sheet["abilities"]), notes(report)["Hardy"]) == (9, ["Hardy"], "One more box.")
    assert notes(report)["An effect of Hardy"] == "stress.max + 1"


def test_the_alternate_sheet_says_what_is_carried():
    equipped = {"a": {"id": "a", "name": "(X) Darts", "load": 3, "progress": 2}, "b": None}
    flags = {"bitd-alternate-sheets": {"equipped-items": equipped, "vice_purveyor": "Moll", "pronouns": "she"}}
    sheet, report = wren(character(items=[item("Lantern", "1")], flags=flags))
    assert (list(sheet["items"]), sheet["own_items"]["Darts"]["load"], sheet["purveyor"]) == (["Darts"], 2, "Moll")
    assert list(notes(report).values()) == ["she"]


def test_what_has_no_place_is_kept_and_reported():
    body = {"edge": {"value": 2}, "selected_load_level": "BITD.Discreet", "coins": "lots", "luck": {"left": 3}}
    sheet, report = wren(character(harm={"deadly": {"one": "Drowned"}}, **body))
    kept = {"Edge (Deep Cuts)": "2", "Load": "Discreet", "coins": "lots", "luck.left": "3", "Level 4 harm": "Drowned"}
    assert notes(report) == kept
    assert set(sheet["notes"].splitlines()) == {f"{what}: {text}" for what, text in kept.items()}


def eels(name="The Eels"):
    edges = {"Loyal": {"selected": True}, "Fearsome": {"selected": False}}
    items = [
        ferrymen(held=(1, 7, 13)),
        document("crew_reputation", "Daring"),
        ability("(A) Crow's Veil", type="crew_ability"),
        *map(upgrade, ("Vault 1", "Mastery", "Quality: Arcane Implements", "(Sh) Steady")),
        document(
            "cohort", "Oars", {"cohort": ["Gang"], "gang_type": ["Rovers"], "harm": "Impaired", "edges_list": edges}
        ),
        document(
            "cohort", "Doc", {"cohort": "Expert", "gang_type": ["Adepts"], "expert_type": "Surgeon", "harm": ["No"]}
        ),
    ]
    body = {
        "reputation": ["5"],
        "tier": "2",
        "hold": ["weak"],
        "heat": 3,
        "wanted": [1],
        "experience": "4",
        "turfs": [8],
    }
    return document("crew", name, body | {"coins": {"value": 4, "max": 4}, "vault": {"value": "3"}}, items=items)


def test_a_crew_brings_its_claims_upgrades_and_cohorts():
    table, report = imported(eels())
    crew = table.ledger.state.crew
    assert (crew.crew_type, crew.reputation, crew.abilities) == ("ferrymen", "daring", ("death-veil",))
    assert (crew.rep, crew.tier, crew.hold, crew.heat, crew.wanted, crew.xp, crew.coin) == (5, 2, "weak", 3, 1, 4, 7)
    assert crew.upgrades == {"vault": 1, "mastery": 4, "quality-implements": 1, "steady": 3}
    assert {each.square: each.kind for each in crew.claims.values()} == {0: "toll-bridge", 6: "turf", 12: "infirmary"}
    cohorts = [(each.kind, each.types, each.edges, each.harm) for each in crew.cohorts.values()]
    assert cohorts == [("gang", ("rovers",), ("loyal",), 2), ("expert", ("Surgeon",), (), 0)]
    assert not report["notes"]


def test_a_second_crew_is_kept_as_a_note():
    table, report = bring(db(eels(), eels("The Moths")))
    assert table.view()["crew"]["name"] == "The Eels"
    assert "tier 2" in notes(report)["The Moths"]


def test_factions_people_and_clocks_keep_the_gms_secrets():
    body = {"tier": "3", "hold": {"value": [1]}, "status": {"value": "2"}, "type": "Guilds", "description": "Candles"}
    body |= {"situation": "SECRET debt", "goal_1": "SECRET fire", "goal_1_clock_max": 0, "goal_1_clock_value": "3"}
    factions = document("factions", "City", items=[document("faction", "Chandlers", body | {"goal_2": ""})])
    person = document("npc", "Tallow", {"description_short": "a boss", "associated_faction": "Chandlers"})
    files = person, factions, document("🕛 clock", "Alarm", {"type": "6", "value": 9, "name": "old"})
    table, _ = imported(*files)
    imported(person, factions, table=table)
    state = table.ledger.state
    (faction,), (tallow,) = state.factions.values(), state.notebook.values()
    assert (faction.tier, faction.hold, faction.status, faction.category) == (3, "weak", -2, "Guilds")
    assert (faction.notes, faction.secret_notes, tallow.faction) == ("Candles", "Situation: SECRET debt", "chandlers")
    clocks = {each.name: (each.size, each.filled, each.faction) for each in state.clocks.values()}
    assert clocks == {"SECRET fire": (4, 3, "chandlers"), "Alarm": (6, 6, None)}
    assert "SECRET" not in json.dumps([table.view("ann"), table.log("ann")])


@pytest.mark.parametrize(
    ("actor", "said"),
    [
        (character() | {"_stats": {"systemId": "scum-and-villainy"}}, "system “scum-and-villainy”"),
        (character(flags={"exportSource": {"system": "dnd5e"}}), "system “dnd5e”"),
        (document("pc", "Bo", {"trauma": {"checked": {}}}), "system “eunos-blades”"),
        (document("crew", "Bo", {"rep": {"value": 0, "max": 12}}), "system “eunos-blades”"),
        (document("scoundrel", "Bo", {"stress": 1}), "system “bitd”"),
        (document("character", "Bo", {"abilities": {"str": 10}}), "type “character”, from a system other than"),
    ],
)
def test_another_systems_file_is_refused_by_name(actor, said):
    with pytest.raises(Malformed, match=said):
        imported(character(), actor)


def test_effects_that_our_own_entries_lack_are_noted():
    playbook = document("class", "Cutter", {"motto": "Hit first"}, changes=[("stress.max", 2, "3")])
    load = [("base_max_load", 2, "2")]
    _, report = wren(character(items=[playbook, ability("Battleborn", changes=load), ability("Mule", changes=load)]))
    assert notes(report)["An effect of Cutter"] == "stress.max + 3"
    assert notes(report)["An effect of Battleborn"] == "base_max_load + 2"
    assert "An effect of Mule" not in notes(report)
    assert "Hit first" in notes(report).values()
