"""A ledger is a table's books: its state, its place in the log and its drafts."""

from collections.abc import Callable, Collection, Iterator
from contextlib import contextmanager
from copy import copy
from random import Random
from typing import NamedTuple

from msgspec import UNSET, json

from highdie.engine import limits
from highdie.engine.assembly.rules import Rules
from highdie.engine.data.parsing import check_names, parse
from highdie.engine.data.paths import Path, value_at
from highdie.engine.dice import Dice, ThrownDice, by_hand
from highdie.engine.errors import Forbidden, HighdieError, Malformed, Refused
from highdie.engine.history.log import Entry, History, write_entry
from highdie.engine.moves import AnyMove, Params
from highdie.engine.play import AnyPlay, Waivers
from highdie.engine.runtime.drafts import Draft, check_leads
from highdie.engine.runtime.occasions import check_occasion
from highdie.engine.runtime.odds import Outcomes
from highdie.engine.runtime.performing import (
    Request,
    check_bounds,
    check_faces_used,
    check_part,
    check_real_dice,
    check_role,
    check_sizes,
    furnish,
    perform,
    read_params,
    read_request,
)
from highdie.engine.schema import JsonObject, replace, shape_of
from highdie.engine.state import GM_SEAT, SETUP, Seat, State
from highdie.engine.visibility.pictures import pictures_brought
from highdie.engine.visibility.progress import without_hidden_progress
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import msg

Rulebook = Callable[[State], Rules]
"""Gives the rules for the variants, packs and options that a state names."""


class Turn(NamedTuple):
    """A move that has been worked out and not yet committed."""

    entry: Entry
    state: State
    rules: Rules
    parts: tuple[Path, ...]
    """The parts of the state to write."""
    draft: str | None
    """The draft that it uses up."""
    pictures: frozenset[str] = frozenset()
    """The pictures that the move puts on sheets. A store checks that its maker uploaded them."""


