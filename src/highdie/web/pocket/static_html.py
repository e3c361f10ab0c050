"""Turns a drawn page into markup that only shows: nothing in it acts, or leads back to the server."""

from html import escape
from html.parser import HTMLParser

from markupsafe import Markup

_VOID = frozenset({"area", "br", "col", "hr", "img", "input", "link", "meta", "source", "wbr"})
_LEFT_OUT = frozenset({"script", "template", "dialog", "img"})
_LEFT_OUT_CLASSES = frozenset({"laptop-only", "subtabs", "asking", "screen-only"})
_CONTROLS = frozenset({"button", "input", "select", "textarea"})
_ACTING = frozenset({"action", "method", "href", "download", "tabindex", "autofocus", "disabled", "aria-keyshortcuts"})
_ACTING_DATA = frozenset({"data-move", "data-open", "data-send", "data-draft", "data-then", "data-with", "data-also"})
_NAMING_IDS = frozenset({"id", "for", "aria-labelledby", "aria-describedby", "aria-controls"})
_RULE = "rules#"


def static_html(html: str, prefix: str, *, within: str = "") -> Markup:
    """Gives the markup, or only its `within` element. Ids get a prefix, so that several pages can share a document."""
    parser = _StaticParser(prefix, within)
    parser.feed(html)
    return Markup("".join(parser.pieces))


class _StaticParser(HTMLParser):
    def __init__(self, prefix: str, within: str) -> None:
        super().__init__()
        self._prefix, self._within = prefix, within
        self._open: list[bool] = [not within]
        """This says of each open element whether it is kept."""
        self.pieces: list[str] = []

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        given = {name: value or "" for name, value in attrs}
        left_out = tag in _LEFT_OUT or _LEFT_OUT_CLASSES.intersection(given.get("class", "").split())
        kept = tag == self._within or (self._open[-1] and not left_out)
        if kept:
            written = "".join(f' {name}="{escape(value)}"' for name, value in self._attributes(tag, given).items())
            self.pieces.append(f"<{self._name(tag)}{written}>")
        if tag not in _VOID:
            self._open.append(kept)

    def handle_endtag(self, tag: str) -> None:
        if tag not in _VOID and len(self._open) > 1 and self._open.pop():
            self.pieces.append(f"</{self._name(tag)}>")

    def handle_data(self, data: str) -> None:
        if self._open[-1]:
            self.pieces.append(escape(data, quote=False))

    def _name(self, tag: str) -> str:
        return "div" if tag in (self._within, "form") else tag

    def _attributes(self, tag: str, given: dict[str, str]) -> dict[str, str]:
        kept = {name: value for name, value in given.items() if name not in _ACTING and name not in _ACTING_DATA}
        for name in _NAMING_IDS.intersection(kept):
            kept[name] = " ".join(f"{self._prefix}-{id}" for id in kept[name].split())
        link = given.get("href", "")
        if tag == "use":
            kept["href"] = "#" + link.partition("#")[2]
        elif link.startswith(_RULE):
            kept["href"] = f"#rule-{link.removeprefix(_RULE)}"
        if "data-rule" in given:
            kept["id"] = f"rule-{given['data-rule']}"
        return kept | ({"disabled": ""} if tag in _CONTROLS else {})
