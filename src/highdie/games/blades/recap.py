"""What happened on a game night. It is read aloud, so even the GM's is drawn from the players' log."""

from collections.abc import Iterator
from itertools import islice, takewhile
from math import inf

from msgspec import UNSET

from highdie.engine.data.changes import Change
from highdie.engine.data.paths import Path
from highdie.engine.history.log import Account, LoggedMove, standing
from highdie.engine.schema import Record
from highdie.engine.words import Word, msg
from highdie.games.blades.play import Play

MOST_ENTRIES = 2_000
"""A night that was left running for months is recapped by its newest entries."""
_JOINING = frozenset({"add_character", "finish_scoundrel", "random_scoundrel", "finish_crew", "random_crew"})
_BETWEEN_NIGHTS = _JOINING | {"advance", "crew_advance"}
"""These are told even if they were made after the night had ended, as the advances that its review brings are."""
_TURNING_MOVES = _BETWEEN_NIGHTS | {"say", "engagement", "payoff"}
_TURNING_FIELDS = (
    "scores.*.fallout",
    "characters.*.trauma",
    "characters.*.harm",
    "characters.*.abilities",
    "characters.*.retired",
    "characters.*.dead",
    "characters.*.in_prison",
    "characters.*.lost",
    "crew.tier",
    "crew.hold",
    "crew.wanted",
    "crew.claims",
    "crew.abilities",
    "factions.*.status",
    "factions.*.tier",
    "factions.*.hold",
)
_CORRECTIONS = frozenset({"set", "edit", "remove"})
_TALLIED = {
    "crew.rep": msg("rep"),
    "crew.heat": msg("heat"),
    "crew.wanted": msg("wanted level"),
    "crew.coin": msg("coin"),
    "characters.*.stress": msg("stress"),
    "factions.*.status": msg("status"),
}


class Moment(Record, frozen=True, kw_only=True):
    headline: Word
    outcome: Word = ""
    remarks: tuple[Word, ...] = ()


class Shift(Record, frozen=True, kw_only=True):
    """A number as the night found it and as it left it."""

    owner: Word
    label: Word
    old: int
    new: int


class Recap(Record, frozen=True, kw_only=True):
    number: int
    time: int | None
    ended: int
    present: tuple[Word, ...]
    rolls: int
    moments: tuple[Moment, ...]
    shifts: tuple[Shift, ...]


def recap(play: Play) -> Recap | None:
    """Of the last night that has ended. What was taken back, then or since, is none of its moments."""
    over = {night.ended: night for night in play.state.nights.values() if night.ended is not None}
    if not over:
        return None
    ended = max(over)
    night = over[ended]
    following = min((each.began for each in play.state.nights.values() if each.began >= ended), default=inf)
    since = takewhile(lambda each: each[0].seq >= night.began, standing(play.log()))
    its_own = (
        (entry, stands)
        for entry, stands in since
        if entry.seq < ended or (entry.seq < following and entry.move in _BETWEEN_NIGHTS)
    )
    entries = list(islice(its_own, MOST_ENTRIES))[::-1]
    accounts = [entry.public for entry, stands in entries if entry.public and stands and entry.move != "undo"]
    changes = [change for entry, _ in entries if entry.public for change in entry.public.changes]
    return Recap(
        number=night.number,
        time=int(entries[0][0].time) if entries else None,
        ended=ended,
        present=tuple(play.who(each) for each in night.present if each in play.state.characters),
        rolls=sum(deed.throw is not None for account in accounts for deed in account.deeds),
        moments=tuple(moment for account in accounts for moment in _moments(play, account)),
        shifts=tuple(_shifts(play, changes)),
    )


def _moments(play: Play, account: Account) -> Iterator[Moment]:
    turning = any(_is_turning(change) for change in account.changes)
    for change in account.changes:
        if change.old is UNSET and change.path[0] == "scores" and (score := play.state.scores.get(change.path[-1])):
            name = score.name or score.target or msg("Score {number}", number=score.number)
            yield Moment(headline=msg("The score ends: {name}", name=name), outcome=score.detail)
    for deed in account.deeds:
        if (move := play.rules.moves.get(deed.move)) and move.interim:
            continue
        if deed.move in _TURNING_MOVES or (turning and deed.move not in _CORRECTIONS) or _is_critical(deed):
            yield Moment(headline=deed.headline, outcome=deed.outcome, remarks=deed.remarks)
    for change in account.changes:
        if clock := _filled_clock(play, change):
            yield Moment(headline=msg("A clock fills: {clock}", clock=clock))


def _is_turning(change: Change) -> bool:
    revealed = change.path[0] == "notebook" and isinstance(change.new, dict)
    arrived = change.path[0] == "characters" and len(change.path) == 2 and isinstance(change.new, dict)
    return revealed or arrived or any(_under(change.path, pattern) for pattern in _TURNING_FIELDS)


def _is_critical(deed: LoggedMove) -> bool:
    return isinstance(deed.result, dict) and deed.result.get("band") == "critical"


def _filled_clock(play: Play, change: Change) -> str | None:
    clock = play.state.clocks.get(change.path[1]) if _under(change.path, "clocks.*.filled") else None
    return clock.name if clock and not clock.secret and change.new == clock.size else None


def _shifts(play: Play, changes: list[Change]) -> Iterator[Shift]:
    for pattern, label in _TALLIED.items():
        tallied = [change for change in changes if _under(change.path, pattern)]
        first = {change.path: change.old for change in reversed(tallied)}
        for path, new in {change.path: change.new for change in tallied}.items():
            if first[path] != new and (owner := _owner(play, path)):
                yield Shift(owner=owner, label=label, old=first[path], new=new)


def _owner(play: Play, path: Path) -> Word | None:
    part, id = path[:2]
    if part == "crew":
        return msg("The crew")
    if id not in getattr(play.state, part):
        return None
    return play.who(id) if part == "characters" else play.name(part, id)


def _under(path: Path, pattern: str) -> bool:
    steps = pattern.split(".")
    return len(path) >= len(steps) and all(step in ("*", key) for step, key in zip(steps, path, strict=False))
