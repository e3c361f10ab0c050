"""A trigger is part of the move that set it off, and runs at most once for each sheet in that move."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import asdict

from highdie.engine.assembly.rules import Rules
from highdie.engine.data.paths import Path
from highdie.engine.hooks import Contribution, Wrap
from highdie.engine.levels import Band
from highdie.engine.mechanics.effects import apply, names_in, names_of
from highdie.engine.mechanics.names import CHARACTERS, Holder, NamedValue, SheetKind
from highdie.engine.mechanics.offering import answer_offer
from highdie.engine.mechanics.options import entry_of, mechanical_entries
from highdie.engine.mechanics.scope import IT, ME, RESULT, Scope
from highdie.engine.mechanics.steps import held_by, in_play, standing_facts
from highdie.engine.mechanics.vocabulary import CHARACTER, MECHANICS, Effect, Trigger
from highdie.engine.modifiers import Facts, matches
from highdie.engine.play import AnyPlay, MoveFrame
from highdie.engine.runtime.performing import after_move
from highdie.engine.schema import replace
from highdie.engine.tracks import Track, Watch
from highdie.engine.words import Term, Word, in_sense, msg

ROLL, FULL, EMPTY, EXCESS = "roll", "full", "empty", "excess"
PERSONAL_KINDS = "personal kinds"
"""Under this key a game lists the kinds of entry that a character holds, whose triggers always have a `me`."""


class EventKind(Contribution, frozen=True):
    """Declares an event that a trigger can come `after`. Every move is one too, by its name."""

    id: str
    label: Word
    facts: Mapping[str, Any] = {}
    """The types of the facts that only this event has."""
    move: str = ""
    """A move, if the event is only another name for making it."""


class TriggerFact(Contribution, frozen=True):
    """Declares a fact that every trigger may ask about, whatever it follows."""

    id: str
    type: Any
    label: Word


class Awaited(Contribution, frozen=True):
    """Records that some trigger of the table's packs comes after this event, so that it is worth announcing."""

    id: str


AFTER_ROLL = EventKind(ROLL, in_sense("an event", "a roll"), {"band": Band})
AFTER_FULL = EventKind(FULL, msg("a track becomes full"), {"track": str})
AFTER_EMPTY = EventKind(EMPTY, msg("a track becomes empty"), {"track": str})


class Event(NamedTuple):
    after: str
    facts: Facts = {}
    characters: tuple[str, ...] = ()
    """The characters to whom it happened. With none, it reaches every character's abilities."""
    it: Holder | None = None
    numbers: Mapping[str, int] = {}
    roll: tuple[int, Band] | None = None
    """The highest die, and the band."""
    wanted: Callable[[Trigger], bool] = lambda _trigger: True
    """Says which of the triggers the event sets off."""


def announce(play: AnyPlay, event: Event) -> None:
    """Notes an event. Its triggers run once the effect in hand, or else the move's own rule, is done."""
    if play.frames:
        play.frame.events.append(event)


def note_roll(play: AnyPlay, facts: Facts, character: str | None, highest: int, band: Band) -> None:
    """Sets off the triggers that follow a roll of one character's, or of nobody's."""
    if ROLL in play.rules.each(Awaited):
        announce(play, Event(ROLL, {**facts, "band": band}, (character,) if character else (), roll=(highest, band)))


def apply_all(scope: Scope, effects: Iterable[Effect]) -> None:
    """Applies a move's effects, each followed by the triggers of the tracks that it has filled or emptied."""
    for effect in effects:
        apply(scope, effect)
        run_triggers(scope.play, scope.play.frame, only=(FULL, EMPTY))


def run_triggers(play: AnyPlay, frame: MoveFrame, only: tuple[str, ...] = ()) -> None:
    result = asdict(frame.result) if isinstance(frame.result, Struct) else {}
    results = {f"{RESULT}.{name}": int(each) for name, each in result.items() if isinstance(each, int)}
    while due := [each for each in frame.events if not only or each.after in only]:
        # What a trigger fills is settled before the next of the move's own events.
        event = next((each for each in due if each.it), due[0])
        frame.events.remove(event)
        facts = {**standing_facts(play), **event.facts}
        for source, place, trigger, character in list(_listening(play, frame, event)):
            if not all(matches(facts.get(name, False), wanted) for name, wanted in trigger.when.items()):
                continue
            scope = replace(Scope.of(play, character), source=source, numbers=results | dict(event.numbers))
            scope = scope.having(IT, event.it) if event.it else scope
            scope = scope.rolled(*event.roll) if event.roll else scope
            if (key := (source, place, character, event.it)) not in frame.fired and scope.holds(trigger.if_):
                frame.fired.add(key)
                for effect in trigger.do:
                    apply(scope, effect)


