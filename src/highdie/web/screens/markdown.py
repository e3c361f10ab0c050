"""Draws what people write in notes and handouts: Markdown, with no raw HTML and no images."""

import re
from collections.abc import Callable
from functools import lru_cache

from markdown_it import MarkdownIt
from markupsafe import Markup

_SAFE_LINK = re.compile(r"https?://|mailto:", re.IGNORECASE)


class _Notes(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return bool(_SAFE_LINK.match(url))


def _always(html: str) -> Callable[..., str]:
    return lambda *_: html


_NOTES = _Notes("commonmark", {"html": False, "breaks": True, "linkify": True}).enable(["linkify", "strikethrough"])
# An image would tell its host who is reading, so it is drawn as a link to it.
_NOTES.disable("image")
# A long address that is defined once and named thousands of times would be hundreds of megabytes.
_NOTES.disable("reference")
# A note may stand at any depth of a page, so its headings stay out of the page's outline.
_NOTES.add_render_rule("heading_open", _always('<p class="subhead">'))
_NOTES.add_render_rule("heading_close", _always("</p>"))
_NOTES.add_render_rule(
    "link_open",
    lambda _renderer, tokens, at, *_: str(
        Markup('<a href="{}" target="_blank" rel="noopener noreferrer">').format(tokens[at].attrGet("href"))
    ),
)


@lru_cache(maxsize=256)
def markdown(text: str) -> Markup:
    return Markup('<div class="markdown">{}</div>').format(Markup(_NOTES.render(text)))
