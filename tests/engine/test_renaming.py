from highdie import Table
from highdie.engine.words import Wording, msg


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
