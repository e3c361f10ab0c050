"""Gives a template, as `table`, all that it can know. That comes from one seat's view alone."""

from collections.abc import Iterator, Mapping, Sequence
from copy import copy
from functools import cached_property, reduce
from itertools import islice
from operator import getitem
from typing import cast

from msgspec import NODEFAULT, UNSET
from msgspec.inspect import StrType
from msgspec.structs import FieldInfo
from msgspec.structs import fields as struct_fields

from highdie import catalog
from highdie.add_ons import AddOns
from highdie.engine import limits
from highdie.engine.data.pack import Pack
from highdie.engine.data.parsing import fields_of
from highdie.engine.errors import Malformed
from highdie.engine.game import Module, Variant
from highdie.engine.history.log import Entry
from highdie.engine.moves import Params
from highdie.engine.runtime.drafts import draft_view
from highdie.engine.runtime.performing import read_params
from highdie.engine.schema import Json, bare, ref_in
from highdie.engine.state import GM_SEAT, Seat
from highdie.engine.text.language import readers_language
from highdie.engine.viewer import DraftView, EntryView, PromptView, SheetView
from highdie.engine.visibility.views import SeatView
from highdie.exchange.exporting import exports
from highdie.exchange.formats import Format, formats
from highdie.packs.translations import translated
from highdie.web.hosting.access import Seated, server_of
from highdie.web.hosting.addresses import Connection, here
from highdie.web.hosting.invites import Invite
from highdie.web.hosting.listeners import DRAFTS, LOG
from highdie.web.hosting.read_tracking import Recorded, note_read, tracked_cache
from highdie.web.hosting.room import SPECTATOR
from highdie.web.screens.preview import Preview
from highdie.web.screens.view_cache import ViewCache, view_cache
from highdie.web.screens.watched_state import watched_play


class LoggedEntry(Mapping[str, object]):
    """Shows an entry to one seat. It is put into words only if a template needs more than whether it has changed."""

    def __init__(self, entry: Entry, cache: ViewCache, **own: object) -> None:
        self._entry, self._cache = entry, cache
        self._own = {"seq": entry.seq, **own}

    @cached_property
    def _whole(self) -> Recorded[dict[str, object]]:
        return Recorded(lambda: {**self._cache.told(self._entry), **self._own})

    def __getitem__(self, key: str) -> object:
        return self._own[key] if key in self._own else self._whole.use()[key]

    def __contains__(self, key: object) -> bool:
        return key in self._own or key in self._whole.use()

    def __bool__(self) -> bool:
        return True

    def __iter__(self) -> Iterator[str]:
        return iter(self._whole.use())

    def __len__(self) -> int:
        return len(self._whole.use())


