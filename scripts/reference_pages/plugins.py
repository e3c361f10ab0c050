"""Lists the modules and variants, and the steps and slots to which they attach."""

import inspect
from collections.abc import Iterator
from pathlib import Path

from jinja2 import Environment, nodes

import highdie
from highdie import catalog
from highdie.engine.assembly.rules import Rules
from highdie.engine.moves import Move, Step
from highdie.engine.words import Word
from reference_pages.markdown import Rows, code


def say(game: str, word: Word) -> str:
    return catalog.rules_for(game).wording(secrets=True).say(word)


def variations(game: str) -> Iterator[tuple[str, Rules]]:
    """Gives a title and the rules for each of a game's variants, and for each game that is one of its packs."""
    for id in catalog.variants_of(game):
        yield f"The variant `{id}`", catalog.rules_for(game, (id,))
    for id in sorted(catalog.standalone_folders(catalog.game_named(game))):
        yield f"The game `{id}`", catalog.rules_for(game, packs=(id,))


def modules(game: str) -> Rows:
    yield "Module", "What it holds", "Needs"
    for id, module in catalog.modules_of(game).items():
        yield code(id), say(game, module.about), code(*module.needs)


def variants(game: str) -> Rows:
    yield "Variant", "What it changes", "Needs"
    for id, variant in catalog.variants_of(game).items():
        yield code(id), say(game, variant.about), code(*variant.needs)


def steps(game: str) -> Rows:
    yield "Import it from", "Step", "What it does"
    found = (each.rule for each in catalog.rules_for(game).declared.of_type(Step) if not isinstance(each, Move))
    for rule in sorted(found, key=lambda each: (".modules." in each.__module__, each.__module__)):
        call = f"{rule.__name__}({', '.join(inspect.signature(rule).parameters)})"
        yield code(rule.__module__), code(call), inspect.getdoc(rule) or ""


def slots(game: str) -> Rows:
    yield "Slot", "Is given", "Drawn in"
    found: dict[str, tuple[set[str], set[str]]] = {}
    editor = Path(highdie.__file__).parent / "web" / "templates" / "dialogs" / "brew.html"
    for file in (*catalog.game_named(game).folder.rglob("*.html"), editor):
        if "table.slot(" not in (source := file.read_text(encoding="utf-8")):
            continue
        for call in Environment(extensions=["jinja2.ext.do"]).parse(source).find_all(nodes.Call):
            if isinstance(call.node, nodes.Getattr) and call.node.attr == "slot":
                parts = call.args[0].nodes if isinstance(call.args[0], nodes.Concat) else call.args[:1]
                name = "".join(each.value if isinstance(each, nodes.Const) else "…" for each in parts)
                given, templates = found.setdefault(name, (set(), set()))
                given.update(each.key for each in call.kwargs)
                templates.add(file.with_suffix("").as_posix().rpartition("/templates/")[2])
    for name, (given, templates) in sorted(found.items()):
        yield code(name), code(*sorted(given)), code(*sorted(templates))
