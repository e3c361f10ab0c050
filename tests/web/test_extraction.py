"""A message that the extractor cannot see, or words outside any message, would stay in English."""

import ast
import re

import pytest
from jinja2 import nodes

from highdie import Table
from highdie.packs.pseudo import PSEUDO
from highdie.web.screens.extraction import sources, template
from highdie.web.screens.templating import environment
from tests.escapes import escapes

SENTENCES = {"msg": 1, "counted": 2, "_": 1, "_n": 2}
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
        if isinstance(call, ast.Call) and getattr(call.func, "id", "") in ("msg", "counted") and name != PASSES_THEM_ON
    ] + [
        (name, call.lineno, [getattr(each, "value", None) for each in call.args[: SENTENCES[call.node.name]]])
        for name, page in pages.items()
        for call in page.find_all(nodes.Call)
        if getattr(call.node, "name", "") in ("_", "_n") and getattr(call.args[0], "attr", "") != "gm"
    ]
    extracted = {(each.id,) if isinstance(each.id, str) else tuple(each.id) for each in messages if not each.context}
    extracted |= {each[:1] for each in extracted}
    assert len(calls) > 2000
    assert [call for call in calls if tuple(call[2]) not in extracted] == []
    assert [
        text for *_, texts in calls for text in texts if re.search(r"[A-Za-z](?!\w*})", PSEUDO.sentence(text))
    ] == []


def test_no_template_has_words_outside_a_message(pages):
    bare = {name: "·".join(each.data for each in page.find_all(nodes.TemplateData)) for name, page in pages.items()}
    # Attributes look like text where their tag is in another macro or branch.
    assert [(name, text) for name, html in bare.items() for text in escapes(html) if '="' not in text] == []
