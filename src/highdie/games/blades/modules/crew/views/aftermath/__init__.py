"""Builds the view models of the payoff, the loot and the crew's step after a score."""

from collections.abc import Sequence

from highdie.engine.hooks import view_model
from highdie.engine.modifiers import Line
from highdie.engine.schema import Record
from highdie.engine.viewer import DraftView, Look, SheetView, Viewer
from highdie.engine.words import Word, msg
from highdie.games.blades.modules.crew.payoff import PAYOFF, Takings, paying_operations, pays_by_kind, tithe
from highdie.games.blades.modules.crew.rep import rep_needed
from highdie.games.blades.modules.crew.sheet import CREW
from highdie.games.blades.modules.crew.standing import current_tier
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase
from highdie.games.blades.sheets.vocabulary import Hold
from highdie.games.blades.views.aftermath import PhaseNote

_RECENT = 40
"""A payoff can be taken back from its step until this many entries have followed it."""


class Tracks(Record, frozen=True):
    crew: SheetView


@view_model("aftermath/standing.html", slot="aftermath")
def tracks(_play: Play, viewer: Viewer) -> Tracks:
    return Tracks(viewer.sheet("crew"))


class PayoffStep(Record, frozen=True):
    draft: DraftView | None
    paid: dict[str, tuple[Line, ...]]
    entry: int | None


@view_model("aftermath/payoff.html")
def payoff_step(play: Play, viewer: Viewer) -> PayoffStep:
    draft = next((each for each in viewer.drafts.values() if each["move"] == "payoff" and not each["plea"]), None)
    recent = viewer.log(_RECENT) if viewer.gm and PAYOFF(play).payoff else ()
    entry = next((each["seq"] for each in recent if each["move"] == "payoff" and each["stands"]), None)
    return PayoffStep(draft, PAYOFF(play).payoff, entry)


class Sums(Record, frozen=True):
    lines: dict[str, Sequence[object]]


@view_model("aftermath/takings.html")
def takings(_play: Play, look: Look) -> Sums | None:
    return Sums({name: look.breakdown(name) for name in Takings.__struct_fields__}) if look.first else None


class Opening(Record, frozen=True):
    first: dict[str, object]
    """The form of a score's first payoff starts from these parameters."""
    another: dict[str, object]


USUAL_HAUL: dict[str, object] = {"coin": 6, "heat": 2}


@view_model("aftermath/payoff.html")
def opening(_play: Play) -> Opening:
    return Opening(USUAL_HAUL, {})


def scale(play: Play, kind: str, chosen: int) -> list[tuple[int, int, Word]]:
    """Gives the amounts that the packs have a name for, and the one that was chosen."""
    amounts = {chosen, *(int(id) for id in play.rules.texts.get(kind, ()) if id.isdecimal())}
    return [
        (each, each, play.words(kind, str(each), "name") if str(each) in play.rules.texts.get(kind, ()) else "")
        for each in sorted(amounts)
    ]


def worth(viewer: Viewer, p: SheetView, box: str, number: str) -> int:
    """Gives what ticking a box would change, once abilities and claims have had their say."""
    on, off = (viewer.preview({**p, box: ticked}).first for ticked in (True, False))
    return int(on.read(f"result.{number}") - off.read(f"result.{number}")) if on and off else 0


class PayoffForm(Record, frozen=True):
    hauls: list[tuple[int, int, Word]]
    quiet_rep: int
    tier: int
    tithe: int
    by_kind: bool
    operations: dict[str, bool]
    classes: list[tuple[str | None, Word]]


@view_model("forms/payoff.html")
def payoff_form(
    play: Play, viewer: Viewer, p: SheetView, coin: int = 0, operation: str | tuple[str, ...] | None = None
) -> PayoffForm:
    named = play.state.score.operation if operation is None else operation
    kinds = list(filter(None, [named] if isinstance(named, str) else named))
    return PayoffForm(
        hauls=scale(play, "hauls", coin),
        quiet_rep=worth(viewer, p, "quiet", "rep"),
        tier=current_tier(play),
        tithe=tithe(play),
        by_kind=pays_by_kind(play),
        operations={id: id in kinds for id in (*paying_operations(play), *kinds)},
        classes=[(None, msg("Neither")), ("lower", msg("Lower class")), ("high", msg("High class"))],
    )


class Loot(Record, frozen=True):
    crew: SheetView
    sheets: dict[str, SheetView]
    share: int
    equal: dict[str, dict[str, int]]


@view_model("aftermath/loot.html")
def loot(play: Play, viewer: Viewer) -> Loot:
    sheets = {id: viewer.sheet("characters", id) for id in play.scoundrels()}
    share = CREW(play).loot // len(sheets) if sheets else 0
    coin = {id: max(0, min(share, sheet["coin_max"] - sheet["coin"])) for id, sheet in sheets.items()}
    return Loot(viewer.sheet("crew"), sheets, share, {"coin": coin, "stash": {id: share - coin[id] for id in coin}})


class Division(Record, frozen=True):
    crew: SheetView
    sheets: dict[str, SheetView]
    coin: dict[str, int]
    stash: dict[str, int]
    left: int


@view_model("forms/divide_loot.html")
def division(
    play: Play, viewer: Viewer, crew: int = 0, coin: dict[str, int] | None = None, stash: dict[str, int] | None = None
) -> Division:
    sheets, coin, stash = {id: viewer.sheet("characters", id) for id in play.scoundrels()}, coin or {}, stash or {}
    left = CREW(play).loot - crew - sum(coin.values()) - sum(stash.values())
    return Division(viewer.sheet("crew"), sheets, coin, stash, left)


class Growth(Record, frozen=True):
    ready: bool
    hint: Word


@view_model("aftermath/crew.html")
def growth(play: Play) -> Growth:
    if (short := rep_needed(play) - CREW(play).rep) > 0:
        return Growth(False, msg("It takes {n} more rep", n=short))
    return Growth(True, msg("Make its hold strong") if CREW(play).hold is Hold.WEAK else msg("Buy the next tier"))


def _owing(play: Play) -> Word:
    if play.state.phase is Phase.SCORE and not PAYOFF(play).payoff:
        return msg("The crew has not been paid yet. You can still do that afterwards.")
    coin = CREW(play).loot if play.in_downtime else 0
    return msg("The loot still holds {coin} coin, which can be divided later.", coin=coin) if coin else ""


OWING = PhaseNote("payoff", _owing)
