import pytest

from highdie.engine.errors import Malformed
from tests.exchange.importing import bring, fixture

CLEAN = fixture("factions.csv")


def factions(*contents, **options):
    return bring(*contents, **options)[0].view()["factions"]


def test_each_row_is_a_faction_and_an_unknown_column_is_the_gms_note():
    table, report = bring(CLEAN)
    eels = table.view()["factions"]["the-eels"]
    fields = ("tier", "hold", "status", "category", "notes", "secret_notes")
    assert [eels[each] for each in fields] == [
        2,
        "weak",
        -1,
        "Underworld",
        "Smugglers, mostly",
        "Leader: Mère Anguille",
    ]
    assert [note["text"] for note in report["notes"]] == ["Mère Anguille", "Sergeant Holt"]
    assert "Anguille" not in repr([table.view("pat"), table.log("pat")])


@pytest.mark.parametrize(
    "saved",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("\n", "\r"),
        CLEAN.replace(",", ";").replace("; mostly", ", mostly"),
        CLEAN.replace(",", "\t").replace("\t mostly", ", mostly"),
        "Factions of the city,,,\n\n" + CLEAN.replace("\n", "\n,,,\n"),
        CLEAN.replace("Name,Tier", " FACTION , tier").replace("weak", "W").replace(",4,strong,2", ",IV,Strong,+2"),
        CLEAN.replace(",2,weak,-1", ",2.0,weak,−1"),
    ],
    ids=["windows", "old mac", "semicolons", "tabs", "title and gaps", "other spellings", "spreadsheet numbers"],
)
def test_a_list_as_people_save_it_reads_the_same(saved):
    assert factions(saved) == factions(CLEAN)


def test_a_faction_already_here_is_updated_and_keeps_what_the_list_does_not_say():
    table, _ = bring(CLEAN)
    _, report = bring("Name;Status\nthe eels;3\n", table=table)
    assert [table.view()["factions"]["the-eels"][each] for each in ("tier", "status")] == [2, 3]
    assert (len(table.view()["factions"]), report["arrivals"][0]["replaces"]) == (3, True)


@pytest.mark.parametrize(
    ("saved", "said"),
    [
        (CLEAN.replace(",4,", ",9,"), ":3: Unknown tier “9”"),
        (CLEAN.replace("Night Watch", ""), ":4: this row has no name"),
        (CLEAN.replace("Night Watch", "The Eels"), ":4: “The Eels” is already on line 2"),
        (CLEAN.replace('"', ""), ":2: this row has more cells"),
        (CLEAN.replace('mostly"', "mostly"), ":2: not valid CSV"),
        (CLEAN.replace("Status", "Staus"), ":1: .*Did you mean “status”"),
        (CLEAN.encode("cp1252"), ":2: not UTF-8"),
        (CLEAN.replace("Name", "Who"), ":1: no column is headed “Name”"),
        ("Name,Tier\n", ":1: there is no faction"),
    ],
    ids=range(9),
)
def test_a_bad_list_is_refused_with_its_line(saved, said):
    with pytest.raises(Malformed, match=said):
        bring(saved)
