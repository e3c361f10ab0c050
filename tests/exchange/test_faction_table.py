import pytest

from highdie import Table
from highdie.engine.errors import Malformed
from highdie.engine.text.language import reading_in
from highdie.packs.po_files import read_translations, shipped_files
from tests.exchange.importing import bring, fixture, zipped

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


def pasted(text):
    table = Table()
    table.play("add_factions", lines=text)
    return table


def ladder(table):
    """Gives each faction's standing and goals, by its name."""
    view = table.view()
    goals = [(each["faction"], each["name"], each["filled"], each["size"]) for each in view["clocks"].values()]
    return {
        each["name"]: (each["tier"], each["status"], each["category"], [goal[1:] for goal in goals if goal[0] == id])
        for id, each in view["factions"].items()
    }


WITH_GOALS = {"Eels": (2, -1, "Docks", [("Grow", 3, 8), ("Win", 0, 4)]), "Guild": (3, 0, "Trade", [("Grow", 1, 6)])}


@pytest.mark.parametrize(
    "text",
    [
        "Name,Tier,Status,Category,Goals\nEels,2,-1,Docks,Grow 3/8; Win (0/4)\nGuild,3,,Trade,Grow: 1 of 6\n",
        'Faction Clocks,Faction,Type,Tier,Status\n"Grow 3/8\nWin 0/4",Eels,Docks,II,-1\nGrow 1/6,Guild,Trade,III,0\n',
        "Name;Tier;Status;Type;Goal 1;Clock 1;Goal 2;Clock 2\n"
        "Eels;2;-1;Docks;Grow;3/8;Win;4\nGuild;3;;Trade;Grow;1/6;;",
        "Name\tTier\tStatus\tType\tGoal\tFilled\tSize\tGoal\n"
        "Eels\t2\t-1\tDocks\tGrow\t3.0\t8\tWin 0/4\nGuild\t3\t\tTrade\tGrow\t1\t6",
    ],
    ids=["one cell", "line breaks", "numbered", "two numbers"],
)
def test_goals_read_the_same_from_a_file_and_a_paste_and_are_the_gms_secret(text):
    for table in (bring(text)[0], pasted(text)):
        assert ladder(table) == WITH_GOALS
        assert "Grow" not in repr([table.view("pat"), table.log("pat")])
        assert table.log("pat")


@pytest.mark.parametrize(
    "text",
    [
        "Eels, II, weak, Docks, -1, Grow 3/8, Win 0/4\nGuild, 3, , Trade, Grow 1/6",
        "Eels\t2\tw\t-1\tDocks\tGrow\t3/8\tWin\t0/4\nGuild\t3\t\t\tTrade\tGrow\t1/6\t\t",
        "Eels;2;w;Docks;-1;Grow 3/8;Win 0/4\n;;;\nGuild;3;s;0;Trade;Grow 1/6",
        'Eels\t2\tw\tDocks\t1-\t"Grow 3/8\r\nWin 0/4"\r\nGuild\t3\t-\tTrade\t-\tGrow\xa01/6',
        "```\n# Our city\nEels, \uff12, weak., Docks, -1, Grow 3/8, Win 0/4\nGuild, 3, , Trade, Grow 1/6\n```",
        "Factions of the city\n====\n\n- Eels, II, weak, Docks, -1, Grow 3/8, Win 0/4\n- Guild, 3, , Trade, Grow 1/6",
        "Who is who:\r\n1. **Eels**, II, w, Docks, -1, Grow 3/8, Win 0/4\r\n2) Guild (Tier 3), , , Trade, Grow 1/6",
        "Our factions\nDOCKS\nEels, II, weak, -1, Grow 3/8, Win 0/4\n\n**Trade**\nGuild, 3, Grow 1/6",
        "| Name | Tier | Status | Type | Goals |\n|--|--|:--|--|--|\n| Eels | II | -1 | Docks | Grow 3/8; Win 0/4 |\n"
        "| Guild | 3 | | Trade | Grow 1/6 |",
    ],
    ids=[
        *("the paste's order", "the file's order", "semicolons", "a spreadsheet's cells", "from a chat"),
        *("a title and bullets", "numbered", "sections", "a Markdown table"),
    ],
)
def test_a_paste_needs_no_headings_in_either_order(text):
    assert ladder(pasted(text)) == WITH_GOALS


