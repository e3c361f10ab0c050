"""Caches the table at one moment, as the GM sees it or as all the players do, so that seats share the work."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache, partial
from operator import attrgetter
from typing import TypeVar, cast

from msgspec import UNSET

from highdie.engine.common.corrections import edit, set_value
from highdie.engine.data.paths import Path, value_at
from highdie.engine.history.log import Entry, entry_view
from highdie.engine.mechanics.telling import declared_at
from highdie.engine.play import made_at, oldest_first
from highdie.engine.runtime.ledger import Ledger
from highdie.engine.state import ANY_PLAYER, GM_SEAT, Prompt, Seat
from highdie.engine.text.language import Language
from highdie.engine.viewer import PromptView, SheetView, ToldEntry
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import msg
from highdie.store.entries import RECENT
from highdie.web.hosting.read_tracking import Recorded, tracked_cache
from highdie.web.screens.story import Story
from highdie.web.screens.watched_state import watched_play, watched_state

T = TypeVar("T")
_MOST_TALLIES, _MOST_SENTENCES = 6, 2
"""The log folds away more changes than these. Those with no number mostly spell out the headline again."""


class LazyMapping(Mapping[str, T]):
    """Holds a part of the view whose values are worked out only if a template reads them."""

    def __init__(self, keys: Iterable[str], read: Callable[[str], T]) -> None:
        self._values: dict[str, Recorded[T] | None] = dict.fromkeys(keys)
        self._read = read

    def __getitem__(self, key: str) -> T:
        if (value := self._values[key]) is None:
            value = self._values[key] = Recorded(self._read, key)
        return value.use()

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and key in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)


class ViewCache:
    def __init__(self, ledger: Ledger, gm: bool) -> None:
        seat = GM_SEAT if gm else ANY_PLAYER
        self.state = watched_state(ledger.known_to(seat))
        self._play = watched_play(ledger, seat, self.state)
        self._told: dict[int, Recorded[ToldEntry]] = {}
        self.seat_view = SeatView(self._play)
        self.view: SheetView = LazyMapping(self.seat_view.parts(), self._part)

    sight = property(attrgetter("seat_view"))
    """The first release had this name."""

    @cached_property
    def story(self) -> Story:
        declared = partial(declared_at, self._play)
        return Story(self._play.rules, self.seat_view.wording, self.name_of, declared, self._own_label)

    def _own_label(self, path: Path) -> str:
        """Gives the playbook's own name for stress or trauma, if the sheet's `mind` has one."""
        mind = self.seat_view.at((*path[:-1], "mind")) if path[-1] in ("stress", "trauma") else None
        return str(mind.get(path[-1], "")) if isinstance(mind, dict) else ""

    @property
    @tracked_cache
    def prompts(self) -> list[PromptView]:
        return [self._prompt(*each) for each in self.seat_view.prompts()]

    def prompts_of(self, owner: Path) -> list[PromptView]:
        """Gives one sheet's open prompts, oldest first, without reading any other sheet."""
        seen, held = self.seat_view.at((*owner, "prompts")), value_at(self.state, (*owner, "prompts"))
        return [self._prompt(id, owner, held[id]) for id in oldest_first(seen or ())]

    def _prompt(self, id: str, owner: Path, prompt: Prompt) -> PromptView:
        view: PromptView = self.seat_view.show(prompt) | {
            "id": id,
            "seq": made_at(id),
            "can_wait": prompt.can_wait,
            "owner": owner[-1],
            "owner_path": owner,
            "waits_on": GM_SEAT.id if prompt.for_gm else self.holder(owner),
        }
        return view

    def told(self, entry: Entry) -> ToldEntry:
        """Gives an entry that can be seen from here, with its changes spelled out as `told`."""
        told = self._told.get(entry.seq) or Recorded(self._tell, entry)
        if len(self._told) < RECENT:
            self._told[entry.seq] = told
        return told.use()

    def _tell(self, entry: Entry) -> ToldEntry:
        # Whoever asks for a private entry has been found among its audience, who all read it alike.
        seat, wording = Seat(entry.audience[0]) if entry.audience else self._play.seat, self.seat_view.wording
        account, view = entry.account(seat), entry_view(entry, seat, wording)
        assert account and view
        told = self.story.tell(account.changes, [wording.say(each.outcome) for each in account.deeds])
        by_hand = entry.move in (set_value.name, edit.name) and len(told) == 1
        folded = len(told) > (_MOST_TALLIES if any(each.tally for each in told) else _MOST_SENTENCES)
        return cast(ToldEntry, view | {"told": told, "by_hand": by_hand, "folded": folded})

    def holder(self, owner: Path) -> str | None:
        seat = value_at(self.state, (*owner, "seat"))
        return None if seat is UNSET else str(seat)

    @tracked_cache
    def name_of(self, part: Path) -> str | None:
        """Gives what the table calls a sheet, or None if it cannot be seen."""
        alias, name, creating = (self.seat_view.at((*part, field)) for field in ("alias", "name", "creating"))
        unnamed = self.seat_view.wording.say(msg("No name yet")) if creating else part[-1]
        return None if name is UNSET else str(alias or name or unnamed)

    def _part(self, name: str) -> object:
        if name in self._play.rules.collections:
            return LazyMapping(self.seat_view.known(name) or (), lambda id: self._sheet((name, id)))
        return self._sheet((name,))

    def _sheet(self, part: Path) -> object:
        """Gives a small sheet whole. One with derived fields is large, and a region reads few of them."""
        derived = self._play.rules.derived.get((part[0], "*")[: len(part)], {})
        if not derived and part[0] != "characters":
            return self.seat_view.stored(part)
        return LazyMapping([*self.seat_view.fields(part), *derived], partial(self._field, part))

    def _field(self, part: Path, name: str) -> object:
        return self.seat_view.at((*part, name))


@lru_cache(maxsize=8)
def view_cache(ledger: Ledger, _seq: int, _language: Language, *, gm: bool) -> ViewCache:
    """Gives the cache for one moment. A move's pages are drawn one after another, so only a few are kept."""
    return ViewCache(ledger, gm)