class Ledger:
    """Holds a table's state. It works a move out without changing that, so a store can write it before `commit`."""

    def __init__(self, rulebook: Rulebook, state: State, log: History, random: Random, seq: int = 0) -> None:
        self.rulebook = rulebook
        self.rules = rulebook(state)
        self.state = state
        self.log = log
        self.random = random
        self.seq = seq
        self.drafts: dict[str, Draft] = {}
        self.seats: Collection[str] | None = None
        self.dice_limit = limits.TABLE_DICE
        furnish(play := self.play(GM_SEAT))
        self.state = play.state

    def play(self, seat: Seat, leave: Waivers | None = None) -> AnyPlay:
        """Gives the table as it stands, ready for the next move or to be read."""
        kind: type[AnyPlay] = self.rules.game.play
        return kind(
            self.rules,
            self.state,
            seat,
            seq=self.seq + 1,
            leave=leave,
            log=self.log,
            seats=self.seats,
            dice_limit=self.dice_limit,
            rulebook=self.rulebook,
        )

    def known_to(self, seat: Seat) -> "Ledger":
        """Gives a copy to read or to try moves on. In a player's, no rule can tell a clock's hidden progress."""
        known = copy(self)
        if not seat.is_gm:
            known.state = without_hidden_progress(known.state)
        return known

    def is_anonymous(self, step: object) -> bool:
        """Tells whether a step names a move whose maker nothing may record."""
        name = step.get("move") if isinstance(step, dict) else None
        return isinstance(name, str) and name in self.rules.moves and self.rules.moves[name].anonymous

    def propose(self, step: object, seat: Seat, time: float) -> Turn:
        with self.worded(seat):
            request = read_request(step)
            draft = self.draft(request.draft) if request.draft else None
            self.check_occasion(request, seat)
            faces = draft.faces if draft and request.faces is None else request.faces
            dice = ThrownDice(self.random, by_hand(faces), throw_rest=bool(draft and not draft.plea))
            play = self._maker(request, seat)(dice)
            check_sizes(play)
            if any(frame.throw and frame.throw.typed for frame in play.frames) and (faces or request.move == "batch"):
                check_real_dice(play)
            check_faces_used(play, faces)
            entry = write_entry(play, request.move, time, request.draft)
            if request.move == "batch" and len(json.encode(entry)) > limits.BATCH_BYTES:
                raise Refused("too_large", msg("That changes too much for one batch. Make its moves a few at a time."))
            return Turn(entry, play.state, play.rules, tuple(play.touched), request.draft, pictures_brought(play))

    def make(self, move: AnyMove, params: Params, dice: Dice, seat: Seat, leave: Waivers | None = None) -> AnyPlay:
        """Works out a move whose parameters have been read, with no entry for the log."""
        play = self.play(seat, leave)
        perform(play, move, params, dice)
        check_bounds(play)
        return play

    def commit(self, turn: Turn) -> None:
        self.state, self.rules, self.seq = turn.state, turn.rules, turn.entry.seq
        self.drafts.pop(turn.draft or "", None)

    def check_occasion(self, request: Request, seat: Seat) -> None:
        """Refuses a move that someone else has made since the seat set out to make it."""
        if request.intent:
            params = self.draft(request.draft).params if request.draft else request.params
            check_occasion(self.play(seat), self.rules.move(request.move), params, request.intent)

    def outcomes(self, step: object, seat: Seat, *, waive: bool = False, change: JsonObject | None = None) -> Outcomes:
        """Gives every way that a step could end, as if each teammate named had agreed.

        `change` lies over its parameters.
        """
        with self.worded(seat):
            request = read_request(step)
            if request.faces is not None:
                raise Malformed(msg("Odds are for dice not yet rolled, so leave out `faces`."))
            return Outcomes(self._maker(request, seat, supposing=True, waive=waive, change=change))

    def draft(self, id: str) -> Draft:
        if id not in self.drafts:
            raise Refused("draft_gone", msg("That roll has already been made or given up."))
        return self.drafts[id]

    @contextmanager
    def worded(self, seat: Seat) -> Iterator[None]:
        """Words any error for the seat that will read it."""
        try:
            yield
        except HighdieError as error:
            error.wording = self.rules.wording(secrets=seat.is_gm)
            raise

    def _maker(
        self,
        request: Request,
        seat: Seat,
        *,
        supposing: bool = False,
        waive: bool = False,
        change: JsonObject | None = None,
    ) -> Callable[[Dice], AnyPlay]:
        move, reading = self.rules.move(request.move), self.play(seat)
        # Odds may be worked out in a thread while moves are committed.
        start = self.known_to(seat) if supposing else self
        check_role(reading, move)
        if request.anyway and not seat.is_gm:
            raise Forbidden(msg("Only the {gm} can allow what the rules refuse."))
        leave = Waivers(anyway=request.anyway or waive, supposed=supposing)
        if request.draft is None:
            params = read_params(reading, move, request.params | dict(change or {}))
        else:
            draft = self.draft(request.draft)
            check_leads(reading, draft)
            if draft.move != move.name or request.params:
                raise Malformed(msg("A draft is rolled as it stands: name its move and no parameters."))
            # Each value was checked against what its author could see, and the GM may have named a secret.
            params = read_params(reading, move, draft.params | dict(change or {}), GM_SEAT)
            leave.rules, leave.agreed = draft.allowed, draft.agreed
        return lambda dice: start.make(move, params, dice, seat, replace(leave))


def starting_state(rulebook: Rulebook, blank: Rules, given: object) -> State:
    """Reads stored fields as a case file gives them. Whatever is left out has its blank value."""
    known_at_once = {*SETUP, "removable"} - {"options"}
    state = parse(given, blank.state_type, lambda kind: blank.stored_ids[kind] if kind in known_at_once else None)
    rules = rulebook(state)
    play = rules.game.play(rules, state, GM_SEAT)
    check_names(given, shape_of(rules.state_type), SeatView(play).storable)
    furnish(play)
    check_whole(play)
    furnished: State = play.state
    return furnished


def check_whole(play: AnyPlay) -> None:
    """Holds a state that no move made to the bounds that a move is held to."""
    for part in every_part(play.rules, play.state):
        check_part(play, part, UNSET, value_at(play.state, part))


def every_part(rules: Rules, state: State) -> Iterator[Path]:
    for name in state.__struct_fields__:
        yield from [(name, id) for id in getattr(state, name)] if name in rules.collections else [(name,)]
