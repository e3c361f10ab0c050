"""Lets the GM connect the table to a Discord channel. No reply holds the webhook's address."""

from litestar import delete, get, put
from litestar.params import FromPath

from highdie.engine.errors import Malformed
from highdie.engine.schema import Record, replace
from highdie.engine.text.language import readers_language
from highdie.engine.words import msg
from highdie.store.webhooks import Webhook, Webhooks, WebhookStatus
from highdie.web.discord.addresses import address_to_post_to, listed_hosts
from highdie.web.hosting.access import need_gm, server_of
from highdie.web.routes.bodies import AnyRequest, read_body


class WebhookChoice(Record, frozen=True, kw_only=True):
    url: str | None = None
    """Without one, the table's webhook stays."""
    invites: bool | None = None
    """This says whether each new invite link is posted. Without it, that stays as it is, which at first is off."""


@get("/tables/{id:str}/webhook")
async def view_webhook(request: AnyRequest, id: FromPath[str]) -> WebhookStatus:
    """Tells the GM whether the table has a webhook, and whether it is failing."""
    return (await need_gm(request, id)).room.webhook


@put("/tables/{id:str}/webhook")
async def set_webhook(request: AnyRequest, id: FromPath[str]) -> WebhookStatus:
    """Has the table's news posted to a Discord webhook from now on, in this request's language. Needs the GM's seat."""
    room, _ = await need_gm(request, id)
    choice, webhooks = await read_body(request, WebhookChoice), Webhooks(server_of(request).database)
    invites = room.webhook.invites if choice.invites is None else choice.invites
    if choice.url is not None:
        url, language = address_to_post_to(choice.url, listed_hosts()), readers_language().code.lower()
        new = Webhook(url=url, language=language, invites=invites, posted=room.ledger.seq)
        await room.rearrange(lambda: webhooks.put(id, new))
    elif not await room.rearrange(lambda: webhooks.change(id, lambda old: replace(old, invites=invites))):
        raise Malformed(msg("“{name}” is needed.", name="url"))
    return room.webhook


@delete("/tables/{id:str}/webhook")
async def remove_webhook(request: AnyRequest, id: FromPath[str]) -> None:
    """Stops the posting, and forgets the address. Needs the GM's seat."""
    room, _ = await need_gm(request, id)
    await room.rearrange(lambda: Webhooks(server_of(request).database).put(id, None))
