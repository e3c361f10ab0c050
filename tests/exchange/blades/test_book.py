"""Imported entries play by the book's numbers. The files are made up, and have only the book's names."""

import json
import re
from fractions import Fraction

import pytest

import highdie
from highdie.add_ons import AddOns
from highdie.engine.errors import Refused
from highdie.engine.mechanics.describing import move_shown
from highdie.engine.state import GM_SEAT
from highdie.exchange.blades import book
from highdie.games.blades.offers import cost_of_leading, cost_of_push
from highdie.packs.reading import PackSource
from highdie.web.screens.view_cache import ViewCache
from tests.exchange.blades.foundry_files import ability, character, db, document, item, upgrade
from tests.exchange.importing import bring, exported


def table_with(*documents, crew=None, **sheet):
    table, _ = bring(db(*documents))
    table.play("add_character", id="ash", name="Ash", actions={"prowl": 2, "attune": 1, "hunt": 1})
    for path, fields in (("characters.ash", sheet), ("crew", crew or {})):
        for field, value in fields.items():
            table.play("set", path=f"{path}.{field}", value=value)
    return table


def holding(name, **sheet):
    return table_with(ability(name), abilities=[name], **sheet)


def crew_holding(name, crew=None, **sheet):
    return table_with(ability(name, type="crew_ability"), crew={"abilities": [name], **(crew or {})}, **sheet)


def crew_type(name, claims, **envelope):
    turfs = {str(n): {"name": each, "description": "", "connects": []} for n, each in enumerate(claims, 1)}
    return document("crew_type", name, {"description": "", "turfs": turfs}, **envelope)


def claiming(name, crew=None, **sheet):
    return table_with(crew_type("Moths", [name]), crew={"claims": {"c": {"kind": name}}, **(crew or {})}, **sheet)


def spirit(name, *more, **sheet):
    return table_with(document("class", name, {"base_skills": {"attune": [1]}}), *more, playbook=name.lower(), **sheet)


def ash(table):
    return table.view()["characters"]["ash"]


def content(table):
    return table.ledger.rules.content


def dice(table, move, **params):
    [count] = table.odds(move, of="result.dice", **params)["result.dice"]
    return count


def in_downtime(table):
    table.play("set", path="phase", value="downtime")
    return table


def test_the_books_pack_passes_the_strict_check():
    assert AddOns().checked(PackSource(book.FOLDER), strict=True)[-1].id == "book"


def test_every_entry_of_the_books_pack_comes_in_without_a_flaw():
    types = {"abilities": "ability", "crew_abilities": "crew_ability", "upgrades": "crew_upgrade", "items": "item"}
    types |= {"playbooks": "class", "crew_types": "crew_type"}
    named = {kind: [book.words_of(kind, id)["name"] for id in ids] for kind, ids in book.pack().content.items()}
    documents = [document(type, name, {"class": ""}) for kind, type in types.items() for name in named[kind]]
    documents += [crew_type(f"Moths {start}", named["claims"][start : start + 15]) for start in (0, 15)]
    table, _ = bring(db(*documents))
    brought = table.ledger.state.own_packs["imported"].content
    assert {kind: ids.keys() - brought[kind].keys() for kind, ids in book.pack().content.items()} == {
        kind: set() for kind in book.pack().content
    }
    assert list(table.ledger.rules.flaws) == []


def test_survivor_has_ten_stress_boxes_even_where_foundry_has_an_effect_for_it():
    assert ash(holding("Survivor"))["stress_max"] == 10
    survivor = ability("(H) Survivor", changes=[("stress.max", 2, "1")])
    table, report = bring(json.dumps(character("Ash", [survivor])))
    assert (ash(table)["stress_max"], report["notes"]) == (10, [])


@pytest.mark.parametrize(
    ("name", "id", "action", "expected"),
    [("Cloak & Dagger", "cloak-and-dagger", "prowl", 3), ("Occultist", "occultist", "command", 1)],
)
def test_an_offered_die_is_added(name, id, action, expected):
    assert dice(holding(name), "action", character="ash", action=action, use=[id]) == expected


