import json

import pytest

from highdie.engine.errors import Malformed
from tests.exchange.importing import bring

WORDS = {
    "English": "Insight Hunt Study Survey Tinker Prowess Finesse Prowl Skirmish Wreck "
    "Resolve Attune Command Consort Sway",
    "Français": "Perception Traquer Étudier Guetter Bricoler Adresse Ruser Rôder Lutter Casser "
    "Volonté Sentir Mener Frayer Plaire",
    "Русский": "Чутьё Выследить Изучить Оценить Чинить Удаль Ловчить Красться Драться Крушить "
    "Воля Внимать Велеть Дружить Убедить",
}


def saved(language="English", **changes):
    words = WORDS[language].split()
    attributes = {
        words[row * 5]: {
            "ActionsByName": {
                word: {"Rating": 3 - row if column == row else 0, "MaxRating": 4}
                for column, word in enumerate(words[row * 5 + 1 : row * 5 + 5])
            },
            "Experience": {"Points": row + 1, "MaxPoints": 6},
        }
        for row in range(3)
    }
    gear = {
        name: {"Name": name, "Bulk": load} for name, load in (("A Pistol", 1), ("St. Orl's bell", 2), ("2 Coin", 2))
    }
    abilities = {"Mule": {"Name": "Mule", "TimesTaken": 1}, "Owl": {"Name": "Owl", "Description": "Sees far."}}
    return {
        "Version": 4,
        "GameName": "Клинки во тьме" if language == "Русский" else "Blades in the Dark",
        "Language": language,
        "Dossier": {"Name": "Wren", "Vice": {"Name": "Faith", "Description": "Bells"}, "Background": {"Name": ""}},
        "Monitor": {
            "Stress": {"CurrentStress": 5, "MaxStress": 9},
            "Trauma": {"TraumaSet": ["Cold", "Hanté"]},
            "Harm": {"BoundedModerateHarms": {"Items": [None, "Burned"]}, "HealingClock": {"Time": 2, "Size": 4}},
        },
        "Talent": {"AttributesByName": attributes},
        "Playbook": {"Name": "Surineur (Cutter)", "AbilitiesByName": abilities, "Experience": {"Points": 7}},
        "Gear": {
            "AvailableGearByName": gear,
            "LoadoutByName": {"A Pistol": gear["A Pistol"]},
            "Commitment": {"Commitment": 3},
        },
        "Fund": {"Satchel": {"Coins": 2}, "Stash": {"Stash": 11}},
        "Rolodex": {"Friends": [{"Entry": "Bo, a cook", "Closeness": 1}, {"Entry": "Ada, a nun", "Closeness": 2}]},
        "Session": {"PlaybookExpressions": 2, "StruggleExpressions": 0},
    } | changes


def wren(data):
    table, report = bring("\ufeff" + json.dumps(data, ensure_ascii=False))
    return table.ledger.state.characters["wren"], report


@pytest.mark.parametrize("language", WORDS)
def test_a_character_arrives_in_each_language(language):
    sheet, report = wren(saved(language))
    assert sheet.actions == {"hunt": 3, "prowl": 2, "consort": 1}
    assert sheet.xp == {"insight": 1, "prowess": 2, "resolve": 3, "playbook": 7}
    assert (sheet.playbook, sheet.vice, sheet.vice_detail, sheet.background) == ("cutter", "faith", "Bells", "")
    assert (sheet.stress, sheet.trauma, sheet.healing, sheet.coin, sheet.stash) == (5, ("cold", "Hanté"), 2, 2, 11)
    assert [(each.level, each.text) for each in sheet.harm] == [(2, "Burned")]
    assert (sheet.load, sheet.items, list(sheet.own_items)) == ("light", ("pistol",), ["St. Orl's bell"])
    assert (sheet.friend, sheet.rival, sheet.abilities) == ("Ada, a nun", "Bo, a cook", ("mule", "Owl"))
    assert sheet.notes == "Owl: Sees far.\nSession.PlaybookExpressions: 2"
    assert [each["automated"] for each in report["abilities"]] == [True, False]


def test_english_keys_are_read_by_name_in_any_order():
    assert wren(json.loads(json.dumps(saved(), sort_keys=True)))[0].actions == {"hunt": 3, "prowl": 2, "consort": 1}


def test_translated_keys_out_of_order_are_refused():
    with pytest.raises(Malformed, match="reordered"):
        wren(json.loads(json.dumps(saved("Français"), sort_keys=True)))


def test_version_1_has_numbers_for_names():
    attributes = saved()["Talent"]["AttributesByName"]
    talent = {name: {"Experience": each["Experience"], **each["ActionsByName"]} for name, each in attributes.items()}
    dossier = {"Name": "Wren", "Background": {"Background": 3}, "Vice": {"Vice": 7}, "Heritage": {"Heritage": 0}}
    monitor = {"Trauma": {"TraumaSet": [0, 7]}}
    sheet, _ = wren({"Dossier": dossier, "Monitor": monitor, "Talent": talent, "Playbook": {"Option": 1}})
    assert (sheet.playbook, sheet.background, sheet.vice, sheet.heritage) == ("cutter", "law", "weird", "")
    assert (sheet.trauma, sheet.actions) == (("cold", "vicious"), {"hunt": 3, "prowl": 2, "consort": 1})


def test_a_blank_background_was_academic_before_version_4():
    assert wren(saved(Version=3))[0].background == "academic"


@pytest.mark.parametrize(
    ("changes", "said"),
    [
        ({"GameName": "Scum and Villainy"}, "for “Scum and Villainy”"),
        ({"Talent": {}}, "three attributes, and it has 0"),
    ],
)
def test_another_game_is_refused(changes, said):
    with pytest.raises(Malformed, match=said):
        wren(saved(**changes))
