from highdie.engine.words import Wording, msg


def test_a_term_keeps_its_capital_plural_and_article_and_spares_arguments():
    terms = {"scoundrel": "outlaw", "coin": "{chit}", "gm": "warden"}
    say = Wording({"terms": {old: {"name": new} for old, new in terms.items()}}).say
    said = say(msg("Scoundrels: a scoundrel coined {coin} coin for the {gm}. See `coin`.", coin="coin"))
    assert said == "Outlaws: an outlaw coined coin {chit} for the Warden. See `coin`."
