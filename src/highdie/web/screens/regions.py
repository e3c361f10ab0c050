"""Records what a live page has read and been sent, so that only what differs is drawn and sent."""

from collections.abc import Callable, Hashable
from typing import NamedTuple

from highdie.engine.data.paths import Path
from highdie.web.hosting.listeners import EVERYTHING
from highdie.web.hosting.read_tracking import Reads, disturbed_by

ROW = "<!--row-->"
"""This stands for a row's contents in its region's frame. People's text is escaped, so it cannot hold this."""


class Region(NamedTuple):
    frame: str
    rows: dict[str, str]
    """These are the contents of its rows by their ids, in order."""

    @property
    def html(self) -> str:
        between = self.frame.split(ROW)
        return "".join(each for pair in zip(between, [*self.rows.values(), ""], strict=True) for each in pair)


class SentRegions:
    def __init__(self) -> None:
        self._hashes: dict[str, int] = {}

    def news(self, regions: dict[str, Region]) -> dict[str, str]:
        """Gives HTML by element id: a whole region, or only its changed rows if its frame and their order stay."""
        news: dict[str, str] = {}
        for id, region in regions.items():
            rows = {key: html for key, html in region.rows.items() if self._differs(key, html)}
            news |= {id: region.html} if self._differs(id, (region.frame, *region.rows)) else rows
        return news

    def _differs(self, id: str, content: Hashable) -> bool:
        old, self._hashes[id] = self._hashes.get(id), hash(content)
        return old != hash(content)


class Watchlist:
    """Records what each region of a live page last read. What the page read outside them counts for them all."""

    def __init__(self) -> None:
        self.page: Reads = frozenset()
        self.regions: dict[str, Reads] = {}
        self.blocks: dict[str, Callable[[], str] | None] = {}
        """These are the call blocks of regions that have been drawn again, where they work without their page."""
        self.drawn_before = False

    def forget(self, changed: set[Path]) -> list[str] | None:
        """Drops the regions that these changes put out of date and gives their ids, or None if the page itself is."""
        disturbed = disturbed_by(changed)
        self.drawn_before = bool(self.regions) and EVERYTHING not in changed and disturbed.isdisjoint(self.page)
        if not self.drawn_before:
            self.regions, self.blocks = {}, {}
            return None
        stale = [id for id, reads in self.regions.items() if not disturbed.isdisjoint(reads)]
        for id in stale:
            del self.regions[id]
        return stale
