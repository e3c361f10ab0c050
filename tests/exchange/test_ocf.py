import json
import os
from pathlib import Path

import jsonschema_rs
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import highdie
from highdie.engine.errors import Malformed
from highdie.exchange.files import File
from tests.exchange.importing import bring, exported, fixture

WREN, MOTHS = fixture("wren.yaml"), fixture("moths.yaml")
SAMPLES = Path(os.environ.get("HIGHDIE_OCF_SAMPLES", "ocf-samples"))
S, C = "fitd-scoundrel:", "fitd-crew:"


def document(text):
    return File("", text.encode()).document


def ocf(table, sheet=None, seat=None):
    return json.loads(exported(table, "ocf", sheet, seat))


def dots(table, id="wren"):
    return {action: dots for action, dots in table.view()["characters"][id]["actions"].items() if dots}


def test_a_rating_is_what_is_stored_with_the_playbooks_dots_and_the_crews():
    assert dots(bring(WREN, MOTHS)[0]) == {"hunt": 2, "survey": 1, "finesse": 2, "prowl": 2}


@pytest.mark.parametrize(
    "files",
    [
        [WREN],
        [WREN.replace(": moths}", ": others}"), MOTHS],
        [WREN, MOTHS.replace("deadly", "patron")],
        [WREN + "creating: true\n", MOTHS],
    ],
    ids=["no crew", "another crew", "not offered", "creating"],
)
def test_the_crews_dot_counts_only_when_linked_offered_and_made(files):
    table, report = bring(*files)
    assert dots(table)["hunt"] == 1
    assert any("not counted" in note["what"] for note in report["notes"])


def test_a_scoundrel_links_to_a_crew_imported_earlier():
    assert dots(bring(WREN, table=bring(MOTHS)[0], seat="pat")[0])["hunt"] == 2


def test_a_scoundrel_comes_in_whole():
    table, report = bring(WREN, MOTHS)
    view = table.view()
    wren = view["characters"]["wren"]
    assert [wren[key] for key in ("stress", "stress_max", "coin", "stash", "healing")] == [10, 11, 3, 17, 2]
    assert [wren[key] for key in ("background", "vice", "trauma", "load")] == ["labor", "luxury", ["soft"], "light"]
    assert (wren["harm"], wren["ability_choices"]) == ([{"level": 2, "text": "no"}], {"expertise": "prowl"})
    assert (wren["items"], wren["load_used"], list(wren["own_items"])) == (["Hérisson"], 0, ["Hérisson", "Sifflet"])
    assert [wren["own_items"]["Hérisson"][key] for key in ("load", "kind", "fine")] == [2, "tools", True]
    projects = [[view["clocks"][id][key] for key in ("name", "filled", "size")] for id in wren["projects"]]
    assert projects == [["Map the flues", 7, 10], ["Copy the key", 0, 4]]
    assert [wren["designs"]["bomb"][key] for key in ("kind", "minimum", "drawbacks")] == ["alchemical", 2, ["volatile"]]
    assert (wren["creations"]["made"]["uses"], wren["rituals"]["call"]["primed"]) == (0, True)
    automated = {each["name"]: each["automated"] for each in report["abilities"] if each["owner"] == "Wren"}
    assert automated == {"Poumons d'acier": True, "Suie": False, "Expertise": True}
    assert table.ledger.rules.content.playbooks["ramoneuse"].abilities == ("poumons-dacier", "suie", "expertise")
    for kept in ("colour: grey", "multiply", "com.example.portraits", "Soot bomb, load: 0"):
        assert kept in wren["notes"]


