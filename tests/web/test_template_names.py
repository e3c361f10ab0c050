"""A template names only what exists: its model's fields, what it is given, and the game's moves and templates."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Union, get_args, get_origin, get_type_hints

import pytest
from jinja2 import meta, nodes
from msgspec import Struct

from highdie import Table, catalog
from highdie.add_ons import AddOns
from highdie.engine.hooks import ViewModel, view_model
from highdie.engine.schema import Record
from highdie.openings import openings
from highdie.web.screens.loading import WEB
from highdie.web.screens.templating import environment
from highdie.web.screens.view_models import arguments_of

FORM = {"p", "look", "start", "draft", "amending", "leads"}
GIVEN = {
    "pages/": {"args", "found"},
    "dialogs/": {"args"},
    "correction.html": {"args"},
    "forms/": FORM,
    "form.html": FORM,
    "prompts/": {"prompt", "id"},
    "drafts/": {"draft", "place"},
    "draft.html": {"draft", "place"},
    "founding/": {"crew", "steps", "step", "follow", "made"},
    "results/": {"entry", "waiting"},
    "found/": {"id", "sheet", "excerpts"},
    "gloss.html": {"entry"},
    "import_preview.html": {"keepable"},
    "creation/": {"id", "sheet", "step", "next", "move"},
}


def fields_of(model):
    """Gives the types of the fields of what a model returns."""
    made = only(get_type_hints(model.build)["return"])
    return get_type_hints(made) if isinstance(made, type) and issubclass(made, Struct) else {}


def only(hint):
    """Gives a type without its None, or None if it is one of several."""
    kinds = [each for each in get_args(hint) if each is not NoneType]
    return (kinds[0] if len(kinds) == 1 else None) if get_origin(hint) in (Union, UnionType) else hint


def wrong_attributes(node, types):
    """Follows names of known type through attributes, loops and `set`, and gives the attributes that do not exist."""
    wrong = []

    def type_of(node, types):
        if isinstance(node, nodes.Name):
            return only(types.get(node.name))
        if isinstance(node, nodes.Getattr):
            owner = type_of(node.node, types)
            if not (isinstance(owner, type) and issubclass(owner, Struct)):
                return None
            # A record is drawn as a dict, whose method would hide a field of the same name.
            if (node.attr in owner.__struct_fields__) == hasattr(dict, node.attr):
                wrong.append(f"{owner.__name__}.{node.attr}")
            return only(get_type_hints(owner).get(node.attr))
        if isinstance(node, nodes.For):
            many = type_of(node.iter, types)
            origin = get_origin(many)
            alike = origin and not issubclass(origin, Mapping) and get_args(many)[1:] in ((), (...,))
            inner = bound(types, node.target, get_args(many)[0] if alike else None)
            for child in filter(None, [node.test, *node.body, *node.else_]):
                type_of(child, inner)
        elif isinstance(node, nodes.Assign):
            types.update(bound({}, node.target, type_of(node.node, types)))
        else:
            own = getattr(node, "args", ()) if isinstance(node, nodes.Macro | nodes.CallBlock) else ()
            own = [*own, *getattr(node, "targets", ())]
            inner = types | dict.fromkeys(each.name for each in own) if own else types
            for child in node.iter_child_nodes():
                type_of(child, inner)
        return None

    type_of(node, dict(types))
    return wrong


def bound(types, target, kind):
    if isinstance(target, nodes.Name):
        return types | {target.name: kind}
    return types | dict.fromkeys(each.name for each in target.find_all(nodes.Name))


class Templates:
    """The templates that one table can draw."""

    def __init__(self, plugins):
        self.jinja = environment(plugins)
        names = [name for name in self.jinja.list_templates() if name.endswith(".html")]
        sources = {name: self.jinja.loader.get_source(self.jinja, name) for name in names}
        self.files = {name: Path(file) for name, (_, file, _) in sources.items()}
        trees = {file: self.jinja.parse(text) for text, file in {each[:2] for each in sources.values()}}
        self.trees = {name: trees[str(file)] for name, file in self.files.items()}
        self.handed = {}
        for call in (call for tree in trees.values() for call in tree.find_all(nodes.Call)):
            if getattr(call.node, "attr", "") in ("draw", "slot") and isinstance(call.args[0], nodes.Const):
                self.handed.setdefault(call.args[0].value, set()).update(each.key for each in call.kwargs)

    def models(self, name):
        return self.jinja.loader.models_of(name, self.files[name])

    def frames(self, name):
        for extends in self.trees[name].find_all(nodes.Extends):
            if isinstance(extends.template, nodes.Const):
                yield from (extends.template.value, *self.frames(extends.template.value))

    def faults(self, name):
        family = [name, *self.frames(name)]
        types, known = {}, set(self.jinja.globals)
        for member in family:
            plain = member.partition(":")[2] or member
            known.update(*(names for start, names in GIVEN.items() if plain.startswith(start)))
            known.update(declared_in(self.trees[member]), self.handed.get(plain, ()))
            for model in self.models(member):
                arguments = {each.name for each in arguments_of(model.build)}
                if member != name and ":" not in member:
                    hidden = (types.keys() & fields_of(model)) - arguments
                    yield from (f"{name}: {member} hides {field}" for field in hidden)
                known |= self.handed.get(model.slot, set()) | arguments
                types = fields_of(model) | types
        unknown = meta.find_undeclared_variables(self.trees[name]) - known - types.keys()
        yield from (f"{name}: {each}" for each in [*sorted(unknown), *wrong_attributes(self.trees[name], types)])


def declared_in(tree):
    """Gives what a template sets, imports and defines. Jinja takes a name that is set in a branch for undeclared."""
    for node in tree.find_all((nodes.Assign, nodes.AssignBlock, nodes.Import, nodes.Macro)):
        if isinstance(node, nodes.Assign | nodes.AssignBlock):
            yield from bound({}, node.target, None)
        else:
            yield node.target if isinstance(node, nodes.Import) else node.name


def wrong_calls(tree, params, templates):
    """Gives the moves, parameters, dialogs and templates that a template names outright, and that do not exist."""
    for call in tree.find_all(nodes.Call):
        called = f"{getattr(getattr(call.node, 'node', None), 'name', '')}.{getattr(call.node, 'attr', '')}"
        if not (call.args and isinstance(call.args[0], nodes.Const)):
            continue
        name = call.args[0].value
        if called in ("acts.does", "acts.form", "acts.drafts", "table.has_move"):
            unknown = [f"{name}.{each.key}" for each in call.kwargs if each.key not in params.get(name, ())]
            yield from unknown if name in params else [name]
        elif file := {"acts.opens": f"dialogs/{name}.html", "table.draw": name}.get(called):
            yield from {file} - templates


@cache
def templates_of(game):
    installed = catalog.installed_for(catalog.game_named(game))
    return Templates((*reversed(installed.extensions), installed.game))


def params_of(game):
    """Gives each move of a game with its parameters, under any variant and any of the packs that stand alone."""
    tables = [Table(game, variants=each) for each in [[], *([id] for id in catalog.variants_of(game))]]
    tables += [Table(id) for id, opening in openings(AddOns()).items() if opening.game == game]
    params = {}
    for rules in (table.ledger.rules for table in tables):
        for name, move in rules.moves.items():
            params.setdefault(name, set()).update(rules.params_of(move).__struct_fields__)
    return params


@pytest.mark.parametrize("game", catalog.games())
def test_every_move_parameter_and_template_that_is_named_exists(game):
    """The templates that all games share are checked with Blades, which has every move that they name."""
    templates, params = templates_of(game), params_of(game)
    trees = {file: templates.trees[name] for name, file in templates.files.items()}
    own = [file for file in trees if game == "blades" or not file.is_relative_to(WEB.folder)]
    wrong = {file: list(wrong_calls(trees[file], params, {*templates.files})) for file in own}
    assert {file.name: names for file, names in wrong.items() if names} == {}


def test_a_wrong_move_parameter_or_template_is_found():
    text = "{{ acts.does('tick', clock=1, buy=2) ~ acts.form('tock') ~ acts.opens('clok') ~ table.draw('a.html') }}"
    found = wrong_calls(environment().parse(text), {"tick": {"clock", "by"}}, {"a.html"})
    assert list(found) == ["tick.buy", "tock", "dialogs/clok.html"]


@pytest.mark.parametrize("game", catalog.games())
def test_every_name_is_a_field_or_is_given(game):
    installed = catalog.installed_for(catalog.game_named(game))
    templates = templates_of(game)
    declared = [*installed.of_type(ViewModel), *(each for each in WEB.declared() if isinstance(each, ViewModel))]
    assert [each.id for each in declared if each.id not in templates.files] == []
    assert [fault for name in templates.files if templates.models(name) for fault in templates.faults(name)] == []


class Row(Record, frozen=True):
    name: str
    update: bool


class Listing(Record, frozen=True):
    rows: tuple[Row, ...]
    chosen: Row | None


def test_a_misspelt_name_or_attribute_is_found(monkeypatch):
    def listing(_play) -> Listing | None: ...

    templates = Templates(())
    text = "{{ rose }}{{ chosen.nmae }}{% for row in rows %}{% set r = row %}{{ r.name }}{{ r.size }}{% endfor %}"
    templates.trees["about.html"] = templates.jinja.parse(text + "{{ chosen.update }}")
    monkeypatch.setattr(templates, "models", lambda name: [view_model(name)(listing)])
    found = [each.removeprefix("about.html: ") for each in templates.faults("about.html")]
    assert found == ["rose", "Row.nmae", "Row.size", "Row.update"]
