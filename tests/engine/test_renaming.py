import pytest

from highdie import Table
from highdie.engine.text.language import reading_in
from highdie.engine.words import Wording, msg
from highdie.packs.po_files import Translation


def test_a_term_keeps_its_capital_plural_and_article_and_spares_arguments():
    terms = {"scoundrel": "outlaw", "coin": "{chit}", "gm": "warden"}
    say = Wording({"terms": {old: {"name": new} for old, new in terms.items()}}).say
    said = say(msg("Scoundrels: a scoundrel coined {coin} coin for the {gm}. See `coin`.", coin="coin"))
    assert said == "Outlaws: an outlaw coined coin {chit} for the Warden. See `coin`."


def wording_with(**words):
    pack = {"id": "moor", "name": "Moor", "version": "1", "credit": "", "licence": "", "text": {"en": words}}
    return Table(given={"own_packs": {"moor": pack}}).wording()


def test_a_term_is_renamed_only_in_the_messages_that_mean_it():
    wording = wording_with(terms={"hold": "grip", "load": "kit"})
    assert wording.say(msg("A pool holds at most {limit} dice, not {dice}.", limit=1, dice=2)).startswith(
        "A pool holds"
    )
    assert wording.say(msg("The crew's hold is now weak")) == "The crew's grip is now weak"
    assert (wording.term("topics", "hold"), wording.term("options", "coin_boxes")[-8:]) == ("Grip", "can hold")
    assert wording.term("items", "pistol", "text").endswith("slow to load.")


def test_a_pack_rewords_a_whole_message_and_reaches_only_its_blanks():
    say = wording_with(messages={"{name} retires": "{name} hangs it up {name.__class__} {x}"}).say
    assert say(msg("{name} retires", name="Ash")) == "Ash hangs it up {name.__class__} {x}"


TRANSLATIONS = {
    "es": ("control", "El control de la banda ahora es débil", "Control", "Sin control de {limit}: {dice} dados."),
    "fr": ("emprise", "L'emprise de la bande est faible", "Emprise", "Sans emprise sur {limit} : {dice} dés."),
    "pt": ("domínio", "O domínio do bando agora é fraco", "Domínio", "Sem domínio de {limit}: {dice} dados."),
}
POOL = "A pool holds at most {limit} dice, not {dice}."


@pytest.mark.parametrize("code", TRANSLATIONS)
def test_a_term_is_renamed_in_the_readers_language(code, tmp_path):
    """Each translation has the term's word in the sentence about a pool too, where it is not the term."""
    word, weak, name, pool = TRANSLATIONS[code]
    (file := tmp_path / f"{code}.po").write_text(
        f"""msgid "The crew's hold is now weak"\nmsgstr "{weak}"\n
msgid "{POOL}"\nmsgstr "{pool}"\n
msgctxt "topics.hold.name"\nmsgid "Hold"\nmsgstr "{name}"\n
msgctxt "game_words.hold.name"\nmsgid "hold"\nmsgstr "{word}"\n""",
        encoding="utf-8",
    )
    language = Translation(code)
    language.read(file)
    pack = {"id": "moor", "name": "Moor", "version": "1", "credit": "", "licence": ""}
    english = {"en": {"terms": {"hold": "grip"}}}
    for text, new in ((english, "grip"), (english | {code: {"terms": {"hold": "agarre"}}}, "agarre")):
        with reading_in(language):
            wording = Table(given={"own_packs": {"moor": pack | {"text": text}}}).wording()
        assert wording.say(msg("The crew's hold is now weak")) == weak.replace(word, new)
        assert wording.say(msg(POOL, limit=100, dice=101)) == pool.format(limit=100, dice=101)
        assert wording.term("topics", "hold") == new.capitalize()
        assert wording.say(msg("Strong hold")) == f"Strong {new}"


def test_a_term_can_have_a_plural_of_its_own():
    say = wording_with(terms={"scoundrel": {"name": "thief", "plural": "thieves"}}).say
    assert say(msg("Scoundrels")) == "Thieves"