@pytest.mark.parametrize(
    ("name", "move", "params", "stress"),
    [
        ("Ghost Veil", "ghost_veil", {}, 2),
        ("Ghost Veil", "ghost_veil", {"features": 3}, 5),
        ("Dissipate", "disperse", {"features": 2}, 3),
        ("Manifest", "appear", {}, 1),
        ("Poltergeist", "haunt", {"drain": 6}, 6),
        ("Electroplasmic Projectors", "discharge", {"magnitude": 4}, 4),
        ("A Void in the Echo", "avert_eyes", {}, 2),
        ("Arcane Sight", "arcane_sight", {}, 1),
        ("Tempest", "push_feat", {"ability": "tempest"}, 2),
        ("Terrible Power", "action", {"action": "prowl", "use": ["terrible-power"], "faces": [6, 1]}, 1),
    ],
)
def test_a_power_costs_its_stress_and_is_only_its_holders(name, move, params, stress):
    table = holding(name)
    table.play(move, character="ash", **params)
    assert ash(table)["stress"] == stress
    table.play("add_character", id="bo", name="Bo", actions={"prowl": 2})
    with pytest.raises(Refused):
        table.play(move, character="bo", **params)


@pytest.mark.parametrize(("stress", "face", "left", "over"), [(4, 6, 0, False), (3, 6, 0, True), (8, 3, 3, False)])
def test_functioning_vice_moves_the_die_by_two(stress, face, left, over):
    table = in_downtime(holding("Functioning Vice", stress=stress))
    assert (table.play("indulge_vice", character="ash", faces=[face])["overindulged"], ash(table)["stress"]) == (
        over,
        left,
    )


def test_worship_with_a_sacrifice_never_overindulges():
    table = in_downtime(crew_holding("Conviction", stress=2))
    done = table.play("indulge_vice", character="ash", faces=[6], use=["conviction"])
    assert (done["overindulged"], ash(table)["stress"], ash(table)["prompts"]) == (False, 0, {})


def test_a_dark_talent_lifts_only_its_own_attributes_actions_to_five():
    table = holding("Dark Talent (Prowess)", actions={"prowl": 4, "hunt": 4})
    for track in ("prowess", "insight"):
        table.play("mark_xp", character="ash", track=track, amount=6)
    table.play("advance", character="ash", action="prowl")
    assert (ash(table)["actions"]["prowl"], dice(table, "resist", character="ash", attribute="prowess")) == (5, 2)
    with pytest.raises(Refused):
        table.play("advance", character="ash", action="hunt")


def test_a_jail_bird_serves_a_level_less_and_rolls_a_die_more():
    jailed = holding("Jail Bird", crew={"wanted": 3, "tier": 1}).play("incarceration", prisoner="ash", faces=[5, 4])
    assert (jailed["sentence"], jailed["dice"]) == (2, 2)


def test_a_physicker_gives_the_whole_crew_a_die_under_treatment():
    table = in_downtime(holding("Physicker"))
    table.play("add_character", id="bo", name="Bo")
    table.play("take_harm", character="bo", level=1, text="Cut")
    assert dice(table, "recover", character="bo", healer_quality=1) == 2
    assert dice(table, "recover", character="bo", untreated=True) == 0


def test_everyone_steals_owes_each_member_a_dot():
    assert ash(crew_holding("Everyone Steals"))["crew_dots_owed"] == {"everyone-steals": ["tinker", "finesse", "prowl"]}


def test_leverage_adds_a_rep_only_where_there_is_some():
    for quiet, rep in ((False, 3), (True, 0)):
        table = crew_holding("Leverage")
        table.play("payoff", coin=2, quiet=quiet)
        assert table.view()["crew"]["rep"] == rep


def test_gangs_roll_better_when_hooked_or_zealous():
    cohorts = {"wild": {"types": ["thugs"], "flaws": ["wild"]}, "calm": {"types": ["thugs"], "flaws": ["principled"]}}
    hooked, zealous = (crew_holding(name, {"tier": 1, "cohorts": cohorts}) for name in ("Hooked", "Zealotry"))
    assert [dice(hooked, "cohort_roll", cohort=id) for id in cohorts] == [2, 1]
    assert [dice(zealous, "cohort_roll", cohort="calm", use=use) for use in ([], ["zealotry"])] == [1, 2]


def test_the_good_stuff_rolls_two_dice_over_tier():
    assert dice(crew_holding("The Good Stuff", {"tier": 1}), "product_quality", character="ash") == 3


