"""Lists what a pack and a simulation's setup can hold and name."""

from collections.abc import Iterator, Mapping

from msgspec import inspect as shapes
from msgspec.structs import asdict

from highdie import catalog
from highdie.engine.assembly.rules import Rules
from highdie.engine.campaigns import Gauge, Milestone
from highdie.engine.handles import AddedEntryFields
from highdie.engine.hooks import Condition
from highdie.engine.mechanics.names import NamedFormula, NamedPrice, NamedValue, RollKind
from highdie.engine.mechanics.targets import Target
from highdie.engine.mechanics.vocabulary import MECHANICS
from highdie.engine.schema import bare, shape_of
from highdie.lab.simulation import Setup
from highdie.lab.simulation.setups import SIDES, Prepared
from reference_pages.fields import described, fields_of, keys, notes, records_in
from reference_pages.markdown import Rows, code, literal
from reference_pages.plugins import say, variations


def targets(game: str) -> Rows:
    yield "`to`", "In the homebrew form", "What it does", "Reads `amount`"
    for id, target in sorted(catalog.rules_for(game).each(Target).items()):
        yield code(id), say(game, target.label), say(game, target.help), "No" if target.amount is None else "Yes"


def facts(game: str) -> Rows:
    yield "Fact", "In the homebrew form", "Takes"
    rules = catalog.rules_for(game)
    labels = {id: say(game, each.label) for id, each in rules.each(Condition).items()}
    for id, kind in sorted(rules.declared.facts.items()):
        yield code(id), labels.get(id, ""), described(shape_of(kind))


def rolls(game: str) -> Rows:
    yield "`roll`", "Means", "Facts of its own", "The targets that it reads"
    for id, kind in sorted(catalog.rules_for(game).each(RollKind).items()):
        yield code(id), say(game, kind.label), code(*sorted(kind.facts or ())), code(*sorted(kind.targets or ()))


def values(game: str) -> Rows:
    yield "Name", "Value", "Paying"
    for _, value in sorted(catalog.rules_for(game).each(NamedValue).items()):
        name = f"{'me' if value.of == 'character' else value.of}.{value.name}"
        yield code(name), say(game, value.label), "Marks it" if value.marked else ""


def formulas(game: str, *, prices: bool) -> Rows:
    yield "Id", "What it is", "As the game has it", "It can also read"
    rules = catalog.rules_for(game)
    written = MECHANICS(rules).prices if prices else MECHANICS(rules).formulas
    for id, each in sorted(rules.each(NamedFormula).items()):
        if isinstance(each, NamedPrice) == prices:
            names = (*each.sheets, *each.numbers, *(("highest", "critical", "by_band") if each.roll else ()))
            yield code(id), say(game, each.label), literal(written[id]) if id in written else "", code(*names)


def numbers(game: str) -> Iterator[tuple[str, list[tuple[str, ...]]]]:
    """Gives a game's numbers, and then those that each of its variations adds or changes."""
    head = ("Number", "Value", "In the settings", "Note")
    usual = _numbers(catalog.rules_for(game))
    yield "", [head, *usual]
    for title, rules in variations(game):
        if own := [row for row in _numbers(rules) if row[:2] not in {each[:2] for each in usual}]:
            yield title, [head, *own]


def _numbers(rules: Rules) -> list[tuple[str, ...]]:
    rows: list[tuple[str, ...]] = []
    for id, value in sorted(asdict(asdict(rules.content)["numbers"]).items()):
        words = rules.texts["options"].get(id, {})
        rows.append((code(id), literal(value), words.get("name", ""), words.get("text", "")))
    return rows


def kinds(game: str) -> Iterator[tuple[str, Rows]]:
    """Gives the keys of each kind of entry, and then of the records inside them. The rules' own kinds are left out."""
    rules, entries = catalog.rules_for(game), []
    for kind in sorted(fields_of(rules.declared.content), key=lambda each: each.name):
        shape = bare(kind.type)
        if kind.name in MECHANICS.struct.__struct_fields__ or not isinstance(shape, shapes.DictType):
            continue
        if isinstance(entry := bare(shape.value_type), shapes.StructType):
            added = [each.struct for each in rules.declared.of_type(AddedEntryFields) if each.kind == kind.name]
            entries.append(entry.cls)
            yield code(kind.name), keys(entry.cls, *added)
    for record in records_in(*entries):
        yield f"The record *{record.__name__}*", keys(record)


def simulations() -> Iterator[tuple[str, dict[str, list[tuple[str, ...]]]]]:
    """Gives the settings and measures of each game's simulation, and then those that each variant adds or changes."""
    for id, game in catalog.games().items():
        yield game.name, (usual := _simulation(Prepared(Setup(game=id))))
        for variant in catalog.variants_of(id):
            tables = _simulation(Prepared(Setup(game=id, variants=(variant,))))
            own = {name: [row for row in rows if row not in usual[name][1:]] for name, rows in tables.items()}
            if any(rows[1:] for rows in own.values()):
                yield f"The variant `{variant}`", own


def _simulation(prepared: Prepared) -> dict[str, list[tuple[str, ...]]]:
    word, campaign = prepared.rules.wording(secrets=True).say, prepared.campaign
    tables: dict[str, list[tuple[str, ...]]] = {}
    for side in SIDES:
        policy = getattr(prepared, side)
        labels = {
            name: label for base in type(policy).__mro__[::-1] for name, label in getattr(base, "labels", {}).items()
        }
        meanings = notes(type(policy))
        tables[side] = [(f"Under `{side}`", "Default", "What it sets", "Note")]
        for name, value in asdict(policy).items():
            tables[side].append((code(name), literal(value), word(labels.get(name, "")), meanings.get(name, "")))
    milestones = campaign.milestones(prepared.run("reference"))
    measured: dict[str, Mapping[str, Milestone | Gauge]] = {"Milestone": milestones, "Path": campaign.gauges}
    for head, measures in measured.items():
        tables[head] = [(head, "What it is"), *((code(id), word(each.label)) for id, each in measures.items())]
    return tables
