"""Lists the commands, the routes and the limits."""

import ast
from collections.abc import Iterator

import click

from highdie.cli import highdie
from highdie.engine import limits
from highdie.engine.schema import Json
from highdie.web.hosting import server_state
from highdie.web.routes.openapi import document
from reference_pages.fields import docstrings, statements
from reference_pages.markdown import Rows, code

WIDTH = 110


def commands(parent: click.Context | None = None) -> Iterator[tuple[str, str]]:
    """Gives each command with its help."""
    parent = parent or click.Context(highdie, info_name="highdie", terminal_width=WIDTH, **highdie.context_settings)
    if isinstance(group := parent.command, click.Group):
        for name in group.list_commands(parent):
            command = group.get_command(parent, name)
            assert command
            context = click.Context(command, parent, info_name=name)
            yield context.command_path, context.get_help()
            yield from commands(context)


def routes() -> Rows:
    yield "Route", "What it does", "Body", "Reply"
    for path, operations in document()["paths"].items():
        for method, operation in operations.items():
            reply = next(iter(operation["responses"].values()))
            body = operation.get("requestBody", {})
            yield code(f"{method.upper()} {path}"), operation["description"], _shape(body), _shape(reply)


def _shape(holder: Json) -> str:
    """Words a request's or a reply's content by its keys, or by its schema's name if it has several shapes."""
    if not (content := holder.get("content")):
        return ""
    if "application/json" not in content:
        return "An image"
    schema = content["application/json"]["schema"]
    if not (name := schema.get("anyOf", [schema])[0].get("$ref", "").rpartition("/")[2]):
        return "An object"
    named = document()["components"]["schemas"][name]
    if "anyOf" in schema or "properties" not in named:
        return code(name)
    return code("{" + ", ".join(key + "?" * (key not in named["required"]) for key in named["properties"]) + "}")


def figure(number: int, unit: str = "") -> str:
    if unit == "bytes":
        size, unit = next(
            (size, name) for size, name in ((10**9, "GB"), (10**6, "MB"), (10**3, "KB")) if number >= size
        )
        number //= size
    return f"{number:,} {unit}".strip()


def table_limits() -> Rows:
    yield "What is limited", "At most"
    meanings = docstrings(statements(limits.__name__))
    for name, value in vars(limits).items():
        if name.isupper() and isinstance(value, int):
            yield meanings[name].removesuffix("."), figure(value, "bytes" if name.endswith("_BYTES") else "")


def rates() -> dict[str, dict[str | None, int]]:
    """Gives the arguments of each `RateLimit` that a server makes, by the name that it keeps it under."""
    found = {}
    for node in (node for each in statements(server_state.__name__) for node in ast.walk(each)):
        match node:
            case ast.Assign([ast.Attribute(attr=name)], ast.Call(ast.Name("RateLimit"), keywords=given)):
                found[name] = {each.arg: ast.literal_eval(each.value) for each in given}
    return found
