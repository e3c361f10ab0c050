"""Writes homebrew from what its form holds, and fills that form from an entry."""

from collections.abc import Iterable, Mapping
from typing import Literal, get_args

from msgspec import inspect, to_builtins
from msgspec.structs import fields

from highdie.engine.common.own_packs import Written, put_entry
from highdie.engine.data.parsing import fields_of
from highdie.engine.errors import Refused
from highdie.engine.modifiers import Fact
from highdie.engine.moves import GM, Params, move
from highdie.engine.schema import Id, Json, Name, Number, Record, Stowed, Text, bare, ref_in, replace
from highdie.engine.words import Wording, msg
from highdie.games.blades.content import Content, Mode, Modifier, To
from highdie.games.blades.play import Play

Brewable = Literal[
    "playbooks", "abilities", "items", "vices", "traumas",
    "crew_types", "crew_abilities", "upgrades", "claims", "gang_types",
]  # fmt: skip

_COSTS = (To.STRESS, To.USES)
_SPECIAL_ARMOR = (To.SPECIAL_PUSH, To.SPECIAL_REDUCE, To.SPECIAL_RESIST, To.SPECIAL_AVOID, To.SPECIAL_PROTECT)
_ON_A_ROLL = (
    *(To.DICE, To.EFFECT, To.POTENCY, To.QUALITY, To.IGNORE_QUALITY, To.IGNORE_SCALE, To.BEST_RATING),
    *(To.LATER_RESISTANCE, To.RESULT_LEVEL, To.FEAT, To.FREE_ASSIST),
)
_PAID_BY_NOBODY = {"engagement", "cohort"}
_FIELDS = {each.name: fields_of(get_args(each.type)[1]) for each in fields(Content) if each.name in get_args(Brewable)}


class Rule(Record, frozen=True, kw_only=True):
    """A modifier as a row of the form. One with no `to`, or that is `gone`, counts for nothing."""

    to: To | None = None
    amount: Number = 1
    when: dict[Id, tuple[Fact, ...]] = {}
    offered: bool = False
    chosen: Name = ""
    says: Text = ""
    """When it applies, or what it is called."""
    gone: bool = False


class Brew(Params, frozen=True, kw_only=True):
    kind: Brewable
    id: Id | None = None
    words: Stowed[dict[Id, Text]] = {}
    entry: Stowed[dict[str, Json]] = {}
    """The entry's own fields. A name in one of its lists that no pack knows becomes an entry too."""
    rules: Stowed[dict[Id, Rule]] = {}
    map: Stowed[dict[int, dict[int, dict[str, Json]]]] = {}
    """A crew type's squares, by row and column."""
    elite: bool = False
    """A gang type comes with the upgrade that makes it elite."""


@move(by=GM, aloud=True)
def brew(play: Play, form: Brew) -> Written:
    """Writes an entry into the table's homebrew. With an `id` in use, it replaces that one at this table."""
    shapes = _FIELDS[form.kind]
    entry = {name: _filled(play, shapes.get(name), value) for name, value in form.entry.items()}
    modifiers, said = _modifiers([each for each in form.rules.values() if each.to and not each.gone])
    if modifiers:
        entry["modifiers"] = [_written(each) for each in modifiers]
    if "mode" in shapes:
        entry["mode"] = _mode(modifiers) if modifiers or not entry.get("first_box") else Mode.AUTOMATIC
    if form.map:
        entry["map"] = _claim_map(form.map)
    written = put_entry(play, form.kind, form.words | said, entry, form.id)
    if form.elite and form.kind == "gang_types":
        headline = play.frame.headline
        _add_elite(play, written.id, form.words["name"].strip())
        play.tell(headline)
    return written


def brew_form(play: Play, kind: str, id: str) -> dict[str, Json]:
    """The form's fields for an entry that exists."""
    entry = to_builtins(getattr(play.content, kind)[id])
    rules = {
        str(row): Rule(
            to=To(each["to"]),
            amount=each["amount"],
            when={name: facts if isinstance(facts, tuple) else (facts,) for name, facts in each["when"].items()},
            offered=each["offered"],
            chosen=each["chosen"],
            says=play.text(kind, id, each["words"]),
        )
        for row, each in enumerate(entry.pop("modifiers", ()))
    }
    squares = {
        str(row): {str(at): each for at, each in enumerate(line)} for row, line in enumerate(entry.pop("map", ()))
    }
    words = {"name": id, **play.rules.texts.get(kind, {}).get(id, {})}
    return {"words": words, "entry": entry, "rules": rules, "map": squares}


