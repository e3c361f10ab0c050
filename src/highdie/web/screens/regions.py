"""What a live page has been sent, so that it is sent only what differs."""

from typing import NamedTuple

ROW = "<!--row-->"
"""Stands for a row's contents in its region's frame. People's text is escaped, so it cannot hold this."""


class Region(NamedTuple):
    frame: str
    rows: dict[str, str]
    """The contents of its rows by their ids, in order."""

    @property
    def html(self) -> str:
        between = self.frame.split(ROW)
        return "".join(each for pair in zip(between, [*self.rows.values(), ""], strict=True) for each in pair)


class Sent:
    def __init__(self) -> None:
        self._hashes: dict[str, int] = {}

    def news(self, regions: dict[str, Region]) -> dict[str, str]:
        """HTML by element id: a whole region, or only its changed rows if all else in it is as it was."""
        news: dict[str, str] = {}
        for id, region in regions.items():
            rows = {key: html for key, html in region.rows.items() if self._differs(key, html)}
            news |= {id: region.html} if self._differs(id, region.frame) else rows
        return news

    def _differs(self, id: str, html: str) -> bool:
        old, self._hashes[id] = self._hashes.get(id), hash(html)
        return old != hash(html)