@pytest.mark.parametrize(
    "names", [("Eel Wives", "Guild"), ("RATS", "Guild"), ("THE EELS", "THE GUILD"), ("Eels (east)", "The Red Faction")]
)
def test_a_name_alone_is_still_a_faction(names):
    assert tuple(ladder(pasted("{}\n{}, 2".format(*names)))) == names


def test_importing_a_list_again_moves_its_clocks_and_adds_none():
    table, _ = bring("Name,Goal\nEels,Grow 3/8\nGuild,Grow 1/6\n")
    bring("Name,Goal\nEels,Grow 5/8\nGuild,Grow 1/6\n", table=table)
    assert [goals for *_, goals in ladder(table).values()] == [[("Grow", 5, 8)], [("Grow", 1, 6)]]


def test_a_paste_can_update_the_factions_that_are_here():
    table = pasted("Eels, II, weak, Docks, 0, Grow 1/8")
    table.play("add_factions", lines="Eels, , , , -1, grow 3/8, Win 0/4\nGuild, 3, s, Trade, Grow 1/6", update=True)
    assert ladder(table) == WITH_GOALS


def test_a_list_needs_no_tier_and_a_size_is_no_clock_without_a_goal():
    (eels,) = factions("Name,Category,Notes,Size\nEels,Docks,Wet,40\n").values()
    assert (eels["category"], eels["notes"], eels["secret_notes"]) == ("Docks", "Wet", "Size: 40")
    assert len(factions(zipped({"a.csv": CLEAN, "gear.csv": "Name,Description\nRope,Long\n"}))) == 3


@pytest.mark.parametrize(
    ("saved", "said"),
    [
        ("The Eels,II,weak\nRope Guild,III,strong\n", ":1: the heading row is missing"),
        (CLEAN.encode("cp1252"), "“CSV UTF-8”"),
        (CLEAN.replace(",", "\t").encode("utf-16"), "“CSV UTF-8”"),
        ("Name,Goal,Clock\nEels,Grow,08-Mar\n", ":2: .*took for a date"),
        ("Name,Goal,Clock\nEels,Grow,3/8/2026\n", ":2: .*took for a date"),
        ("Name,Goal,Clock\nEels,Grow,half\n", ":2: “half” is not a clock"),
        ("Name,Goal\nEels,Grow 9/8\n", ":2: 9/8 is not a clock"),
    ],
    ids=range(7),
)
def test_a_refusal_says_what_to_do(saved, said):
    with pytest.raises(Malformed, match=said):
        bring(saved)


def test_a_list_reads_the_same_in_the_readers_language_as_in_english():
    def read(text, pasted):
        table = Table() if pasted else bring(text)[0]
        if pasted:
            table.step({"move": "add_factions", "lines": text})
        return table.view()["factions"], table.view()["clocks"]

    english = "Faction;Tier;Hold;Status;GM notes;Goal;Clock\nEels;II;weak;-1;Spies;Strike;3 of 8\nOwls;1;strong;2\n"
    spanish = "FACCION;Rango;Apoyo;Estatus;Notas del DJ;Meta;Reloj\nEels;II;Débil;-1;Spies;Strike;3 de 8\nOwls;1;F;2\n"
    bare = "Lista de facciones\nEels, rango II, apoyo debil, Docks, +1, Strike 3 de 8\nOwls (rango I)"
    wanted = read(english, False), read("Eels, II, weak, Docks, +1, Strike 3/8\nOwls, I", True)
    assert (wanted[0][0]["eels"]["hold"], [clock["filled"] for clock in wanted[0][1].values()]) == ("weak", [3])
    with reading_in(read_translations([], shipped_files())["es"]):
        assert (read(spanish, False), read(bare, True)) == wanted
        assert read(english, False) == wanted[0]
        with pytest.raises(Malformed, match="débil, fuerte"):
            bring("Nombre,Apoyo\nEels,mucho\n")
