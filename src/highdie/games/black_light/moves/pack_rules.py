"""Declares the values, events, rolls and targets that a pack's own rules can name in Black Light."""

from collections.abc import Callable, Collection, Iterable, Iterator, Sequence

from highdie.engine.assembly.rules import Rules
from highdie.engine.hooks import Condition, ContentCheck, Flaw, FromContent, Ids, wraps
from highdie.engine.levels import Band
from highdie.engine.mechanics import steps
from highdie.engine.mechanics.names import NamedOption, NamedValue, RatingInput, RollKind
from highdie.engine.mechanics.options import mechanical_entries
from highdie.engine.mechanics.targets import ON_A_ROLL, ON_THE_SHEET, Target
from highdie.engine.mechanics.triggers import PERSONAL_KINDS, EventKind, note_roll
from highdie.engine.mechanics.vocabulary import CHARACTER, MECHANICS
from highdie.engine.modifiers import Facts, Line, ModifierSource
from highdie.engine.tracks import Track
from highdie.engine.words import Term, in_sense, msg
from highdie.games.black_light.content import SkillId, To
from highdie.games.black_light.moves.home import BURDENS, CACHE, GOLD
from highdie.games.black_light.moves.hunt import TOKENS
from highdie.games.black_light.moves.stress import STRESS, take_stress
from highdie.games.black_light.moves.void import VOID, change_void
from highdie.games.black_light.play import Play
from highdie.games.black_light.talents import bonuses_for, own_sources, paid_for, shared_sources, team_bonuses

STRESS_VALUE = NamedValue("character.stress", STRESS.label, STRESS, add=take_stress, marked=True)
VOID_VALUE = NamedValue("character.void", VOID.label, VOID, add=change_void, marked=True)
TOKENS_VALUE = NamedValue("character.tokens", TOKENS.label, TOKENS)
GOLD_VALUE = NamedValue("character.gold", GOLD.label, GOLD)
CACHE_VALUE = NamedValue("character.cache", CACHE.label, CACHE)
BURDENS_VALUE = NamedValue("character.burdens", BURDENS.label, BURDENS, marked=True)
SKILL_INPUT = RatingInput("skill", "skills", SkillId, msg("A Skill"), msg("The Skill chosen"))

ASSISTED = NamedOption("assist", msg("An assist"))
BARGAINED = NamedOption("bargain", msg("Devil's Bargain"))
AFTER_HOME = EventKind("home", msg("an Agent returns home"), move="return_home")
AFTER_PANIC = EventKind("panic", msg("a Panic roll"), move="panic")

SKILL_CONDITION = Condition("skill", SkillId, msg("Skills"))
COMBAT_CONDITION = Condition("combat", bool, msg("Combat Roll"))
RITUAL_CONDITION = Condition("ritual", bool, msg("Ritual"))
_OF_AN_ACTION = ("skill", "combat", "ritual")
ACTION_ROLL = RollKind("action", msg("Action"), facts=_OF_AN_ACTION, targets=(To.DICE, To.EFFECT, To.FEAT))
HUNT_ROLL = RollKind("hunt", in_sense("a noun", "Hunt"), facts=("skill",), targets=(To.DICE,))
PUSH_ROLL = RollKind("push", in_sense("a noun", "Push"), facts=_OF_AN_ACTION, targets=(To.DICE, To.GRIT_PUSH))
HEALING_ROLL = RollKind("healing", msg("Healing roll"), facts=(), targets=(To.DICE,))
FEAT_ROLL = RollKind("feat", msg("A feat with no roll"), facts=(), targets=(To.FEAT,), thrown=False)

