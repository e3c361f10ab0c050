"""Draws terms that explain themselves. Each links into the reference, whose sentence the browser shows in place."""

from collections.abc import Iterable
from urllib.parse import quote

from markupsafe import Markup

from highdie.engine.visibility.reference import Listed, Topic

_LINK = Markup('<a class="term" href="rules#{}">{}</a>')


def linked(topic: Topic | Listed | None, label: str) -> str:
    """Links a label to its topic, if it has one. A link works in a disabled fieldset, where a button would not."""
    return _LINK.format(quote(topic.id), label or topic.name) if topic else label


def line_of(topics: Iterable[Topic]) -> Markup:
    links = Markup(" ").join(linked(each, "") for each in topics)
    return Markup('<p class="terms">{}</p>').format(links) if links else links
