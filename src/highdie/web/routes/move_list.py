"""Tells a program which moves its seat can make at a table, and what each takes."""

from collections.abc import Iterator
from functools import lru_cache

import msgspec
from litestar import get
from litestar.params import FromPath
from msgspec import inspect

from highdie.engine.data.parsing import fields_of
from highdie.engine.moves import AnyMove, Params
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Record, marks, shape_of
from highdie.engine.visibility.views import SeatView
from highdie.web.hosting.access import need_seat
from highdie.web.hosting.room import SPECTATOR
from highdie.web.routes.bodies import AnyRequest
from highdie.web.routes.shown_schemas import Schema


class ListedMove(Record, frozen=True, kw_only=True):
    move: str
    summary: str
    drafted: bool
    """This says whether it can be set up as a draft."""
    schema: Schema
    """This is the JSON Schema of its parameters."""
    ids: dict[str, list[str]]
    """These are the ids that this seat may give for each parameter. A dotted path reaches inside one."""


class MoveList(Record, frozen=True, kw_only=True):
    moves: list[ListedMove]


@get("/tables/{id:str}/moves")
async def list_moves(request: AnyRequest, id: FromPath[str]) -> MoveList:
    """Gives the moves that this seat may make. The rules may still refuse one as things stand, which `odds` shows."""
    room, seat = await need_seat(request, id)
    play = room.ledger.play(seat)
    moves = [each for each in play.rules.moves.values() if seat != SPECTATOR and (seat.is_gm or each.by.players)]
    return await room.reader.run(lambda: MoveList(moves=[found for each in moves if (found := _listed(play, each))]))


def _listed(play: AnyPlay, move: AnyMove) -> ListedMove | None:
    """Describes a move, or gives None if it acts for a character and the seat has none."""
    params, known = play.rules.params_of(move), SeatView(play).known
    ids = {".".join(path): list(known(kind) or ()) for path, kind in _references(shape_of(params))}
    schema, holder = _schema(params), move.by.holder_of
    if holder in ids and not play.seat.is_gm:
        ids[holder] = list(filter(play.holds, ids[holder]))
        if not ids[holder] and holder in schema["required"]:
            return None
    return ListedMove(move=move.name, summary=move.summary, drafted=move.drafted, schema=schema, ids=ids)


@lru_cache(maxsize=1024)
def _schema(params: type[Params]) -> Schema:
    (reference,), named = msgspec.json.schema_components([params])
    own: Schema = named.pop(reference["$ref"].rpartition("/")[2])
    return own | ({"$defs": named} if named else {})


def _references(shape: inspect.Type, path: tuple[str, ...] = ()) -> Iterator[tuple[tuple[str, ...], str]]:
    """Gives each place that takes an id, with the id's kind. A list's items and a map's keys count as the place."""
    if kind := marks(shape).get("ref"):
        yield path, kind
        return
    match shape:
        case inspect.Metadata(type=inner) | inspect.VarTupleType(item_type=inner):
            yield from _references(inner, path)
        case inspect.DictType(key_type=key, value_type=value):
            yield from _references(key, path)
            yield from _references(value, (*path, "*"))
        case inspect.UnionType(types=types):
            yield from (found for each in types for found in _references(each, path))
        case inspect.StructType(cls=struct):
            yield from (found for name, each in fields_of(struct).items() for found in _references(each, (*path, name)))
