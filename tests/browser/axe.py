"""Runs axe, the accessibility checker, on a page as it stands.

Its contrast rule costs more than all the others together, so each colour of text on each ground is put to it once.
"""

from collections import Counter
from pathlib import Path

from axe_playwright_python.base import AXE_SCRIPT

_CHECKS = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_OTHER_SCHEME = {"dark": "light", "light": "dark"}
_TRIES = 3
"""A sample that something lies over gets no verdict, and is tried again on a later screen."""
_tries = Counter()


def violations(page, scheme):
    """Of every rule in the page's own theme, and of those about colour in the other."""
    if not page.evaluate("'axeChecks' in window"):
        page.evaluate(f"() => {{ {AXE_SCRIPT}\n{_CHECKS} }}")
    found, before = page.evaluate("axeChecks.structure()"), _tries.total()
    found += _of_colour(page)
    if _tries.total() > before:
        page.emulate_media(color_scheme=_OTHER_SCHEME[scheme])
        found += _of_colour(page)
        page.emulate_media(color_scheme=scheme)
    return found


def _of_colour(page):
    known = "\n".join(kind for kind, count in _tries.items() if count >= _TRIES)
    found, judged, covered = page.evaluate("known => axeChecks.colour(new Set(known.split('\\n')))", known)
    if not found:
        _tries.update(judged * _TRIES + covered)
    return found
