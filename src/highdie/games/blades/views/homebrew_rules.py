"""The view model of an entry's modifiers, made from the targets, conditions and rolls that the table has."""

from collections.abc import Sequence

from msgspec import UNSET, field

from highdie.engine.hooks import Condition, view_model
from highdie.engine.mechanics.vocabulary import Written
from highdie.engine.modifiers import Fact
from highdie.engine.schema import Json, Record, ref_in, shape_of
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.moves.action import ACTION_CONDITION, ACTION_ROLL
from highdie.games.blades.moves.homebrew import ABILITY_HOMEBREW
from highdie.games.blades.play import Play
from highdie.games.blades.targets import COSTS, ON_A_ROLL, ROLL_CONDITION, RollKind, Target, WordedCondition
from highdie.packs.checking import kinds_of


class RowSoFar(Record, frozen=True):
    """A modifier as the form holds it. One that was only just added has no amount."""

    to: str | None = None
    amount: Json = UNSET
    when: dict[str, list[Fact] | None] = {}
    offered: bool | None = None
    chosen: str | None = None
    says: str | None = None
    if_: Written = field(name="if", default="")
    gone: bool | None = None


class AskedFact(Record, frozen=True):
    id: str
    label: Word
    choices: list[tuple[Fact, Word, bool]]
    """Each has its value, its words and whether it is picked."""


class RuleRow(Record, frozen=True, kw_only=True):
    key: int
    to: str
    label: Word
    amount: Json
    counted: bool
    facts: list[AskedFact]
    choice: tuple[str, Word] | None
    """The fact that its holder could choose, with the words for that."""
    chosen: bool
    offered: bool | None
    """It is None where the writer has no say in it."""
    says: str
    says_label: Word
    says_example: Word
    says_required: bool
    condition: Written


class RuleRows(Record, frozen=True):
    rows: list[RuleRow]
    next_key: int
    groups: list[tuple[Word, list[tuple[str, Word]]]]


@view_model("homebrew/modifiers.html")
def rule_rows(play: Play, kind: str, rules: dict[str, RowSoFar] | None = None) -> RuleRows | None:
    if "modifiers" not in getattr(kinds_of(type(play.content))[kind], "__struct_fields__", ()):
        return None
    targets = play.rules.each(Target)
    kept = {
        int(key): (row, targets[row.to])
        for key, row in (rules or {}).items()
        if row.to and row.to in targets and not row.gone
    }
    costly = any(target.group is COSTS for _, target in kept.values())
    groups: dict[str, tuple[Word, list[tuple[str, Word]]]] = {repr(each): (each, []) for each in (ON_A_ROLL, COSTS)}
    for id, target in targets.items():
        groups.setdefault(repr(target.group), (target.group, []))[1].append((id, target.label))
    rows = [_row(play, kind, key, row, target, costly) for key, (row, target) in kept.items()]
    return RuleRows(rows, max(kept, default=-1) + 1, list(groups.values()))


def _row(play: Play, kind: str, key: int, row: RowSoFar, target: Target, costly: bool) -> RuleRow:
    fresh, on_a_roll, is_cost = row.amount is UNSET, target.group is ON_A_ROLL, target.group is COSTS
    # A cost takes its condition from the bonuses that it buys.
    when = {} if is_cost else {id: picked for id, picked in (target.when if fresh else row.when).items() if picked}
    rolls, conditions = when.get(ROLL_CONDITION.id, ()), play.rules.each(Condition)
    asked = [id for id in target.reads if id in when or not on_a_roll or is_known(play, id, rolls)]
    for_one_action = (
        kind == ABILITY_HOMEBREW.id
        and {ROLL_CONDITION.id, ACTION_CONDITION.id} <= set(target.reads)
        and ACTION_ROLL.id in rolls
    )
    choice = row.chosen or (ACTION_CONDITION.id if for_one_action else "")
    one_action, one_choice = (
        msg("For one action, chosen when it is taken"),
        msg("For one choice, made when it is taken"),
    )
    optional = row.offered or target.always_offered or (costly and on_a_roll)
    explained = target.chosen_in_play or (optional and not is_cost)
    return RuleRow(
        key=key,
        to=target.id,
        label=target.label,
        amount=(target.amount or 1) if fresh else row.amount,
        counted=target.amount is not None,
        facts=[
            asked_fact(play, conditions[id], when.get(id, ()))
            for id in dict.fromkeys([*asked, *when])
            if id in conditions
        ],
        choice=(choice, one_action if choice == ACTION_CONDITION.id else one_choice) if choice else None,
        chosen=bool(row.chosen),
        offered=bool(row.offered) if (row.offered or on_a_roll) and not (costly or target.always_offered) else None,
        says=row.says or "",
        says_label=target.says or (msg("It applies if") if explained else ""),
        says_example="" if target.says else msg("you strike from hiding"),
        says_required=bool(target.says) and target.amount is None,
        condition=row.if_,
    )


def is_known(play: Play, condition: str, rolls: Sequence[Fact]) -> bool:
    """Says whether one of some rolls can have a fact."""
    kinds = [kind for id, kind in play.rules.each(RollKind).items() if id in rolls]
    return condition == ROLL_CONDITION.id or any(kind.facts is None or condition in kind.facts for kind in kinds)


def asked_fact(play: Play, condition: Condition, picked: Sequence[Fact]) -> AskedFact:
    words: dict[Fact, Word] = {}
    if condition is ROLL_CONDITION:
        words = {id: roll.label for id, roll in play.rules.each(RollKind).items()}
    elif condition.type is bool:
        words = {True: msg("Yes"), False: msg("No")}
    elif kind := ref_in(shape_of(condition.type)):
        words = {id: Term(kind, id) for id in play.rules.ids[kind]}
    if isinstance(condition, WordedCondition):
        words.update(condition.words.items())
    words |= {value: msg("None") if value is False else value for value in picked if value not in words}
    return AskedFact(condition.id, condition.label, [(value, each, value in picked) for value, each in words.items()])
