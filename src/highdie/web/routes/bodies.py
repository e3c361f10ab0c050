"""Declares what the API's routes take and give, beside the moves' own parameters."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TypeVar

import msgspec
from litestar import Request
from litestar.datastructures import State
from litestar.exceptions import HTTPException

from highdie.catalog import DEFAULT_GAME
from highdie.engine import limits
from highdie.engine.data.parsing import check_nesting, parse, too_deep
from highdie.engine.errors import Malformed
from highdie.engine.schema import Json, Name, Record, Text
from highdie.engine.words import msg
from highdie.web.narration import LogEntry

T = TypeVar("T")
AnyRequest = Request[object, object, State]


class NewTable(Record, frozen=True, kw_only=True):
    name: Name
    game: Name = DEFAULT_GAME
    variants: tuple[Name, ...] = ()
    given: dict[str, Json] | None = None


class TableMade(Record, frozen=True, kw_only=True):
    id: str
    token: str
    invite: str


class NewSeat(Record, frozen=True, kw_only=True):
    invite: Name
    name: Name


class SeatTaken(Record, frozen=True, kw_only=True):
    id: str
    token: str


class SeatLink(Record, frozen=True, kw_only=True):
    seat: str
    link: str


class LinkGiven(Record, frozen=True, kw_only=True):
    link: Text
    """This is a link to a seat, or only the code at its end."""


class TokenIssued(Record, frozen=True, kw_only=True):
    table: str
    seat: str
    token: str


class Links(Record, frozen=True, kw_only=True):
    invite: str
    watch: str


class Moved(Record, frozen=True, kw_only=True):
    seq: int
    result: Json


class LogPage(Record, frozen=True, kw_only=True):
    entries: list[LogEntry]
    next: int | None
    """This is the `after` of the next page, or null at the end of the log."""


class NetworkChoice(Record, frozen=True, kw_only=True):
    lan: bool


class Problem(Record, frozen=True, kw_only=True):
    """Describes an error as RFC 9457 does."""

    type: str = "about:blank"
    title: str
    status: int
    detail: str
    code: str
    overridable: bool = False
    """This says whether the GM can allow it with `anyway`."""


def read_json(raw: bytes | str) -> object:
    try:
        data = msgspec.json.decode(raw)
    except RecursionError:
        raise too_deep() from None
    except (msgspec.DecodeError, UnicodeError) as error:
        raise Malformed(msg("That is not JSON: {reason}.", reason=str(error)[: limits.NAME])) from None
    check_nesting(data)
    return data


@contextmanager
def naming_limit(most: int) -> Iterator[None]:
    """Has the refusal of a body that is too large name the route's own limit."""
    try:
        yield
    except HTTPException as error:
        error.extra = {"limit": most}
        raise


async def read_body(request: AnyRequest, into: type[T]) -> T:
    return parse(read_json(await request.body()), into)
