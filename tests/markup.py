"""Reads drawn HTML as a person meets it: the words that are shown or spoken, and the controls that can be used."""

from functools import lru_cache
from html.parser import HTMLParser

_SPOKEN = {"aria-label", "aria-description", "aria-valuetext", "placeholder", "title", "alt", "data-unreachable"}
_VOID = {"br", "hr", "img", "input", "link", "meta"}
_ACTS = ("open", "draft", "move", "with", "then")


class Markup(HTMLParser):
    """`texts` passes over stylesheets, what a field holds, and what is marked `translate="no"`, such as code.

    `acts` has an item for each enabled button: its `data-` attributes, laid over those of the form that it submits.
    A box that adds a move to a batch is one too.
    `uploads` are the addresses to which a pack or a sheet can be sent.
    """

    def __init__(self, html):
        super().__init__()
        self.texts, self.links, self.acts, self.uploads = [], [], [], []
        self._around = [{"kept": False, "disabled": False, "form": {}, "action": None}]
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        attrs, outer = dict(attrs), self._around[-1]
        self.texts += [attrs[name] for name in attrs.keys() & _SPOKEN if attrs[name]]
        disabled = outer["disabled"] or "disabled" in attrs or "inert" in attrs
        if attrs.get("type") == "file" and "image/" not in attrs.get("accept", "") and not disabled:
            self.uploads.append(attrs.get("data-sends-file") or outer["action"])
        if attrs.get("name") == "moves[]" and not disabled:
            self.acts.append({"move": attrs["value"]})
        if tag in _VOID:
            return
        act = {name: attrs[f"data-{name}"] for name in _ACTS if attrs.get(f"data-{name}")}
        form = {"form": act, "action": attrs.get("action")} if tag == "form" else {}
        kept = outer["kept"] or tag in {"textarea", "style"} or attrs.get("translate") == "no"
        self._around.append(outer | form | {"kept": kept, "disabled": disabled})
        if disabled:
            return
        if tag == "a" and "href" in attrs:
            self.links.append(attrs["href"])
        elif tag == "form" and "data-at-once" in attrs:
            self.acts.append(act)
        elif tag == "button":
            submits = attrs.get("type") != "button" and not act.keys() & {"open", "draft", "move"}
            self.acts.append(outer["form"] | act if submits else act)

    def handle_endtag(self, tag):
        if tag not in _VOID:
            self._around.pop()

    def handle_data(self, data):
        if not self._around[-1]["kept"]:
            self.texts.append(data)


@lru_cache(maxsize=1000)
def markup_of(html):
    """Parsing is half the cost of a crawl, and several checks read the same page."""
    return Markup(html)
