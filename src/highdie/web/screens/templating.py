"""Finds templates, a variant's before its game's before ours, and gives them their few global names."""

from collections.abc import Callable, Iterable, Mapping, MutableMapping
from datetime import datetime
from fractions import Fraction
from functools import cache
from types import FunctionType, MethodType
from typing import Any

import msgspec
from jinja2 import ChainableUndefined, Environment
from jinja2.runtime import Context, Macro

from highdie.engine.common.clocks import CLOCK_SIZES
from highdie.engine.effect import Factor
from highdie.engine.game import Plugin
from highdie.engine.harm import felt_penalty
from highdie.engine.levels import Effect
from highdie.engine.text.language import decimal, readers_language
from highdie.engine.viewer import pool_size
from highdie.engine.words import Wording, counted, in_sense, msg
from highdie.web.hosting.addresses import here
from highdie.web.hosting.languages import language_links
from highdie.web.screens import drawing
from highdie.web.screens.assets import asset_url
from highdie.web.screens.loading import SCREEN, TemplateLoader
from highdie.web.screens.markdown import markdown
from highdie.web.screens.template_context import LoggedEntry
from highdie.web.screens.view_cache import LazyMapping

_SHARED_MACROS = ("acts", "marks", "controls")
"""Every template has the macros of these files in parts/, under the same names. Each file has those before it."""
_DICT_METHODS = frozenset(dir(dict))
_MAPPINGS = frozenset({dict, LazyMapping, LoggedEntry})


class _CurrentScreen:
    """Stands for `SCREEN` among a template's globals."""


class _Context(Context):
    def call(self, called: Callable[..., object], /, *args: object, **named: object) -> object:
        # Jinja probes whatever it calls for ways of asking for the context, which no macro or plain function has.
        kind = type(called)
        plain = getattr(called, "__func__", None) if kind is MethodType else called
        if kind is not Macro and (type(plain) is not FunctionType or "jinja_pass_arg" in plain.__dict__):
            return super().call(called, *args, **named)
        if named:
            named.pop("_block_vars", None)
            named.pop("_loop_vars", None)
        if kind is Macro:
            args = (self.eval_ctx, *args)
        try:
            return called(*args, **named)
        except StopIteration:
            return self.environment.undefined("A callable raised StopIteration.")


class _Environment(Environment):
    context_class = _Context

    def make_globals(self, d: MutableMapping[str, object] | None) -> MutableMapping[str, object]:
        # Jinja's ChainMap is walked at every import and render, which was a tenth of a live update's cost.
        return {**self.globals, **(d or {})}

    def getattr(self, obj: Any, attribute: str) -> object:
        # Jinja reaches `sheet.name` and `table.gm` by way of an AttributeError, which was another tenth.
        kind = type(obj)
        if kind is _CurrentScreen:
            obj = SCREEN.get(None)
        elif kind in _MAPPINGS and attribute not in _DICT_METHODS and attribute in obj:
            return obj[attribute]
        try:
            return getattr(obj, attribute)
        except AttributeError:
            return super().getattr(obj, attribute)


@cache
def environment(plugins: tuple[Plugin, ...] = ()) -> Environment:
    """Gives the Jinja environment for some plug-ins, which are in the order of search."""
    jinja = _Environment(
        loader=TemplateLoader(plugins),
        autoescape=True,
        extensions=["jinja2.ext.do"],
        undefined=ChainableUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
        cache_size=-1,
    )
    jinja.globals.update(
        table=_CurrentScreen(),
        _=lambda text, /, **args: _wording().say(msg(text, **args)),
        _n=lambda one, many, n, /, **args: _wording().say(counted(one, many, n, **args)),
        _p=lambda sense, text: _wording().say(in_sense(sense, text)),
        colon=lambda: _wording().say(in_sense("after a label", ":")),
        term=lambda kind, id, field="name": _wording().term(kind, id, field),
        harm_penalty=lambda level, relief=0: _wording().say(felt_penalty(level, relief)),
        effects=[each.value for each in Effect],
        factors=[each.value for each in Factor],
        clock_sizes=CLOCK_SIZES,
        asset=asset_url,
        here=here,
        language=readers_language,
        language_links=language_links,
        wedges=drawing.wedges,
        stacked=drawing.stacked,
        spark_bars=drawing.spark_bars,
        line_chart=drawing.line_chart,
        qr_code=drawing.qr_code,
    )
    jinja.filters.update(say=lambda word: _wording().say(word), json=as_json, percent=percent, signed=signed)
    jinja.filters.update(moment=datetime.fromtimestamp, markdown=markdown, decimal=decimal)
    jinja.filters.update(dated=lambda when: readers_language().moment(when), choices=_choices, pool_size=pool_size)
    # Jinja keeps an imported template only if it was loaded with the same global names as the one that imports it.
    jinja.globals.update(dict.fromkeys(_SHARED_MACROS))
    for name in _SHARED_MACROS:
        jinja.globals[name] = jinja.get_template(f"parts/{name}.html").module
    return jinja


def render_plain(template: str, **context: object) -> str:
    """Draws a page that belongs to no table."""
    return environment().get_template(template).render(context)


def as_json(value: object) -> str:
    """Writes JSON as plain text, which is escaped like any other where it is put."""
    return msgspec.json.encode(value, enc_hook=lambda each: dict(each) if isinstance(each, Mapping) else None).decode()


def percent(chance: Fraction | float, digits: int = 1) -> str:
    """Words a chance, and never rounds it to nothing or to a certainty."""
    step, value, language = 10**-digits, float(chance) * 100, readers_language()
    if 0 < chance < 1 and not step <= value <= 100 - step:
        sign, bound = ("<", step) if value < step else (">", 100 - step)
        return sign + language.percent(language.decimal(bound, digits))
    return language.percent(language.decimal(value, digits if 0 < chance < 1 else 0))


def signed(number: int) -> str:
    return f"{number:+d}".replace("-", "−") if number else "0"


def _choices(ids: Iterable[str], kind: str, hints: Mapping[str, str] = {}) -> list[tuple[str, str, str | None]]:
    """Gives a form's choices for some entries of a pack, each with its id, its name and its hint."""
    return [(id, _wording().term(kind, id, "name"), hints.get(id)) for id in ids]


def _wording() -> Wording:
    screen = SCREEN.get(None)
    return screen.wording if screen else Wording({}, language=readers_language())
