"""What happened on a game night. It is read aloud, so even the GM's is drawn from the players' log."""

from collections.abc import Iterator
from itertools import islice, takewhile
from math import inf

from msgspec import UNSET

from highdie.engine.data.changes import Change
from highdie.engine.data.paths import Path
from highdie.engine.history.log import Account, LoggedMove, standing
from highdie.engine.hooks import ViewContribution
from highdie.engine.schema import Record
from highdie.engine.words import Word, msg
from highdie.games.blades.play import Play

MOST_ENTRIES = 2_000
"""A night that was left running for months is recapped by its newest entries."""
_CORRECTIONS = frozenset({"set", "edit", "remove"})


class TurningPoints(ViewContribution, frozen=True):
    """What a recap tells of: some moves, and any move that changes one of some fields."""

    id: str
    fields: tuple[str, ...] = ()
    moves: tuple[str, ...] = ()
    late_moves: tuple[str, ...] = ()
    """Moves that are told even if made after the night had ended, such as the advances that its review brings."""
    prompts: tuple[str, ...] = ()
    """A move that opens a prompt with one of these tags is told, whether or not that has been answered."""


class Tally(ViewContribution, frozen=True):
    """A number that a recap gives as the night found it and as it left it. Its id is the pattern of its path."""

    id: str
    label: Word
    order: int


CORE_TURNS = TurningPoints(
    "core",
    fields=("scores.*.fallout", "characters.*.abilities", "characters.*.retired", "characters.*.dead"),
    moves=("say", "engagement"),
    late_moves=("add_character", "finish_scoundrel", "random_scoundrel"),
)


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
    """Recaps the last night that has ended. What was taken back, then or since, is none of its moments."""
    over = {night.ended: night for night in play.state.nights.values() if night.ended is not None}
    if not over:
        return None
    ended = max(over)
    night = over[ended]
    following = min((each.began for each in play.state.nights.values() if each.began >= ended), default=inf)
    since = takewhile(lambda each: each[0].seq >= night.began, standing(play.log()))
    late = {name for each in play.rules.each(TurningPoints).values() for name in each.late_moves}
    its_own = (
        (entry, stands)
        for entry, stands in since
        if entry.seq < ended or (entry.seq < following and entry.move in late)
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
    points = play.rules.each(TurningPoints).values()
    told = {name for each in points for name in (*each.moves, *each.late_moves)}
    fields = [pattern for each in points for pattern in each.fields]
    tags = {tag for each in points for tag in each.prompts}
    turning = any(_is_turning(change, fields) or _opens(change, tags) for change in account.changes)
    for change in account.changes:
        score = play.state.scores.get(change.path[-1]) if change.old is UNSET and change.path[0] == "scores" else None
        if score and not score.earlier:
            name = score.name or score.target
            ends = msg("The score ends: {name}", name=name) if name else msg("Score {number} ends", number=score.number)
            yield Moment(headline=ends, outcome=score.detail)
    for deed in account.deeds:
        if (move := play.rules.moves.get(deed.move)) and move.interim:
            continue
        if deed.move in told or (turning and deed.move not in _CORRECTIONS) or _is_critical(deed):
            yield Moment(headline=deed.headline, outcome=deed.outcome, remarks=deed.remarks)
    for change in account.changes:
        if clock := _filled_clock(play, change):
            yield Moment(headline=msg("A clock fills: {clock}", clock=clock))


def _is_turning(change: Change, fields: list[str]) -> bool:
    revealed = change.path[0] == "notebook" and isinstance(change.new, dict)
    arrived = change.path[0] == "characters" and len(change.path) == 2 and isinstance(change.new, dict)
    return revealed or arrived or any(_under(change.path, pattern) for pattern in fields)


def _opens(change: Change, tags: set[str]) -> bool:
    return "prompts" in change.path and isinstance(change.new, dict) and change.new.get("prompt") in tags


def _is_critical(deed: LoggedMove) -> bool:
    return isinstance(deed.result, dict) and deed.result.get("band") == "critical"


def _filled_clock(play: Play, change: Change) -> str | None:
    clock = play.state.clocks.get(change.path[1]) if _under(change.path, "clocks.*.filled") else None
    return clock.name if clock and not clock.secret and change.new == clock.size else None


def _shifts(play: Play, changes: list[Change]) -> Iterator[Shift]:
    for pattern, tally in play.rules.each(Tally).items():
        tallied = [change for change in changes if _under(change.path, pattern)]
        first = {change.path: change.old for change in reversed(tallied)}
        for path, new in {change.path: change.new for change in tallied}.items():
            if first[path] != new and (owner := _owner(play, path)):
                yield Shift(owner=owner, label=tally.label, old=first[path], new=new)


def _owner(play: Play, path: Path) -> Word | None:
    part, id = path[:2]
    if part not in play.rules.collections:
        return msg("The crew")
    if id not in getattr(play.state, part):
        return None
    return play.who(id) if part == "characters" else play.name(part, id)


def _under(path: Path, pattern: str) -> bool:
    steps = pattern.split(".")
    return len(path) >= len(steps) and all(step in ("*", key) for step, key in zip(steps, path, strict=False))
