"""The table at one moment, as the GM sees it or as all the players do. Seats that share one work it out once."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache, partial

from msgspec import UNSET

from highdie.engine.data.paths import Path, value_at
from highdie.engine.history.log import Entry, entry_view
from highdie.engine.play import made_at
from highdie.engine.runtime.ledger import Ledger
from highdie.engine.schema import Json
from highdie.engine.state import ANY_PLAYER, GM_SEAT
from highdie.engine.text.language import Language
from highdie.engine.visibility.views import SeatView
from highdie.engine.words import msg
from highdie.store.entries import RECENT
from highdie.web.screens.story import Story


class Lazy(Mapping[str, Json]):
    """A part of the view whose values are worked out only if a template reads them."""

    def __init__(self, keys: Iterable[str], read: Callable[[str], Json]) -> None:
        self._values: dict[str, Json] = dict.fromkeys(keys, UNSET)
        self._read = read

    def __getitem__(self, key: str) -> Json:
        if (value := self._values[key]) is UNSET:
            value = self._values[key] = self._read(key)
        return value

    def __contains__(self, key: object) -> bool:
        return isinstance(key, str) and key in self._values

    def __iter__(self) -> Iterator[str]:
        return iter(self._values)

    def __len__(self) -> int:
        return len(self._values)


class ViewCache:
    def __init__(self, ledger: Ledger, gm: bool) -> None:
        self._play = ledger.play(GM_SEAT if gm else ANY_PLAYER)
        self._names: dict[Path, str | None] = {}
        self._told: dict[int, dict[str, Json]] = {}
        self.sight = SeatView(self._play)
        self.view = Lazy(self.sight.parts(), self._part)

    @cached_property
    def story(self) -> Story:
        return Story(self._play.rules, self.sight.wording, self.name_of)

    @cached_property
    def prompts(self) -> list[dict[str, Json]]:
        return [
            self.sight.show(each.prompt)
            | {
                "id": each.id,
                "seq": made_at(each.id),
                "can_wait": each.prompt.can_wait,
                "owner": each.owner[-1],
                "waits_on": GM_SEAT.id if each.prompt.for_gm else self.holder(each.owner),
            }
            for each in self.sight.prompts()
        ]

    def told(self, entry: Entry) -> dict[str, Json]:
        """An entry that can be seen from here, with its changes spelled out as `told`."""
        if entry.seq in self._told:
            return self._told[entry.seq]
        seat, wording = self._play.seat, self.sight.wording
        account, view = entry.account(seat), entry_view(entry, seat, wording)
        assert account and view
        view["told"] = self.story.tell(account.changes, [wording.say(each.outcome) for each in account.deeds])
        if len(self._told) < RECENT:
            self._told[entry.seq] = view
        return view

    def holder(self, owner: Path) -> str | None:
        seat = value_at(self._play.state, (*owner, "seat"))
        return None if seat is UNSET else str(seat)

    def name_of(self, part: Path) -> str | None:
        """What the table calls a sheet, or None if it cannot be seen."""
        if part not in self._names:
            alias, name, creating = (self.sight.at((*part, field)) for field in ("alias", "name", "creating"))
            unnamed = self.sight.wording.say(msg("No name yet")) if creating else part[-1]
            self._names[part] = None if name is UNSET else str(alias or name or unnamed)
        return self._names[part]

    def _part(self, name: str) -> Json:
        if name in self._play.rules.collections:
            return Lazy(self.sight.known(name) or (), lambda id: self._sheet((name, id)))
        return self._sheet((name,))

    def _sheet(self, part: Path) -> Json:
        """A region reads few of a large sheet's fields, and those are the sheets with derived ones."""
        derived = self._play.rules.derived.get((part[0], "*")[: len(part)])
        if not derived:
            return self.sight.stored(part)
        return Lazy([*self.sight.fields(part), *derived], partial(self._field, part))

    def _field(self, part: Path, name: str) -> Json:
        return self.sight.at((*part, name))


@lru_cache(maxsize=8)
def view_cache(ledger: Ledger, _seq: int, _language: Language, *, gm: bool) -> ViewCache:
    """A move's pages are drawn one after another, so only the last few are worth keeping."""
    return ViewCache(ledger, gm)
