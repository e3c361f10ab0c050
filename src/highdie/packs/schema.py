"""The JSON Schema of a game's pack files, for editors. It is made from the content's own types."""

from typing import Any

import msgspec
from msgspec.structs import fields

from highdie.engine.assembly.declarations import Declarations, declared_by
from highdie.engine.data.pack import Pack
from highdie.engine.game import Game
from highdie.engine.schema import Id, ref
from highdie.packs.checking import NUMBERS, kinds_of
from highdie.packs.reading import HEADER


def pack_schema(game: Game | Declarations) -> dict[str, object]:
    """Gives a pack's JSON Schema. Top keys and numbers are optional, since a pack may be several files."""
    game = declared_by(game)
    types: dict[str, Any] = {each.name: each.type for each in fields(Pack) if each.name in HEADER}
    types |= {kind: each if kind == NUMBERS else _by_id(each) for kind, each in kinds_of(game.content).items()}
    schemas, definitions = msgspec.json.schema_components(types.values())
    listed = {ref(kind, "").description: {"enum": list(ids)} for kind, ids in game.ids.items()}
    for definition in definitions.values():
        if "properties" in definition:
            definition["additionalProperties"] = False
        for field in definition.get("properties", {}).values():
            field.update(listed.get(field.get("description"), {}))
    if NUMBERS in types:
        del definitions[types[NUMBERS].__name__]["required"]
    if "formulas" in types:
        definitions[types[NUMBERS].__name__]["additionalProperties"] = {"type": ["integer", "boolean"]}
    return {
        "$schema": "https://json-schema.org/draft/2020-12/schema",
        "title": f"A highdie pack for {game.game.name}",
        "type": "object",
        "properties": dict(zip(types, schemas, strict=True)),
        "additionalProperties": False,
        "$defs": definitions,
    }


def _by_id(entry: Any) -> object:
    return dict[Id, entry | None]
