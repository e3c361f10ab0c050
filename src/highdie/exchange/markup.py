"""Descriptions that were written in HTML, as plain text."""

import re
from html.parser import HTMLParser

_BLOCKS = frozenset({"p", "div", "br", "hr", "li", "tr", "blockquote", "h1", "h2", "h3", "h4", "h5", "h6"})
_UNSEEN = ("script", "style")
_STARTS = {"li": "- ", "td": " ", "th": " "}
_FOUNDRY_LINK = re.compile(r"@\w{1,20}\[[^\[\]]*\]\{([^{}]*)\}")


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._unseen = False

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self._unseen = tag in _UNSEEN
        if tag in _BLOCKS and self.pieces[-1:] != [_STARTS["li"]]:
            self.pieces.append("\n")
        self.pieces.append(_STARTS.get(tag, ""))

    def handle_endtag(self, tag: str) -> None:
        self._unseen = False
        if tag in _BLOCKS:
            self.pieces.append("\n")

    def handle_data(self, data: str) -> None:
        if not self._unseen:
            self.pieces.append(data)


def plain_text(html: str) -> str:
    """A line for each paragraph or item of a list."""
    reader = _Reader()
    # Some versions of the parser fail an assertion on a marked section that they do not know.
    reader.feed(html.replace("<![", "&lt;!["))
    reader.close()
    lines = _FOUNDRY_LINK.sub(r"\1", "".join(reader.pieces)).splitlines()
    return "\n".join(" ".join(line.split()) for line in lines if line.strip())
