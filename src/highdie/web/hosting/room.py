"""Runs an open table, whose changes are made one at a time, saved, and only then told to those who listen."""

import asyncio
import secrets
import time
from collections.abc import Awaitable, Callable, Iterator
from random import SystemRandom
from typing import NamedTuple, TypeVar

from highdie import catalog
from highdie.engine.data.changes import Change
from highdie.engine.data.paths import Path
from highdie.engine.history.log import Entry
from highdie.engine.runtime import drafts
from highdie.engine.runtime.drafts import Draft, Edit
from highdie.engine.runtime.ledger import Ledger, Turn
from highdie.engine.runtime.performing import read_request
from highdie.engine.state import GM_SEAT, Seat
from highdie.engine.words import msg
from highdie.store.entries import RECENT, StoredLog
from highdie.store.seats import Seats
from highdie.store.tables import Saved, Stale, Tables
from highdie.store.webhooks import Webhooks, WebhookStatus
from highdie.web.hosting.executor import SerialExecutor
from highdie.web.hosting.html_cache import HtmlCache
from highdie.web.hosting.listeners import DRAFTS, EVERYTHING, LOG, Listeners
from highdie.web.hosting.read_tracking import paths_of

T = TypeVar("T")
SPECTATOR = Seat("spectator", "Spectator")
FEW_SHEETS, FEW_ENTRIES = 150, 1_000
"""With no more than these, a live update takes less time than handing it to a thread would lose."""


class StoredTable(NamedTuple):
    """Holds all that opening a table reads, however long its log."""

    saved: Saved
    seats: dict[str, Seat]
    knocks: dict[str, str]
    log: StoredLog
    webhook: WebhookStatus = WebhookStatus()

    @property
    def recent(self) -> list[Entry]:
        """Gives the log's last entries, newest first. It is a released name."""
        return list(self.log.recent)


def read_table(id: str, tables: Tables, seats: Seats) -> StoredTable | None:
    saved = tables.open(id)
    if saved is None:
        return None
    webhook = Webhooks(tables.engine).get(id)
    status = webhook.status if webhook else WebhookStatus()
    return StoredTable(saved, seats.at(id), seats.knocks(id), tables.log(saved.listing), status)