def test_a_crew_type_adds_nothing_again_and_a_war_is_not_counted_twice():
    table, _ = bring(MOTHS)
    crew, factions = table.ledger.state.crew, table.view()["factions"]
    assert crew.upgrades == {"vault": 1, "training-playbook": 1, "rigging": 1}
    assert [each.types for each in crew.cohorts.values()] == [("thugs", "rovers"), ("Surgeon",)]
    assert (crew.tier, crew.hold, crew.rep, crew.coin, crew.favorite) == (2, "strong", 12, 7, "Ida")
    assert {id: [each[key] for key in ("tier", "hold", "status")] for id, each in factions.items()} == {
        "the-eels": [3, "weak", -3],
        "night-watch": [1, "weak", 0],
        "wick-guild": [5, "strong", 0],
    }
    assert [(each.kind, each.owner) for each in crew.claims.values()] == [
        ("covert-drop", "night-watch"),
        ("toll-bridge", None),
    ]
    assert table.view()["crew"]["turf"] == 1


@pytest.mark.parametrize("seat", [None, "pat"])
def test_import_then_export_gives_the_same_file(seat):
    assert ocf(bring(WREN, seat=seat)[0], seat=seat) == document(WREN)


def test_a_bundle_comes_back_with_its_order_its_packs_and_its_extensions():
    packs = [{"id": "fitd-crew", "version": "0.3.0", "url": "crew.zip"}, {"id": "fitd-scoundrel", "version": "0.3.1"}]
    characters = [document(WREN), document(MOTHS)]
    bundle = {"specVersion": "0.3.0", "characters": characters, "packs": packs, "extensions": {"a.b": [None]}}
    assert ocf(bring(json.dumps(bundle))[0]) == bundle


@pytest.mark.parametrize("seat", [None, "pat"])
def test_play_changes_only_what_was_played(seat):
    table, _ = bring(WREN, table=bring(MOTHS)[0], seat=seat)
    abilities = [*table.view()["characters"]["wren"]["abilities"], "mule"]
    table.play(
        "edit", path="characters.wren", fields={"actions.prowl": 3, "coin": 0, "harm": [], "abilities": abilities}
    )
    table.play("tick", clock=table.view()["characters"]["wren"]["projects"][1])
    expected = document(WREN)
    expected["values"] |= {S + "ratings.prowl": 1, S + "advances.playbook": 3}
    del expected["values"][S + "coin"], expected["features"][0]
    expected["inventory"][1]["state"]["progress"] = 1
    expected["choices"]["playbook"][0]["choices"]["special-ability"].append({"option": S + "special-abilities.mule"})
    assert ocf(table, "characters.wren", seat) == expected


def test_a_faction_that_was_held_unlisted_is_written_once_it_changes():
    table, _ = bring(MOTHS)
    table.play("set", path="factions.wick-guild.status", value=2)
    added = ocf(table)["features"][-1]
    assert (added["id"], added["item"]) == ("homebrew-factions-guild", "homebrew:factions.guild")
    assert bring(exported(table, "ocf"))[0].view()["factions"] == table.view()["factions"]


def test_factions_that_were_at_the_table_before_the_crew_are_exported_with_it():
    table, _ = bring(MOTHS, table=bring(fixture("factions.csv"))[0])
    assert bring(exported(table, "ocf"))[0].view()["factions"] == table.view()["factions"]


def test_a_players_homebrew_stays_text_and_their_ratings_stay_right():
    table, report = bring(WREN, MOTHS, seat="pat")
    wren = table.view()["characters"]["wren"]
    assert (wren["seat"], wren["playbook"], dots(table)["prowl"], wren["stress"]) == ("pat", "Ramoneuse", 2, 9)
    assert "Personne ne se souvient" in wren["notes"]
    assert (table.ledger.state.own_packs, table.view()["factions"]) == ({}, {})
    assert "left out" in report["warnings"][0]


def test_what_the_table_has_no_room_for_is_a_note():
    wounds = "".join(f"  - {{id: w{n}, item: {S}harm.harm, state: {{label: cut {n}}}}}\n" for n in range(3))
    table, _ = bring(WREN.replace("features:\n", "features:\n" + wounds).replace("finesse: 2", "finesse: 5"))
    wren = table.view()["characters"]["wren"]
    assert ([each["text"] for each in wren["harm"]], wren["actions"]["finesse"]) == (["cut 0", "cut 1", "no"], 4)
    assert "cut 2" in wren["notes"] and "and was: 5" in wren["notes"]
    assert ocf(table)["values"][S + "ratings.finesse"] == 5


