"""A running campaign, copied in from paper."""

import pytest

from highdie import Table
from highdie.engine.errors import HighdieError, Malformed, Refused
from highdie.engine.state import GM_SEAT
from highdie.games.blades.modules.claims import maps

VESPER = {
    "id": "v",
    "name": " Isaude Quill ",
    "playbook": "Ferryman",
    "background": "academic",
    "actions": {"consort": 2, "sway": 1, "hunt": 0},
    "abilities": [
        {"name": "Cold Reading", "text": "The dead tell you things.", "mechanic": "die", "action": "consort"},
        {"name": "battleborn"},
        {"name": " ", "text": ""},
    ],
    "ties": [
        {"name": "Mrs Gannet", "kind": "contact"},
        {"name": "Tobit", "kind": "friend"},
        {"name": "Senn", "kind": "rival"},
        {"name": "Nan", "kind": "friend"},
        {"name": "", "kind": "friend"},
    ],
    "stress": 8,
    "trauma": "Haunted, Spent",
    "harm": [{"level": 3, "text": ""}, {"level": 1, "text": "Grave-chilled"}],
    "healing": 1,
    "xp": {"playbook": 6, "insight": 2},
    "trigger": "Meeting a problem with the dead",
    "vice": "Weird",
    "items": [{"name": "Bone planchette", "load": 2, "fine": True}, {"name": ""}],
    "projects": [{"name": "Map the marsh", "filled": 3, "size": 6}],
    "coin": 2,
    "stash": 17,
}


def with_ability(mechanic, **row):
    table = Table()
    ability = {"name": "Knack", "mechanic": mechanic, **row}
    table.play("copy_scoundrel", id="v", name="V", actions={"consort": 2, "sway": 1}, abilities=[ability])
    return table


def sheet(table):
    return table.view()["characters"]["v"]


def test_a_player_copies_a_whole_sheet_in_one_entry_that_one_undo_takes_back():
    table = Table()
    before = table.ledger.state
    table.step({"move": "copy_scoundrel", **VESPER}, seat="ann")
    expected = {
        "name": "Isaude Quill",
        "seat": "ann",
        "playbook": "Ferryman",
        "abilities": ["Cold Reading", "battleborn"],
        "friend": "Tobit",
        "rival": "Senn",
        "more_ties": [{"name": "Mrs Gannet", "kind": "contact"}, {"name": "Nan", "kind": "friend"}],
        "stress": 8,
        "trauma": ["haunted", "Spent"],
        "harm_levels": [1],
        "healing": 1,
        "xp": {"insight": 2, "prowess": 0, "resolve": 0, "playbook": 6},
        "vice": "weird",
        "coin": 2,
        "stash": 17,
    }
    assert {field: sheet(table)[field] for field in expected} == expected
    assert [(name, each["load"], each["fine"]) for name, each in sheet(table)["own_items"].items()] == [
        ("Bone planchette", 2, True)
    ]
    assert "Meeting a problem with the dead" in sheet(table)["xp_triggers"].values()
    assert [(each["name"], each["filled"], each["size"]) for each in table.view()["clocks"].values()] == [
        ("Map the marsh", 3, 6)
    ]
    assert [each["text"] for each in table.log()] == ["Isaude Quill joins the crew"]
    table.step({"move": "undo"}, seat="ann")
    assert table.ledger.state == before


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"name": " "}, "needs a name"),
        ({"stress": 10}, "Stress runs from 0 to 9"),
        ({"actions": {"sway": 5}}, "from 0 to 4"),
        ({"trauma": "a, b, c, d, e"}, "no more traumas than 4"),
        ({"xp": {"playbook": 9}}, "from 0 to 8"),
        ({"abilities": [{"text": "Nameless"}]}, "a text and no name"),
        ({"abilities": [{"name": "Knack"}, {"name": "Knack "}]}, "twice"),
        ({"projects": [{"name": "Dig", "filled": 9}]}, "cannot be 9"),
    ],
)
def test_an_impossible_sheet_is_refused_and_leaves_nothing(change, said):
    table = Table()
    with pytest.raises(Refused, match=said):
        table.play("copy_scoundrel", **VESPER | change)
    assert table.ledger.state == Table().ledger.state


def test_the_same_sheet_is_not_copied_twice_unless_the_gm_allows_it():
    table = Table()
    for move in ("copy_scoundrel", "copy_crew"):
        table.play(move, name="Ash")
        with pytest.raises(Refused, match="already"):
            table.play(move, name="ash")
        table.play(move, name="ash", anyway=True)
    assert (len(table.view()["characters"]), table.view()["crew"]["name"]) == (2, "ash")


