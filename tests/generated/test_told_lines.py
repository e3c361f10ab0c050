"""Whatever is played, the log reads as sentences: no line shows an id, a path, an empty blank or a stored value."""

import re

import pytest

from highdie import catalog
from highdie.engine.data.changes import Change
from highdie.engine.words import Message, Term
from highdie.web.screens.story import Story
from tests.generated.session import Session

ROW = re.compile(r"[{}\[\]`_]|\b(yes|no|True|False|None|null)$|\b[a-z]+\.[a-z]+\b|^[a-z]|^\S+$|  |[ :]$|→")
WRITTEN = "Written in"


def with_plain_words(value, known):
    """Made-up play writes rubbish and ids into free text, which the log must repeat. It becomes ordinary words."""
    if isinstance(value, dict):
        return {key: with_plain_words(each, known) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [with_plain_words(each, known) for each in value]
    return WRITTEN if isinstance(value, str) and value and value not in known else value


def words_in(word):
    """The sentences and the packs' terms of which a line is made."""
    if isinstance(word, Message | Term):
        yield word
    for each in word if isinstance(word, tuple) else word.args.values() if isinstance(word, Message) else ():
        yield from words_in(each)


@pytest.mark.parametrize("line", ["Ash dead yes", "harm +Bolt", "Ash marks {n}", "Set crew.heat", "Is in free_play"])
def test_the_check_knows_a_row_when_it_sees_one(line):
    assert ROW.search(line)


@pytest.mark.parametrize("plugin", catalog.plugins().values(), ids=lambda plugin: plugin.id)
def test_no_line_of_a_random_log_reads_like_a_row(plugin):
    session = Session(plugin.game, [plugin.id], 3) if hasattr(plugin, "game") else Session(plugin.id, [], 3)
    session.check_odds = session.check_replay = session.check_tracks = lambda *_: None
    for _ in range(250):
        session.turn()
    rules = session.ledger.rules
    known = {id for kind in rules.ids["kinds"] for id in rules.ids[kind]} | set(rules.texts.get("phases", ()))
    ids = re.compile("|".join(re.escape(id) for id in known if "-" in id))
    story = Story(rules, session.table.wording("gm"), lambda _: "Ash")
    lines = set()
    for entry in session.ledger.log():
        for deed in entry.full.deeds:
            assert deed.headline != deed.move, "A move told nothing."
            for word in words_in((deed.headline, deed.outcome, *deed.remarks)):
                if isinstance(word, Term):
                    assert word.id not in rules.ids.get(word.kind, ()) or word.id in rules.texts[word.kind], word
                else:
                    assert not re.search(r"[`_]|\w\.\w", re.sub(r"{\w+}", "", word.text)), word
        changes = [Change(each.path, *with_plain_words([each.old, each.new], known)) for each in entry.full.changes]
        lines.update(told.sentence for told in story.tell(changes))
    assert len(lines) > 15
    assert [line for line in lines if ROW.search(line) or ids.search(line)] == []