def test_importing_the_same_homebrew_twice_keeps_it_once():
    once = bring(WREN)[0]
    packs = once.ledger.state.own_packs
    twice = bring(WREN, table=once)[0]
    assert (twice.ledger.state.own_packs, list(twice.view()["characters"])) == (packs, ["wren"])


def test_old_packs_and_files_as_people_save_them_read_the_same():
    untidy = WREN.replace("coin: 3", 'COIN: "3"').replace("light", "Light").replace("standard: true", "standard: yes")
    untidy = "\ufeff" + untidy.replace("add, value: 2", "add, value: 2.0").replace(
        "vices.luxury", "Vices.Luxury"
    ).replace("\n", "\r\n")
    assert bring(untidy)[0].view() == bring(WREN)[0].view()
    assert ocf(bring(untidy)[0]) == document(WREN)
    old = MOTHS.replace("0.4.0", "0.1.0").replace("startingCohort: rovers", "startingCohort: ''")
    assert bring(old)[0].ledger.rules.content.crew_types["lamplighters"].starting_gang is None


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("coin: 3", "coin: 5", "“coin” must be a whole number from 0 to 4, and is 5"),
        ("coin: 3", "coin: lots", "must be a whole number"),
        ("stash: 17", "stassh: 17", "Did you mean “fitd-scoundrel:stash”"),
        ("stash: 17", "stress.max: 9", "is worked out"),
        ("vices.luxury", "vices.luxry", "Did you mean “fitd-scoundrel:vices.luxury”"),
        ("option: homebrew:soot", "option: homebrew:sot", "Did you mean “homebrew:soot”"),
        ("inventory:", "inventry:", "Did you mean “inventory”"),
        ("id: wren", "id: wren: x", "not valid YAML"),
        ("id: made", "id: key", "given twice"),
        ("specVersion: 0.3.0", "specVersion: 0.5.0", "reads 0.1 to 0.4"),
        ("id: fitd-scoundrel,", "id: srd-5e,", r"another game \(srd-5e\)"),
    ],
)
def test_a_bad_file_is_refused_with_its_line_and_cause(old, new, said):
    line = WREN[: WREN.index(old)].count("\n") + 1
    with pytest.raises(Malformed, match=f"^file-1:{line}: .*{said}"):
        bring(WREN.replace(old, new))


def test_json_is_refused_with_its_line_too():
    text = json.dumps(document(WREN.replace("coin: 3", "coin: 5")), indent=1)
    line = text[: text.index(":coin")].count("\n") + 1
    with pytest.raises(Malformed, match=f"^file-1:{line}: “coin” must be"):
        bring(text)


@pytest.mark.parametrize("kept", [None, {"file": {"features": [1]}}, {"file": document(WREN), "bundle": {"packs": 1}}])
def test_a_kept_file_that_does_not_read_cannot_spoil_an_export(kept):
    table, origin = highdie.Table(), {"sheet": "characters.bo", "format": "ocf", "document": kept}
    table.step({"move": "bring_in", "sheets": {"characters.bo": {"coin": 2}}, "origins": [origin]}, "pat")
    assert ocf(table)["values"] == {S + "coin": 2}


def test_two_crews_are_refused():
    with pytest.raises(Malformed, match="second crew"):
        bring(MOTHS, MOTHS)


def made_here(seed):
    table = highdie.Table(seed=seed)
    for id in ("a", "b"):
        table.play("random_scoundrel", id=id)
    unnamed = table.play("random_crew").unrecorded
    table.play("name_factions", factions={party: party.title() for party in unnamed})
    table.play("take_harm", character="a", level=2, text="Burned")
    table.play("start_project", character="a", name="Tunnel", size=5)
    table.play("edit", path="characters.b", fields={"items": ["armor"], "notes": "Owes *Ida*", "load": "heavy"})
    return table