def count_as_run(play: AnyPlay, source: Term, done: Callable[[Trigger], bool]) -> None:
    """Keeps some of a shared entry's triggers from running in this move, since their work is already done."""
    places = (place for place, trigger in enumerate(entry_of(play, source).triggers) if done(trigger))
    play.frame.fired.update((source, place, None, None) for place in places)


def reads(trigger: Trigger, root: str) -> bool:
    names = (*names_in(trigger.if_), *(name for effect in trigger.do for name in names_of(effect)))
    return any(name[0] == root for name in names)


def every_trigger(rules: Rules) -> Iterator[Trigger]:
    return (trigger for _, entry in mechanical_entries(rules.content) for trigger in entry.triggers)


def values_called(rules: Rules, track: object) -> list[NamedValue]:
    """Gives the tracks that the fact `track` can mean: `debt`, or with its kind of sheet `character.debt`."""
    every = (each for each in rules.each(NamedValue).values() if each.track and each.of in rules.each(SheetKind))
    return [each for each in every if track in (each.id, each.name)]


def trigger_rules(rules: Rules) -> Iterator[object]:
    """Gives what a table needs to notice the events that its triggers wait for, and to close offered moves."""
    triggers = list(every_trigger(rules))
    yield from (Awaited(each.after) for each in triggers)
    named = [each.when.get("track", ()) for each in triggers if each.after in (FULL, EMPTY)]
    tracks = {track for each in named for track in (each if isinstance(each, tuple) else (each,))}
    for value in {value: None for track in tracks for value in values_called(rules, track)}:
        if value.track:
            kind = rules.each(SheetKind)[value.of]
            yield Watch(value.track, partial(_notice_end, value.id, value.track, kind))
    effects = [each for trigger in triggers for each in trigger.do]
    effects += [each for entry in MECHANICS(rules).moves.values() for each in entry.effects()]
    offered = {each.offer for each in effects if each.offer}
    kinds = rules.each(EventKind)
    followed = {kinds[each.after].move if each.after in kinds else each.after for each in triggers}
    if triggers or offered:
        yield Wrap(after_move, partial(_after_move, offered, followed))


def _after_move(
    offered: set[str], followed: set[str], inner: Callable[..., None], play: AnyPlay, frame: MoveFrame
) -> None:
    inner(play, frame)
    name = frame.move.name
    if name in offered:
        answer_offer(play, frame)
    if name in followed:
        named = (id for id, each in play.rules.each(EventKind).items() if each.move == name)
        for after in dict.fromkeys((name, *named)):
            frame.events.append(Event(after, characters=_movers(play, frame)))
    if frame.events:
        run_triggers(play, frame)


def _movers(play: AnyPlay, frame: MoveFrame) -> tuple[str, ...]:
    character = getattr(frame.params, frame.move.by.holder_of or CHARACTER, None)
    return (character,) if isinstance(character, str) and character in play.state.characters else ()


def _listening(play: AnyPlay, frame: MoveFrame, event: Event) -> Iterator[tuple[Term, int, Trigger, str | None]]:
    """Gives each trigger on an event, with its source, its place there and the character that it runs for."""
    for holder in (None, *(event.characters or in_play(play))):
        for source in held_by(play, holder):
            for place, trigger in enumerate(() if source.dormant else entry_of(play, source.term).triggers):
                if trigger.after != event.after or not event.wanted(trigger):
                    continue
                characters = [holder] if holder else event.characters or (_movers(play, frame) if event.it else ())
                # What a group sets off happens once, unless it happens to each of them.
                if not characters or (len(characters) > 1 and not reads(trigger, ME)):
                    yield source.term, place, trigger, None
                else:
                    yield from ((source.term, place, trigger, each) for each in characters)


def _notice_end(id: str, track: Track, kind: SheetKind, play: AnyPlay, keys: Path, old: int, by: int) -> None:
    end = track.length(play, *keys) if by > 0 else track.low
    excess = (old + by - end) * (1 if by > 0 else -1)
    if by and excess >= 0:
        it = kind.holder(*keys[:1])
        event = Event(FULL if by > 0 else EMPTY, {"track": (id, id.partition(".")[2])}, it=it, numbers={EXCESS: excess})
        # A track that was at its end already has not become full or empty, but a change can still go past that end.
        event = event._replace(wanted=lambda each: reads(each, EXCESS)) if old == end else event
        announce(play, event._replace(characters=keys[:1]) if kind is CHARACTERS else event)