def test_a_sacrifice_and_an_obelisk_take_four_stress_off_a_ritual():
    sealed, crew = ability("Sealed in Blood", type="crew_ability"), {"claims": {"c": {"kind": "ancient-obelisk"}}}
    crew |= {"abilities": ["sealed-in-blood"]}
    table = table_with(sealed, crew_type("Moths", ["Ancient Obelisk"]), crew=crew, abilities=["ritual"])
    ritual = table.play("learn_ritual", character="ash", text="Fog", stress=6, known=True)["id"]
    in_downtime(table).play("perform_ritual", character="ash", ritual=ritual, use=["sealed-in-blood"])
    assert ash(table)["stress"] == 2


def test_veteran_opens_another_crew_types_abilities():
    listed = (ability(name, "Moths", type="crew_ability") for name in ("Slippery", "Veteran"))
    table = table_with(*listed, crew={"crew_type": "moths"})
    table.play("mark_crew_xp", amount=8)
    table.play("crew_advance", ability="patron")
    assert table.view()["crew"]["abilities"] == ["patron"]


def test_a_gambling_den_pays_the_highest_die_less_heat():
    table = in_downtime(claiming("Gambling Den", {"tier": 1, "heat": 2, "coin": 0}))
    odds = table.odds("claim_income", claim="c", of="crew.coin")["crew.coin"]
    assert odds == {0: Fraction(2, 6), **dict.fromkeys((1, 2, 3, 4), Fraction(1, 6))}


@pytest.mark.parametrize(
    ("name", "plan"),
    [("Bluecoat Confederates", "assault"), ("Personal Clothier", "social"), ("Secret Routes", "transport")],
)
def test_a_claim_adds_a_die_to_its_plan_alone(name, plan):
    table = claiming(name)
    assert [dice(table, "engagement", plan=each) for each in (plan, "occult")] == [2, 1]


def test_barracks_add_to_the_scale_of_thugs_alone():
    table = claiming("Barracks", {"cohorts": {"a": {"types": ["thugs"]}, "b": {"types": ["rooks"]}}})
    assert [each["scale"] for each in table.view()["crew"]["cohorts"].values()] == [1, 0]


@pytest.mark.parametrize(
    ("rigging", "items", "load"),
    [
        ("Thief Rigging", ["thin-rope", "fine-crossbow"], 2),
        ("Assassin Rigging", ["thin-rope", "fine-crossbow"], 1),
        ("Bravos Rigging", ["armor", "thin-rope"], 1),
        ("Cult Rigging", ["armor", "blueprints"], 2),
        ("Hawker Rigging", ["fine-crossbow", "thin-rope"], 1),
    ],
)
def test_each_rigging_carries_its_own_kinds(rigging, items, load):
    upgrades = {rigging.lower().replace(" ", "-"): 1, "quality-weapons": 1}
    gear = (item("Thin rope", "1"), item("Fine crossbow", "2"), item("Blueprints", "1"))
    table = table_with(*gear, upgrade(rigging), crew={"upgrades": upgrades}, load="heavy", items=items)
    assert (ash(table)["load_used"], ash(table)["item_quality"]["fine-crossbow"]) == (load, 2)
    assert not table.view()["crew"]["rigging_due"]


def test_an_unknown_item_takes_its_kind_from_its_description():
    table, _ = bring(db(document("item", "Widowmaker", {"load": "1", "description": "A weapon."})))
    assert content(table).items["widowmaker"].kind == "weapons"


def test_bravos_start_with_prowess_training_and_thugs_and_have_their_own_operations():
    table, _ = bring(db(crew_type("Bravos", ["Barracks"])))
    table.play("choose_crew_type", crew_type="Bravos")
    crew = table.view()["crew"]
    assert (
        {id: boxes for id, boxes in crew["upgrades"].items() if boxes},
        [each["types"] for each in crew["cohorts"].values()],
    ) == (
        {"training-prowess": 1},
        [["thugs"]],
    )
    assert content(table).crew_types["bravos"].operations == ("battle", "extortion", "sabotage", "smash-and-grab")


def test_a_hunting_ground_joins_its_crew_types_operations():
    table, report = bring(
        db(document("hunting_grounds", "Salvage", {"class": "Moths"}), crew_type("Moths", ["Tavern"]))
    )
    assert (content(table).crew_types["moths"].operations, report["notes"]) == (("salvage",), [])


