"""Chooses what a webhook is told, and words it as a spectator would see it."""

import re
from collections.abc import Iterator
from itertools import islice

from highdie.engine.announcements import Announcement
from highdie.engine.entries import Entry
from highdie.engine.schema import replace
from highdie.engine.viewer import MoveView
from highdie.engine.words import msg
from highdie.store.webhooks import Webhook
from highdie.web.hosting.room import SPECTATOR, Room
from highdie.web.narration import Narrator

MESSAGE_LENGTH = 2_000
"""This is discord's limit. It is counted here in UTF-16 units, which are never fewer than characters."""
LINE_LENGTH = 900
"""Escaping at most doubles a line, which then still fits a message."""
ENTRY_LINES = 100
BACKLOG = 200
"""A webhook that is further behind than this many entries skips the oldest."""
_MARKUP = re.compile(r"[\\*_~|`\[\]<>#]|:(?=\S)|^-|(?<=\d)\.(?= )")


def plain(text: str) -> str:
    """Makes text one line that Discord shows as it is: with no formatting, link or mention."""
    line = " ".join(text.split())
    if _length(line) > LINE_LENGTH:
        line = line.encode("utf-16-le")[: 2 * LINE_LENGTH].decode("utf-16-le", "ignore") + "…"
    return _MARKUP.sub(r"\\\g<0>", line).replace("@", "@\N{ZERO WIDTH SPACE}")


def next_message(room: Room, webhook: Webhook, invite: str) -> tuple[str, Webhook]:
    """Gives as many waiting lines as fit one message, if any, and the webhook as it will be once they are posted."""
    message = ""
    for line, after in _waiting(room, webhook, invite):
        longer = "\n".join(filter(None, (message, line)))
        if _length(longer) > MESSAGE_LENGTH:
            break
        message, webhook = longer, after
    return message, webhook


def _waiting(room: Room, webhook: Webhook, invite: str) -> Iterator[tuple[str, Webhook]]:
    """Gives each line with the webhook as it is after that line. An empty line only moves the webhook on."""
    log, narrator = room.log, Narrator(room, SPECTATOR)
    say, name = narrator.wording.say, room.listing.name
    if not webhook.greeted:
        webhook = replace(webhook, greeted=True)
        yield plain(say(msg("News from {table} will be posted here.", table=name))), webhook
    if invite:
        webhook = replace(webhook, invite=invite)
        words = plain(say(msg("This is the invite to {table}:", table=name)))
        yield f"{words} <{invite}>", webhook
    if log.seq - webhook.posted > BACKLOG:
        webhook = replace(webhook, posted=log.seq - BACKLOG, lines=0)
        yield plain(say(msg("Some older news is left out here. The table's log has it all."))), webhook
    while page := log.after(webhook.posted):
        for entry in page:
            lines = list(islice(_lines(room, narrator, entry), ENTRY_LINES)) if _is_news(room, entry) else []
            for count, line in enumerate(lines[webhook.lines :], webhook.lines + 1):
                yield line, replace(webhook, lines=count)
            webhook = replace(webhook, posted=entry.seq, lines=0)
            yield "", webhook


def _is_news(room: Room, entry: Entry) -> bool:
    """Says whether an entry is posted: a roll, an announced move, the undoing of either, or a revealed secret."""
    return entry.public is not None and any(
        _is_roll_or_announced(room, each) or (each is entry and _reveals(each))
        for each in (entry, *room.log.numbered(entry.reverts))
    )


def _is_roll_or_announced(room: Room, entry: Entry) -> bool:
    announced = room.ledger.rules.each(Announcement)
    return any(deed.throw or deed.move in announced for deed in (entry.public.deeds if entry.public else ()))


def _reveals(entry: Entry) -> bool:
    return any(change.path[-1] == "secret" and change.old is True and not change.new for change in entry.full.changes)


def _lines(room: Room, narrator: Narrator, entry: Entry) -> Iterator[str]:
    view, announced = narrator.view(entry), room.ledger.rules.each(Announcement)
    assert view
    for step in view["steps"]:
        headline, *remarks = narrator.lines(step)
        yield f"**{plain(headline)}**"
        yield from map(_quoted, (*_dice(narrator, step), *remarks))
        if (announcement := announced.get(step["move"])) and announcement.more:
            words = announcement.more(room.ledger.play(SPECTATOR), entry.seq)
            yield from (_quoted(narrator.wording.say(each)) for each in words)
    yield from map(_quoted, view["told"])


def _dice(narrator: Narrator, step: MoveView) -> Iterator[str]:
    hands = step["faces"] if isinstance(step["faces"], dict) else {"": step["faces"] or []}
    for hand, faces in hands.items():
        if faces:
            dice = (
                msg("Real dice: {faces}", faces=tuple(faces))
                if step["typed"]
                else msg("Dice: {faces}", faces=tuple(faces))
            )
            name = narrator.called(hand)
            yield narrator.wording.say(msg("{dice} ({name})", dice=dice, name=name) if name else dice)


def _quoted(text: str) -> str:
    return f"> {line}" if (line := plain(text)) else ""


def _length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
