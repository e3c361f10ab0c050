"""Turns a pack's moves into activities, and reads a pack's own price for an extra one."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import asdict

from highdie.engine.assembly.rules import Rules
from highdie.engine.hooks import FromContent
from highdie.engine.mechanics.describing import move_shown
from highdie.engine.mechanics.holders import is_for
from highdie.engine.mechanics.names import NamedPrice
from highdie.engine.mechanics.naming import Namespace
from highdie.engine.mechanics.pack_moves import (
    MOVES,
    PackMove,
    begin,
    conclude,
    dice_lines,
    headline,
    outcome_words,
    own_moves,
    rating_facts,
    roll_facts,
    scope_for,
)
from highdie.engine.mechanics.paying import Bill, bill_for, can_pay, pay, price_of
from highdie.engine.mechanics.scope import ME, Scope
from highdie.engine.mechanics.vocabulary import CHARACTER, MECHANICS
from highdie.engine.modifiers import Facts
from highdie.engine.moves import Params
from highdie.engine.schema import replace
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, msg
from highdie.games.blades.modules.downtime.activities import Activity, PayId, Payment, Tile, spend_activity
from highdie.games.blades.modules.downtime.results import (
    ActivityResult,
    ActivityRollKind,
    Settled,
    counted_die,
    settle_activity,
)
from highdie.games.blades.modules.downtime.rolling import TO_RESULT_LEVEL, ActivityParams, roll_activity, undertake
from highdie.games.blades.modules.downtime.sheet import DOWNTIME, ActivityRoll
from highdie.games.blades.moves.rolling import TO_DICE
from highdie.games.blades.play import Play

EXTRA_ACTIVITY_PRICE = NamedPrice("activity", msg("An extra activity"))


class NoRollParams(Params, frozen=True, kw_only=True):
    """Holds the parameters of an activity that has no roll."""

    character: CharacterId
    pay: PayId | None = None
    friend: bool = False


class PackActivity(Activity, frozen=True):
    def default_templates(self) -> dict[str, str]:
        return super().default_templates() | {f"forms/{self.id}.html": "downtime/pack_activity.html"}


def _activities(rules: Rules) -> Iterator[object]:
    for id, entry in own_moves(rules).items():
        if entry.activity:
            name = Term(MOVES, id)
            yield PackMove(rules, id, entry, *((_roll, ActivityParams) if entry.rolls else (_work, NoRollParams)))
            yield PackActivity(id, name, 100, partial(_tiles, id), partial(_facts, id) if entry.rolls else None)
            if entry.rolls:
                targets = (TO_DICE.id, TO_RESULT_LEVEL.id)
                yield ActivityRollKind(id, name, settle=_settle, facts=rating_facts(rules, entry), targets=targets)
    if price := MECHANICS(rules).prices.get(EXTRA_ACTIVITY_PRICE.id):
        values = Namespace(rules, {ME: CHARACTER}).values()
        label = msg("{price}", price=tuple(values[name].label for name in price if name in values))
        yield Payment("price", label, _affordable, lambda play, id, times: pay(play, _price(play, id, times)))


OWN_ACTIVITIES = FromContent("activities", _activities, 55)


def _work(play: Play, doing: NoRollParams) -> None:
    scope, entry = begin(play, doing)
    spend_activity(play, doing.character, doing.pay)
    pay(play, bill_for(scope, entry.pay))
    conclude(scope, entry)
    play.tell(headline(scope))


def _roll(play: Play, doing: ActivityParams) -> ActivityResult:
    scope, entry = begin(play, doing)
    bonuses = undertake(play, doing, roll_facts(scope, entry))
    pay(play, bill_for(scope, entry.pay))
    lines = [*dice_lines(scope, entry), *bonuses.lines(TO_DICE.id)]
    inputs = {name: value for name, value in asdict(doing).items() if name in entry.inputs}
    roll = replace(roll_activity(play, doing, scope.source.id, lines, bonuses), inputs=inputs)
    return settle_activity(play, doing.character, roll, headline(scope))


def _settle(play: Play, character: str, roll: ActivityRoll, done: ActivityResult) -> Settled:
    """Runs the outcome of the roll's band. A raised result brings only what the lower one has not."""
    scope = scope_for(play, roll.activity, {**roll.inputs, CHARACTER: character})
    scope.credit.update(roll.brought)
    conclude(scope.rolled(counted_die(play, roll), roll.band), MECHANICS(play).moves[roll.activity], roll.band)
    DOWNTIME.at(play, character).set(last=replace(roll, brought=scope.brought))
    return 0, done, outcome_words(play, roll.activity, roll.band)


def _tiles(id: str, play: Play, character: str) -> Iterator[Tile]:
    entry = MECHANICS(play).moves[id]
    if (play.seat.is_gm or not entry.gm) and is_for(play, entry, character):
        closed = not entry.inputs and not Scope.of(play, character).holds(entry.if_)
        price = move_shown(play, id, {CHARACTER: character}).price
        hint = play.words(MOVES, id, "hint") or (msg("{price}", price=price) if price else "")
        yield Tile(hint=hint, closed=closed)


def _facts(id: str, play: Play, doing: ActivityParams) -> Facts:
    return roll_facts(scope_for(play, id, asdict(doing)), MECHANICS(play).moves[id])


def _price(play: Play, character: str, times: int) -> Bill:
    return price_of(Scope.of(play, character), EXTRA_ACTIVITY_PRICE.id, times)


def _affordable(play: Play, character: str) -> int:
    """Counts how often the price could be paid, up to twenty times."""
    return next((times for times in range(20) if not can_pay(play, _price(play, character, times + 1))), 20)
