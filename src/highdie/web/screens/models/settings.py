"""Builds the view models of the settings and of the pages' own furniture."""

from typing import NoReturn

from highdie.engine.hooks import view_model
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Record
from highdie.engine.viewer import Viewer
from highdie.web.screens.screen import Screen


class HouseRules(Record, frozen=True):
    ungrouped: list[str]
    groups: dict[str, list[str]]


@view_model("parts/house_rules.html")
def house_rules(play: AnyPlay, screen: Screen) -> HouseRules:
    """Sorts the packs' numbers by the `group` in their words."""
    groups: dict[str, list[str]] = {"": []}
    for id, words in screen.wording.texts.get("options", {}).items():
        if id in play.rules.ids["options"]:
            groups.setdefault(words.get("group", ""), []).append(id)
    return HouseRules(groups.pop(""), groups)


class Shortcuts(Record, frozen=True):
    rows: dict[str, list[str]]


@view_model("dialogs/keys.html")
def shortcuts(_play: AnyPlay, keys: tuple[tuple[str, str], ...] = ()) -> Shortcuts:
    """Gathers the keys that the page offers by what they do."""
    rows: dict[str, list[str]] = {}
    for key, does in keys:
        rows.setdefault(does, []).append(key.upper())
    return Shortcuts(rows)


@view_model("pages/character.html")
def nth_character(_play: AnyPlay, viewer: Viewer, nth: int = 1) -> NoReturn:
    for id in list(viewer.sheet("characters"))[nth - 1 : nth]:
        viewer.go("sheet", id=id)
    viewer.go("table")
