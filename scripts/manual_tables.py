"""Rewrites the manual's tables that are made from Blades' declarations: `python scripts/manual_tables.py`."""

import inspect
import re
from collections.abc import Callable, Iterator, Sequence
from pathlib import Path

from jinja2 import Environment, nodes

import highdie
from highdie import catalog
from highdie.engine.hooks import Condition
from highdie.engine.moves import Move, Step
from highdie.games.blades.modules.downtime.activities import Activity
from highdie.games.blades.modules.downtime.rolling import ActivityActionParams, ActivityParams
from highdie.games.blades.targets import RollKind, Target

DOCS = Path(__file__).parents[1] / "docs"
MARKED = re.compile(r"(<!-- made from the declarations: (\w+) -->\n).*?(<!-- end -->)", re.DOTALL)
RULES = catalog.rules_for("blades")
say = RULES.wording(secrets=True).say
Rows = Iterator[Sequence[str]]


def code(*names: str) -> str:
    return ", ".join(f"`{name}`" for name in names)


def summary(rule: Callable[..., object]) -> str:
    return " ".join((inspect.getdoc(rule) or "").partition("\n\n")[0].split())


def modules() -> Rows:
    yield "Module", "What it holds", "Needs"
    for id, module in RULES.modules.items():
        yield code(id), say(module.about), code(*module.needs)


def activities() -> Rows:
    yield "Move", "What it does", "Also takes"
    for id in RULES.each(Activity):
        params = RULES.params_of(RULES.moves[id])
        base = next((each for each in (ActivityActionParams, ActivityParams) if issubclass(params, each)), None)
        shared = base.__struct_fields__ if base else ("character", "pay")
        own = (name for name in params.__struct_fields__ if name not in shared)
        yield code(id), summary(RULES.moves[id].rule), code(*own)


def targets() -> Rows:
    yield "`to`", "In the homebrew form", "What it does", "Amount"
    for id, target in sorted(RULES.each(Target).items()):
        yield code(id), say(target.label), say(target.help), "" if target.amount is None else "Yes"


def conditions() -> Rows:
    yield "Fact", "In the homebrew form"
    for id, condition in sorted(RULES.each(Condition).items()):
        yield code(id), say(condition.label)


def rolls() -> Rows:
    yield "`roll`", "Means"
    for id, kind in sorted(RULES.each(RollKind).items()):
        yield code(id), say(kind.label)


def steps() -> Rows:
    yield "In", "Step", "What it does"
    found = (each.rule for each in RULES.declared.of_type(Step) if not isinstance(each, Move))
    for rule in sorted(found, key=lambda each: (".modules." in each.__module__, each.__module__)):
        call = f"{rule.__name__}({', '.join(inspect.signature(rule).parameters)})"
        yield code(rule.__module__.removeprefix("highdie.games.blades")), code(call), summary(rule)


def slots() -> Rows:
    yield "Slot", "Is given", "Drawn in"
    found: dict[str, tuple[set[str], set[str]]] = {}
    editor = Path(highdie.__file__).parent / "web" / "templates" / "dialogs" / "brew.html"
    for file in (*RULES.game.folder.rglob("*.html"), editor):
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


TABLES = {each.__name__: each for each in (modules, activities, targets, conditions, rolls, steps, slots)}


def table(name: str) -> str:
    head, *rows = TABLES[name]()
    lines = ["| " + " | ".join(cell.replace("|", r"\|") for cell in row) + " |" for row in (head, *rows)]
    return "\n".join([lines[0], "|---" * len(head) + "|", *lines[1:]])


def current(page: str) -> str:
    return MARKED.sub(lambda found: f"{found[1]}\n{table(found[2])}\n\n{found[3]}", page)


if __name__ == "__main__":
    for file in DOCS.glob("*.md"):
        file.write_text(current(file.read_text(encoding="utf-8")), encoding="utf-8", newline="\n")
