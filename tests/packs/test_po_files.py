from datetime import datetime
from fractions import Fraction

import pytest

from highdie import Malformed, Table, catalog
from highdie.engine.text.language import ORIGINAL, decimal, reading_in
from highdie.engine.words import Wording, counted, in_sense, msg
from highdie.packs.po_files import read_translations
from highdie.packs.pseudo import PSEUDO
from highdie.packs.yaml_files import read_yaml
from highdie.web.screens.templating import percent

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


FRENCH = "nplurals=2; plural=(n > 1)"
COIN = 'msgid "{name} gains {coin} coin"\nmsgid_plural "{name} gains {coin} coin"\n'


def french(folder, body=""):
    return read_translations([write(folder, "fr", body, FRENCH)])["fr"]


def test_a_shipped_file_is_read_when_it_is_first_wanted_and_lies_under_a_hosts_own(tmp_path):
    file = write(tmp_path / "wheel", "es", "not a catalogue") / "locale" / "es.po"
    write(tmp_path / "data", "es", 'msgid "Two"\nmsgstr "un par"\n')
    write(tmp_path / "data", "es-MX", "")
    found = read_translations([tmp_path / "data"], [file])
    assert (found["es"].name, found["es"].model_translated, found["es-mx"].loaded) == ("español", True, False)
    write(tmp_path / "wheel", "es", 'msgid "One"\nmsgstr "uno"\n\nmsgid "Two"\nmsgstr "dos"\n')
    assert [found["es-mx"].sentence(each) for each in ("One", "Two", "Three")] == ["uno", "un par", "Three"]
    assert found["es"].loaded


def test_a_message_with_one_english_form_takes_its_plural_from_its_first_number(tmp_path):
    language = french(tmp_path, COIN + 'msgstr[0] "{name} : {coin} pièce"\nmsgstr[1] "{name} : {coin} pièces"\n')
    said = [say(language, msg("{name} gains {coin} coin", coin=coin, name="Ash")) for coin in (1, 2, "+2")]
    assert said == ["Ash : 1 pièce", "Ash : 2 pièces", "Ash : +2 pièces"]


def test_a_word_has_a_translation_for_each_sense_or_else_its_plain_one(tmp_path):
    body = 'msgid "Push"\nmsgstr "Forcer"\n\nmsgctxt "a noun"\nmsgid "Push"\nmsgstr "Effort"\n'
    words = msg("Push"), in_sense("a noun", "Push"), in_sense("a door", "Push"), msg("Push")
    assert say(french(tmp_path, body), words) == "Forcer, Effort, Forcer, Forcer"


@pytest.mark.parametrize(
    "body",
    [
        COIN + 'msgstr[0] "{name} {coin}"\n',
        COIN + 'msgstr[0] "{name} {coin}"\nmsgstr[1] ""\n',
        COIN + 'msgstr[0] "{name} {coin}"\nmsgstr[1] "{name} {coins}"\n',
        'msgctxt "topics.push.rule"\nmsgid "Mark {push_stress}."\nmsgstr "Cochez {stress}."\n',
        'msgctxt "a noun"\nmsgid "Push"\nmsgstr "Effort {"\n',
    ],
)
def test_a_broken_plural_or_blank_is_reported(tmp_path, body):
    assert len(french(tmp_path, body).passed_over) == 1


def test_names_in_a_sentence_get_the_languages_and(tmp_path):
    names = ("Ash", "Bry", "Cole")
    words = msg("{names} went to {area}", names=names, area="X"), msg("Absent: {names}", names=names)
    assert [say(ORIGINAL, each) for each in words] == ["Ash, Bry and Cole went to X", "Absent: Ash, Bry, Cole"]
    assert say(french(tmp_path), words[0]).startswith("Ash, Bry et Cole ")


def test_numbers_and_dates_follow_the_locale(tmp_path):
    language = french(tmp_path)
    with reading_in(language):
        written = [percent(Fraction(4, 9)), percent(Fraction(1, 9999)), decimal(1234.5, 2), language.figure("+1.5%")]
    written.append(language.moment(datetime(2025, 3, 1, 18, 5)))
    spaced = [" ".join(each.split()) for each in written]
    assert spaced == ["44,4 %", "<0,1 %", "1 234,50", "+1,5 %", "1 mars 2025 18:05"]


def test_a_retired_message_is_read_as_its_successor_whichever_was_translated_or_reworded(tmp_path):
    old, new = msg("{stress} stress", stress=2), msg("{n} stress", n=2)
    of_new = french(tmp_path / "new", 'msgid "{n} stress"\nmsgstr "{n} de stress"\n')
    of_old = french(tmp_path / "old", 'msgid "{stress} stress"\nmsgstr "{stress} de stress"\n')
    assert {say(language, each) for language in (of_new, of_old) for each in (old, new)} == {"2 de stress"}
    reworded = Wording({"messages": {"{stress} stress": {"name": "{stress} grief"}}})
    assert reworded.say((old, new)) == "2 grief, 2 grief"
    assert Wording({"terms": {"stress": {"name": "strain"}}}).say(old) == "2 strain"
    assert say(ORIGINAL, msg("Burdens go unpaid by {amount}", amount=2)) == "2 Burdens go unpaid"


def test_a_name_typed_in_the_readers_language_without_accents_finds_its_entry(tmp_path):
    language = french(
        tmp_path, 'msgctxt "items.climbing-gear.name"\nmsgid "Climbing gear"\nmsgstr "Matériel d’escalade"\n'
    )
    table = Table(given={"characters": {"ash": {"load": "normal"}}})
    with reading_in(language):
        table.step({"move": "use_item", "character": "ash", "item": "materiel d'escalade"})
    assert list(table.ledger.state.characters["ash"].items) == ["climbing-gear"]


@pytest.mark.parametrize(("name", "shown"), [("Élevé", "élevé"), ("De Cuervo", "de Cuervo"), ("PX", "PX"), ("", "")])
def test_a_translation_can_drop_a_blanks_capital(tmp_path, name, shown):
    body = 'msgid "{effect} effect for {name}"\nmsgstr "Efekt {effect:lower}: {name}"\n'
    polish = read_translations([write(tmp_path, "pl", body)])["pl"]
    assert say(polish, msg("{effect} effect for {name}", effect=name, name="Ash")) == f"Efekt {shown}: Ash"


@pytest.mark.parametrize("typed", ["Zapisz", '"Zapisz', 'Zapisz"', '"Zapisz\\"', '"Zapisz" # hm', '"Za"\n"pisz'])
def test_a_text_that_lacks_a_quote_is_refused_by_its_line_and_never_cut_short(tmp_path, typed):
    line = 7 + typed.count("\n")
    with pytest.raises(Malformed, match=f"pl.po:{line}: a text must start and end with a double quote"):
        read_translations([write(tmp_path, "pl", f'msgid "Save"\nmsgstr {typed}\n')])