def test_each_player_takes_back_their_own_sheet_whoever_copied_one_since():
    table = Table()
    for seat in ("ann", "bo"):
        table.step({"move": "copy_scoundrel", **VESPER, "id": seat, "name": seat}, seat)
    table.step({"move": "undo", "entry": 1}, "ann")
    assert (list(table.view()["characters"]), len(table.view()["clocks"])) == (["bo"], 1)


def test_a_written_in_die_is_offered_for_its_action_alone():
    table = with_ability("die", action="consort")
    assert table.play("action", character="v", action="consort", faces=[6, 1])["dice"] == 2
    assert table.play("action", character="v", action="consort", use=["Knack"], faces=[6, 1, 1])["dice"] == 3
    with pytest.raises(Refused, match="Knack does not apply"):
        table.play("action", character="v", action="sway", use=["Knack"])


@pytest.mark.parametrize("mechanic", ["effect", "potency"])
def test_written_in_effect_and_potency_each_add_a_level(mechanic):
    rolled = with_ability(mechanic).play("action", character="v", action="sway", use=["Knack"], faces=[6])
    assert rolled["effect"] == "great"


def test_written_in_dice_for_resistance_and_engagement():
    table = with_ability("resistance")
    assert table.play("resist", character="v", attribute="resolve", use=["Knack"])["dice"] == 3
    assert with_ability("engagement").play("engagement", use=["Knack"])["dice"] == 2


def test_written_in_numbers_change_the_sheet():
    assert sheet(with_ability("stress_box"))["stress_max"] == 10
    table = with_ability("load")
    table.play("choose_load", character="v", load="light")
    assert sheet(table)["load_limit"] == 5
    table = with_ability("activity")
    table.play("begin_downtime")
    assert sheet(table)["activities_left"] == 3
    table = with_ability("harm_relief")
    table.play("take_harm", character="v", level=2)
    assert table.play("action", character="v", action="consort")["dice"] == 2


def test_written_in_special_armor_pays_for_a_push_or_meets_a_consequence():
    table = with_ability("special_armor")
    table.play("action", character="v", action="sway", push=["die"], special_armor=True, faces=[6, 1])
    assert (sheet(table)["stress"], sheet(table)["armor"]["special"]) == (0, True)
    table.play("undo")
    table.play("armor", character="v", kind="special", ability="Knack")
    assert sheet(table)["armor"]["special"]


def test_an_ability_is_rewritten_in_place_and_its_mechanic_goes_with_its_module():
    table = with_ability("die")
    table.play("write_ability", character="v", name="Knack", text="Hardy.", mechanic="special_armor")
    assert (sheet(table)["abilities"], sheet(table)["has_special_armor"]) == (["Knack"], True)
    table.play("set", path="without", value=["load"])
    with pytest.raises(Refused, match="does not apply"):
        table.play("action", character="v", action="sway", use=["Knack"])
    with pytest.raises(Malformed, match="special_armor"):
        table.play("write_ability", character="v", name="Knack", mechanic="special_armor")


@pytest.mark.parametrize(
    ("module", "move", "field"),
    [("stress", "copy_scoundrel", "stress"), ("harm", "copy_scoundrel", "healing"), ("heat", "copy_crew", "wanted")],
)
def test_a_module_that_is_off_has_no_part_in_the_move(module, move, field):
    table = Table(given={"without": [module]})
    with pytest.raises(Malformed, match=field):
        table.play(move, name="Ash", **{field: 1})
    table.play(move, name="Ash")


def test_a_packs_tracks_are_copied_each_to_its_own_sheet():
    table = Table()
    table.play("put_entry", kind="tracks", words={"name": "Debt"}, entry={"sheet": "character", "most": 4})
    table.play("put_entry", kind="tracks", words={"name": "Dread"}, entry={"sheet": "crew", "most": 6})
    for wrong in ({"debt": 5}, {"dread": 1}):
        with pytest.raises(HighdieError):
            table.play("copy_scoundrel", name="V", tracks=wrong)
    table.play("copy_scoundrel", id="v", name="V", tracks={"debt": 3})
    table.play("copy_crew", name="Us", tracks={"dread": 5})
    assert (sheet(table)["tracks"], table.view()["crew"]["tracks"]) == ({"debt": 3}, {"dread": 5})


def squares(**written):
    return [written.get(f"at{n}", {}) for n in range(15)]


def claim_map(table):
    return [each for row in maps.claim_map(table.ledger.play(GM_SEAT)) for each in row]


