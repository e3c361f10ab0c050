"""Builds the view models of the settings and of the pages' own furniture."""

from typing import NoReturn

from highdie.engine.data.pack import HOMEBREW, Pack
from highdie.engine.hooks import view_model
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Record
from highdie.engine.viewer import Viewer
from highdie.web.screens.screen import Screen


class HouseRules(Record, frozen=True):
    ungrouped: list[str]
    groups: dict[str, list[str]]
    changed: dict[str, int]


@view_model("parts/house_rules.html")
def house_rules(play: AnyPlay, screen: Screen) -> HouseRules:
    """Sorts the packs' numbers by the `group` in their words. Those that have no words come last."""
    groups: dict[str, list[str]] = {"": []}
    numbers, words = play.rules.ids["options"], screen.wording.texts.get("options", {})
    for id in dict.fromkeys((*words, *numbers)):
        if id in numbers:
            groups.setdefault(words.get(id, {}).get("group", ""), []).append(id)
    changed = {group: sum(id in play.state.options for id in ids) for group, ids in groups.items()}
    return HouseRules(groups.pop(""), groups, changed)


class Switches(Record, frozen=True):
    blocked: list[str]
    """These variants and modules are off, whichever way their own switch is set."""


@view_model("parts/modules.html")
def switches(play: AnyPlay, screen: Screen) -> Switches:
    off = {module.id for module, on in screen.modules.items() if not on}
    needing = [variant.id for variant in screen.variants if off.intersection(variant.needs)]
    return Switches([*off.difference(play.state.without), *needing])


class ListedPack(Record, frozen=True):
    id: str
    name: str
    version: str
    credit: str
    used: bool
    installed: str | None = None
    """The server has this version, which differs from the table's copy."""


class Packs(Record, frozen=True):
    optional: list[ListedPack]
    add_ons: list[ListedPack]


@view_model("parts/own_packs.html")
def packs(play: AnyPlay, screen: Screen) -> Packs:
    chosen, own, installed = play.state.packs, screen.own_packs, screen.add_ons
    updates = {id: pack.version for id, pack in installed.items() if own.get(id, pack) != pack}

    def listed(pack: Pack, used: bool) -> ListedPack:
        return ListedPack(pack.id, pack.name, pack.version, pack.credit, used, updates.get(pack.id))

    return Packs(
        [listed(pack, chosen is None or pack.id in chosen) for pack in screen.packs if not pack.required],
        [listed(pack, id in own) for id, pack in {**installed, **own}.items() if id != HOMEBREW],
    )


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
