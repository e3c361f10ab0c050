"""Builds the view models of the tabs and of the More menu."""

from highdie.engine.hooks import view_model
from highdie.engine.navigation import Page
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Record
from highdie.engine.viewer import Viewer
from highdie.engine.words import Word, msg

MOST_TABS = 4
"""More is the fifth, and takes any tab that is left over."""
_COMMON_PAGES = (
    Page("sheet", msg("Sheet"), icon="sheet", key="s", order=10),
    Page("table", msg("Table"), icon="table", key="t", order=20),
    Page("notes", msg("Notes"), icon="notes", key="n", order=40),
    Page("log", msg("Log"), key="l", order=70),
    Page("settings", msg("Table settings"), key=",", order=90, gm_only=True),
    *(Page(id, tab="sheet") for id in ("create", "print")),
    *(Page(id, tab="notes") for id in ("handouts", "boundaries", "search", "files")),
)


class Link(Record, frozen=True):
    page: str
    label: Word
    icon: str
    key: str
    tab: str
    current: bool


class Navigation(Record, frozen=True):
    tabs: list[Link]
    more: list[Link]


def navigation(play: AnyPlay, viewer: Viewer) -> Navigation:
    pages = {each.id: each for each in _COMMON_PAGES} | dict(play.rules.each(Page))
    here = pages.get(viewer.page_name, Page(""))
    links = [
        Link(
            page=each.id,
            label=each.label(play) if callable(each.label) else each.label,
            icon=each.icon,
            key=each.key,
            tab=each.tab,
            current=each.id in (here.id, here.tab),
        )
        for each in sorted(pages.values(), key=lambda each: each.order)
        if each.label and (viewer.gm or not each.gm_only)
    ]
    tabs = [each for each in links if each.icon][:MOST_TABS]
    return Navigation(tabs, [each for each in links if each not in tabs])


TABS = view_model("parts/tabs.html")(navigation)
SHORTCUTS = view_model("parts/shortcuts.html")(navigation)
MORE = view_model("dialogs/more.html")(navigation)


class Subtabs(Record, frozen=True):
    label: str
    links: list[Link]


@view_model("parts/subtabs.html")
def subtabs(play: AnyPlay, viewer: Viewer, tab: str, label: str) -> Subtabs | None:
    """Lists a tab's own page and the labelled pages under it, if there is more than one."""
    found = navigation(play, viewer)
    links = [each for each in found.tabs + found.more if tab in (each.page, each.tab)]
    return Subtabs(label, links) if links[1:] else None
