"""An open table: changes are made one at a time, saved, and only then told to those who listen."""

import asyncio
import secrets
import time
from collections import deque
from collections.abc import Awaitable, Callable, Iterator
from itertools import chain, islice
from random import SystemRandom
from typing import NamedTuple, TypeVar

from highdie import catalog
from highdie.engine import drafts
from highdie.engine.changes import Change
from highdie.engine.drafts import Draft, Edit
from highdie.engine.ledger import Ledger, Turn
from highdie.engine.log import Entry
from highdie.engine.paths import Path
from highdie.engine.performing import read_request
from highdie.engine.schema import Json
from highdie.engine.state import GM_SEAT, Seat
from highdie.engine.words import msg
from highdie.store.seats import Seats
from highdie.store.tables import Saved, Stale, Tables
from highdie.web.hosting.drawn import Drawn
from highdie.web.hosting.listeners import DRAFTS, EVERYTHING, LOG, Listeners

T = TypeVar("T")
SPECTATOR = Seat("spectator", "Spectator")
RECENT = 20


class Stored(NamedTuple):
    """All that opening a table reads, however long its log."""

    saved: Saved
    seats: dict[str, Seat]
    knocks: dict[str, str]
    recent: list[Entry]


def read_table(id: str, tables: Tables, seats: Seats) -> Stored | None:
    saved = tables.open(id)
    if saved is None:
        return None
    recent = list(islice(tables.newest_first(id, saved.listing.seq + 1, RECENT), RECENT))
    return Stored(saved, seats.at(id), seats.knocks(id), recent)


class Room:
    def __init__(self, stored: Stored, tables: Tables, seats: Seats) -> None:
        self.id = stored.saved.listing.id
        self.listeners = Listeners()
        self._tables, self._seats = tables, seats
        self._lock = asyncio.Lock()
        self._take_in(stored)

    @property
    def idle(self) -> bool:
        return not self.listeners and not self._lock.locked()

    def history(self) -> Iterator[Entry]:
        recent = list(self._recent)
        return chain(recent, self._tables.newest_first(self.id, recent[-1].seq) if len(recent) == RECENT else ())

    def rolled(self, draft: str) -> int | None:
        """The entry that a draft has lately become."""
        return next((entry.seq for entry in self._recent if entry.draft == draft), None)

    async def entries_after(self, seq: int) -> list[Entry]:
        """A page of the log, oldest first."""
        if self.ledger.seq - seq <= len(self._recent):
            return [entry for entry in reversed(self._recent) if entry.seq > seq]
        return await asyncio.to_thread(self._tables.after, self.id, seq)

    async def catch_up(self, stands_at: tuple[int, int] | None = None) -> bool:
        """Reads the table afresh if something else has written to it. Gives whether it is still there."""
        if stands_at != (self.ledger.seq, self._revision):
            async with self._lock:
                now = await asyncio.to_thread(self._tables.listing, self.id)
                if now is None or (now.seq, now.revision) != (self.ledger.seq, self._revision):
                    return await self._reload()
        return True

    def shown(self, seat: Seat) -> Seat:
        """The GM's and the spectators' seats have no name of their own, only a word in the reader's language."""
        wording = self.ledger.rules.wording(secrets=False)
        names = {GM_SEAT.id: wording.gm, SPECTATOR.id: wording.say(msg("Spectator"))}
        return seat._replace(name=names.get(seat.id, seat.name))

    async def rearrange(self, write: Callable[[], T]) -> T:
        """Makes a change to the table's seats or links, which are rare enough to read everything again."""
        async with self._lock:
            result = await asyncio.to_thread(write)
            await self._reload()
            return result

    async def move(self, step: Json, seat: Seat, key: str | None = None) -> Entry:
        """Makes a move once, however often the same seat sends the same key."""
        return await self._in_turn(lambda: self._move(step, seat, f"{seat.id} {key}" if key else None))

    async def move_worked_out(self, step_for: Callable[[Ledger], Json], seat: Seat) -> Entry:
        """Makes a move whose step depends on the table, with no other move between the two."""

        async def moving() -> Entry:
            return await self._move(await asyncio.to_thread(step_for, self.ledger), seat, None)

        return await self._in_turn(moving)

    async def open_draft(self, step: Json, seat: Seat, *, plea: bool = False) -> Draft:
        """A seat has one plea, and one draft for each character: a new one takes the old one's place."""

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
        """Allowing a plea makes its move at once, as the player who asked."""

        async def editing() -> Draft:
            with self.ledger.worded(seat):
                draft = drafts.edit_draft(self.ledger.play(seat), self.ledger.draft(id), edit)
            await self._write_drafts({id: draft})
            if draft.plea and edit.allow:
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

    async def _move(self, step: Json, seat: Seat, request: str | None) -> Entry:
        def save() -> Turn | Entry:
            if request and (made := self._tables.entry_for(self.id, request)):
                return made
            turn = self.ledger.propose(step, seat, time.time())
            self._tables.append(self.id, turn, request)
            return turn

        turn = await asyncio.to_thread(save)
        if isinstance(turn, Entry):
            return turn
        changes = turn.entry.full.changes
        # New rules, or one of the table's own switches, can show anywhere.
        sweeping = turn.rules is not self.ledger.rules or any(map(_is_switch, changes))
        self.ledger.commit(turn)
        self._recent.appendleft(turn.entry)
        self.drawn.moved(changes, sweeping=sweeping)
        changed = [change.path for change in changes]
        paths: list[Path] = [EVERYTHING] if sweeping else [LOG, *changed, *([DRAFTS] if turn.draft else [])]
        self.listeners.tell(paths, secret=turn.entry.public is None and not turn.draft)
        return turn.entry

    async def _write_drafts(self, changed: dict[str, Draft | None]) -> None:
        await asyncio.to_thread(self._tables.write_drafts, self.id, self._revision, changed)
        self._revision += 1
        self.ledger.drafts = {id: draft for id, draft in (self.ledger.drafts | changed).items() if draft}
        self.listeners.tell([DRAFTS])

    async def _reload(self) -> bool:
        """Gives whether the table is still in the database, which a restored backup may not have."""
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

    def _take_in(self, stored: Stored) -> None:
        self.listing = listing = stored.saved.listing
        self.seats, self.knocks, self._revision = stored.seats, stored.knocks, listing.revision
        self.drawn = Drawn()
        self._recent = deque(stored.recent, maxlen=RECENT)
        rulebook = catalog.rulebook(listing.game)
        self.ledger = Ledger(rulebook, stored.saved.state, self.history, SystemRandom(), listing.seq)
        self.ledger.drafts, self.ledger.seats = stored.saved.drafts, self.seats


def _is_switch(change: Change) -> bool:
    return len(change.path) == 1 and isinstance(change.new, bool)
