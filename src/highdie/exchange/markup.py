"""Turns descriptions that were written in HTML into plain text."""

import re
from html.parser import HTMLParser
from typing import NamedTuple

_BLOCKS = frozenset({"p", "div", "section", "br", "hr", "li", "tr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"})
_UNSEEN = ("script", "style")
_STARTS = {"li": "- ", "td": " ", "th": " "}
_FOUNDRY_LINK = re.compile(r"@\w{1,20}\[[^\[\]]*\]\{([^{}]*)\}")


class Passage(NamedTuple):
    text: str
    images: tuple[str, ...]


class _Reader(HTMLParser):
    """Collects the pieces and the images in order, each with whether it stands in one of Foundry's secret blocks."""

    def __init__(self, html: str) -> None:
        super().__init__()
        self._pieces: list[tuple[bool, str]] = []
        self._images: list[tuple[bool, str]] = []
        self._unseen = False
        self._depth = 0
        """This is how many sections are open, counted from the outermost secret one."""
        # Some versions of the parser fail an assertion on a marked section that they do not know.
        self.feed(html.replace("<![", "&lt;!["))
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._unseen, given = tag in _UNSEEN, dict(attrs)
        if tag in _BLOCKS and (not self._pieces or self._pieces[-1][1] != _STARTS["li"]):
            self._add("\n")
        classes = (given.get("class") or "").split()
        if tag == "section" and (self._depth or ("secret" in classes and "revealed" not in classes)):
            self._depth += 1
        if tag == "img" and (source := given.get("src")):
            self._images.append((self._depth > 0, source))
        self._add(_STARTS.get(tag, ""))

    def handle_endtag(self, tag: str) -> None:
        self._unseen = False
        if tag in _BLOCKS:
            self._add("\n")
        if tag == "section" and self._depth:
            self._depth -= 1

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self._add(data)

    def _add(self, piece: str) -> None:
        self._pieces.append((self._depth > 0, piece))

    def passage(self, *secrecy: bool) -> Passage:
        joined = "".join(piece for secret, piece in self._pieces if secret in secrecy)
        lines = _FOUNDRY_LINK.sub(r"\1", joined).splitlines()
        text = "\n".join(" ".join(line.split()) for line in lines if line.strip())
        return Passage(text, tuple(source for secret, source in self._images if secret in secrecy))


def plain_text(html: str) -> str:
    """Gives HTML as text, with a line for each paragraph or item of a list."""
    return _Reader(html).passage(False, True).text


def open_and_secret(html: str) -> tuple[Passage, Passage]:
    """Splits HTML into what everyone may read, and what stands in secret blocks that have not been revealed."""
    reader = _Reader(html)
    return reader.passage(False), reader.passage(True)
