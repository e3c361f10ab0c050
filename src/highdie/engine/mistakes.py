"""msgspec's complaints about a value, in words for someone who has never seen a type."""

import re

from highdie.engine.schema import ID_PATTERN
from highdie.engine.words import Message, Word, msg

_KINDS = {
    "int": msg("a whole number"),
    "float": msg("a number with a point"),
    "str": msg("text"),
    "bool": msg("true or false"),
    "array": msg("a list"),
    "object": msg("a mapping"),
    "null": msg("nothing"),
}


def plainly(error: Exception) -> Message:
    complaint, _, place = str(error).partition(" - at ")
    place = place.replace("$.", "").replace("`", "")
    problem = _problem(complaint)
    return msg("{place}: {problem}", place=place, problem=problem) if place else problem


def _problem(complaint: str) -> Message:
    if found := re.fullmatch(r"Expected `(.+)`, got `(.+)`", complaint):
        return msg("Expected {wanted}, not {got}.", wanted=_kinds(found[1]), got=_kinds(found[2]))
    if found := re.fullmatch(r"Expected `(\w+)`(?: of length)? ([<>])= (\S+)", complaint):
        return _out_of_bounds(*found.groups())
    if found := re.fullmatch(r"Object missing required field `(.+)`", complaint):
        return msg("“{field}” is missing.", field=found[1])
    if complaint.startswith("Expected `str` matching regex"):
        if complaint.endswith(repr(ID_PATTERN)):
            return msg("Expected text of letters, digits, hyphens and underscores.")
        return msg("This text is not in the form that is needed.")
    return msg("{problem}.", problem=complaint)


def _kinds(union: str) -> Word:
    first, *others = [name for name in union.split(" | ") if name != "null"] or ["null"]
    word = _KINDS.get(first, first)
    return msg("{one} or {other}", one=word, other=_kinds(" | ".join(others))) if others else word


def _out_of_bounds(kind: str, side: str, bound: str) -> Message:
    limit = msg("at most {bound}", bound=bound) if side == "<" else msg("at least {bound}", bound=bound)
    if kind in ("str", "array", "object"):
        return msg("Expected {kind} with a length of {limit}.", kind=_KINDS[kind], limit=limit)
    return msg("Expected {limit}.", limit=limit)
