"""The little Markdown that the reference pages need."""

import json
from collections.abc import Iterable, Iterator, Sequence

import msgspec

Rows = Iterator[Sequence[str]]
"""A table's heading, and then its rows."""


def code(*names: str) -> str:
    return ", ".join(f"`{name}`" for name in names)


def literal(value: object) -> str:
    """Writes a value as a pack or a request would have it."""
    return code(value if isinstance(value, str) and value else json.dumps(msgspec.to_builtins(value)))


def one_line(text: str) -> str:
    return " ".join(text.split())


def table(rows: Iterable[Sequence[str]]) -> str:
    """Draws a table without its empty columns."""
    head, *body = rows
    kept = [place for place in range(len(head)) if any(row[place] for row in body)]
    lines = ["| " + " | ".join(one_line(row[at]).replace("|", r"\|") for at in kept) + " |" for row in (head, *body)]
    return "\n".join([lines[0], "|---" * len(kept) + "|", *lines[1:]]) if body else ""
