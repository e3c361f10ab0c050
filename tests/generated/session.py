"""A seeded session of made-up play, which checks after each step what must hold in every game."""

import json
from collections import Counter
from contextlib import contextmanager
from random import Random

import msgspec
from msgspec import UNSET

from highdie import HighdieError, Refused, Table
from highdie.engine.data.paths import value_at, with_value
from highdie.engine.history.log import entry_view
from highdie.engine.runtime.drafts import Draft, Edit, draft_view, edit_draft, open_draft
from highdie.engine.runtime.ledger import every_part
from highdie.engine.state import GM_SEAT, Seat
from highdie.engine.visibility.views import SeatView
from tests.generated.steps import PRIVATE, SECRET, Steps

PLAYERS = (Seat("ann", "ann"), Seat("bo", "bo"))
GIVEN = {
    "characters": {"ash": {"seat": "ann"}, "bry": {"seat": "bo"}, "cor": {}},
    "clocks": {"door": {"size": 6}, f"{SECRET}-clock": {"name": f"{SECRET} name", "size": 8, "secret": True}},
    "notes": {"plan": {}, f"{SECRET}-note": {"name": f"{SECRET} title", "text": f"{SECRET} text", "secret": True}},
    "preps": {
        f"{SECRET}-prep": {"notes": f"{SECRET} notes", "name": "Tonight", "sheets": [f"clocks.{SECRET}-clock"]},
    },
}


def plain(state):
    return msgspec.json.decode(msgspec.json.encode(state))


class Session:
    def __init__(self, game, variants, seed, given=GIVEN):
        self.random = Random(seed)
        self.table = Table(game, variants, given, seed)
        self.ledger = self.table.ledger
        self.ledger.seats = [GM_SEAT.id, *(seat.id for seat in PLAYERS)]
        self.replayed = plain(self.ledger.state)
        self.made = Counter()

    def turn(self):
        seat = self.random.choice([GM_SEAT, GM_SEAT, *PLAYERS])
        steps = Steps(self.random, self.table, seat)
        drafted = sorted(name for name, move in self.ledger.rules.moves.items() if move.drafted)
        if drafted and self.random.random() < 0.12:
            self.set_up(steps.step(self.random.choice(drafted)), seat)
        else:
            step = steps.step(self.random.choice([None] * 12 + ["set", "undo", "amend"]))
            self.attempt(step | {"anyway": seat.is_gm and self.random.random() < 0.6}, seat)

    def set_up(self, step, seat):
        move = step.pop("move")
        with self.errors_for(seat, step):
            draft = open_draft(self.ledger.play(seat), Draft(id="d", seat=seat.id, move=move, params=step))
            for editor in self.random.choices([GM_SEAT, *PLAYERS], k=3):
                edit = self.edit(move, editor)
                with self.errors_for(editor, edit):
                    draft = edit_draft(self.ledger.play(editor), draft, edit)
                for player in PLAYERS:
                    self.shown_to(player, draft_view(self.ledger.play(player), draft))
            self.ledger.drafts["d"] = draft
            self.attempt({"move": move, "draft": "d"}, seat)

    def edit(self, move, seat):
        params = Steps(self.random, self.table, seat).params(move)
        rules = self.ledger.rules
        name = self.random.choice(rules.params_of(rules.move(move)).__struct_fields__)
        who = self.random.choice(sorted(self.ledger.state.characters) or ["nobody"])
        changed = Edit(change={key: value for key, value in params.items() if self.random.random() < 0.5})
        others = [Edit(join={name: who}), Edit(leave={name: who}), Edit(offer={name: "A witness"})]
        return self.random.choice([changed, changed, changed, *others, Edit(faces={who: (6,)})])

    def attempt(self, step, seat):
        before, seq = self.ledger.state, self.ledger.seq
        with self.errors_for(seat, step):
            if self.random.random() < 0.3:
                self.check_odds(step, seat)
            assert self.ledger.state is before
            self.make(step, seat)
        if self.ledger.seq == seq:
            assert self.ledger.state is before
            return
        self.made[step["move"]] += 1
        if self.random.random() < 0.3:
            after, undoer = self.ledger.state, self.undoer(seat)
            self.make({"move": "undo", "entry": seq + 1}, undoer)
            assert self.ledger.state == before, step
            if self.random.random() < 0.8:
                self.make({"move": "undo", "entry": seq + 2}, undoer)
                assert self.ledger.state == after, step

    def undoer(self, maker):
        """Gives the GM, unless the latest entry is private to its maker."""
        return GM_SEAT if next(iter(self.ledger.log())).audience is None else maker

    def make(self, step, seat):
        self.shown_to(seat, self.table.step(step, seat.id))
        entry = next(iter(self.ledger.log()))
        assert msgspec.json.decode(msgspec.json.encode(entry), type=type(entry)).seq == entry.seq
        self.check_replay(entry)
        self.check_tracks()
        for reader in (GM_SEAT, PLAYERS[0]):
            self.shown_to(reader, self.table.view(reader.id))
            self.shown_to(reader, entry_view(entry, reader, self.table.wording(reader.id)))
            sight = SeatView(self.ledger.play(reader))
            self.shown_to(reader, [sight.show(each.prompt) for each in sight.prompts()])

    def check_odds(self, step, seat):
        outcomes = self.ledger.outcomes(step, seat)
        for path in ("result", "clocks"):
            try:
                odds = outcomes.odds(path)
            except Refused as error:
                assert error.code == "no_odds"
            else:
                assert sum(odds.values()) == 1
                self.shown_to(seat, list(odds))

    def check_replay(self, entry):
        state = self.ledger.state
        assert msgspec.json.decode(msgspec.json.encode(state), type=type(state)) == state
        for change in entry.full.changes:
            old, new = (each if each is UNSET else plain(each) for each in (change.old, change.new))
            assert value_at(self.replayed, change.path) == old
            self.replayed = with_value(self.replayed, change.path, new)
        assert self.replayed == plain(state)

    def check_tracks(self):
        play = self.ledger.play(GM_SEAT)
        for part in every_part(play.rules, play.state):
            for track in play.rules.tracks.get(part[0], ()):
                for keys in track.moved(part, UNSET, value_at(play.state, part)):
                    value = value_at(play.state, track.path(*keys))
                    assert track.low <= value <= track.length(play, *keys), track.path(*keys)

    def shown_to(self, seat, data):
        text = json.dumps(data)
        assert seat.is_gm or SECRET not in text, text
        assert seat == PLAYERS[1] or PRIVATE not in text, text

    @contextmanager
    def errors_for(self, seat, what):
        """Lets a refusal pass, once it has been read. Any other error fails the test, and names the step."""
        seq = self.ledger.seq
        try:
            with self.ledger.worded(seat):
                yield
        except HighdieError as error:
            assert self.ledger.seq == seq, f"{what!r} was made, and then: {error}"
            self.shown_to(seat, str(error))
        except Exception as error:
            error.add_note(f"{seat.id}: {what!r}")
            raise