class TemplateContext:
    upload_limit = limits.FILE_BYTES

    def __init__(self, at: Seated, connection: Connection) -> None:
        if "watch" in connection.query_params:
            at = at._replace(seat=SPECTATOR)
        self._room, self._connection = at.room, connection
        # A page may be drawn in a thread while moves are made, so it holds the table as it is now.
        ledger = self._ledger = copy(at.room.ledger)
        ledger.drafts, self._log, self._drawn = dict(ledger.drafts), at.room.log, at.room.drawn
        self._cache = view_cache(at.room.ledger, ledger.seq, readers_language(), gm=at.seat.is_gm)
        self._play, self._rules = watched_play(ledger, at.seat, self._cache.state), ledger.rules
        self._seat_view = self._cache.seat_view
        self.id, self.name, self.game = at.room.id, at.room.listing.name, ledger.rules.game
        self.seat, self.gm = at.room.shown(at.seat), at.seat.is_gm
        self.state_type = ledger.rules.state_type
        self.watching = at.seat == SPECTATOR
        self.knocks = at.room.knocks if self.gm else {}
        self.webhook = at.room.webhook if self.gm else None
        self.api = here(f"/api/tables/{self.id}")
        self.wording, self.view, self.content = self._seat_view.wording, self._cache.view, ledger.rules.content

    @cached_property
    def seats(self) -> dict[str, Seat]:
        return {id: self._room.shown(seat) for id, seat in self._room.seats.items()}

    def named(self, id: str, kinds: Sequence[str] = ()) -> str:
        return self._cache.story.named(id, kinds)

    def read(self, path: str) -> Json:
        value = self._seat_view.at(tuple(path.split(".")))
        return None if value is UNSET else value

    def sheet(self, *part: str) -> SheetView:
        """Gives the view of a sheet or a collection, such as `sheet("characters", id)`, to hand to a template."""
        sheet: SheetView = reduce(getitem, part, self.view)
        return sheet

    def writing(self, part: str, id: str) -> dict[str, str]:
        """Gives what people have typed on a sheet, by field, without ids or choices. It is a released name."""
        sheet, fields = self.sheet(part, id), fields_of(self._rules.part_types[part])
        typed = [name for name, each in fields.items() if isinstance(bare(each), StrType) and not ref_in(each)]
        return {name: str(sheet[name]) for name in typed if sheet.get(name)}

    def ask(self, helper: str, *args: object, **named: object) -> object:
        """Puts a question to the rules, through a helper that the game or a variant declares."""
        return self._seat_view.show(self._rules.helpers[helper](self._play, *args, **named))

    def preview(self, step: Mapping[str, object]) -> Preview:
        """Works out what a step would do. Anyone who sees a draft sees its odds, though only some may roll it."""
        note_read(LOG)  # A move may hang on anything, so any other move puts its preview out of date.
        mover = GM_SEAT if step.get("draft") and step["draft"] in self.drafts else self.seat
        return Preview(self._ledger, step, mover, self.seat, self._cache.story)

    def preview_of(self, draft: DraftView) -> Preview:
        """Gives a draft's preview, which is worked out once however many templates show it."""
        return self._preview_of(draft["move"], draft["id"])

    @tracked_cache
    def _preview_of(self, move: str, draft: str) -> Preview:
        return self.preview({"move": move, "draft": draft})

    def params(self, *layers: Mapping[str, object]) -> dict[str, object]:
        """Lays steps over one another and fills in the move's defaults, whether or not the whole is complete."""
        step = {name: value for layer in layers for name, value in layer.items()}
        step = {name: value for name, value in step.items() if value is not None}
        fields = struct_fields(self._rules.params_of(self._rules.move(step.get("move"))))
        defaults = {each.name: None if each.required else _default(each) for each in fields}
        return {**self._seat_view.show(defaults), **step}

    def typed(self, step: Mapping[str, object]) -> Params | None:
        """Gives a step's parameters as the move would get them, or None if they are incomplete."""
        params = dict(step)
        try:
            return read_params(self._play, self._rules.move(params.pop("move", None)), params)
        except Malformed:
            return None

    @cached_property
    def packs(self) -> list[Pack]:
        """Gives the game's packs, whether or not this table uses them."""
        chosen = [id for id in catalog.standalone_folders(self.game) if id in (self.view["packs"] or ())]
        packs = (*catalog.packs_of(self.game).values(), *(catalog.standalone_pack(self.game, id) for id in chosen))
        return [translated(pack, readers_language()) for pack in packs]

    @property
    def own_packs(self) -> Mapping[str, Pack]:
        """Gives the table's homebrew and its copies of add-ons."""
        packs: Mapping[str, Pack] = self._play.state.own_packs
        return packs

    @cached_property
    def add_ons(self) -> dict[str, Pack]:
        """Gives the packs installed on this server for the table's game."""
        return AddOns(server_of(self._connection).packs).of(self.game.id)

    @cached_property
    def variants(self) -> list[Variant]:
        """Gives the game's variants, whether or not this table uses them."""
        return list(catalog.variants_of(self.game.id).values())

    @cached_property
    def modules(self) -> dict[Module, bool]:
        """Gives the game's modules, each with whether it is on."""
        return {each: id in self._rules.modules for id, each in catalog.modules_of(self.game.id).items()}

    @cached_property
    def formats(self) -> list[Format]:
        """Gives the formats that this table can import."""
        return [each for each in formats().values() if each.game in ("", self.game.id)]

    def exports(self) -> dict[str, list[Format]]:
        return exports(self._play)

    @property
    def private_notes(self) -> dict[str, SheetView]:
        """Gives this seat's private notes, which the view that seats share leaves out."""
        return SeatView(self._play).private_notes()

    def holds(self, character: str) -> bool:
        return self._play.holds(character)

    @property
    @tracked_cache
    def mine(self) -> list[str]:
        """Gives the characters of this very seat."""
        return [id for id in self.view["characters"] if self._cache.holder(("characters", id)) == self.seat.id]

    @property
    def prompts(self) -> list[PromptView]:
        """Gives every open prompt that the seat can see, oldest first."""
        return self._cache.prompts

    def prompts_of(self, *owner: str) -> list[PromptView]:
        """Gives the open prompts of one sheet, such as `prompts_of("characters", id)`."""
        return self._cache.prompts_of(owner)

    def waiting(self, acting_for: str | None = None, *, can_wait: bool = False) -> list[PromptView]:
        """Gives the prompts that wait on this seat, or on a sheet that the GM has open. That sheet's come first."""
        return [
            each
            for each in sorted(self.prompts, key=lambda each: each["owner"] != acting_for)
            if each["waits_on"] in (self.seat.id, None) or (self.gm and each["owner"] == acting_for)
            if each["can_wait"] == can_wait and not self.watching
        ]

    def called(self, character: str) -> str:
        """Gives what the table calls a character."""
        return self._cache.name_of(("characters", character)) or character

    @property
    @tracked_cache
    def drafts(self) -> dict[str, DraftView]:
        note_read(DRAFTS)
        views = {id: draft_view(self._play, each) for id, each in self._ledger.drafts.items()}
        return {id: cast(DraftView, view) for id, view in views.items() if view}

    def rolled(self, draft: str) -> int | None:
        note_read(LOG)
        return self._room.rolled(draft)

    def log(self, count: int, before: int | None = None) -> list[EntryView]:
        return list(islice(self.entries(before), count))

    def entries(self, before: int | None = None) -> Iterator[EntryView]:
        """Gives what the seat may see of the log, newest first."""
        note_read(LOG)
        end = self._ledger.seq + 1
        for entry in self._log(end if before is None else min(before, end)):
            if entry.account(self.seat) and not self._interim(entry):
                stands = self._log.retractions.stands(entry.seq)
                may_undo = stands and (self.gm or entry.seat == self.seat.id)
                yield cast(EntryView, LoggedEntry(entry, self._cache, stands=stands, may_undo=may_undo))

    def newest(self) -> int:
        """Gives the number of the last entry that the seat may know of, even one that the log leaves out."""
        note_read(LOG)
        return next((entry.seq for entry in self._log(self._ledger.seq + 1) if entry.account(self.seat)), 0)

    def _interim(self, entry: Entry) -> bool:
        """Says whether the log leaves an entry out. What the GM allowed against the rules is always told."""
        move = self._rules.moves.get(entry.move)
        return bool(move and move.interim and not entry.waived)

    def entry(self, seq: int) -> EntryView | None:
        return next((each for each in self.log(1, seq + 1) if each["seq"] == seq), None)

    @cached_property
    def invite(self) -> Invite | None:
        """Gives the ways in which people get in, which the GM alone is told."""
        return Invite(self._connection, self._room) if self.gm else None


def _default(field: FieldInfo) -> object:
    return field.default if field.default_factory is NODEFAULT else field.default_factory()
