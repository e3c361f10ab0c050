"""Builds the OpenAPI document. Each move's part of it comes from that move's own parameters."""

import inspect
from functools import cache
from importlib.metadata import version
from typing import Any, get_type_hints

import msgspec
from litestar import get
from litestar.handlers import HTTPRouteHandler

from highdie import catalog
from highdie.engine.assembly.rules import Rules
from highdie.engine.dice import TypedFaces
from highdie.engine.moves import AnyMove
from highdie.engine.pictures import Size
from highdie.exchange.images import FORMATS
from highdie.web.routes import api, pictures, seating
from highdie.web.routes.bodies import Problem
from highdie.web.routes.replies import AboutTable, ClosedDraft
from highdie.web.routes.shown_schemas import NULL, Schema, ShownSchemas, any_of, reference

_REF = reference("{name}")["$ref"]
_DRAFT = any_of([reference("DraftView"), reference("ClosedDraft")])
_SHOWN = dict.fromkeys((api.open_draft, api.open_plea, api.edit_draft), _DRAFT) | {api.view_table: reference("View")}
_BATCH = {
    "type": "object",
    "properties": {"results": {"type": "array", "items": reference("Result")}},
    "required": ["results"],
}
_BYTES = {"type": "string", "format": "binary"}
_LIVE = (
    "WebSocket `/api/tables/{id}/live?after=SEQ` sends a JSON message for each log entry that the seat may see, "
    "with its `seq`, and `{draft}` for each change to a draft. Each is a `LiveMessage`. "
    "The token goes in the handshake's `Authorization` header."
)


@get("/openapi.json", sync_to_thread=True)
def openapi() -> Schema:
    return document()


@cache
def document() -> Schema:
    games = {game: catalog.rules_for(game, tuple(catalog.variants_of(game))) for game in catalog.games()}
    moves = [(game, move, rules.params_of(move)) for game, rules in games.items() for move in rules.moves.values()]
    replies = {handler: get_type_hints(handler.fn)["return"] for handler in api.BODIES}
    replies |= dict.fromkeys((pictures.serve_picture, *_SHOWN))
    types: list[Any] = [Problem, TypedFaces, *api.BODIES.values(), *replies.values(), *(each for _, _, each in moves)]
    types += [AboutTable, ClosedDraft]
    found, components = msgspec.json.schema_components(types, ref_template=_REF)
    schemas = dict(zip(types, found, strict=True))

    def fields(kind: object) -> Schema:
        own: Schema = components[schemas[kind]["$ref"].rpartition("/")[2]]
        return own

    steps = {f"{game}.{move.name}": _step(move, fields(params), schemas[TypedFaces]) for game, move, params in moves}
    asked = fields(api.OddsAsked)["properties"]
    questions = {
        f"{name}.odds": step | {"properties": step["properties"] | asked, "required": [*step["required"], *asked]}
        for name, step in steps.items()
    }
    bodies = dict(schemas)
    for title, (kind, choices) in {"Step": (api.Step, steps), "OddsAsked": (api.OddsAsked, questions)}.items():
        components |= choices | {title: {"anyOf": [reference(name) for name in choices]}}
        bodies[kind] = reference(title)

    _describe_replies(components, games)
    paths: dict[str, dict[str, Schema]] = {}
    for handler, body in api.BODIES.items():
        path = api.router.path + next(iter(handler.paths)).replace(":str", "")
        reply = _SHOWN.get(handler) or schemas[replies[handler]]
        operation = _operation(handler, path, bodies[body] if body else None, reply)
        operation["responses"]["default"] = _reply("A problem", schemas[Problem], "application/problem+json")
        paths.setdefault(path, {})[next(iter(handler.http_methods)).lower()] = operation
    return {
        "openapi": "3.1.0",
        "info": {"title": "highdie", "version": version("highdie"), "description": _LIVE},
        "paths": paths,
        "components": {"schemas": components, "securitySchemes": {"bearer": {"type": "http", "scheme": "bearer"}}},
    }


def _describe_replies(components: dict[str, Schema], games: dict[str, Rules]) -> None:
    """Adds each game's view and each move's result, and names them where the replies' own types say only `Json`."""
    results = [NULL]
    for game, rules in games.items():
        shown = ShownSchemas(rules)
        own = {"properties": {"game": {"const": game}}}
        components[f"{game}.view"] = {"allOf": [reference("AboutTable"), own, shown.view()]}
        for name, move in rules.moves.items():
            result = _BATCH if name == "batch" else shown.result_of(move.rule)
            # An amendment, which declares nothing, gives the result of the move that it amends.
            components[f"{game}.{name}.result"] = result or reference("Result")
            results += [result] if result else []
        components |= shown.components
    draft = {"type": "object", "properties": {"draft": _DRAFT}, "required": ["draft"]}
    components["Result"] = any_of(results)
    components["View"] = any_of([reference(f"{game}.view") for game in games])
    components["LiveMessage"] = any_of([reference("LogEntry"), draft])
    for holder in ("Moved", "LogEntry", "MoveView"):
        components[holder]["properties"]["result"] = reference("Result")


def _step(move: AnyMove, params: Schema, faces: Schema) -> Schema:
    common = {"move": {"const": move.name}, "faces": faces, "anyway": {"type": "boolean"}}
    return params | {
        "title": move.name,
        "description": move.summary,
        "properties": common | params["properties"],
        "required": ["move", *params["required"]],
    }


def _operation(handler: HTTPRouteHandler, path: str, body: Schema | None, reply: Schema) -> Schema:
    text = {"type": "string"}
    parameters: list[Schema] = [
        {"name": step.strip("{}"), "in": "path", "required": True, "schema": text}
        for step in path.split("/")
        if step.startswith("{")
    ]
    if handler is api.read_log:
        parameters.append({"name": "after", "in": "query", "schema": {"type": "integer", "minimum": 0}})
    if handler is api.make_move:
        parameters.append({"name": "Idempotency-Key", "in": "header", "schema": text})
    done = {"description": "Done"} if reply == {"type": "null"} else _reply("Done", reply)
    content: dict[str, object] = {"application/json": {"schema": body}} if body else {}
    if handler is pictures.upload_picture:
        content = {f"image/{each.lower()}": {"schema": _BYTES} for each in FORMATS}
    if handler is pictures.serve_picture:
        parameters.append({"name": "size", "in": "query", "schema": {"enum": [each.value for each in Size]}})
        done = _reply("The picture", _BYTES, "image/webp")
    return {
        "operationId": handler.handler_name,
        "description": inspect.getdoc(handler.fn),
        "parameters": parameters,
        "security": [] if handler in (seating.take_seat, api.trade_link) else [{"bearer": []}],
        "responses": {str(handler.status_code): done},
        **({"requestBody": {"required": True, "content": content}} if content else {}),
    }


def _reply(description: str, schema: Schema, media: str = "application/json") -> Schema:
    return {"description": description, "content": {media: {"schema": schema}}}
