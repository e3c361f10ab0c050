"""Posts each table's news in order, in the background. It follows the log, so no move ever waits for it."""

import asyncio
import logging
import time
from collections.abc import Mapping
from contextlib import suppress
from functools import cache
from importlib.metadata import version
from ssl import SSLContext

import httpx
from litestar.exceptions import NotFoundException
from sqlalchemy.exc import SQLAlchemyError

from highdie.engine.errors import Malformed
from highdie.engine.schema import replace
from highdie.engine.text.language import ORIGINAL, reading_in
from highdie.store.webhooks import Failure, Webhook, Webhooks
from highdie.web.discord.addresses import address_to_post_to, listed_hosts
from highdie.web.discord.messages import next_message
from highdie.web.hosting.room import Room
from highdie.web.hosting.server_state import ServerState

LOOK_SECONDS = 0.25
REPLY_SECONDS = 10
TURN_SECONDS = 60
"""A process that dies while posting holds up the others for this long."""
LONGEST_RETRY_SECONDS = 60
LONGEST_WAIT_SECONDS = 3_600
_SUPPRESS_EMBEDS = 1 << 2


async def relay(server: ServerState) -> None:
    """Posts every table's news until cancelled. It reads the database only when a table or the address changes."""
    posting: dict[str, asyncio.Task[None]] = {}
    seen: dict[str, object] = {}
    root = ""
    async with asyncio.TaskGroup() as tasks:
        while True:
            if (now := _outside_address(server)) != root:
                with suppress(SQLAlchemyError):
                    await _open_inviting_tables(server)
                    root = now
            posting = {id: task for id, task in posting.items() if not task.done()}
            for room in server.open_rooms():
                mark = room.ledger.seq, room.listing.revision, root
                if room.webhook.connected and room.id not in posting and seen.get(room.id) != mark:
                    seen[room.id] = mark
                    posting[room.id] = tasks.create_task(post_all(server, room.id))
            await asyncio.sleep(LOOK_SECONDS)


def _outside_address(server: ServerState) -> str:
    public = server.public
    return f"{public.scheme}://{public.netloc}{public.prefix}" if public.netloc else ""


async def _open_inviting_tables(server: ServerState) -> None:
    for table in await asyncio.to_thread(Webhooks(server.database).posting_invites):
        with suppress(NotFoundException):
            await server.room(table)


async def post_all(server: ServerState, table: str) -> None:
    """Posts all that waits at a table, or sees another process do so."""
    while True:
        try:
            if not await _take_turn(server, await server.room(table)):
                return
        except NotFoundException:
            return
        except SQLAlchemyError:
            await asyncio.sleep(REPLY_SECONDS)
        except Exception:
            # A fault in one game's wording must not end every table's posting.
            logging.getLogger("uvicorn.error").exception("Posting to a webhook failed")
            return


async def _take_turn(server: ServerState, room: Room) -> bool:
    """Posts at most one message, and gives whether there may be more. Of several processes, one gets each turn."""
    webhooks, root = Webhooks(server.database), _outside_address(server)
    old = await asyncio.to_thread(webhooks.get, room.id)
    if old is None or old.failure is Failure.GONE:
        return False
    if (wait := old.not_before - time.time()) > 0:
        await asyncio.sleep(min(wait, 1))
        return True
    link = f"{root}/join/{room.id}/{room.listing.invite}"
    invite = link if root and old.invites and link != old.invite else ""
    with reading_in(server.languages.known.get(old.language, ORIGINAL)):
        message, done = await room.reader.run(lambda: next_message(room, old, invite))

    def write(expected: Webhook, new: Webhook) -> bool:
        def change(stored: Webhook) -> Webhook | None:
            # The GM may have switched the invites meanwhile, which is no reason to post a message twice.
            same = replace(stored, invites=expected.invites) == expected
            return replace(new, invites=stored.invites) if same else None

        return webhooks.change(room.id, change) is not None

    if not message:
        if done.posted != old.posted:
            await asyncio.to_thread(write, old, done)
        return False
    held = replace(old, not_before=time.time() + TURN_SECONDS)
    if await asyncio.to_thread(write, old, held):
        new = old
        try:
            new = after_reply(old, done, *await _send(old.url, message), now=time.time())
        finally:
            await asyncio.to_thread(write, held, new)
    return True


def after_reply(old: Webhook, done: Webhook, status: int | None, headers: Mapping[str, str], now: float) -> Webhook:
    """Gives a webhook's next state. `done` is that with the message posted, and a `status` of None is no reply."""
    if status == 429:
        return replace(old, not_before=now + _seconds(headers.get("retry-after")))
    if status is None or status >= 500:
        wait = min(2.0 ** min(old.tries, 10), LONGEST_RETRY_SECONDS)
        return replace(old, not_before=now + wait, tries=old.tries + 1, failure=Failure.UNREACHABLE)
    if 300 <= status < 400 or status in (401, 403, 404):
        return replace(old, failure=Failure.GONE)
    spent = headers.get("x-ratelimit-remaining") == "0"
    wait = _seconds(headers.get("x-ratelimit-reset-after")) if spent else 0.0
    return replace(done, not_before=now + wait, tries=0, failure=Failure.LOST if status >= 400 else None)


def _seconds(header: str | None) -> float:
    with suppress(ValueError):
        if (seconds := float(header or "")) > 0:
            return min(seconds, LONGEST_WAIT_SECONDS)
    return 1.0


async def _send(url: str, message: str) -> tuple[int | None, Mapping[str, str]]:
    """Posts one message. A bare transport follows no redirect and, unlike a client, does not log the address."""
    body = {"content": message, "allowed_mentions": {"parse": []}, "flags": _SUPPRESS_EMBEDS}
    headers = {"User-Agent": f"highdie/{version('highdie')}"}
    try:
        # The host may have taken the address off the list since the GM gave it.
        request = httpx.Request("POST", address_to_post_to(url, listed_hosts()), json=body, headers=headers)
        transport = httpx.AsyncHTTPTransport(await asyncio.to_thread(_certificates))
        async with transport, asyncio.timeout(REPLY_SECONDS):
            reply = await transport.handle_async_request(request)
            await reply.aclose()
    except (Malformed, httpx.InvalidURL):
        return httpx.codes.FORBIDDEN, {}
    except (httpx.TransportError, OSError):
        return None, {}
    return reply.status_code, reply.headers


@cache
def _certificates() -> SSLContext:
    return httpx.create_ssl_context()
