"""One seat's screen: its pages, their regions and its dialogs."""

from collections.abc import Callable, Collection, Hashable
from functools import cache, cached_property, lru_cache
from typing import NoReturn
from urllib.parse import urlencode

from jinja2 import Environment, TemplateNotFound, UndefinedError
from litestar.exceptions import NotFoundException
from markupsafe import Markup

from highdie.engine.data.paths import Path, overlap, value_at
from highdie.engine.errors import Malformed
from highdie.engine.hooks import ViewModel
from highdie.engine.schema import Json
from highdie.engine.visibility.reference import Reference, reference_of
from highdie.engine.words import msg, said
from highdie.web.hosting.access import Seated
from highdie.web.hosting.addresses import Connection, here
from highdie.web.hosting.listeners import EVERYTHING
from highdie.web.screens import terms
from highdie.web.screens.regions import ROW, Region
from highdie.web.screens.template_context import TemplateContext
from highdie.web.screens.templating import SCREEN, environment
from highdie.web.screens.view_models import build_model


class GoTo(Exception):
    """A page has sent the reader to another."""

    def __init__(self, url: str) -> None:
        self.url = url


class Screen(TemplateContext):
    def __init__(self, at: Seated, connection: Connection) -> None:
        super().__init__(at, connection)
        self._jinja = environment((*reversed(self._rules.extensions), self._rules.game))
        self._changed: frozenset[Path] | None = None
        self._regions: dict[str, Region] = {}
        self._rows: dict[str, str] = {}
        self.page_name = self.dialog_name = ""

    def page(self, name: str, **context: object) -> str:
        self.page_name = name
        return self._render(f"pages/{name}.html", dict(self._connection.query_params), **context)

    def regions(self, page: str, changed: set[Path]) -> dict[str, str]:
        """The contents of the page's regions that watch something that changed."""
        return {id: region.html for id, region in self.redraw(page, changed).items()}

    def redraw(self, page: str, changed: set[Path]) -> dict[str, Region]:
        """The same regions, each with its rows apart."""
        self._changed = frozenset(changed)
        self.page(page)
        return self._regions

    def dialog(self, name: str, args: Json) -> str:
        self.dialog_name = name
        try:
            return self._render(f"dialogs/{name}.html", args).strip()
        except (UndefinedError, TemplateNotFound, TypeError, ValueError) as error:
            raise Malformed(msg("That dialog cannot be drawn: {reason}.", reason=str(error))) from error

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
        """A call block that is drawn afresh when a watched path, `log` or `drafts` changes.

        One that names nothing watches everything. `ignoring` are fields of a sheet that it does not show,
        and a `wide` one is not sent to a phone. Regions do not nest.
        """
        if self._changed is None:
            return Markup('<{0} id="{1}" class="{2}">{3}</{0}>').format(tag, id, cls, caller())
        on_screen = not (wide and "narrow" in self._connection.query_params)
        if on_screen and _concerns(self._changed, watched, tuple(ignoring)):
            self._rows = {}
            self._regions[id] = Region(str(caller()), self._rows)
        return Markup()

    def row(self, id: str, *, caller: Callable[[], str]) -> str:
        """A call block for all that is inside the element `id`, in a region's long list. It can be sent alone."""
        if self._changed is None:
            return caller()
        self._rows[id] = str(caller())
        return Markup(ROW)

    def kept(self, key: Hashable, *watched: str, caller: Callable[[], str], ignoring: Collection[str] = ()) -> str:
        """A call block that is drawn once for all who give the same key, and again when a watched path changes."""
        made_from: list[object] = []
        for path in watched:
            value = value_at(self._play.state, tuple(path.split(".")))
            fields = ignoring and getattr(value, "__struct_fields__", None)
            made_from += [getattr(value, name) for name in fields if name not in ignoring] if fields else [value]
        return self._drawn.piece((key, self.wording), made_from, caller)

    @property
    def whole(self) -> bool:
        """Whether the whole page is being drawn, and not only the regions of a live update."""
        return self._changed is None

    def slot(self, name: str, **context: object) -> Markup:
        """Draws what is put in a named place: each view model with that `slot`, then each `slots/<name>.html`."""
        found = [each.id for each in self._rules.each(ViewModel).values() if each.slot == name]
        found += filter(self.has_template, (f"{each.id}:slots/{name}.html" for each in self._rules.extensions))
        return Markup().join(self.draw(each, **context) for each in found)

    @cached_property
    def reference(self) -> Reference:
        return reference_of(self._rules, self.wording)

    def explain(self, topic: str, label: str = "") -> str:
        """A term that explains itself at a tap: the label, or else its name. It is a topic, or `kind.id`."""
        return terms.linked(self.reference.named.get(topic), label)

    def terms(self, place: str) -> Markup:
        """A line of the terms whose topics say that they explain a place, such as `forms/resist`."""
        return terms.line_of(self.reference.about(place))

    def draw(self, template: str, **context: object) -> Markup:
        """Draws a template, with the fields of its view model beside what it is given."""
        if model := self._rules.each(ViewModel).get(template):
            built = build_model(model, self._play, context)
            if built is None:
                return Markup()
            context |= self._sight.show(built)
        return Markup(self._jinja.get_template(template).render(context))

    def has_template(self, name: str) -> bool:
        return name in _template_names(self._jinja)

    def url(self, page: str, **query: str) -> str:
        return here(f"/t/{self.id}/{page}") + (f"?{urlencode(query)}" if query else "")

    def go(self, page: str, **query: str) -> NoReturn:
        raise GoTo(self.url(page, **query))

    def _render(self, template: str, args: Json, **context: object) -> str:
        if not self.has_template(template):
            raise NotFoundException(said(msg("There is no such page at this table.")))
        token = SCREEN.set(self)
        try:
            return self.draw(template, args=args, **context)
        finally:
            SCREEN.reset(token)


@lru_cache(maxsize=256)
def _concerns(changed: frozenset[Path], watched: tuple[str, ...], ignoring: tuple[str, ...]) -> bool:
    paths = [tuple(each.split(".")) for each in watched] or [EVERYTHING]
    return any(overlap(each, path) for path in changed if len(path) < 3 or path[2] not in ignoring for each in paths)


@cache
def _template_names(jinja: Environment) -> frozenset[str]:
    return frozenset(jinja.list_templates())
