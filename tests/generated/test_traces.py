"""No page, and no entry that is offered, has the words of a module that is off."""

import html
import re

import pytest

from highdie import Table, catalog
from highdie.engine.visibility.reference import reference_of
from tests.generated.browsing import browse

WORDS = {
    "stress": r"stress|trauma\w*|resist\w*",
    "harm": r"harm|heal\w*|wounds?",
    "load": r"loads?|special armor",
    "advancement": r"xp|advances",
    "factions": r"factions?|status|wars?",
    "crew": r"rep|upgrades?|payoff|crew's tier",
    "downtime": r"downtime|activit\w+|projects?",
    "vice": r"vices?|\w*indulg\w+|purveyors?",
    "crafting": r"crafting|invent\w*",
    "rituals": r"rituals?",
    "heat": r"heat|wanted level|entangle\w+",
    "claims": r"claims?",
    "cohorts": r"cohorts?",
    "prison": r"prison|incarcerat\w+",
}
OTHER_SENSES = re.compile(r"open to harm|already claims them|every prison|prison cook|CSV of factions|.*Foundry VTT.*")
"""These are ordinary English, or say what a file holds."""
COHORTS = re.compile(r"cohort")
"""A cohort has harm of its own, whatever the scoundrels have."""
SWITCHES = re.compile(r"""(?s)<form [^>]*&#34;path&#34;:&#34;(?:without|variants)&#34;.*?</form>""")
"""The settings name every module and variant, for the GM to turn on."""


def traces(rules, texts):
    off = WORDS.keys() - rules.modules.keys()
    words = re.compile(rf"\b({'|'.join(WORDS[id] for id in off)})\b", re.IGNORECASE)
    cohorts_harm = re.compile(WORDS["harm"], re.IGNORECASE)
    return {
        text
        for place, text in texts
        for found in words.finditer(OTHER_SENSES.sub("", text))
        if not (cohorts_harm.fullmatch(found[0]) and COHORTS.search(place))
    }


def test_each_module_has_its_words():
    assert WORDS.keys() == catalog.modules_of("blades").keys()


@pytest.mark.parametrize("module", WORDS)
def test_no_entry_or_topic_speaks_of_a_module_that_is_off(module):
    rules = catalog.rules_for("blades", without=(module,))
    # The other fields of an entry word its modifiers and ways out, which come and go by themselves.
    texts = [
        (id, rules.texts.get(kind, {}).get(id, {}).get(field, ""))
        for kind in rules.ids["kinds"]
        for id in rules.ids[kind]
        for field in ("name", "text")
    ]
    for topic in reference_of(rules, rules.wording(secrets=True)).topics.values():
        listed = (text for each in topic.entries for text in (each.name, each.text, each.detail))
        texts += [(topic.id, text) for text in (topic.name, topic.text, *topic.rule, *listed)]
    assert traces(rules, texts) == set()


@pytest.mark.parametrize(
    "without",
    [
        ("vice", "prison", "cohorts", "rituals", "crafting", "advancement"),
        ("stress", "harm", "load", "factions", "heat", "claims", "cohorts"),
        ("crew", "downtime"),
    ],
    ids="-".join,
)
def test_no_page_speaks_of_a_module_that_is_off(without, tmp_path, tmp_path_factory):
    (compiled := tmp_path_factory.getbasetemp() / "traces").mkdir(exist_ok=True)
    drawn = browse(tmp_path, str(compiled), 0, (), without)
    texts = [
        (place, " ".join(html.unescape(text).split()))
        for (_, place, *_), page in drawn.items()
        for text in re.split(r"<[^>]*>", SWITCHES.sub("", page))
    ]
    assert len(drawn) > 100
    assert traces(catalog.rules_for("blades", without=without), texts) == set()


def test_the_full_text_comes_back_after_an_entry_is_saved_without_its_module():
    table = Table(given={"without": ["stress"]})
    words = table.ledger.rules.texts["abilities"]["bodyguard"]
    assert "resist" not in words["text"]
    table.play("brew", kind="abilities", id="bodyguard", words=words | {"name": "Minder"})
    table.play("set", path="without", value=[])
    assert "+1d to resist" in table.wording().term("abilities", "bodyguard", "text")


def test_the_reference_gives_the_faces_of_the_tables_die():
    def dice(**options):
        rules = Table(given={"options": options}).ledger.rules
        topics = reference_of(rules, rules.wording(secrets=True)).topics.values()
        return " ".join(text for each in topics for text in (each.text, *each.rule))

    assert "A roll of 4–5 is a partial success" in dice()
    eights = dice(die_sides=8, partial_face=5, full_face=8)
    assert "A roll of 5–7 is a partial success" in eights and "8-sided" in eights
    assert not re.search(r"4 or 5|1 to 3|4–5|\ba 6\b|sixes", eights)
