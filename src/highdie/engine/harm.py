"""Rows of harm, for any game whose sheets keep `harm` and `healing`."""

from collections.abc import Callable, Collection, Sequence
from typing import Annotated, ClassVar, Protocol, TypeVar

from msgspec import Meta

from highdie.engine.data.paths import value_at
from highdie.engine.errors import Refused
from highdie.engine.play import AnyPlay
from highdie.engine.schema import Name, Record, Shown, replace
from highdie.engine.state import Prompt
from highdie.engine.words import Message, Word, msg

LESS_EFFECT, LESS_DICE, NEEDS_HELP, FATAL = 1, 2, 3, 4


class HarmNumbers(Protocol):
    """What the game's packs must number."""

    lesser_harm_slots: int
    moderate_harm_slots: int
    severe_harm_slots: int


class Wound(Record, frozen=True, kw_only=True):
    level: Annotated[int, Meta(ge=1, le=3)]
    text: Name = ""


W = TypeVar("W", bound=Wound)


class FatalHarm(Prompt, frozen=True, kw_only=True, tag="fatal_harm"):
    for_gm: ClassVar[bool] = True
    text: Shown[Name] = ""

    def question(self) -> Message:
        return msg("Harm has reached level 4. What happens?")


def landing_level(wounds: Sequence[Wound], level: int, rows: Sequence[int]) -> int:
    """The first row with room, from `level` up. One past the last row is fatal."""
    while level <= len(rows) and sum(wound.level == level for wound in wounds) >= rows[level - 1]:
        level += 1
    return level


def healed(wounds: Sequence[W]) -> tuple[W, ...]:
    """Every wound a level lighter."""
    return tuple(replace(wound, level=wound.level - 1) for wound in wounds if wound.level > 1)


def harm_levels(wounds: Sequence[Wound]) -> list[int]:
    return sorted((wound.level for wound in wounds), reverse=True)


def harm_penalties(wounds: Sequence[Wound], waived: Collection[int] = (), relief: int = 0) -> dict[int, Word]:
    """The penalties in force by level, each `relief` levels lighter than its row. A row counts once however full."""
    rows: dict[int, list[str]] = {}
    for wound in wounds:
        if wound.level not in waived and wound.level > relief:
            rows.setdefault(wound.level, []).append(wound.text)
    return {level - relief: describe_harm(level, *texts) for level, texts in rows.items()}


def describe_harm(level: int, *texts: str) -> Message:
    if named := tuple(filter(None, texts)):
        return msg("Level {level} harm: {text}", level=level, text=named)
    return msg("Level {level} harm", level=level)


def check_harm_level(level: int) -> None:
    if not 1 <= level <= FATAL:
        raise Refused("off_track", msg("Harm runs from level 1 to 4, so it cannot be {level}.", level=level))


def land_harm(play: AnyPlay, character: str, level: int, text: str, wound: Callable[..., Wound] = Wound) -> int:
    """Writes harm in the first row with room, clears the healing clock, and gives the row's level."""
    wounds = play.state.characters[character].harm
    landed = landing_level(wounds, level, _rows(play))
    if landed >= FATAL:
        play.ask("characters", character, prompt=FatalHarm(text=text))
    else:
        play.change("characters", character, harm=(*wounds, wound(level=landed, text=text)))
    if landed != level:
        play.remark(msg("The row is full, so it moves up to level {level}", level=landed))
    if landed >= FATAL:
        play.warn(msg("{name} takes fatal harm", name=play.who(character)), character)
    play.change("characters", character, healing=0)
    return landed


def check_rows(play: AnyPlay, character: str) -> None:
    """No wound is written into a full row. One that an option has shortened may keep what it had."""
    old = harm_levels(value_at(play.before, ("characters", character, "harm")) or ())
    new = harm_levels(play.state.characters[character].harm)
    for level, slots in enumerate(_rows(play), 1):
        if new.count(level) > max(slots, old.count(level)):
            raise Refused("off_track", msg("The row for level {level} harm holds {slots}.", level=level, slots=slots))


def _rows(play: AnyPlay) -> tuple[int, ...]:
    numbers: HarmNumbers = play.content.numbers
    return (numbers.lesser_harm_slots, numbers.moderate_harm_slots, numbers.severe_harm_slots)
