"""An open table: moves are made one at a time, saved, and only then told to those who listen."""

import asyncio
import secrets
import time
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain, islice
from random import SystemRandom

from highdie import catalog
from highdie.engine import drafts, limits
from highdie.engine.drafts import Draft, Edit
from highdie.engine.errors import Refused
from highdie.engine.ledger import Ledger, Turn
from highdie.engine.log import Entry
from highdie.engine.paths import Path
from highdie.engine.performing import read_request
from highdie.engine.schema import Json
from highdie.engine.state import Seat
from highdie.engine.words import msg
from highdie.store.seats import Seats
from highdie.store.tables import PAGE, Saved, Stale, Tables

LOG, DRAFTS, SEATS, EVERYTHING = ("log",), ("drafts",), ("seats",), ()


class Listener:
    """Gathers what has changed until its socket is ready, so that a slow one holds up nobody."""

    def __init__(self, seat: Seat) -> None:
        self.seat = seat
        self._changed: set[Path] = {EVERYTHING}
        self._wake = asyncio.Event()
        self._wake.set()

    def tell(self, paths: Iterable[Path]) -> None:
        self._changed.update(paths)
        self._wake.set()

    async def changes(self) -> set[Path]:
        await self._wake.wait()
        self._wake.clear()
        changed, self._changed = self._changed, set()
        return changed


class Room:
    def __init__(self, saved: Saved, tables: Tables, seats: Seats) -> None:
        self.id = saved.listing.id
        self._tables, self._seats = tables, seats
        self._lock = asyncio.Lock()
        self._listeners: set[Listener] = set()
        self.rolled: dict[str, int] = {}
        """The entry that each of the latest drafts became."""
        self._load(saved)

    def history(self) -> Iterator[Entry]:
        recent = list(self._recent)
        return chain(recent, self._tables.newest_first(self.id, recent[-1].seq) if len(recent) == PAGE else ())

    async def entries_after(self, seq: int) -> list[Entry]:
        """A page of the log, oldest first."""
        if self.ledger.seq - seq <= len(self._recent):
            return [entry for entry in reversed(self._recent) if entry.seq > seq]
        return await asyncio.to_thread(self._tables.after, self.id, seq)

    @contextmanager
    def listening(self, seat: Seat) -> Iterator[Listener]:
        listener = Listener(seat)
        self._listeners.add(listener)
        try:
            yield listener
        finally:
            self._listeners.discard(listener)

    async def move(self, step: Json, seat: Seat, key: str | None = None) -> Entry:
        """Makes a move once, however often the same seat sends the same key."""
        request = key and f"{seat.id} {key}"
        async with self._lock:
            if request and (made := await asyncio.to_thread(self._tables.entry_for, self.id, request)):
                return made
            return await self._move(step, seat, request)

    async def join(self, name: str) -> Seat:
        async with self._lock:
            if len(self.seats) >= limits.SEATS:
                raise Refused("table_full", msg("A table has at most {limit} seats.", limit=limits.SEATS))
            seat = Seat(f"s{secrets.token_hex(4)}", name)
            await asyncio.to_thread(self._seats.add, self.id, seat)
            self.seats[seat.id] = seat
            self._tell([SEATS])
            return seat

    async def open_draft(self, step: Json, seat: Seat, *, plea: bool = False) -> Draft:
        """A seat has one plea, and one draft for each character: a new one takes the old one's place."""
        async with self._lock:
            with self.ledger.worded(seat):
                play, request = self.ledger.play(seat), read_request(step)
                faces = request.faces if plea else None
                new = Draft(
                    id=secrets.token_hex(6),
                    seat=seat.id,
                    move=request.move,
                    params=request.params,
                    plea=plea,
                    faces=faces,
                )
                new = drafts.open_draft(play, new)

            def slot(draft: Draft) -> tuple[bool, str | None]:
                return (draft.plea, draft.seat if draft.plea else drafts.subject(play, draft) or draft.seat)

            replaced = [id for id, old in self.ledger.drafts.items() if slot(old) == slot(new)]
            await self._write_drafts({**dict.fromkeys(replaced), new.id: new})
            return new

    async def edit_draft(self, id: str, edit: Edit, seat: Seat) -> Draft:
        """Allowing a plea makes its move at once, as the player who asked."""
        async with self._lock:
            with self.ledger.worded(seat):
                draft = drafts.edit_draft(self.ledger.play(seat), self.ledger.draft(id), edit)
            await self._write_drafts({id: draft})
            if draft.plea and edit.allow:
                await self._move({"move": draft.move, "draft": id}, self.seats[draft.seat], None)
            return draft

    async def discard_draft(self, id: str, seat: Seat) -> None:
        async with self._lock:
            if id in self.ledger.drafts:
                drafts.check_leads(self.ledger.play(seat), self.ledger.drafts[id])
                await self._write_drafts({id: None})

    async def _move(self, step: Json, seat: Seat, request: str | None) -> Entry:
        def save() -> Turn:
            turn = self.ledger.propose(step, seat, time.time())
            self._tables.append(self.id, turn, request)
            return turn

        while True:
            try:
                turn = await asyncio.to_thread(save)
                break
            except Stale:
                self._load(await asyncio.to_thread(self._tables.open, self.id))
                self._tell([EVERYTHING])
        new_rules = turn.rules is not self.ledger.rules
        self.ledger.commit(turn)
        self._recent.appendleft(turn.entry)
        if turn.draft:
            self.rolled = dict(list(self.rolled.items())[-PAGE:]) | {turn.draft: turn.entry.seq}
        paths: list[Path] = [EVERYTHING] if new_rules else [LOG, *turn.parts, *([DRAFTS] if turn.draft else [])]
        self._tell(paths, secret=turn.entry.public is None and not turn.draft)
        return turn.entry

    async def _write_drafts(self, changed: dict[str, Draft | None]) -> None:
        await asyncio.to_thread(self._tables.write_drafts, self.id, changed)
        self.ledger.drafts = {id: draft for id, draft in (self.ledger.drafts | changed).items() if draft}
        self._tell([DRAFTS])

    def _tell(self, paths: list[Path], *, secret: bool = False) -> None:
        for listener in self._listeners:
            if listener.seat.is_gm or not secret:
                listener.tell(paths)

    def _load(self, saved: Saved | None) -> None:
        assert saved is not None
        self.listing = listing = saved.listing
        self.seats = self._seats.at(self.id)
        self._recent = deque(islice(self._tables.newest_first(self.id, listing.seq + 1), PAGE), maxlen=PAGE)
        self.ledger = Ledger(catalog.rulebook(listing.game), saved.state, self.history, SystemRandom(), listing.seq)
        self.ledger.drafts, self.ledger.seats = saved.drafts, self.seats
