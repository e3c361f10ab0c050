"""The JSON Schema of a game's pack files, for editors. It is made from the content's own types."""

from typing import Any, get_args

import msgspec
from msgspec.structs import fields

from highdie.engine.game import Game
from highdie.engine.pack import Pack
from highdie.engine.schema import Json
from highdie.packs.checking import NUMBERS
from highdie.packs.reading import HEADER


def pack_schema(game: Game) -> dict[str, Json]:
    """No key is required at the top, nor among the numbers, since a pack may be spread over several files."""
    types: dict[str, Any] = {each.name: each.type for each in fields(Pack) if each.name in HEADER}
    for each in fields(game.content):
        types[each.name] = each.type if each.name == NUMBERS else _or_null(*get_args(each.type))
    schemas, definitions = msgspec.json.schema_components(types.values())
    for definition in definitions.values():
        if "properties" in definition:
            definition["additionalProperties"] = False
    if NUMBERS in types:
        del definitions[types[NUMBERS].__name__]["required"]
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A highdie pack for {game.name}",
        "type": "object",
        "properties": dict(zip(types, schemas, strict=True)),
        "additionalProperties": False,
        "$defs": definitions,
    }


def _or_null(key: Any, entry: Any) -> Any:
    return dict[key, entry | None]
