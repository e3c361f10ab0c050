import pytest

from highdie import Malformed, Table, catalog
from highdie.engine.text.language import reading_in
from highdie.engine.words import Wording, counted, msg
from highdie.packs.po_files import read_translations
from highdie.packs.pseudo import PSEUDO
from highdie.packs.yaml_files import read_yaml

HEADER = 'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=utf-8\\n"\n"Plural-Forms: {forms};\\n"\n\n'
POLISH = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<10 || n%100>=20) ? 1 : 2)"
MOVES = 'msgid "{n} move"\nmsgid_plural "{n} moves"\nmsgstr[0] "ruch"\nmsgstr[1] "{n} ruchy"\nmsgstr[2] "{n} ruchów"\n'


def write(folder, code, body, forms=POLISH, **how):
    (folder / "locale").mkdir(parents=True, exist_ok=True)
    (folder / "locale" / f"{code}.po").write_text(HEADER.format(forms=forms) + body, **{"encoding": "utf-8", **how})
    return folder


def say(language, word):
    return Wording({}, language=language).say(word)


def test_a_count_takes_the_form_that_the_files_header_gives_it(tmp_path):
    polish = read_translations([write(tmp_path, "pl", MOVES, encoding="utf-8-sig", newline="\r\n")])["pl"]
    said = [say(polish, counted("{n} move", "{n} moves", n)) for n in (1, 2, 5, 12, 22)]
    assert said == ["ruch", "2 ruchy", "5 ruchów", "12 ruchów", "22 ruchy"]
    assert (polish.name, say(polish, counted("{n} die", "{n} dice", 2))) == ("polski", "2 dice")


@pytest.mark.parametrize("formula", ["n%0", "7"])
def test_a_formula_that_gives_no_form_leaves_english(tmp_path, formula):
    polish = read_translations([write(tmp_path, "pl", MOVES, f"nplurals=3; plural={formula}")])["pl"]
    assert say(polish, counted("{n} move", "{n} moves", 2)) == "2 moves"


@pytest.mark.parametrize(
    "wrong", ["{imię}", "", "{name} {n}", "{name.__class__}", "{name[0]}", "{name!r}", "{name:>99}", "{}", "{name"]
)
def test_a_translation_with_other_arguments_leaves_english_and_is_reported(tmp_path, wrong):
    body = f'msgid "Hello {{name}}"\nmsgstr "Cześć {wrong}"\n\nmsgid "Bye {{name}}"\nmsgstr "{{name}}, pa od {{gm}}"\n'
    polish = read_translations([write(tmp_path, "pl", body)])["pl"]
    said = say(polish, (msg("Hello {name}", name="Ann"), msg("Bye {name}", name="Ann")))
    assert said == "Hello Ann, Ann, pa od GM"
    (problem,) = polish.passed_over
    assert "pl.po:6: “Hello {name}” stays in English" in say(polish, problem)


def test_a_later_folder_and_a_region_win_message_by_message(tmp_path):
    def entries(**words):
        return "".join(f'msgid "{english}"\nmsgstr "{other}"\n\n' for english, other in words.items())

    write(tmp_path / "game", "pt", entries(One="um", Two="?", Three="três") + "#, fuzzy\n" + entries(Four="?"))
    write(tmp_path / "data", "pt", entries(One="", Two="dois"))
    write(tmp_path / "game", "pt_BR", entries(Three="treis"))
    brazilian = read_translations([tmp_path / "game", tmp_path / "data"])["pt-br"]
    assert [brazilian.sentence(each) for each in ("One", "Two", "Three", "Four")] == ["um", "dois", "treis", "Four"]


@pytest.mark.parametrize(
    ("code", "body", "how", "words"),
    [
        ("pl", "cześć\n", {}, r"pl\.po:6: not a \.po file"),
        ("pl", MOVES, {"encoding": "cp1250"}, r"pl\.po: not a \.po file in UTF-8"),
        ("pl", MOVES, {"forms": "nplurals=3; plural=n**n"}, r"pl\.po: not a \.po file"),
        ("polish", MOVES, {}, "named for its language"),
    ],
)
def test_a_file_that_cannot_be_read_is_named(tmp_path, code, body, how, words):
    with pytest.raises(Malformed, match=words):
        read_translations([write(tmp_path, code, body, **how)])


@pytest.mark.parametrize(
    ("game", "more"),
    [
        ("blades", [{"move": "random_scoundrel"}, {"move": "use_item", "character": "maud", "item": "Climbing gear"}]),
        ("black-light", [{"move": "random_agent"}]),
    ],
)
def test_the_same_play_stores_the_same_table_and_log_in_any_language(game, more):
    demo = read_yaml(catalog.game_named(game).folder / "demo.yaml")

    def played():
        table = Table(game, (), demo["given"], seed=1)
        for step in demo["steps"] + more:
            table.step(step)
        return table

    english = played()
    with reading_in(PSEUDO):
        other = played()
        as_read = other.log()
    assert other.ledger.state == english.ledger.state
    timeless = [[entry | {"time": 0} for entry in log] for log in (english.log(), other.log(), as_read)]
    assert timeless[0] == timeless[1] != timeless[2]
