"""Builds the view models of the payoff, of the crew's upkeep and of activities that are not rolled."""

from collections.abc import Iterator

from highdie.engine.hooks import view_model
from highdie.engine.schema import Record
from highdie.engine.viewer import SheetView, Viewer
from highdie.engine.words import Word, in_sense, msg
from highdie.games.blades.modules.crew.content import CREW_KINDS
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.modules.crew.upgrades import open_upgrades
from highdie.games.blades.modules.crew.views.aftermath import worth
from highdie.games.blades.modules.downtime.activities import Tile
from highdie.games.blades.modules.downtime.views.aftermath import Errands
from highdie.games.blades.modules.heat.heat import HEAT_SHEET
from highdie.games.blades.play import Play
from highdie.games.deep_cuts.diceless_downtime.development import box_price
from highdie.games.deep_cuts.diceless_downtime.fallout import FALLOUT_NUMBERS, Witnesses, owes_tithe
from highdie.games.deep_cuts.diceless_downtime.standing import STANDING, heat_after_friends


class NotRolled(Record, frozen=True, kw_only=True):
    no_roll: bool = True


def not_rolled(_play: Play) -> NotRolled:
    return NotRolled()


PROJECT_FORM = view_model("forms/work_on_project.html")(not_rolled)
ASSET_FORM = view_model("forms/acquire_asset.html")(not_rolled)


class Opening(Record, frozen=True):
    first: dict[str, object]


@view_model("aftermath/payoff.html")
def opening(play: Play, first: dict[str, object]) -> Opening:
    return Opening(first | {"coin": 0, "tithe": owes_tithe(play), "status_lost": int(bool(first.get("target")))})


class FalloutForm(Record, frozen=True):
    causes: list[tuple[str, Word, int]]
    witnesses: list[tuple[str, Word, Word]]
    tithes: bool


@view_model("forms/payoff.html")
def fallout_form(play: Play, viewer: Viewer, p: SheetView) -> FalloutForm:
    numbers = FALLOUT_NUMBERS(play)
    boxes = {
        "high_profile": msg("High-profile target"),
        "fighting": msg("Open fighting or destruction"),
        "killing": msg("Someone died"),
    }
    return FalloutForm(
        [(box, label, worth(viewer, p, box, "heat")) for box, label in boxes.items()],
        [
            (Witnesses.NONE, in_sense("no witnesses", "None"), ""),
            (Witnesses.SEEN, msg("Some"), msg("+{heat} heat", heat=numbers.witness_heat)),
            (Witnesses.IDENTIFIED, msg("Identified"), msg("+{heat} heat", heat=numbers.identified_heat)),
        ],
        owes_tithe(play),
    )


class Purse(Record, frozen=True):
    at_hand: int


def purse(play: Play) -> Purse:
    return Purse(CREW(play).coin + CREW(play).loot)


PAYING_PART = view_model("diceless/paying.html")(purse)
BANK_FORM = view_model("forms/use_bank.html")(purse)


class Upkeep(Purse, frozen=True):
    due: bool
    heat_left: int


def upkeep(play: Play) -> Upkeep:
    return Upkeep(purse(play).at_hand, STANDING(play).standing_due, heat_after_friends(play))


STEP_VIEW = view_model("aftermath/upkeep.html")(upkeep)
STANDING_FORM = view_model("forms/settle_standing.html")(upkeep)


class Wares(Purse, frozen=True):
    wares: list[tuple[str, int]]


@view_model("forms/buy_upgrade.html")
def wares(play: Play) -> Wares:
    upgrades, marked = CREW_KINDS(play).upgrades, CREW(play).upgrades
    return Wares(
        purse(play).at_hand,
        [(id, box_price(play, id)) for id in open_upgrades(play) if marked.get(id, 0) < upgrades[id].boxes],
    )


def _errands(play: Play) -> Iterator[Tile]:
    if heat := HEAT_SHEET(play).heat:
        yield Tile(label=msg("Buy off heat"), hint=msg("the crew has {heat}", heat=heat), form="settle_standing")


HEAT_ERRAND = Errands("heat", 35, _errands)