def test_a_ghost_has_drain_and_gloom_and_feeds_in_place_of_a_vice():
    table = in_downtime(spirit("Ghost", stress=7, trauma=["furious"]))
    mind = ash(table)["mind"]
    assert (mind["stress"], mind["trauma"], mind["conditions"][0], ash(table)["craving"]) == (
        "Drain",
        "Gloom",
        "chaotic",
        0,
    )
    table.play("consume_essence", character="ash")
    assert ash(table)["stress"] == 4
    table.play("add_character", id="bo", name="Bo")
    assert table.view()["characters"]["bo"]["mind"]["conditions"] == list(content(highdie.Table()).traumas)


def test_the_log_speaks_of_a_ghosts_drain_and_gloom_and_of_anyone_elses_stress():
    table = spirit("Ghost")
    table.play("add_character", id="bo", name="Bo")
    for id in ("bo", "ash"):
        table.play("resist", character=id, attribute="resolve", adjust=int(id == "bo"), faces=[3])
        table.play("mark_stress", character=id, amount=6)
        table.play("take_trauma", character=id, condition="Lost")
    cache = ViewCache(table.ledger, gm=True)
    told = [cache.told(entry) for entry in sorted(table.ledger.log(), key=lambda entry: entry.seq)[-6:]]
    lines = [" ".join([e["text"], e["outcome"], *e["remarks"], *(t.sentence for t in e["told"])]) for e in told]
    words = [set(re.findall("stress|trauma|drain|gloom", line.lower())) for line in lines]
    assert (words[:2], words[3:5]) == ([{"stress"}, {"stress", "trauma"}], [{"drain"}, {"drain", "gloom"}])
    assert "trauma" not in words[5]


def test_a_hull_has_ten_drain_and_free_armor_and_recharges_five():
    table = in_downtime(spirit("Hull", ability("Automaton", "Hull"), stress=7, load="light", items=["armor"]))
    table.play("set", path="characters.ash.abilities", value=["automaton"])
    table.play("recharge", character="ash")
    assert [ash(table)[field] for field in ("stress_max", "stress", "load_used")] == [10, 2, 0]


@pytest.mark.parametrize("format", ["highdie", "ocf"])
def test_a_hull_takes_its_rules_along_to_another_table(format):
    left = spirit("Hull", ability("Automaton", "Hull"), ability("A Void in the Echo", "Hull"))
    left.play("set", path="characters.ash.abilities", value=["void-in-the-echo"])
    table, _ = bring(exported(left, format, "characters.ash"))
    moves = {table.wording().term("moves", id): id for id in content(table).moves}
    table.play(moves["Avert their eyes"], character="ash")
    assert (ash(table)["stress"], ash(table)["stress_max"], ash(table)["mind"]["stress"]) == (2, 10, "Drain")
    assert (sorted(moves), list(table.ledger.rules.flaws)) == (["Avert their eyes", "Recharge"], [])


def test_a_vampire_has_longer_tracks_heals_by_feeding_and_never_retires():
    table = spirit("Vampire", trauma=["cold", "haunted", "vicious"])
    table.play("mark_xp", character="ash", track="playbook", amount=9)
    table.play("mark_xp", character="ash", track="insight", amount=7)
    table.play("mark_stress", character="ash", amount=12)
    table.play("take_trauma", character="ash", condition="Ruthless")
    table.play("mark_stress", character="ash", amount=12)
    sheet = ash(table)
    assert (sheet["stress_max"], sheet["xp"]["playbook"], sheet["xp"]["insight"]) == (12, 9, 7)
    assert (sheet["trauma_count"], sheet["retired"]) == (4, False)
    assert "Incapacitated" in json.dumps(table.log()[-1])
    table.play("take_harm", character="ash", level=2, text="Burnt")
    table.play("mark_stress", character="ash", amount=6)
    in_downtime(table).play("indulge_vice", character="ash", faces=[3])
    assert [each["level"] for each in ash(table)["harm"]] == [1]


def test_imported_playbooks_come_first_and_no_spirit_is_dealt():
    classes = (document("class", name, {"base_skills": {"hunt": [1]}}) for name in ("Vampire", "Ghost", "Hull", "Lurk"))
    table, _ = bring(db(*classes, crew_type("Moths", ["Tavern"])), table=highdie.Table(seed=1))
    assert list(content(table).playbooks)[:4] == ["lurk", "ghost", "hull", "vampire"]
    assert next(iter(content(table).crew_types)) == "moths"
    for _ in range(20):
        table.play("random_scoundrel")
    assert not {each["playbook"] for each in table.view()["characters"].values()} & {"vampire", "ghost", "hull"}


