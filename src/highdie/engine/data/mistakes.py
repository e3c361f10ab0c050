"""Rewords msgspec's complaints about a value for someone who has never seen a type."""

import re

from highdie.engine import limits
from highdie.engine.schema import ID_PATTERN
from highdie.engine.words import Message, Word, counted, msg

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
    """Gives a sentence that names the field at fault, as a program would spell it."""
    complaint, _, place = str(error).partition(" - at ")
    place = place.replace("`key` in ", "").replace("`", "").removeprefix("$").removeprefix(".")
    if found := re.fullmatch(r"Object missing required field `(.+)`", complaint):
        return msg("“{field}” is missing.", field=f"{place}.{found[1]}" if place else found[1])
    field = msg("“{field}”", field=place) if place else msg("The value")
    if found := re.fullmatch(r"Expected `(.+)`, got `(.+)`", complaint):
        return msg("{field} must be {wanted}, not {got}.", field=field, wanted=_kinds(found[1]), got=_kinds(found[2]))
    if found := re.fullmatch(r"Expected `(\w+)`(?: of length)? ([<>])= (\S+)", complaint):
        return _out_of_bounds(field, *found.groups())
    if complaint.startswith("Expected `str` matching regex"):
        if complaint.endswith(repr(ID_PATTERN)):
            return msg("{field} can hold only letters, digits, hyphens and underscores.", field=field)
        return msg("{field} is not written in the form that is needed.", field=field)
    if found := re.fullmatch(r"Invalid (?:enum )?value (.+)", complaint):
        return msg("{field} cannot be {value}.", field=field, value=found[1][: limits.NAME])
    if found := re.fullmatch(r"Object contains unknown field `(.+)`", complaint):
        return msg("{field} has no place for “{name}”.", field=field, name=found[1][: limits.NAME])
    return msg("{field} cannot be used: {problem}.", field=field, problem=complaint)


def _kinds(union: str) -> Word:
    first, *others = [name for name in union.split(" | ") if name != "null"] or ["null"]
    word = _KINDS.get(first, first)
    return msg("{one} or {other}", one=word, other=_kinds(" | ".join(others))) if others else word


def _out_of_bounds(field: Word, kind: str, side: str, bound: str) -> Message:
    if kind not in ("str", "array", "object"):
        if side == "<":
            return msg("{field} can be at most {bound}.", field=field, bound=bound)
        return msg("{field} must be at least {bound}.", field=field, bound=bound)
    n = int(bound)
    if kind == "str" and side == "<":
        return counted("{field} holds at most {n} character.", "{field} holds at most {n} characters.", n, field=field)
    if kind == "str":
        return counted("{field} cannot be left blank.", "{field} needs at least {n} characters.", n, field=field)
    if side == "<":
        return counted("{field} holds at most {n} entry.", "{field} holds at most {n} entries.", n, field=field)
    return counted("Choose at least one for {field}.", "Choose at least {n} for {field}.", n, field=field)
