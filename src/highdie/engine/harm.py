"""Taking and healing harm, for any game whose sheets keep `harm` and `healing`.

A game lists this module among its `rules`, and declares a `HarmRules` for the points in which it differs.
"""

from collections.abc import Callable, Collection, Sequence
from typing import Annotated, Any, ClassVar, Protocol, TypeVar

from msgspec import Meta

from highdie.engine.bargains import Price, PriceKind
from highdie.engine.common.seating import prompt_gone
from highdie.engine.data.paths import value_at
from highdie.engine.errors import Refused
from highdie.engine.game import Corrected, derived
from highdie.engine.handles import Handle
from highdie.engine.hooks import Contribution
from highdie.engine.moves import GM, OWNER, move
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Name, Number, Record, Shown, replace
from highdie.engine.state import CharacterId, Prompt
from highdie.engine.tracks import Track
from highdie.engine.words import Message, Word, msg

LESS_EFFECT, LESS_DICE, NEEDS_HELP, FATAL = 1, 2, 3, 4
PENALTIES = {LESS_EFFECT: msg("less effect"), LESS_DICE: msg("−1d"), NEEDS_HELP: msg("needs help"), FATAL: msg("fatal")}


class HarmNumbers(Protocol):
    """The game's packs must hold these numbers."""

    lesser_harm_slots: int
    moderate_harm_slots: int
    severe_harm_slots: int
    healing_segments: int


class Wound(Record, frozen=True, kw_only=True):
    level: Annotated[int, Meta(ge=1, le=3)]
    text: Name = ""


class _Body(Record, frozen=True, kw_only=True):
    harm: tuple[Wound, ...] = ()
    healing: int = 0
    dead: bool = False


_BODY = Handle("characters.*", _Body)
W = TypeVar("W", bound=Wound)


class HarmRules(Contribution, frozen=True, kw_only=True):
    """A game says here how its harm differs. Each function takes the play and a character."""

    id = "harm"
    relief: Callable[[Any, str], int] = lambda _play, _character: 0
    """Gives how many levels lighter each wound is felt."""
    more_segments: Callable[[Any, str], int] = lambda _play, _character: 0
    """Gives what is added to the packs' length of the healing clock."""
    more_slots: Callable[[Any, str, int], int] = lambda _play, _character, _level: 0
    """Gives what is added to the packs' room in the row of a level."""
    after_death: Callable[[Any, str], None] = lambda _play, _character: None
    wound: Callable[..., Wound] = Wound


class FatalHarm(Prompt, frozen=True, kw_only=True, tag="fatal_harm"):
    for_gm: ClassVar[bool] = True
    text: Shown[Name] = ""

    def question(self) -> Message:
        return msg("Harm has reached level 4. What happens?")


class Harmed(Record, frozen=True, kw_only=True):
    level: int
    """The harm landed in this row."""


@move(by=OWNER)
def take_harm(play: AnyPlay, character: CharacterId, level: Number, text: Name = "") -> Harmed:
    """Writes down harm. It moves up past full rows, and at level 4 the GM is asked what happens."""
    check_harm_level(level)
    play.tell(msg("{name} is hurt", name=play.who(character)), describe_harm(level, text))
    return Harmed(level=land_harm(play, character, level, text))


@move(by=GM)
def rule_on_harm(play: AnyPlay, character: CharacterId, dies: bool, text: Name = "") -> None:
    """Says what fatal harm does: death, or a lasting catastrophe told in `text`."""
    asked, name = list(play.waiting(character, FatalHarm)), play.who(character)
    if not asked:
        raise prompt_gone()
    play.close("characters", character, prompts=asked if dies else asked[:1])
    if dies:
        _BODY.at(play, character).set(dead=True)
        _rules(play).after_death(play, character)
    play.tell(msg("{name} dies", name=name) if dies else msg("{name} lives", name=name), text)


def land_harm(play: AnyPlay, character: str, level: int, text: str, wound: Callable[..., Wound] | None = None) -> int:
    """Writes harm in the first row with room, clears the healing clock, and gives the row's level."""
    wounds, body = _BODY(play, character).harm, _BODY.at(play, character)
    landed = landing_level(wounds, level, _rows(play, character))
    if landed != level:
        play.remark(msg("The row is full, so it moves up to level {level}", level=landed))
    if landed >= FATAL:
        play.ask("characters", character, prompt=FatalHarm(text=text))
        play.warn(msg("{name} takes fatal harm", name=play.who(character)), character)
    else:
        body.set(harm=(*wounds, (wound or _rules(play).wound)(level=landed, text=text)))
    body.set(healing=0)
    return landed