class Room:
    ledger: Ledger
    log: StoredLog
    drawn: HtmlCache

    def __init__(self, stored: StoredTable, tables: Tables, seats: Seats) -> None:
        self.id = stored.saved.listing.id
        self.listeners, self.reader = Listeners(), SerialExecutor()
        self._tables, self._seats = tables, seats
        self._lock = asyncio.Lock()
        self._take_in(stored)

    @property
    def idle(self) -> bool:
        return not self.listeners and not self._lock.locked()

    def history(self) -> Iterator[Entry]:
        return self.log()

    async def draw(self, update: Callable[[], T]) -> T:
        """Works out a live update: at once for a small table, and in its reader's thread for a large one."""
        state, collections = self.ledger.state, self.ledger.rules.collections
        small = self.log.seq <= FEW_ENTRIES and sum(len(getattr(state, each)) for each in collections) <= FEW_SHEETS
        return update() if small else await self.reader.run(update)

    def rolled(self, draft: str) -> int | None:
        """Gives the number of the entry that a draft has lately become."""
        return next((entry.seq for entry in self.log.recent.copy() if entry.draft == draft), None)

    async def entries_after(self, seq: int) -> list[Entry]:
        """Gives a page of the log's entries after `seq`, oldest first."""
        log = self.log
        return log.after(seq) if log.seq - seq <= RECENT else await self.reader.run(lambda: log.after(seq))

    async def catch_up(self, stands_at: tuple[int, int] | None = None) -> bool:
        """Reads the table afresh if something else has written to it. Gives whether it is still there."""
        if stands_at != (self.ledger.seq, self._revision):
            async with self._lock:
                now = await asyncio.to_thread(self._tables.listing, self.id)
                if now is None or (now.seq, now.revision) != (self.ledger.seq, self._revision):
                    return await self._reload()
        return True

    def shown(self, seat: Seat) -> Seat:
        """Gives a seat as pages name it. The GM's and the spectators' are named in the reader's language."""
        wording = self.ledger.rules.wording(secrets=False)
        names = {GM_SEAT.id: wording.gm, SPECTATOR.id: wording.say(msg("Spectator"))}
        return seat._replace(name=names.get(seat.id, seat.name))

    async def rearrange(self, write: Callable[[], T]) -> T:
        """Makes a change to the table's seats or links, which are rare enough to read everything again."""
        async with self._lock:
            result = await asyncio.to_thread(write)
            await self._reload()
            return result

    async def move(self, step: object, seat: Seat, key: str | None = None) -> Entry:
        """Makes a move once, however often the same seat sends the same key. An anonymous move keeps no key."""
        request = f"{seat.id} {key}" if key and not self.ledger.is_anonymous(step) else None
        return await self._in_turn(lambda: self._move(step, seat, request))

    async def move_worked_out(self, step_for: Callable[[Ledger], object], seat: Seat) -> Entry:
        """Makes a move whose step depends on the table, with no other move between the two."""

        async def moving() -> Entry:
            return await self._move(await asyncio.to_thread(step_for, self.ledger), seat, None)

        return await self._in_turn(moving)

    async def open_draft(self, step: object, seat: Seat, *, plea: bool = False) -> Draft:
        """Opens a draft. A seat has one plea and a character one draft, so a new one takes the old one's place."""

        async def opening() -> Draft:
            with self.ledger.worded(seat):
                play, asked = self.ledger.play(seat), read_request(step)
                id, faces = secrets.token_hex(6), asked.faces if plea else None
                new = Draft(id=id, seat=seat.id, move=asked.move, params=asked.params, plea=plea, faces=faces)
                new = drafts.open_draft(play, new)

            def slot(draft: Draft) -> tuple[bool, str | None]:
                return (draft.plea, draft.seat if draft.plea else drafts.subject(play, draft) or draft.seat)

            replaced = [id for id, old in self.ledger.drafts.items() if slot(old) == slot(new)]
            await self._write_drafts({**dict.fromkeys(replaced), new.id: new})
            return new

        return await self._in_turn(opening)

    async def edit_draft(self, id: str, edit: Edit, seat: Seat) -> Draft:
        """Edits a draft. Once all who were asked have allowed a plea, its move is made as the player who asked."""

        async def editing() -> Draft:
            with self.ledger.worded(seat):
                draft = drafts.edit_draft(self.ledger.play(seat), self.ledger.draft(id), edit)
            await self._write_drafts({id: draft})
            if draft.plea and edit.allow and not draft.asks:
                await self._move({"move": draft.move, "draft": id}, self.seats.get(draft.seat, Seat(draft.seat)), None)
            return draft

        return await self._in_turn(editing)

    async def discard_draft(self, id: str, seat: Seat) -> None:
        async def discarding() -> None:
            if id in self.ledger.drafts:
                drafts.check_leads(self.ledger.play(seat), self.ledger.drafts[id])
                await self._write_drafts({id: None})

        await self._in_turn(discarding)

    async def _in_turn(self, change: Callable[[], Awaitable[T]]) -> T:
        async with self._lock:
            while True:
                try:
                    return await change()
                except Stale:
                    if not await self._reload():
                        raise

    async def _move(self, step: object, seat: Seat, request: str | None) -> Entry:
        def save() -> Turn | Entry:
            if request and (made := self._tables.entry_for(self.id, request)):
                return self.log.retractions.redact(made)
            turn = self.ledger.propose(step, seat, time.time())
            self._tables.append(self.id, turn, request)
            return turn

        turn = await asyncio.to_thread(save)
        if isinstance(turn, Entry):
            return turn
        changes = turn.entry.full.changes
        # A secret taken back, new rules, or one of the table's own switches can show anywhere.
        retracted = self.log.add(turn.entry)
        sweeping = retracted or turn.rules is not self.ledger.rules or any(map(_is_switch, changes))
        self.ledger.commit(turn)
        self.drawn = self.drawn.after(changes, sweeping=sweeping)
        changed = paths_of(changes)
        paths: list[Path] = [EVERYTHING] if sweeping else [LOG, *changed, *([DRAFTS] if turn.draft else [])]
        secret = turn.entry.public is None and not turn.draft and not retracted
        self.listeners.tell(paths, secret=secret, audience=None if turn.draft else turn.entry.audience)
        return turn.entry

    async def _write_drafts(self, changed: dict[str, Draft | None]) -> None:
        await asyncio.to_thread(self._tables.write_drafts, self.id, self._revision, changed)
        self._revision += 1
        self.ledger.drafts = {id: draft for id, draft in (self.ledger.drafts | changed).items() if draft}
        self.listeners.tell([DRAFTS])

    async def _reload(self) -> bool:
        """Reads the table afresh, and gives whether it is still there, since a restored backup may not have it."""
        stored = await asyncio.to_thread(read_table, self.id, self._tables, self._seats)
        if stored is None:
            self.listeners.dismiss()
            return False
        old = self.listing
        self._take_in(stored)
        watching = {SPECTATOR.id} if self.listing.watch == old.watch else set()
        self.listeners.dismiss(lambda seat: self.listing.deleted or seat.id not in self.seats.keys() | watching)
        self.listeners.tell([EVERYTHING])
        return True

    def _take_in(self, stored: StoredTable) -> None:
        self.listing = listing = stored.saved.listing
        self.seats, self.knocks, self._revision = stored.seats, stored.knocks, listing.revision
        self.drawn, self.log, self.webhook = HtmlCache(), stored.log, stored.webhook
        rulebook = catalog.rulebook(listing.game)
        self.ledger = Ledger(rulebook, stored.saved.state, self.log, SystemRandom(), listing.seq)
        self.ledger.drafts, self.ledger.seats = stored.saved.drafts, self.seats


def _is_switch(change: Change) -> bool:
    return (len(change.path) == 1 or change.path[-1] == "hide_progress") and isinstance(change.new, bool)
