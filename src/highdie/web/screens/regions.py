"""What a live page has read and been sent, so that only what differs is drawn and sent."""

from typing import NamedTuple

from highdie.engine.data.paths import Path
from highdie.web.hosting.listeners import EVERYTHING
from highdie.web.hosting.reads import disturbed_by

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
        """Gives HTML by element id: a whole region, or only its changed rows if all else in it is as it was."""
        news: dict[str, str] = {}
        for id, region in regions.items():
            rows = {key: html for key, html in region.rows.items() if self._differs(key, html)}
            news |= {id: region.html} if self._differs(id, region.frame) else rows
        return news

    def _differs(self, id: str, html: str) -> bool:
        old, self._hashes[id] = self._hashes.get(id), hash(html)
        return old != hash(html)


class Watchlist:
    """What each region of a live page read when it was last drawn. What the page read outside them counts for all."""

    def __init__(self) -> None:
        self.page: set[Path] = set()
        self.regions: dict[str, set[Path]] = {}

    def forget(self, changed: set[Path]) -> None:
        """Drops the regions that these changes put out of date, so that they are drawn again."""
        disturbed = disturbed_by(changed)
        if EVERYTHING in changed or not disturbed.isdisjoint(self.page):
            self.regions = {}
        self.regions = {id: reads for id, reads in self.regions.items() if disturbed.isdisjoint(reads)}