def tick_healing(play: AnyPlay, character: str, ticks: int) -> int:
    """Ticks the healing clock. Each time that it fills, every wound is a level lighter. Gives how often it filled."""
    levels = play.fill(HEALING, character, by=ticks)
    for _ in range(levels):
        _BODY.at(play, character).set(harm=healed(_BODY(play, character).harm))
    return levels


def healing_segments(play: AnyPlay, character: str) -> int:
    numbers: HarmNumbers = play.content.numbers
    return numbers.healing_segments + _rules(play).more_segments(play, character)


def relief_of(play: AnyPlay, character: str) -> int:
    """Gives how many levels lighter a character feels each wound."""
    return _rules(play).relief(play, character)


def penalties(play: AnyPlay, character: str, waived: Collection[int] = ()) -> dict[int, Word]:
    """Gives each penalty in force on a character, with the wounds behind it."""
    wounds = _BODY(play, character).harm
    if waived:
        wounds = tuple(each for each in wounds if each.level not in waived)
    return harm_penalties(wounds, (), relief_of(play, character)) if wounds else {}


def landing_level(wounds: Sequence[Wound], level: int, rows: Sequence[int]) -> int:
    """Gives the first row with room, from `level` up. One past the last row is fatal."""
    while level <= len(rows) and sum(wound.level == level for wound in wounds) >= rows[level - 1]:
        level += 1
    return level


def healed(wounds: Sequence[W]) -> tuple[W, ...]:
    """Gives every wound a level lighter."""
    return tuple(replace(wound, level=wound.level - 1) for wound in wounds if wound.level > 1)


def harm_levels(wounds: Sequence[Wound]) -> list[int]:
    return sorted((wound.level for wound in wounds), reverse=True)


def harm_penalties(wounds: Sequence[Wound], waived: Collection[int] = (), relief: int = 0) -> dict[int, Word]:
    """Gives the penalties by level, each `relief` levels lighter than its row. A row counts once however full."""
    rows: dict[int, list[str]] = {}
    for wound in wounds:
        if wound.level not in waived and wound.level > relief:
            rows.setdefault(wound.level, []).append(wound.text)
    return {level - relief: describe_harm(level, *texts) for level, texts in rows.items()}


def felt_penalty(level: int, relief: int = 0) -> Message:
    """Says what a wound does to someone who feels it `relief` levels lighter than its row."""
    return PENALTIES.get(level - relief, msg("no penalty"))


def describe_harm(level: int, *texts: str) -> Message:
    if named := tuple(filter(None, texts)):
        return msg("Level {level} harm: {text}", level=level, text=named)
    return msg("Level {level} harm", level=level)


def check_harm_level(level: int) -> None:
    if not 1 <= level <= FATAL:
        raise Refused("off_track", msg("Harm runs from level 1 to 4, so it cannot be {level}.", level=level))


def check_rows(play: AnyPlay, character: str) -> None:
    """Refuses a wound in a full row. A row that an option has shortened may keep what it had."""
    old = harm_levels(value_at(play.before, ("characters", character, "harm")) or ())
    new = harm_levels(_BODY(play, character).harm)
    for level, slots in enumerate(_rows(play, character), 1):
        if new.count(level) > max(slots, old.count(level)):
            raise Refused("off_track", msg("The row for level {level} harm holds {slots}.", level=level, slots=slots))


def _rows(play: AnyPlay, character: str) -> tuple[int, ...]:
    numbers: HarmNumbers = play.content.numbers
    usual = (numbers.lesser_harm_slots, numbers.moderate_harm_slots, numbers.severe_harm_slots)
    return tuple(slots + _rules(play).more_slots(play, character, level) for level, slots in enumerate(usual, 1))


def _rules(play: AnyPlay) -> HarmRules:
    return play.rules.each(HarmRules).get(HarmRules.id) or HarmRules()


_SHORT_NAME = 40
"""A bargain's words name its wound only if they are this short. Longer ones stay in the log."""


def _pay_in_harm(play: AnyPlay, character: str, price: Price, bargain: str) -> None:
    check_harm_level(price.amount)
    land_harm(play, character, price.amount, price.name or (bargain if len(bargain) <= _SHORT_NAME else ""))


HARM_PRICE = PriceKind("harm", 30, lambda level: msg("level {level} harm", level=level), _pay_in_harm, named=True)
HEALING = Track("characters.*.healing", msg("The healing clock"), healing_segments)
HEALING_MAX = derived("characters.*.healing_max")(healing_segments)
HARM_ROWS = Corrected("characters.*.harm", check_rows)
HARM_LEVELS = derived("characters.*.harm_levels")(lambda play, character: harm_levels(_BODY(play, character).harm))
