"""Builds the rows that edit an entry's modifiers, from the targets, conditions and rolls that the table has."""

from collections.abc import Sequence

from msgspec import UNSET

from highdie.engine.data.parsing import kinds_of
from highdie.engine.editor.brewing import HomebrewKind
from highdie.engine.editor.rows import Conditional
from highdie.engine.editor.views.conditions import ConditionShown, condition_shown
from highdie.engine.hooks import Condition, view_model
from highdie.engine.levels import Band
from highdie.engine.mechanics.conditions import fact_words
from highdie.engine.mechanics.names import RollKind
from highdie.engine.mechanics.naming import Namespace
from highdie.engine.mechanics.scope import ME
from highdie.engine.mechanics.steps import bands_of
from highdie.engine.mechanics.targets import COSTS, ON_A_ROLL, ROLL_CONDITION, Target
from highdie.engine.mechanics.vocabulary import CHARACTER
from highdie.engine.modifiers import Fact
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Record
from highdie.engine.words import Word, msg


class RowSoFar(Conditional, frozen=True, kw_only=True):
    """Holds a modifier as it is opened, or as the form sends it. One that was only just added has no amount."""

    to: str | None = None
    amount: object = UNSET
    when: dict[str, list[Fact] | None] = {}
    offered: bool | None = None
    chosen: str | None = None
    says: str | None = None
    gone: bool | None = None


class AskedFact(Record, frozen=True):
    id: str
    label: Word
    choices: list[tuple[Fact, Word, bool]]
    """Each has its value, its words and whether it is picked."""
    picked: list[Word]
    needed: bool = False
    """At least one must be picked."""


class RuleRow(Record, frozen=True, kw_only=True):
    key: int
    to: str
    label: Word
    amount: object
    counted: bool
    facts: list[AskedFact]
    choice: tuple[str, Word] | None
    """The entry's holder could choose this fact, which these words offer."""
    chosen: bool
    offered: bool | None
    """This says whether the modifier is a choice, and is None where the writer has no say in that."""
    says: str
    says_label: Word
    says_example: Word
    says_required: bool
    condition: ConditionShown
    unasked: dict[str, Sequence[Fact]]
    """These conditions belong to modules that are off, and the form keeps them as they are."""


class RuleRows(Record, frozen=True):
    rows: list[RuleRow]
    next_key: int
    groups: list[tuple[Word, list[tuple[str, Word]]]]


@view_model("homebrew/modifiers.html")
def rule_rows(play: AnyPlay, kind: str, rules: dict[str, RowSoFar] | None = None) -> RuleRows | None:
    if "modifiers" not in getattr(kinds_of(play.rules.declared.content)[kind], "__struct_fields__", ()):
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
        if all(each in play.rules.modules for each in target.needs):
            groups.setdefault(repr(target.group), (target.group, []))[1].append((id, target.label))
    rows = [_row(play, kind, key, row, target, costly) for key, (row, target) in kept.items()]
    return RuleRows(rows, max(kept, default=-1) + 1, [each for each in groups.values() if each[1]])


def _row(play: AnyPlay, kind: str, key: int, row: RowSoFar, target: Target, costly: bool) -> RuleRow:
    fresh, on_a_roll, is_cost = row.amount is UNSET, target.group is ON_A_ROLL, target.group is COSTS
    # A cost takes its condition from the bonuses that it buys.
    when = {} if is_cost else {id: picked for id, picked in (target.when if fresh else row.when).items() if picked}
    rolls, conditions = when.get(ROLL_CONDITION.id, ()), play.rules.each(Condition)
    asked = [id for id in target.reads if id in when or not on_a_roll or is_known(play, id, rolls)]
    # The roll that bears the fact's name is the one on which the holder's choice would count.
    choosable = play.rules.each(HomebrewKind)[kind].chosen
    choice = row.chosen or (
        choosable if {ROLL_CONDITION.id, choosable} <= set(target.reads) and choosable in rolls else ""
    )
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
        facts=[asked_fact(play, id, when.get(id, ())) for id in dict.fromkeys([*asked, *when]) if id in conditions],
        choice=(choice, one_action if choice == choosable else one_choice) if choice else None,
        chosen=bool(row.chosen),
        offered=bool(row.offered) if (row.offered or on_a_roll) and not (costly or target.always_offered) else None,
        says=row.says or "",
        says_label=target.says or (msg("It applies if") if explained else ""),
        says_example="" if target.says else msg("you strike from hiding"),
        says_required=bool(target.says) and target.amount is None,
        condition=condition_shown(Namespace(play.rules, {ME: CHARACTER}), row.only),
        unasked={id: picked for id, picked in when.items() if id not in conditions},
    )


def is_known(play: AnyPlay, condition: str, rolls: Sequence[Fact]) -> bool:
    """Says whether one of some rolls can have a fact."""
    kinds = [kind for id, kind in play.rules.each(RollKind).items() if id in rolls]
    return condition == ROLL_CONDITION.id or any(kind.facts is None or condition in kind.facts for kind in kinds)


def asked_fact(play: AnyPlay, id: str, picked: Sequence[Fact], after: str = "") -> AskedFact:
    label, words = fact_words(play.rules, id, picked, after)
    absent = set(Band) - set(bands_of(play)) if id == "band" else ()
    choices = [(value, each, value in picked) for value, each in words.items() if value not in absent]
    return AskedFact(id, label, choices, [each for _, each, ticked in choices if ticked], needed=id == "track")
