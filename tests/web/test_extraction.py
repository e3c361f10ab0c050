"""A message that the extractor cannot see, or words outside any message, would stay in English."""

import ast
import re
from pathlib import Path

import pytest
from jinja2 import nodes

from highdie import Table
from highdie.engine.text.retired import retired
from highdie.packs.pseudo import PSEUDO
from highdie.web.screens.extraction import notes, sources, template
from highdie.web.screens.templating import environment
from tests.escapes import escapes

SENTENCES = {"msg": 1, "counted": 2, "_": 1, "_n": 2, "in_sense": 2, "_p": 2}
PASSES_THEM_ON = "highdie/web/screens/templating.py"


def files(suffix):
    return {name: file.read_text(encoding="utf-8") for file, name in sources().items() if file.suffix == suffix}


@pytest.fixture(scope="module")
def pages():
    return {name: environment().parse(text) for name, text in files(".html").items()}


@pytest.fixture(scope="module")
def messages():
    return list(template())


def test_each_message_that_is_listed_for_a_homonym_exists(messages):
    known = {each.context or (each.id if isinstance(each.id, str) else each.id[0]) for each in messages}
    listed = (lines for each in Table().wording().texts["homonyms"].values() for lines in each.values())
    assert [line for lines in listed for line in lines.splitlines() if line not in known] == []


def test_every_message_is_written_out_where_it_is_made_and_is_in_the_template(pages, messages):
    calls = [
        (name, call.lineno, [getattr(each, "value", None) for each in call.args[: SENTENCES[call.func.id]]])
        for name, text in files(".py").items()
        for call in ast.walk(ast.parse(text))
        if isinstance(call, ast.Call)
        and getattr(call.func, "id", "") in ("msg", "counted", "in_sense")
        and name != PASSES_THEM_ON
    ] + [
        (name, call.lineno, [getattr(each, "value", None) for each in call.args[: SENTENCES[call.node.name]]])
        for name, page in pages.items()
        for call in page.find_all(nodes.Call)
        if getattr(call.node, "name", "") in ("_", "_n", "_p") and getattr(call.args[0], "attr", "") != "gm"
    ]
    extracted = {(each.id,) if isinstance(each.id, str) else tuple(each.id) for each in messages if not each.context}
    extracted |= {each[:1] for each in extracted} | {(each.context, each.id) for each in messages}
    assert len(calls) > 2000
    assert [
        call for call in calls if tuple(call[2]) not in extracted and not re.fullmatch(r"{\w+}", call[2][0] or "")
    ] == []
    assert [
        text for *_, texts in calls for text in texts if re.search(r"[A-Za-z](?!\w*})", PSEUDO.sentence(text))
    ] == []


@pytest.fixture(scope="module")
def plurals(messages):
    """Each message of the code, with its English plural if it has one."""
    ids = [each.id for each in messages if each.id and not each.context]
    return {id if isinstance(id, str) else id[0]: "" if isinstance(id, str) or id[0] == id[1] else id[1] for id in ids}


def blanks(text):
    return set(re.findall(r"{(\w+)}", text)) - {"gm"}


def test_each_message_that_a_released_log_can_hold_is_still_translated_or_has_a_successor(plurals):
    """To mend a failure, add the message to engine/text/retired.json."""
    released = (Path(__file__).parents[1] / "frozen" / "messages-1.txt").read_text(encoding="utf-8").splitlines()
    assert len(released) > 500
    assert [each for each in released if each not in plurals and each not in retired().successors] == []


def test_a_successor_is_in_use_and_can_be_filled_from_the_retired_message(plurals):
    for text, successor in retired().successors.items():
        assert text not in plurals
        assert plurals[successor.text] == successor.plural
        assert blanks(successor.text) <= blanks(successor.refitted(text))


def test_each_note_for_translators_is_about_a_message_in_use(plurals):
    assert [each for each in notes().messages if each not in plurals] == []


def test_no_template_has_words_outside_a_message(pages):
    bare = {name: "·".join(each.data for each in page.find_all(nodes.TemplateData)) for name, page in pages.items()}
    # Attributes look like text where their tag is in another macro or branch.
    assert [(name, text) for name, html in bare.items() for text in escapes(html) if '="' not in text] == []
