"""Parses the YAML that people write, within the limits on size and nesting."""

import re
from pathlib import Path
from typing import Any

import yaml

from highdie.engine import limits
from highdie.engine.schema import Json
from highdie.engine.words import msg
from highdie.packs.located import Located, problem_in

_TAG = "tag:yaml.org,2002:"
_PLAIN = {
    "bool": r"true|True|TRUE|false|False|FALSE",
    "int": r"[-+]?(0|[1-9][0-9]{0,99})",
    "float": r"[-+]?[0-9]+\.[0-9]+",
    "null": r"~|null|Null|NULL|",
    "merge": r"<<",
}
_PLAIN_SCALAR = re.compile("|".join(f"(?P<{kind}>{pattern})" for kind, pattern in _PLAIN.items()))
_TEXT = _TAG + "str"
_MOST_NODES = 2_000_000


class _Loader(yaml.CSafeLoader):
    """Plain scalars are read much as in YAML 1.2, so that `no`, `on`, `1:30` and a date stay text."""

    def resolve(self, kind: type[yaml.Node], value: str, implicit: tuple[bool, bool]) -> str:
        if kind is not yaml.ScalarNode:
            return _TAG + ("map" if kind is yaml.MappingNode else "seq")
        plain = implicit[0] and _PLAIN_SCALAR.fullmatch(value)
        return f"{_TAG}{plain.lastgroup}" if plain else _TEXT

    def construct_object(self, node: yaml.Node, deep: bool = False) -> object:
        """Builds a node's value. Most of a file is text, which needs none of the library's bookkeeping."""
        return node.value if node.tag == _TEXT and node.id == "scalar" else super().construct_object(node, deep)  # type: ignore[attr-defined]


def _mapping(loader: _Loader, node: yaml.MappingNode) -> Located:
    seen = set()
    for key, _ in node.value:
        if isinstance(key, yaml.ScalarNode) and key.tag != _TAG + "merge":
            if key.value in seen:
                raise yaml.MarkedYAMLError(problem=f"“{key.value}” is given twice", problem_mark=key.start_mark)
            seen.add(key.value)
    mapping = Located(loader.construct_mapping(node, deep=True))
    mapping.line = node.start_mark.line + 1
    mapping.lines = {str(key.value): key.start_mark.line + 1 for key, _ in node.value}
    mapping.spelt = {str(key.value): each.value for key, each in node.value if each.tag.endswith((":int", ":float"))}
    return mapping


_Loader.add_constructor(_TAG + "map", _mapping)


def parsed(raw: bytes, file: Path, *, installed: bool) -> Json:
    try:
        if not installed:
            _check_size(raw)
        return yaml.load(raw, _Loader)
    except yaml.MarkedYAMLError as error:
        line = error.problem_mark.line + 1 if error.problem_mark else 0
        problem = ", ".join(filter(None, (error.context, error.problem)))
        syntax = isinstance(error, yaml.scanner.ScannerError | yaml.parser.ParserError)
        raise problem_in(file, line, msg("not valid YAML: {problem}", problem=problem) if syntax else problem) from None
    except yaml.reader.ReaderError as error:
        raise problem_in(file, 0, msg("not UTF-8 text ({reason}); save it as UTF-8", reason=error.reason)) from None


def _check_size(raw: bytes) -> None:
    """Measures the document with its aliases expanded, from events: the C composer recurses without a limit."""
    anchors: dict[str, tuple[int, int]] = {}
    open_nodes: list[list[Any]] = [[None, 0, 0]]
    for event in yaml.parse(raw, _Loader):
        if getattr(event, "tag", None) not in (None, _TEXT):
            raise _refusal(event, "a tag is not plain data; put text that starts with “!” in quotes")
        if isinstance(event, yaml.CollectionStartEvent):
            open_nodes.append([event.anchor, 1, 0])
            size, height = 0, 0
        elif isinstance(event, yaml.CollectionEndEvent):
            anchor, size, height = open_nodes.pop()
            size, height = anchors[anchor] = size, height + 1
        elif isinstance(event, yaml.AliasEvent):
            if any(event.anchor == anchor for anchor, *_ in open_nodes):
                raise _refusal(event, f"“*{event.anchor}” stands inside what it names")
            size, height = anchors.get(event.anchor or "", (1, 0))
        elif isinstance(event, yaml.ScalarEvent):
            size, height = anchors[event.anchor or ""] = 1 + len(event.value) // 25, 0
        else:
            continue
        holder = open_nodes[-1]
        holder[1:] = holder[1] + size, max(holder[2], height)
        if len(open_nodes) - 1 + height > limits.NESTING:
            raise _refusal(event, f"nested more than {limits.NESTING} deep")
        if holder[1] > _MOST_NODES:
            raise _refusal(event, "too large once its aliases are expanded")


def _refusal(event: Any, problem: str) -> yaml.MarkedYAMLError:
    return yaml.MarkedYAMLError(problem=problem, problem_mark=event.start_mark)
