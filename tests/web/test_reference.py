"""The rules reference is whole, and says what holds at this table."""

import re

import pytest
from jinja2 import nodes

from highdie import Table, catalog
from highdie.engine.data.pack import TOPICS
from highdie.engine.errors import Malformed
from highdie.engine.text.language import reading_in
from highdie.engine.visibility.reference import reference_of
from highdie.packs.checking import kinds_of
from highdie.packs.pseudo import PSEUDO
from highdie.packs.topics import check_topics
from highdie.web.screens.templating import environment
from tests.reader import Reader

GAMES = [("blades", ("code-black",)), ("black-light", ())]
HEADER = "id: mine\nname: Mine\nversion: 1.0.0\ncredit: Us\nlicence: MIT\nneeds: [core]\n"


def reference(table):
    rules = table.ledger.rules
    return reference_of(rules, rules.wording(secrets=False))


def with_pack(tmp_path, text):
    (tmp_path / "mine.yaml").write_text(HEADER + text, encoding="utf-8")
    return Table(packs=[tmp_path / "mine.yaml"])


@pytest.mark.parametrize(("game", "variants"), GAMES)
def test_every_topic_points_at_what_is_there_and_leaves_no_blank(game, variants):
    table = Table(game, variants)
    rules = table.ledger.rules
    packs = [pack for plugin in (rules.game, *rules.variants) for pack in catalog.packs_of(plugin).values()]
    for pack in packs:
        check_topics(pack, packs, kinds_of(type(rules.content)))
    assert "{" not in repr(reference(table).chapters)
    places = {place for words in rules.texts[TOPICS].values() for place in words.get("explains", "").split()}
    templates = environment((*rules.extensions, rules.game)).list_templates()
    framed = {place for place in places if place.startswith(("forms/", "prompts/", "dialogs/"))}
    tags = {f"prompts/{each.__struct_config__.tag}" for each in rules.declared.prompts}
    assert framed - {name.removesuffix(".html") for name in templates} - tags == set()


@pytest.mark.parametrize(("game", "variants"), GAMES)
def test_every_term_in_a_template_has_a_topic(game, variants):
    table = Table(game, variants)
    known, jinja = reference(table), environment((*table.ledger.rules.variants, table.ledger.rules.game))
    sources = (jinja.loader.get_source(jinja, name)[0] for name in jinja.list_templates() if ":" not in name)
    used = {
        (call.node.attr, call.args[0].value)
        for source in sources
        if re.search(r"table\.(explain|terms)\(", source)
        for call in jinja.parse(source).find_all(nodes.Call)
        if getattr(call.node, "attr", "") in ("explain", "terms") and call.node.node.name == "table"
        if isinstance(call.args[0], nodes.Const)
    }
    assert ("explain", "stress") in used
    assert {id for how, id in used if not (known.about(id) if how == "terms" else id in known.topics)} == set()


def test_house_rules_reach_the_text():
    topics = reference(Table(given={"options": {"push_stress": 7, "resistance_avoids": True}})).topics
    assert topics["push"].text.startswith("Take 7 stress")
    assert topics["resistance"].rule[1].startswith("At this table the consequence goes altogether")
    assert reference(Table()).topics["resistance"].rule[1].startswith("The consequence drops by one level")


def test_an_option_that_renames_gold_reaches_the_text():
    topics = reference(Table("black-light", given={"options": {"clue_names": True}})).topics
    assert (topics["gold"].name, topics["cache"].name) == ("Clues", "File")
    assert "Gold" not in repr([(each.text, each.rule) for each in topics.values()])


def test_a_pack_renames_terms_and_its_entries_stand_in_for_those_that_it_replaces():
    known = reference(Table(packs=["docs/examples/far-haul"]))
    assert known.topics["heat"].name == "Signal"
    assert "coin" in known.topics["stash"].see
    assert not re.search(r"\bcoin\b", " ".join(known.topics["coin"].rule))
    assert [each.name for each in known.topics["actions"].entries] == [
        "Scan",
        "Patch",
        "Pilot",
        "Scrap",
        "Haggle",
        "Bluff",
    ]
    assert known.topics["strain"] in next(each.topics for each in known.chapters if each.id == "fallout")


def test_a_translation_keeps_the_numbers_and_the_cross_references():
    with reading_in(PSEUDO):
        push = reference(Table()).topics["push"]
    assert push.text.startswith(PSEUDO.sentence("Take 2 stress"))
    assert push.see == ("stress", "bargain", "special-armor")


@pytest.mark.parametrize(
    ("field", "near"),
    [
        ("see: stres", "stress"),
        ("chapter: roling", "rolling"),
        ("lists: abilites", "abilities"),
        ("rule: '{push_stres}'", "push_stress"),
    ],
)
def test_a_topic_that_names_what_is_not_there_is_refused_with_a_near_match(tmp_path, field, near):
    with pytest.raises(Malformed, match=near):
        with_pack(tmp_path, f"text: {{en: {{topics: {{luck: {{name: Luck, text: It runs out., {field}}}}}}}}}")


def test_homebrew_joins_the_reference_as_text_and_changes_its_address(server):
    gm = server.table()
    reader = Reader(gm.join("Ann"))

    def edition():
        return re.search(r'id="edition"[^>]*><data value="(\w+)"', reader._request("GET", "log").text)[1]

    before = edition()
    gm.move("put_entry", kind="abilities", words={"name": "<i>Owl", "text": "You see {push_stress} in the dark."})
    assert reader._request("GET", f"reference/{before}").headers["cache-control"] == "no-store"
    reply = reader._request("GET", f"reference/{edition()}")
    assert "max-age" in reply.headers["cache-control"]
    assert "<b>&lt;i&gt;Owl</b> <span>You see {push_stress} in the dark." in reply.text


def test_a_write_in_that_is_also_a_topics_id_stays_as_it_was_written(server):
    gm = server.table()
    gm.move("set", path="crew.lair", value="gather")
    log = Reader(gm)._request("GET", "log").text
    assert " gather" in log and " Gather" not in log