def _filled(play: Play, shape: inspect.Type | None, value: Json) -> Json:
    """A field without the form's zeros, and with an entry for each write-in."""
    if isinstance(value, dict):
        return {id: count for id, count in value.items() if count}
    kind = ref_in(shape) if shape and isinstance(bare(shape), inspect.VarTupleType) else None
    if not kind or not isinstance(value, list | tuple) or not all(isinstance(each, str) for each in value):
        return value
    named = dict.fromkeys(play.listed(kind, each) for each in value)
    return [each if each in play.rules.ids[kind] else put_entry(play, kind, {"name": each}).id for each in named]


def _modifiers(rules: list[Rule]) -> tuple[list[Modifier], dict[str, str]]:
    """The modifiers, and the fields of text that they point to. A cost makes each bonus to a roll a choice."""
    rules = [replace(each, when={name: facts for name, facts in each.when.items() if facts}) for each in rules]
    bought = [each for each in rules if each.to in _ON_A_ROLL] if any(each.to in _COSTS for each in rules) else None
    if bought == [] or any(_PAID_BY_NOBODY.intersection(each.when.get("roll", ())) for each in bought or ()):
        raise Refused("nothing_to_pay_for", msg("A cost or a limit on uses needs a bonus to a scoundrel's own roll."))
    modifiers: list[Modifier] = []
    fields_for: dict[str, str] = {}
    for rule in rules:
        assert rule.to
        says = rule.says.strip()
        words = fields_for.setdefault(says, f"says_{len(fields_for) + 1}") if says else "unsaid"
        when = _widest(each.when for each in bought) if bought and rule.to in _COSTS else rule.when
        offered = rule.offered or rule.to in (*_COSTS, To.FEAT) or rule in (bought or ())
        modifiers.append(
            Modifier(to=rule.to, amount=rule.amount, when=dict(when), offered=offered, chosen=rule.chosen, words=words)
        )
    # A toggle is worded by the first of its modifiers.
    return sorted(modifiers, key=lambda each: each.to in _COSTS), {name: says for says, name in fields_for.items()}


def _widest(conditions: Iterable[Mapping[str, tuple[Fact, ...]]]) -> dict[str, tuple[Fact, ...]]:
    """A condition that holds whenever one of these does."""
    first, *others = every = list(conditions)
    shared = [name for name in first if all(name in each for each in others)]
    return {name: tuple(dict.fromkeys(fact for each in every for fact in each[name])) for name in shared}


def _written(modifier: Modifier) -> dict[str, Json]:
    """As a person would write it in a pack, without what goes without saying."""
    return {
        name: value
        for name, value in to_builtins(modifier).items()
        if value not in ({}, "", "unsaid") and value is not False
    }


def _mode(modifiers: list[Modifier]) -> Mode:
    if any(each.offered or each.to in _SPECIAL_ARMOR for each in modifiers):
        return Mode.OFFERED
    return Mode.AUTOMATIC if modifiers else Mode.TEXT


def _claim_map(squares: dict[int, dict[int, dict[str, Json]]]) -> list[list[dict[str, Json]]]:
    rows = [[line[at] for at in sorted(line)] for _, line in sorted(squares.items())]
    if sum(not square.get("claim") for line in rows for square in line) != 1:
        raise Refused("one_lair", msg("A claim map has the lair in just one square."))
    return rows


def _add_elite(play: Play, gang_type: str, name: str) -> None:
    say = Wording(play.rules.texts).say
    words = {
        "name": say(msg("Elite {gang}", gang=name)),
        "text": say(msg("Your {gang} have +1d at their own work.", gang=name)),
    }
    modifier = {"to": To.DICE, "when": {"roll": "cohort", "gang_type": gang_type}}
    put_entry(play, "upgrades", words, {"mode": Mode.AUTOMATIC, "modifiers": [modifier]})