_READS, _ACTIONS = ("roll", *_OF_AN_ACTION), {"roll": ("action",)}
TO_DICE = Target(To.DICE.value, msg("Light dice"), "", ON_A_ROLL, 1, _READS, _ACTIONS)
TO_EFFECT = Target(To.EFFECT.value, msg("Effect"), "", ON_A_ROLL, 1, _READS, _ACTIONS)
TO_FEAT = Target(
    To.FEAT.value,
    msg("A feat, for Stress"),
    "",
    ON_A_ROLL,
    None,
    _READS,
    {"roll": ("action", "feat")},
    always_offered=True,
)
TO_GRIT_PUSH = Target(
    To.GRIT_PUSH.value,
    msg("Grit pays for a push"),
    "",
    ON_A_ROLL,
    None,
    _READS,
    {"roll": ("push",)},
    always_offered=True,
)
TO_HARM_RELIEF = Target(To.HARM_RELIEF.value, msg("Harm is felt this many levels lighter"), "", ON_THE_SHEET, 1)
TO_TEAMMATES_HEALING = Target(To.TEAMMATES_HEALING.value, msg("Dice on teammates' Healing rolls"), "", ON_THE_SHEET, 1)


def _skills(rules: Rules) -> Iterator[object]:
    yield Ids(PERSONAL_KINDS, ("talents",))
    for id in rules.ids["skills"]:
        points = Track(f"characters.*.skills.{id}", Term("skills", id), lambda play, _: play.numbers.skill_cap)
        yield NamedValue(f"{CHARACTER}.{id}", points.label, points)


SKILL_VALUES = FromContent("ratings", _skills, 20)


@wraps(steps.in_play)
def _in_the_field(_inner: Callable[..., list[str]], play: Play) -> list[str]:
    return play.teammates("")


@wraps(steps.check_able)
def _able(_inner: Callable[..., None], play: Play, character: str) -> None:
    play.need_in_the_field(character)


@wraps(steps.held_by)
def _sources(_inner: Callable[..., object], play: Play, character: str | None) -> Iterable[ModifierSource]:
    return own_sources(play, character) if character else shared_sources(play)


@wraps(steps.options_taken)
def _taken(inner: Callable[..., Collection[str]], play: Play, character: str | None) -> Collection[str]:
    return [
        *inner(play, character),
        *(each.id for each in (ASSISTED, BARGAINED) if getattr(play.params, each.id, None)),
    ]


@wraps(steps.bands_of)
def _no_critical(_inner: Callable[..., object], _play: Play) -> tuple[Band, ...]:
    return Band.BAD, Band.PARTIAL, Band.FULL


@wraps(steps.roll_for_move)
def _roll(
    _inner: Callable[..., object],
    play: Play,
    character: str | None,
    facts: Facts,
    lines: Sequence[Line],
    use: Collection[str],
    adjust: int,
) -> steps.MoveRolled:
    """Rolls a pack's move with light dice alone, as a hunt is rolled."""
    bonuses = bonuses_for(play, character, facts, use) if character else team_bonuses(play, facts, use)
    dice, reading = play.roll_pool([*lines, *paid_for(play, bonuses, use).lines(To.DICE)], adjust)
    band = Band.of(reading.highest)
    note_roll(play, facts, character, reading.highest, band)
    return steps.MoveRolled(dice=dice, highest=reading.highest, band=band)


def _out_of_place(rules: Rules) -> Iterator[Flaw]:
    """Finds what only a game with criticals, or with consequences that wait to be resisted, could do."""
    no_critical, no_consequence = msg("This game has no criticals."), msg("This game has no consequences to reduce.")
    for id, move in MECHANICS(rules).moves.items():
        if Band.CRITICAL in move.outcomes:
            yield Flaw(("moves", id, "outcomes", Band.CRITICAL.value), no_critical)
        if any(each.reduce for each in move.effects()):
            yield Flaw(("moves", id), no_consequence)
    for source, entry in mechanical_entries(rules.content):
        for index, trigger in enumerate(entry.triggers):
            if trigger.when.get("band") in (Band.CRITICAL, (Band.CRITICAL,)):
                yield Flaw((source.kind, source.id, "triggers", index, "when"), no_critical)
            if any(each.reduce for each in trigger.do):
                yield Flaw((source.kind, source.id, "triggers", index), no_consequence)
    for id, track in MECHANICS(rules).tracks.items():
        if track.takes:
            yield Flaw(("tracks", id, "takes"), no_consequence)


OUT_OF_PLACE = ContentCheck("black light", _out_of_place)
