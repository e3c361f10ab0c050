"""Turns dice such as `4d6dl1` and bands such as `5..` into calls."""

import re

from highdie.lab.scripts.source import PRIVATE, Edit, ScriptText

_DICE = re.compile(
    r"(?<![\w.])(\d*)[dD](\d+)(?:(dl|dh|kh|kl|DL|DH|KH|KL)0*([1-9]\d*))?(?!\w|\.\.|\.\d)",
    re.ASCII,
)
_BAND = re.compile(r"(?<![\w.])(?=\d|\.\.\d)(\d*)\.\.(\d*)(?=[ \t]*(?:[,)\]};\n]|\Z))", re.ASCII)
_TOTALLED = re.compile(r"\s*[-+*/),\]><=]")
_SUFFIXES = {"dl": "drop_lowest", "dh": "drop_highest", "kh": "keep_highest", "kl": "keep_lowest"}
_STRAY_ARROW = re.compile(r"\s*(↗[\ufe0e\ufe0f]?[^\S\n]*)")


def without_paste_marks(source: ScriptText) -> ScriptText:
    """Removes what copying from a web page brings: the arrow of the link beside the code, and no-break spaces."""
    if arrow := _STRAY_ARROW.match(source.masked()):
        source = source.edited([Edit(*arrow.span(1), "", 0)])
    return source.edited(Edit(*space.span(), " ", space.start()) for space in re.finditer("\xa0", source.masked()))


def desugared(source: ScriptText) -> ScriptText:
    masked = source.masked()
    dice = [Edit(*found.span(), _dice(found, source.text), found.start()) for found in _DICE.finditer(masked)]
    bands = [Edit(*found.span(), _band(*found.groups()), found.start()) for found in _BAND.finditer(masked)]
    return source.edited(dice + bands)


def _dice(found: re.Match[str], text: str) -> str:
    count, sides = int(found[1] or 1), int(found[2])
    if found[3]:
        return f"{PRIVATE}{_SUFFIXES[found[3].lower()]}({count}, {sides}, {found[4]})"
    if count == 1:
        return f"{PRIVATE}d({sides})"
    pool = f"{PRIVATE}dice_pool({count}, {sides})"
    return f"{PRIVATE}sum({pool})" if _TOTALLED.match(text, found.end()) else pool


def _band(low: str, high: str) -> str:
    if low and high:
        return f"{PRIVATE}through({int(low)}, {int(high)})"
    return f"{PRIVATE}at_least({int(low)})" if low else f"{PRIVATE}at_most({int(high)})"
