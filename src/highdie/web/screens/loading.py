"""Loads a template with its view models, so that they run whether it is drawn, included or extended."""

import os
import re
from collections.abc import Callable, Iterator, MutableMapping, Sequence
from contextvars import ContextVar
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

from jinja2 import ChoiceLoader, Environment, FileSystemLoader, PrefixLoader, StrictUndefined, Template
from jinja2.runtime import Context
from markupsafe import Markup, escape

from highdie import catalog
from highdie.engine import common
from highdie.engine.assembly.declarations import declarations
from highdie.engine.assembly.needs import check_views
from highdie.engine.game import Extension, Game, Module, Plugin
from highdie.engine.hooks import ViewModel
from highdie.packs.doubts import doubt_views

if TYPE_CHECKING:
    from highdie.web.screens.screen import Screen

SCREEN: ContextVar["Screen"] = ContextVar("screen")
"""This is the screen being drawn. Reaching it this way lets Jinja cache imported macros."""
WEB = Plugin(id="web", name="web", rules=["highdie.web.screens.models"], folder=Path(__file__).parents[1])
_PACKAGE = WEB.folder.parent
_SPECIAL = re.compile("[&<>'\"]").search


class TemplateLoader(ChoiceLoader):
    """Searches the `plugins` in order. A template can name one that it overrides as `<id>:<name>`."""

    def __init__(self, plugins: tuple[Plugin, ...]) -> None:
        folders = {plugin.id: FileSystemLoader(plugin.folder / "templates") for plugin in (*plugins, WEB)}
        modules = [each for each in plugins if isinstance(each, Module)]
        # A game's id also finds what is in its modules.
        by_id = {
            id: ChoiceLoader([own, *(folders[each.id] for each in modules if each.game == id)])
            for id, own in folders.items()
        }
        super().__init__([PrefixLoader(by_id, delimiter=":"), *folders.values()])
        extensions = tuple(each for each in reversed(plugins) if isinstance(each, Extension))
        games = [declarations(each, extensions) for each in plugins if isinstance(each, Game)]
        for each in games:
            check_views(each, (*catalog.installed_for(each.game), *common.DECLARED))
            doubt_views(each, catalog.modules_of(each.game.id))
        self._models = [model for each in games for model in each.of_type(ViewModel)]

    def models_of(self, name: str, file: Path) -> list[ViewModel]:
        """Gives a template's view models, with the plug-ins' after the server's own, so a variant can add fields."""
        ours = _web_models().get(name.removeprefix("web:")) if file.is_relative_to(WEB.folder) else None
        return [*filter(None, [ours]), *(each for each in self._models if each.id == name)]

    def load(self, environment: Environment, name: str, globals: MutableMapping[str, object] | None = None) -> Template:
        file = Path(self.get_source(environment, name)[1] or "")
        models = self.models_of(name, file)
        lenient = environment.linked_to or environment
        template = super().load(_strict(lenient) if _is_strict(file) else lenient, name, globals)
        template.root_render_func.__globals__["escape"] = _escaped
        if models:
            template.root_render_func = partial(_render_with, models, template.root_render_func)
        return template


def _escaped(value: object) -> str:
    """Escapes what a template prints. Jinja only joins the pieces, so it is wasted work to make each a `Markup`."""
    if type(value) is Markup or (type(value) is str and not _SPECIAL(value)):
        return value
    return escape(value)


def _render_with(
    models: Sequence[ViewModel], render: Callable[[Context], Iterator[str]], context: Context
) -> Iterator[str]:
    for model in models:
        if (fields := SCREEN.get().fields_of(model, context.get_all())) is None:
            return
        context.vars.update(fields)
    yield from render(context)


@cache
def _web_models() -> dict[str, ViewModel]:
    return {each.id: each for each in WEB.declared() if isinstance(each, ViewModel)}


def _is_strict(file: Path) -> bool:
    """Says whether an undefined name is an error there. That is for tests, and only ever in our own templates."""
    return bool(os.environ.get("HIGHDIE_STRICT_TEMPLATES")) and file.is_relative_to(_PACKAGE)


@cache
def _strict(lenient: Environment) -> Environment:
    strict = lenient.overlay(undefined=StrictUndefined)
    strict.cache = lenient.cache
    return strict
