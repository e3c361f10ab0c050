"""Builds the view models of what the crew buys with its boxes and its rep."""

from highdie.engine.hooks import view_model
from highdie.engine.modifiers import Line, total
from highdie.engine.schema import Record
from highdie.engine.words import Word, msg
from highdie.games.blades.modules.crew.content import CREW_KINDS, CREW_NUMBERS, UpgradeGroup
from highdie.games.blades.modules.crew.development import tier_price_lines
from highdie.games.blades.modules.crew.sheet import CREW, crew_type_of
from highdie.games.blades.modules.crew.standing import tier_lines
from highdie.games.blades.modules.crew.starting_upgrades import starting_purchase
from highdie.games.blades.modules.crew.upgrades import open_upgrades
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import Hold


class Ware(Record, frozen=True):
    id: str
    size: int
    most: int
    chosen: int | None


class Shop(Record, frozen=True):
    shelves: dict[UpgradeGroup, list[Ware]]
    opened: list[UpgradeGroup]


@view_model("crew/purchase.html")
def shop(play: Play, founding: bool, upgrades: dict[str, int | None] | None = None) -> Shop:
    marked = crew_type_of(play).starting_upgrades if founding else CREW(play).upgrades
    most = starting_purchase(play).boxes if founding else CREW_NUMBERS(play).advance_boxes
    shelves: dict[UpgradeGroup, list[Ware]] = {group: [] for group in (UpgradeGroup.SPECIAL, *UpgradeGroup)}
    for id in open_upgrades(play):
        upgrade = CREW_KINDS(play).upgrades[id]
        if (room := upgrade.boxes - marked.get(id, 0)) > 0:
            shelves[upgrade.group].append(Ware(id, upgrade.boxes, min(room, most), (upgrades or {}).get(id)))
    opened = [group for group, wares in shelves.items() if any(each.chosen for each in wares)]
    return Shop({group: wares for group, wares in shelves.items() if wares}, [UpgradeGroup.SPECIAL, *opened])


class Development(Record, frozen=True):
    rising: bool
    members: dict[str, Word]
    lines: list[Line]
    coin: int


@view_model("forms/develop.html")
def development(play: Play) -> Development:
    members: dict[str, Word] = {id: msg("has {n} coin", n=play.sheet(id).coin) for id in play.scoundrels()}
    lines = tier_price_lines(play)
    return Development(CREW(play).hold is Hold.STRONG, members, lines, max(0, total(lines)))


class TierRoll(Record, frozen=True):
    differs_inside: bool


@view_model("forms/tier_roll.html")
def tier_roll(play: Play) -> TierRoll:
    return TierRoll(total(tier_lines(play, True)) != total(tier_lines(play, False)))