def test_the_books_name_stays_on_one_of_ours():
    table = holding("Ghost Mind")
    assert (ash(table)["abilities"], table.wording().term("abilities", "arcane-mind")) == (
        ["arcane-mind"],
        "Ghost Mind",
    )


SURVIVOR = "0IDmKmW3AiaNEBpE"


@pytest.mark.parametrize(
    "marks",
    [
        {"_id": SURVIVOR},
        {"flags": {"babele": {"originalName": "(H) Survivor", "translated": True}}, "translated": True},
        {"_stats": {"compendiumSource": f"Compendium.blades-in-the-dark.ability.Item.{SURVIVOR}"}},
        {"flags": {"core": {"sourceId": f"Compendium.blades-in-the-dark.ability.{SURVIVOR}"}}},
    ],
)
def test_a_translated_ability_keeps_its_name_and_its_rule(marks):
    table, report = bring(json.dumps(character("Ash", [ability("Выживальщик") | marks])))
    assert (ash(table)["stress_max"], report["abilities"][0]["becomes"], report["notes"]) == (10, "Выживальщик", [])


def test_an_altered_copy_leaves_its_original_alone():
    copy = ability("Sucker Punch") | {"flags": {"core": {"sourceId": f"Compendium.x.{SURVIVOR}"}}}
    table, report = bring(db(ability("Survivor", text="Theirs"), copy))
    assert [table.wording().term("abilities", id) for id in ("survivor", "sucker-punch")] == [
        "Survivor",
        "Sucker Punch",
    ]
    assert report["warnings"] == ["Sucker Punch was made from Survivor, and has its rules here."]


def test_a_translated_crew_type_keeps_its_claims_by_their_places():
    squares = [each["claim"] for row in book.pack().content["crew_types"]["shadows"]["map"] for each in row]
    names = [{None: "BITD.Lair", "turf": "BITD.Turf"}.get(id, f"Lieu {n}") for n, id in enumerate(squares)]
    theirs = ability("Furtifs", "Shadows", type="crew_ability")
    table, _ = bring(db(crew_type("Ombres", names, flags={"babele": {"originalName": "Shadows"}}), theirs))
    shadows = content(table).crew_types["shadows"]
    assert ([each.claim for row in shadows.map for each in row], shadows.abilities) == (squares, ("furtifs",))
    assert table.wording().term("claims", "gambling-den") == f"Lieu {squares.index('gambling-den')}"
    assert table.wording().term("crew_types", "shadows") == "Ombres"


def test_translated_armor_stops_harm_and_weighs_once():
    table, _ = bring(json.dumps(character("Ash", [item("Armure", "2")], selected_load_level="BITD.Light")))
    table.play("consequence", character="ash", kind="harm", level=1, text="Cut")
    table.play("armor", character="ash")
    assert (ash(table)["load_used"], ash(table)["harm"], ash(table)["armor"]["armor"]) == (2, [], True)


@pytest.mark.parametrize("name", ["Ghost", "Hull"])
def test_a_spirit_with_no_vice_indulges_one_only_if_the_gm_allows_it(name):
    table = in_downtime(spirit(name, stress=5))
    with pytest.raises(Refused, match="Ash has no vice"):
        table.play("indulge_vice", character="ash", faces=[1])
    table.play("indulge_vice", character="ash", faces=[1], anyway=True)
    assert ash(table)["stress"] == 4


def test_a_ghost_is_asked_for_drain_and_anyone_else_for_stress():
    table = spirit("Ghost")
    table.play("add_character", id="bo", name="Bo")
    play, say = table.ledger.play(GM_SEAT), table.wording().say
    assert [say(cost(play, id)) for id in ("ash", "bo") for cost in (cost_of_push, cost_of_leading)] == [
        "2 Drain",
        "1 Drain for each who fails",
        "2 stress",
        "1 stress for each who fails",
    ]
    assert [say(each) for each in move_shown(play, "defy_spiritbane", {"character": "ash"}).price] == ["2 Drain"]