def test_a_crew_is_copied_with_a_map_of_write_ins():
    table = Table()
    before = table.ledger.state
    table.play(
        "copy_crew",
        name="The Late Callers",
        crew_type="Shadows",
        tier=2,
        heat=4,
        xp=6,
        coin=7,
        abilities=[{"name": "Roof Runners", "text": "Up and in.", "mechanic": "engagement"}],
        upgrades=[{"name": "Vault", "boxes": 1}, {"name": "Workshop"}, {"name": "Thief Rigging"}, {"name": ""}],
        contacts=[{"name": "Tansy"}, {"name": "Pim"}],
        cohorts=[{"name": "The Sweeps", "types": "Skulks, Thugs", "edges": "Loyal", "harm": 1}, {}],
        map=squares(at6={"claim": "Turf", "held": True}, at8={"claim": "Eel farm"}),
        claims=[{"claim": "A bridge"}],
    )
    crew = table.view()["crew"]
    assert (crew["founded"], crew["turf"], crew["coin"], crew["heat"], crew["favorite"]) == (True, 1, 7, 4, "Tansy")
    assert (crew["upgrades"]["vault"], crew["own_upgrades"]) == (1, ["Thief Rigging"])
    assert (crew["boxes_marked"], crew["boxes_earned"], crew["upgrade_advances"]) == (7, 8, 2)
    assert [(each["types"], each["edges"]) for each in crew["cohorts"].values()] == [(["skulks", "thugs"], ["loyal"])]
    assert table.play("engagement", use=["Roof Runners"])["dice"] == 2
    table.play("seize_claim", kind="Eel farm")
    table.play("seize_claim", kind="A belfry", square=2)
    assert [each.square for each in claim_map(table) if each.claim] == [2, 6, 8]
    assert [each.square for each in claim_map(table) if each.home] == [7]
    for entry in (4, 3, 2, 1):
        table.play("undo", entry=entry)
    assert table.ledger.state == before


def test_a_known_types_map_needs_only_its_ticks_and_keeps_its_paths_under_a_write_in():
    table = Table()
    kind, crew_type = next(iter(table.ledger.rules.content.crew_types.items()))
    printed = [each for row in crew_type.map for each in row]
    table.play("copy_crew", name="Us", crew_type=kind, map=squares(at0={"claim": "Eel farm"}, at6={"held": True}))
    assert [(each.kind, each.right) for each in claim_map(table)] == [
        ("Eel farm" if at == 0 else each.claim, each.right) for at, each in enumerate(printed)
    ]
    assert [each["kind"] for each in table.view()["crew"]["claims"].values()] == [printed[6].claim]
    with pytest.raises(Refused, match="claim that has no name"):
        Table().play("copy_crew", name="Us", map=squares(at6={"held": True}))


@pytest.mark.parametrize("order", [(0, 1), (1, 0)])
def test_a_veteran_is_not_owed_the_crews_dot_again(order):
    table = Table()
    gives = {"modifiers": [{"to": "bonus_dot", "amount": 3, "when": {"action": ["prowl", "tinker"]}}]}
    table.play("put_entry", kind="crew_abilities", words={"name": "Light Fingers"}, entry=gives | {"mode": "automatic"})
    steps = [
        {"move": "copy_crew", "name": "Us", "abilities": [{"name": "Light Fingers"}]},
        {"move": "copy_scoundrel", "id": "v", "name": "V", "actions": {"prowl": 2}},
    ]
    for at in order:
        table.step(steps[at])
    assert (sheet(table)["crew_dots_owed"], sheet(table)["actions"]["prowl"]) == ({}, 2)


def test_a_campaign_goes_on_at_night_13_and_what_was_played_here_is_numbered_after_its_past():
    table = Table(given={"scores": {"here": {"number": 1, "name": "Here"}}})
    table.play("move_in", source="paper")
    table.play("copy_history", nights=12, scores=[{"name": "First"}, {}, {"target": "Second"}])
    table.play("copy_history", scores=[{"name": "Third"}])
    scores = {each["number"]: each["name"] or each["target"] for each in table.view()["scores"].values()}
    assert scores == {1: "First", 2: "Second", 3: "Third", 4: "Here"}
    assert (table.play("start_night")["number"], table.view()["moving_from"]) == (13, None)
    table.play("copy_history", nights=14)
    assert [each["number"] for each in table.view()["nights"].values()] == [15]
    with pytest.raises(Refused, match="how many nights"):
        table.play("copy_history", scores=[{}])


def test_copied_xp_goes_straight_into_the_clocks_of_that_variant():
    table = Table(variants=["xp-clocks"])
    table.play("copy_scoundrel", id="v", name="V", xp={"playbook": 13, "insight": 2})
    table.play("copy_crew", name="Us", xp=11)
    crew = table.view()["crew"]
    assert (sheet(table)["xp_store"], any(sheet(table)["xp"].values())) == (15, False)
    assert (crew["xp_store"], crew["xp"]) == (11, 0)
    with pytest.raises(Refused, match="from 0 to 200"):
        table.play("copy_scoundrel", name="W", xp={"playbook": 201})
