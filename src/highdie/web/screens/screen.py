"""Draws one seat's pages, their regions and its dialogs."""

from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import cache, cached_property
from typing import NoReturn
from urllib.parse import urlencode

from jinja2 import Environment, TemplateNotFound, UndefinedError
from litestar.exceptions import NotFoundException
from markupsafe import Markup

from highdie.engine.assembly.declarations import Declarations
from highdie.engine.data.paths import Path, value_at
from highdie.engine.errors import Malformed
from highdie.engine.hooks import ViewModel
from highdie.engine.stand_ins import StandIn, Step, standing_in
from highdie.engine.visibility.reference import Reference, reference_of
from highdie.engine.words import msg, said
from highdie.web.hosting.access import Seated
from highdie.web.hosting.addresses import Connection, here
from highdie.web.hosting.read_tracking import IDS, Recorded, interned, note_read
from highdie.web.screens import terms
from highdie.web.screens.closures import Closure
from highdie.web.screens.loading import SCREEN
from highdie.web.screens.regions import ROW, Region, Watchlist
from highdie.web.screens.template_context import TemplateContext
from highdie.web.screens.templating import environment
from highdie.web.screens.view_models import model_fields


class GoTo(Exception):
    """A page has sent the reader to another."""

    def __init__(self, url: str) -> None:
        self.url = url


