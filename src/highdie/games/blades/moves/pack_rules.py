"""What the core of Blades gives a pack's own rules: its values, its events, its rolls and its consequences."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence
from functools import partial
from typing import Annotated, Any

from highdie.engine import common
from highdie.engine.assembly.rules import Rules
from highdie.engine.hooks import FromContent, Ids, Wrap, wraps
from highdie.engine.mechanics import steps
from highdie.engine.mechanics.names import Holder, NamedValue, RatingInput
from highdie.engine.mechanics.steps import MoveRolled
from highdie.engine.mechanics.tracks import PackTrack, pack_tracks
from highdie.engine.mechanics.triggers import PERSONAL_KINDS, Event, EventKind, TriggerFact, every_trigger
from highdie.engine.mechanics.vocabulary import CHARACTER
from highdie.engine.modifiers import Facts, Line, ModifierSource
from highdie.engine.moves import Move
from highdie.engine.play import MoveFrame
from highdie.engine.runtime.performing import after_move
from highdie.engine.schema import ref, replace
from highdie.engine.tracks import Track
from highdie.engine.words import Term, in_sense, msg
from highdie.games.blades.bonuses import (
    OwnSources,
    SharedSources,
    StandingCondition,
    bonuses_for,
    check_use,
    crew_bonuses,
    crew_sources,
    own_sources,
    with_standing,
)
from highdie.games.blades.content.scoundrel import ActionId
from highdie.games.blades.moves.coin import COIN, STASH, gain_stash
from highdie.games.blades.moves.consequences import (
    Consequence,
    ConsequenceKind,
    ConsequenceRule,
    lessen,
    pick,
    rewrite,
    settle,
)
from highdie.games.blades.moves.last_roll import lapse_reminder
from highdie.games.blades.moves.presence import check_in_play
from highdie.games.blades.moves.prices import ASSISTED, BARGAINED, PUSHED, pay_for
from highdie.games.blades.moves.rolling import TO_DICE, RollInHand, roll_dice
from highdie.games.blades.play import Play

COIN_VALUE = NamedValue("character.coin", msg("coin"), COIN, one=in_sense("just one", "coin"))
STASH_VALUE = NamedValue("character.stash", msg("stash"), STASH, add=gain_stash)
ACTION_INPUT = RatingInput("action", "actions", ActionId)
_PHASE = Annotated[str, ref("phases", "phase")]
AFTER_PHASE = EventKind("phase", msg("the phase changes"), {"left": _PHASE})
AFTER_NIGHT = EventKind("night", msg("a night begins"), move="start_night")
PHASE_FACT = TriggerFact("phase", _PHASE, msg("Phases"))
_BY_HAND = frozenset(each for each in common.DECLARED if isinstance(each, Move))
_Inner = Callable[..., Any]


def _everyones(play: Play) -> Iterator[ModifierSource]:
    return (ModifierSource(Term("rules", id), each.modifiers) for id, each in play.content.rules.items())


RULE_SOURCES = SharedSources("rules", _everyones, ())


def _ratings(rules: Rules) -> Iterator[object]:
    for id in rules.ids["actions"]:
        dots = Track(f"characters.*.actions.{id}", Term("actions", id), lambda play, _: play.numbers.action_dots)
        yield NamedValue(f"{CHARACTER}.{id}", dots.label, dots)


def _phases_and_harm(rules: Rules) -> Iterator[object]:
    yield Ids(PERSONAL_KINDS, rules.each(OwnSources))
    yield from (TriggerFact(id, each.type, each.label) for id, each in rules.each(StandingCondition).items())
    if any(each.after == AFTER_PHASE.id for each in every_trigger(rules)):
        yield Wrap(after_move, _notice_phase, order=10)
    taking = [each for each in pack_tracks(rules, CHARACTER).values() if each.entry.takes]
    if taking and ConsequenceKind.HARM not in rules.each(ConsequenceRule):
        yield ConsequenceRule(ConsequenceKind.HARM.value, 10, partial(_fill_by_level, taking[0]), graded=True)


RATING_VALUES = FromContent("ratings", _ratings, 20)
PHASES_AND_HARM = FromContent("phases and harm", _phases_and_harm, 60)


def _notice_phase(inner: _Inner, play: Play, frame: MoveFrame) -> None:
    """Sets off the triggers of a change of phase, unless it was set by hand or put back by an undo."""
    inner(play, frame)
    left = getattr(frame.before, "phase", None)
    if left is not play.state.phase and frame.move not in _BY_HAND:
        frame.events.insert(0, Event(AFTER_PHASE.id, {"left": left}))


def _fill_by_level(track: PackTrack, play: Play, character: str, faced: Consequence) -> None:
    play.mark(track, character, by=faced.level)


@wraps(steps.in_play)
def _scoundrels(_inner: _Inner, play: Play) -> list[str]:
    return play.scoundrels()


@wraps(steps.check_able)
def _in_play(_inner: _Inner, play: Play, character: str) -> None:
    check_in_play(play, character)


@wraps(steps.held_by)
def _sources(_inner: _Inner, play: Play, character: str | None) -> Iterable[ModifierSource]:
    return own_sources(play, character) if character else crew_sources(play)


@wraps(steps.standing_facts)
def _standing(_inner: _Inner, play: Play) -> Facts:
    return with_standing(play, {"phase": play.state.phase})


@wraps(steps.options_taken)
def _taken(_inner: _Inner, play: Play, character: str | None) -> Collection[str]:
    efforts = getattr(play.params, "efforts", {})
    taken = []
    for part in (
        play.params,
        *([efforts[character]] if character in efforts else () if character else efforts.values()),
    ):
        taken += [
            *getattr(part, "use", ()),
            *(each.id for each in (PUSHED, ASSISTED, BARGAINED) if getattr(part, each.id, None)),
        ]
    return taken


@wraps(steps.given_start)
def _from_playbook(inner: _Inner, play: Play, holder: Holder, track: str) -> int | None:
    if holder.kind == CHARACTER and holder.sheet[1] in play.state.characters:
        return play.playbook(holder.sheet[1]).tracks.get(track)
    start: int | None = inner(play, holder, track)
    return start


@wraps(steps.roll_for_move)
def _roll(
    _inner: _Inner,
    play: Play,
    character: str | None,
    facts: Facts,
    lines: Sequence[Line],
    use: Collection[str],
    adjust: int,
) -> MoveRolled:
    bonuses = bonuses_for(play, character, facts, use) if character else crew_bonuses(play, facts, use)
    check_use(play, use, bonuses)
    if character:
        pay_for(play, character, bonuses)
    in_hand = RollInHand(facts, (character,) if character else ())
    dice, result = roll_dice(play, in_hand, [*lines, *bonuses.lines(TO_DICE.id)], adjust)
    return MoveRolled(dice=dice, highest=result.highest, band=result.band)


@wraps(steps.face_consequence)
def _face(_inner: _Inner, play: Play, character: str, prompt: str | None, rolling: bool) -> str | None:
    """Settles the consequence that a roll is made against. That can be done only once, as resistance can."""
    waiting = play.waiting(character, Consequence)
    fresh = next((id for id, each in waiting.items() if rolling and not each.resisted), None)
    lapse_reminder(play, character)
    if (id := pick(play, character, prompt or fresh)) and rolling:
        if waiting[id].resisted:
            play.forbid("already_resisted", msg("A consequence can be resisted only once."))
        rewrite(play, character, id, replace(settle(play, character, id), resisted=True))
    return id


@wraps(steps.reduce_consequence)
def _reduce(_inner: _Inner, play: Play, character: str, prompt: str | None, by: int) -> None:
    waiting = play.waiting(character, Consequence)
    if (id := prompt or next(iter(waiting), "")) in waiting:
        lessen(play, character, id, by=by)
