"""Shows a condition as sentences with menus, and lists the names that the menus offer."""

from collections.abc import Iterable, Mapping
from contextlib import suppress

from highdie.engine.editor.rows import BY_FORMULA, Clause, condition_of
from highdie.engine.errors import Malformed
from highdie.engine.mechanics.names import RatingInput, SheetKind
from highdie.engine.mechanics.naming import Namespace, options_at
from highdie.engine.mechanics.phrasing import NUMBER_LABELS, Phrasing
from highdie.engine.mechanics.scope import IT, ME
from highdie.engine.schema import Record
from highdie.engine.words import Word, msg

Choices = list[tuple[str, Word]]
_COMPARISONS: Choices = [
    (">=", msg("At least")),
    ("<=", msg("At most")),
    ("==", msg("Exactly")),
    ("!=", msg("Anything but")),
    (">", msg("More than")),
    ("<", msg("Less than")),
]


class ConditionShown(Record, frozen=True):
    clauses: list[tuple[str, Clause, Word, bool]]
    """Each has its key, the words for what it is about, and whether it compares that with an amount."""
    next_key: int
    subjects: Choices
    comparisons: Choices
    summary: str


def condition_shown(names: Namespace, clauses: Mapping[str, Clause] | None) -> ConditionShown:
    kept = {key: each for key, each in (clauses or {}).items() if key.isdecimal() and each.of and not each.gone}
    phrasing = Phrasing(names, names.rules.wording(secrets=True))
    used = (f'{denied}used("{id}")' for id in options_at(names.rules, priced=True) for denied in ("", "not "))
    subjects = [*value_choices(names), *((each, phrasing.condition(each)) for each in used)]
    subjects = with_picked([*subjects, (BY_FORMULA, msg("A formula"))], *(each.of for each in kept.values()))
    summary = str(condition_of(kept))
    with suppress(Malformed):
        summary = summary and phrasing.condition(summary)
    shown = [(key, each, dict(subjects)[each.of], each.compares) for key, each in kept.items()]
    return ConditionShown(shown, next_key(kept), subjects, _COMPARISONS, summary)


def next_key(keys: Iterable[str]) -> int:
    return max(map(int, keys), default=-1) + 1


def with_picked(choices: Iterable[tuple[str, Word]], *picked: str) -> Choices:
    """Gives some choices, with what a pack has picked that is not among them."""
    known = dict(choices)
    return [*known.items(), *((each, each) for each in dict.fromkeys(picked) if each and each not in known)]


def value_choices(names: Namespace, *, changed: bool = False) -> Choices:
    """Gives each value that a rule can read, or with `changed` each that it can change, and its words."""
    kinds, choices = names.rules.each(SheetKind), list[tuple[str, Word]]()
    for name, value in names.values().items():
        root = name.removesuffix(f".{value.name}")
        if value.track or value.add or not changed:
            plain = value.of in kinds and root in (value.of, IT, ME)
            choices.append(
                (name, msg("{sheet}: {what}", sheet=kinds[value.of].label if plain else root, what=value.label))
            )
    ratings = names.rules.each(RatingInput)
    choices += [(name, ratings[name].chosen if name in ratings else name) for name in names.aliases]
    return choices + [(name, NUMBER_LABELS.get(name, name)) for name in names.numbers if not changed]