class Screen(TemplateContext):
    def __init__(self, at: Seated, connection: Connection) -> None:
        super().__init__(at, connection)
        self._jinja = environment((*reversed(self._rules.extensions), self._rules.game))
        self._watchlist: Watchlist | None = None
        self._regions: dict[str, Region] = {}
        self._rows: dict[str, str] = {}
        self._reached: dict[str, tuple[Callable[[], str], Closure]] = {}
        self.page_name = self.dialog_name = ""

    def page(self, name: str, **context: object) -> str:
        self.page_name = name
        html = self._render(f"pages/{name}.html", dict(self._connection.query_params), **context)
        if self.whole and not html:
            raise _no_such_page()
        return html

    def regions(self, page: str, changed: set[Path], watchlist: Watchlist | None = None) -> dict[str, str]:
        """Draws the page's regions that read something which has changed. Without a `watchlist`, that is all."""
        return {id: region.html for id, region in self.redraw(page, changed, watchlist).items()}

    def redraw(self, page: str, changed: set[Path], watchlist: Watchlist | None = None) -> dict[str, Region]:
        """Draws what `regions` does, but keeps the rows of each region apart."""
        self._watchlist = watchlist = watchlist or Watchlist()
        stale = watchlist.forget(changed)
        blocks = {id: block for id in stale or () if (block := watchlist.blocks.get(id))}
        if stale is None or len(blocks) < len(stale):
            watchlist.page = interned(Recorded(self.page, page).reads)
            watchlist.blocks |= {id: block if held.lasts() else None for id, (block, held) in self._reached.items()}
            return self._regions
        self.page_name = page
        with self._drawing():
            for id, block in blocks.items():
                self._draw_region(watchlist, id, block)
        return self._regions

    def dialog(self, name: str, args: object) -> str:
        self.dialog_name = name
        try:
            return self._render(f"dialogs/{name}.html", args).strip()
        except (UndefinedError, TemplateNotFound, TypeError, ValueError) as error:
            reason = (
                msg("“{key}” is missing", key=str(error.name)) if isinstance(error, TemplateNotFound) else str(error)
            )
            raise Malformed(msg("That dialog cannot be drawn: {reason}.", reason=reason)) from error

    def fragment(self, template: str, **context: object) -> str:
        return self._render(template, {}, **context)

    def region(
        self,
        id: str,
        *watched: str,
        caller: Callable[[], str],
        tag: str = "div",
        cls: str = "",
        ignoring: Collection[str] = (),
        wide: bool = False,
    ) -> Markup:
        """Draws a call block, and draws it again whenever something that it read changes. Regions do not nest.

        A `wide` one is not sent to a phone. A plug-in may name more paths as `watched`, but need not.
        """
        if self._watchlist is None:
            return Markup('<{0} id="{1}" class="{2}">{3}</{0}>').format(tag, id, cls, caller())
        if id not in self._watchlist.regions and not (wide and "narrow" in self._connection.query_params):
            named = [each for path in watched for each in self._named(path, ignoring)]
            self._draw_region(self._watchlist, id, caller, named)
            if self._watchlist.drawn_before and id not in self._watchlist.blocks:
                self._reached[id] = caller, Closure(None if watched else caller)
        return Markup()

    def _draw_region(self, watchlist: Watchlist, id: str, block: Callable[[], str], also: Iterable[Path] = ()) -> None:
        self._rows = {}
        drawn = Recorded(block)
        self._regions[id] = Region(str(drawn.value), self._rows)
        watchlist.regions[id] = interned(drawn.reads.union(also))

    def row(self, id: str, *, caller: Callable[[], str]) -> str:
        """Draws the element `id` of a region's long list, or all that is inside it, so that it can be sent alone."""
        if self.whole:
            return caller()
        self._rows[id] = str(caller())
        return Markup(ROW)

    def kept(self, key: Hashable, *watched: str, caller: Callable[[], str], ignoring: Collection[str] = ()) -> str:
        """Draws a call block once for all who give the same key, and again when something that it read changes."""

        def draw() -> str:
            note_read(*(each for path in watched for each in self._named(path, ignoring)))
            return caller()

        return self._drawn.piece((key, self.wording), [], draw)

    def _named(self, dotted: str, ignoring: Collection[str]) -> list[Path]:
        """Gives the reads that a dotted path stands for, when a template names it by hand."""
        path = tuple(dotted.split("."))
        if not ignoring or path[0] not in self._rules.collections:
            return [path]
        fields = [name for name in self._rules.part_types[path[0]].__struct_fields__ if name not in ignoring]
        ids = path[1:2] or value_at(self._ledger.state, path)
        return [(path[0], IDS), *((path[0], id, name) for id in ids for name in fields)]

    @property
    def whole(self) -> bool:
        """Says whether the whole page is being drawn, and not only the regions of a live update."""
        return self._watchlist is None

    def slot(self, name: str, **context: object) -> Markup:
        """Draws what is put in a named place: each view model with that `slot`, then each `slots/<name>.html`."""
        found = _slotted(self._rules.declared, self._jinja, name)
        return Markup("".join([self.draw(each, **context) for each in found]))

    @cached_property
    def reference(self) -> Reference:
        return reference_of(self._rules, self.wording)

    def explain(self, topic: str, label: str = "") -> str:
        """Draws a term that explains itself at a tap: the label, or else its name. It is a topic, or `kind.id`."""
        return terms.linked(self.reference.named.get(topic), label)

    def topic_of(self, place: str) -> str:
        """Gives the id of the first topic that explains a place or lists a kind, or nothing."""
        return next((topic.id for topic in self.reference.about(place)), "")

    def terms(self, place: str) -> Markup:
        """Draws a line of the terms whose topics say that they explain a place, such as `forms/resist`."""
        return terms.line_of(self.reference.about(place))

    def draw(self, template: str, **context: object) -> Markup:
        if template not in _template_names(self._jinja):
            template = self._rules.default_templates.get(template, template)
        return Markup(self._jinja.get_template(template).render(context))

    def fields_of(self, model: ViewModel, context: Mapping[str, object]) -> dict[str, object] | None:
        """Builds a view model for its template, which is about to be drawn."""
        return model_fields(model, self._play, self, context)

    def has_move(self, name: str) -> bool:
        return name in self._rules.moves

    def standing_in(self, step: Step) -> Step:
        """Gives the step that a variant puts in this one's place, or else the step itself."""
        return standing_in(self._rules.each(StandIn), step)

    def has_template(self, name: str) -> bool:
        return name in _template_names(self._jinja) or name in self._rules.default_templates

    def url(self, page: str, **query: str) -> str:
        return here(f"/t/{self.id}/{page}") + (f"?{urlencode(query)}" if query else "")

    def go(self, page: str, **query: str) -> NoReturn:
        raise GoTo(self.url(page, **query))

    def _render(self, template: str, args: object, **context: object) -> str:
        if not self.has_template(template):
            raise _no_such_page()
        with self._drawing():
            return self.draw(template, args=args, **context)

    @contextmanager
    def _drawing(self) -> Iterator[None]:
        token = SCREEN.set(self)
        try:
            yield
        finally:
            SCREEN.reset(token)


def _no_such_page() -> NotFoundException:
    return NotFoundException(said(msg("There is no such page at this table.")))


@cache
def _slotted(declared: Declarations, jinja: Environment, slot: str) -> tuple[str, ...]:
    models = sorted(declared.of_type(ViewModel), key=lambda each: each.order)
    files = (f"{each.id}:slots/{slot}.html" for each in declared.extensions)
    return (
        *{each.id: None for each in models if each.slot == slot},
        *filter(_template_names(jinja).__contains__, files),
    )


@cache
def _template_names(jinja: Environment) -> frozenset[str]:
    return frozenset(jinja.list_templates())