@pytest.mark.parametrize("seed", range(6))
def test_sheets_made_here_survive_the_trip_out_and_back(seed):
    table = made_here(seed)
    before, after = table.view(), bring(exported(table, "ocf"))[0].view()

    def comparable(view):
        names = {id: each["name"] for part in ("clocks", "factions") for id, each in view[part].items()}
        sheets = [*view["characters"].values(), view["crew"], *view["factions"].values()]
        return json.loads(json.dumps(sheets), object_hook=lambda sheet: _named(sheet, names))

    assert comparable(after) == comparable(before)


def _named(sheet, names):
    return sheet | ({"projects": [names[id] for id in sheet["projects"]]} if "projects" in sheet else {})


_JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-(10**9), 10**9) | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(st.text(max_size=4), inner, max_size=3),
    max_leaves=6,
)


@settings(max_examples=30, derandomize=True, deadline=None, database=None)
@given(
    values=st.fixed_dictionaries(
        {},
        optional={
            S + "identity.alias": st.text(max_size=300),
            S + "identity.look": st.text(),
            S + "ratings.sway": st.integers(0, 5),
            S + "stress.current": st.integers(0, 9),
            S + "advances.playbook": st.integers(0, 9),
            S + "daredevil.penalty": st.booleans(),
            "other-pack:luck": st.integers(),
        },
    ),
    extension=_JSON,
    stash=st.integers(1, 40),
)
def test_any_values_and_extensions_come_back_with_the_one_change(values, extension, stash):
    file = document(WREN) | {"values": values, "extensions": {"net.example": extension}}
    table, _ = bring(json.dumps(file))
    assert ocf(table) == file
    table.play("set", path=f"characters.{next(iter(table.view()['characters']))}.stash", value=stash)
    assert ocf(table) == file | {"values": values | {S + "stash": stash}}


with_samples = pytest.mark.skipif(not SAMPLES.is_dir(), reason="HIGHDIE_OCF_SAMPLES names no folder of samples.")


@with_samples
def test_the_formats_own_samples_read_as_documented_and_come_back_the_same():
    texts = [(SAMPLES / f"fitd-{name}.yaml").read_text() for name in ("ash", "crew-ravens", "crew-type")]
    ash, ravens, wardens = tables = [bring(text)[0] for text in texts]
    assert dots(ash, "ash") == {"hunt": 1, "skirmish": 3, "wreck": 2, "sway": 1}
    assert [ash.view()["characters"]["ash"][key] for key in ("stress", "stress_max")] == [5, 10]
    assert [ravens.view()["crew"][key] for key in ("tier", "rep", "turf", "coin")] == [1, 4, 1, 5]
    assert (wardens.view()["crew"]["upgrades"]["hidden-lair"], len(wardens.view()["crew"]["cohorts"])) == (1, 1)
    assert [ocf(table) for table in tables] == [document(text) for text in texts]


@with_samples
def test_exports_fit_the_formats_schema():
    """The schemas that it refers to are not published with it, so the patterns for ids are those of its notes."""
    scalar = {"type": ["string", "number", "boolean"]}
    common = {
        "semver": {"pattern": r"^\d+\.\d+\.\d+$"},
        "literal": {"anyOf": [scalar, {"type": "array", "items": scalar}]},
        "instanceId": {"pattern": "^[A-Za-z0-9][A-Za-z0-9_-]*$", "maxLength": 193},
        "qualifiedId": {"pattern": "^[a-z0-9-]+:[a-z0-9.-]+$"},
        "qualifiedFieldId": {"pattern": "^[a-z0-9-]+:[A-Za-z0-9.]+$"},
    } | {name: {"type": "string"} for name in ("packId", "slotId", "name", "source", "tag")}
    homebrew = {"propertyNames": {"enum": ["defaultLanguage", "rules", "content", "i18n"]}}
    schema = json.loads((SAMPLES / "character.schema.json").read_text())
    validator = jsonschema_rs.validator_for(
        schema, retriever=lambda uri: {"$defs": common} if "common" in uri else homebrew
    )
    for table in (made_here(1), made_here(2), bring(WREN, MOTHS, table=made_here(3))[0]):
        table.play("set", path="crew.heat", value=3)
        for file in ocf(table)["characters"]:
            validator.validate(file)
