"""Races in which the scoundrel has choices to make."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import combinations
from typing import Annotated

from highdie.engine import races
from highdie.engine.errors import Refused
from highdie.engine.levels import Band
from highdie.engine.mechanics.options import option_price
from highdie.engine.mechanics.scope import Spot
from highdie.engine.questions import LAST_ROLL, Dilemma, Ending, Mark, Option, dilemma, setting
from highdie.engine.runtime.performing import read_params
from highdie.engine.schema import JsonObject
from highdie.engine.tracks import Track
from highdie.engine.trauma import trauma_count
from highdie.engine.words import msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.moves.attempt import Attempt, Push
from highdie.games.blades.moves.consequences import Consequence
from highdie.games.blades.moves.prices import can_push, push_price
from highdie.games.blades.offers import BonusOffer, action_offers, toggles_for
from highdie.games.blades.play import Play
from highdie.games.blades.questions import cast

MOST_PRICED = 4
"""Every set of the priced options is tried, so their number is limited."""

Priced = Annotated[bool, setting(msg("Use options that have a price"))]
Stress = Annotated[int, setting(msg("Stress now"), 0, 24, unless="character", module="stress")]
JUST_ROLL = msg("Just roll")
_PUSHES = {Push.DIE: msg("Push for a die"), Push.EFFECT: msg("Push for effect")}


@dilemma(
    msg("When should I push?"),
    msg(
        "Actions fill one clock, and anything below a 6 brings a complication on the other. "
        "Before each roll you may push once, unless that would bring a trauma."
    ),
)
def best_play(
    play: Play,
    character: cast.Who = None,
    action: cast.Action = None,
    dice: cast.Dice = 2,
    stress: Stress = 0,
    progress_clock: races.ProgressClock = None,
    progress: races.ProgressSize = 8,
    danger_clock: races.DangerClock = None,
    danger: races.DangerSize = 6,
    priced: Priced = True,
) -> Dilemma:
    race = races.a_race(play, progress_clock, progress, danger_clock, danger)
    roll = cast.acting(play, character, action, dice, stress) | {"clock": race.progress}
    who = roll["character"]
    attempt = read_params(play, play.rules.move("action"), {name: roll[name] for name in roll.keys() - {"move"}})
    assert isinstance(attempt, Attempt)
    ways = {"roll": Option(JUST_ROLL, roll)}
    if can_push(play):
        ways |= {f"push_{push}": Option(label, roll | {"push": [push.value]}) for push, label in _PUSHES.items()}

    def offers(play: Play) -> list[BonusOffer]:
        return _priced(action_offers(play, attempt)[who].toggles) if priced else []

    purse = _Purse(play, who, offers(play), push_price(play, who))
    return Dilemma(
        options=lambda play: ways | _with_offers(ways, offers(play)),
        answer=lambda play: cast.complicating(play, who, race.danger) or cast.accepting(play, who),
        stop=race.winner,
        endings=races.ENDINGS,
        wanted="progress",
        marks=lambda play: [*race.marks(play), *purse.marks(play)],
        baseline=("never_pushing", msg("Always just rolling") if offers(play) else msg("Never pushing")),
        clocks=race,
        tracks=purse.tracks,
        caption=cast.as_rolled(roll),
    )


@dilemma(
    msg("When should I resist?"),
    msg(
        "Actions fill one clock, and anything below a 6 brings a complication on the other. "
        "You may resist each complication, and a trauma loses the race."
    ),
    needs=["stress"],
)
def best_resistance(
    play: Play,
    character: cast.Who = None,
    action: cast.Action = None,
    attribute: cast.Attribute = None,
    dice: cast.Dice = 2,
    resist_dice: Annotated[int, setting(msg("Resistance dice"), 0, 20, unless="character")] = 2,
    stress: Stress = 0,
    progress_clock: races.ProgressClock = None,
    progress: races.ProgressSize = 8,
    danger_clock: races.DangerClock = None,
    danger: races.DangerSize = 6,
    priced: Priced = True,
) -> Dilemma:
    race = races.a_race(play, progress_clock, progress, danger_clock, danger)
    faced = play.waiting(character, Consequence).values() if character else ()
    roll = cast.acting(play, character, action, dice, stress) | {"clock": race.progress}
    who = roll["character"]
    # A complication that waits on the danger clock is the first to decide about.
    for each in [each for each in faced if each.clock == race.danger]:
        play.ask("characters", who, prompt=each)
    resistance, scars = cast.resisting(play, who, attribute, 0 if character else resist_dice), trauma_count(play, who)

    def facing(play: Play) -> Consequence | None:
        return next(iter(play.waiting(who, Consequence).values()), None)

    def offers(play: Play) -> list[BonusOffer]:
        bonuses = bonuses_for(play, who, {"roll": "resistance", "attribute": resistance["attribute"]})
        return _priced(toggles_for(play, bonuses, who)) if priced else []

    def options(play: Play) -> Mapping[str, Option]:
        if not (threat := facing(play)):
            return {"roll": Option(JUST_ROLL, roll)}
        step = resistance | {"attribute": threat.attribute or resistance["attribute"]}
        ways = {"resist": Option(msg("Resist"), step)}
        return (
            {"accept": Option(msg("Accept"), {"move": "accept", "character": who})}
            | ways
            | _with_offers(ways, offers(play))
        )

    def answer(play: Play) -> JsonObject | None:
        threat = facing(play)
        return cast.accepting(play, who) if threat and threat.resisted else cast.complicating(play, who, race.danger)

    def stop(play: Play) -> str | None:
        return "trauma" if trauma_count(play, who) > scars else None if facing(play) else race.winner(play)

    purse = _Purse(play, who, offers(play), cast.stress_of(play, who))
    return Dilemma(
        options=options,
        answer=answer,
        stop=stop,
        endings=races.ENDINGS | {"trauma": Ending(msg("Trauma first"), Band.BAD)},
        wanted="progress",
        marks=lambda play: [*race.marks(play), *purse.marks(play)],
        baseline=("never_resisting", msg("Never resisting")),
        # A complication is the same whatever the roll behind it achieved.
        bookkeeping=(LAST_ROLL, "band", "effect", "ticked"),
        clocks=race,
        tracks=purse.tracks,
        caption=cast.as_rolled(roll),
    )


def _priced(offers: Iterable[BonusOffer]) -> list[BonusOffer]:
    """Gives the offers that help a roll at a price. Whether a free one applies is for the fiction to say."""
    found = [each for each in offers if each.gives and (each.price or each.stress)]
    if len(found) > MOST_PRICED:
        problem = msg("Best play weighs at most {limit} options that have a price. Leave them out.", limit=MOST_PRICED)
        raise Refused("too_many_options", problem)
    return found


def _with_offers(ways: Mapping[str, Option], offers: Sequence[BonusOffer]) -> dict[str, Option]:
    """Gives each way to roll with each set of the offers turned on."""
    found = {}
    for taken in (each for size in range(len(offers)) for each in combinations(offers, size + 1)):
        ids, names = [each.id for each in taken], tuple(each.source for each in taken)
        for id, (label, step) in ways.items():
            assert isinstance(step, dict)
            both = msg("{choice}, with {options}", choice=label, options=names)
            words = msg("Roll with {options}", options=names) if label is JUST_ROLL else both
            found["+".join((id, *ids))] = Option(words, step | {"use": ids})
    return found


class _Purse:
    """All that a scoundrel's choices are paid from."""

    def __init__(self, play: Play, who: str, offers: Sequence[BonusOffer], spots: Iterable[Spot]) -> None:
        prices = (spot for each in offers for spot in option_price(play, each.source, who))
        stress = cast.stress_of(play, who) if any(each.stress for each in offers) else ()
        self._spots = list(dict.fromkeys((*spots, *stress, *prices)))
        self._who, self._limited = who, [each for each in offers if each.uses_left is not None]

    @property
    def tracks(self) -> list[tuple[Track, tuple[str, ...]]]:
        return [(value.track, holder.keys) for value, holder in self._spots if value.track and not value.read]

    def marks(self, play: Play) -> Iterator[Mark]:
        for spot in self._spots:
            id = "stress" if spot.value.id == cast.STRESS else spot.value.id
            yield Mark(id, spot.value.track.label if spot.value.track else spot.value.label, spot.read(play))
        for each in self._limited:
            used = play.sheet(self._who).uses.get(each.id, 0)
            yield Mark(f"uses.{each.id}", msg("Uses of {source}", source=each.source), used)


QUESTIONS = (best_play, best_resistance)
