"""A scoundrel indulges their vice, goes too far, or goes without."""

from collections.abc import Callable, Iterator

from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.hooks import after, before, wraps
from highdie.engine.levels import Band
from highdie.engine.mechanics.names import NamedFormula
from highdie.engine.mechanics.scope import Scope
from highdie.engine.mechanics.triggers import apply_all
from highdie.engine.modifiers import Facts, line
from highdie.engine.moves import OWNER, move, step
from highdie.engine.schema import Name, replace
from highdie.engine.state import CharacterId, Prompt
from highdie.engine.trauma import trauma_count
from highdie.engine.words import Message, Term, msg
from highdie.games.blades.bonuses import bonus_to
from highdie.games.blades.modules.downtime.activities import Activity, Tile, check_free
from highdie.games.blades.modules.downtime.phase import end_downtime, wind_down
from highdie.games.blades.modules.downtime.results import (
    ActivityResult,
    ActivityRollKind,
    Settled,
    as_rolled,
    settle_activity,
)
from highdie.games.blades.modules.downtime.rolling import ActivityParams, roll_activity, undertake
from highdie.games.blades.modules.downtime.sheet import ActivityRoll
from highdie.games.blades.modules.stress.stress import STRESS, STRESS_SHEET, suffer_trauma, take_stress
from highdie.games.blades.modules.vice.purveyors import VICE_KINDS, VICE_SHEET, Overindulgence, OverindulgenceId
from highdie.games.blades.moves.presence import away
from highdie.games.blades.moves.ratings import attribute_rating
from highdie.games.blades.moves.rolling import TO_DICE
from highdie.games.blades.play import Play
from highdie.games.blades.recap import TurningPoints
from highdie.games.blades.targets import ON_A_ROLL, ON_THE_SHEET, Target

VICE_RELIEF = NamedFormula("vice_relief", msg("Stress that a vice clears"), roll=True)
TO_VICE_LEEWAY = Target(
    "vice_leeway",
    msg("Leeway on a vice roll"),
    msg("Moves the stress that a vice clears by up to so much, toward the stress that is marked."),
    ON_THE_SHEET,
    amount=2,
)
TO_NO_VICE = Target(
    "no_vice", msg("Has no vice"), msg("Spares its holder both a vice and going without."), ON_THE_SHEET
)
TO_NO_OVERINDULGENCE = Target(
    "no_overindulgence",
    msg("No overindulgence"),
    msg("Lets a vice clear more stress than is marked without overindulging."),
    ON_A_ROLL,
    when={"roll": ["vice"]},
    gives=msg("you cannot overindulge"),
)
VICE_TURNS = TurningPoints("vice", fields=("characters.*.lost",))


class Overindulged(Prompt, frozen=True, kw_only=True, tag="overindulgence"):
    def question(self) -> Message:
        return msg("You went too far. What did you do?")


class Indulgence(ActivityParams, frozen=True, kw_only=True):
    purveyor: Name = ""
    """A new purveyor, to be written on the sheet."""


@move(by=OWNER)
def indulge_vice(play: Play, indulgence: Indulgence) -> ActivityResult:
    """Rolls the lowest attribute and clears the highest die in stress. Clearing more than is marked overindulges."""
    character, name = indulgence.character, play.who(indulgence.character)
    if bonus_to(play, character, TO_NO_VICE):
        play.forbid("no_vice", msg("{name} has no vice.", name=name))
    if purveyor := indulgence.purveyor.strip():
        VICE_SHEET.at(play, character).set(purveyor=purveyor)
    if VICE_SHEET(play, character).tapped and not VICE_SHEET(play, character).purveyor:
        play.forbid("tapped", msg("{name} has been cut off, and needs a new purveyor.", name=name))
    bonuses = undertake(play, indulgence, _facts(play, indulgence))
    ratings = (line(Term("attributes", id), attribute_rating(play, character, id)) for id in play.content.attributes)
    lines = [min(ratings, key=lambda each: each.amount), *bonuses.lines(TO_DICE.id)]
    roll = replace(
        roll_activity(play, indulgence, VICE_ROLL.id, lines, bonuses), base=STRESS_SHEET(play, character).stress
    )
    if bonuses.applying(TO_NO_OVERINDULGENCE.id):
        roll = replace(roll, inputs={TO_NO_OVERINDULGENCE.id: 1})
    VICE_SHEET.at(play, character).set(tapped=False, sated=VICE_SHEET(play, character).sated or play.in_downtime)
    return settle_activity(play, character, roll, msg("{name} indulges their vice", name=name))


@move(by=OWNER, aloud=True)
def overindulge(play: Play, character: CharacterId, choice: OverindulgenceId) -> None:
    """Picks the bad call that a vice roll has led to."""
    name, owed = play.who(character), list(play.waiting(character, Overindulged))
    if not owed:
        play.forbid("not_overindulged", msg("{name} has not overindulged.", name=name))
    play.answer(character, *owed[:1])
    cost = VICE_KINDS(play).overindulgences[choice]
    scope = Scope.of(play, character)
    scope.source = Term("overindulgences", choice)
    apply_all(scope, cost.do)
    trouble_the_crew(play, cost)
    if cost.lost:
        VICE_SHEET.at(play, character).set(lost=True)
    if cost.loses_purveyor:
        VICE_SHEET.at(play, character).set(purveyor="", tapped=True)
    play.tell(msg("{name} overindulges", name=name), Term("overindulgences", choice))


@move(by=OWNER)
def come_back(play: Play, character: CharacterId) -> None:
    """Returns from being lost to a vice, with all harm healed."""
    name = play.who(character)
    if not VICE_SHEET(play, character).lost:
        raise Refused("not_lost", msg("{name} is not lost to their vice.", name=name))
    VICE_SHEET.at(play, character).set(lost=False)
    play.tell(msg("{name} turns up again", name=name))


def craving(play: Play, character: str) -> int:
    """Gives the stress that ending downtime would bring.

    A prisoner cannot indulge, and pays; an absent player does not.
    """
    sheet = VICE_SHEET(play, character)
    spared = sheet.sated or sheet.lost or play.sheet(character).absent or bonus_to(play, character, TO_NO_VICE)
    return 0 if spared else trauma_count(play, character)


CRAVING = derived("characters.*.craving")(craving)


def go_without(play: Play, character: str) -> None:
    if stress := craving(play, character):
        take_stress(play, character, stress)


GOING_WITHOUT = before(wind_down)(go_without)


@step
def trouble_the_crew(play: Play, cost: Overindulgence) -> None:
    """Brings on the crew whatever trouble an overindulgence makes for it."""


@before(end_downtime)
def _warn_of_craving(play: Play) -> None:
    owed = {id: craving(play, id) for id in play.scoundrels()}
    for n in sorted(set(owed.values()) - {0}):
        names = tuple(play.who(id) for id in owed if owed[id] == n)
        play.warn(
            msg("{names} go without their vices, and each take {n} stress", names=names, n=n)
            if names[1:]
            else msg("{name} goes without their vice, and takes {n} stress", name=names, n=n)
        )


@after(end_downtime)
def _crave_again(play: Play) -> None:
    for character in play.state.characters:
        VICE_SHEET.at(play, character).set(sated=False)


@after(suffer_trauma)
def _trauma_sates(play: Play, character: str) -> None:
    VICE_SHEET.at(play, character).set(sated=True)


@after(check_free)
def _check_not_lost(play: Play, character: str) -> None:
    if VICE_SHEET(play, character).lost:
        play.forbid("lost", msg("{name} is lost to their vice.", name=play.who(character)))


@wraps(away)
def _lost(inner: Callable[..., str | None], play: Play, character: str) -> str | None:
    return "lost" if VICE_SHEET(play, character).lost else inner(play, character)


def _facts(_play: Play, _indulgence: Indulgence) -> Facts:
    return {"roll": VICE_ROLL.id}


@step
def overindulges(play: Play, relief: int, marked: int) -> bool:
    """Says whether clearing so much stress overindulges someone who had so much marked."""
    return relief > marked


def _settle(play: Play, character: str, roll: ActivityRoll, done: ActivityResult) -> Settled:
    relief = max(0, as_rolled(play, roll, character).formula(VICE_RELIEF.id)) if roll.fixed is None else roll.fixed
    if leeway := bonus_to(play, character, TO_VICE_LEEWAY):
        relief += max(-leeway, min(leeway, roll.base - relief))
    if spared := TO_NO_OVERINDULGENCE.id in roll.inputs:
        relief = min(relief, roll.base)
    play.mark(STRESS, character, by=roll.applied - relief)
    over = not spared and overindulges(play, relief, roll.base)
    if over and not overindulges(play, roll.applied, roll.base):
        play.ask("characters", character, prompt=Overindulged())
    outcome = msg("Overindulged") if over else msg("−{stress} stress", stress=relief)
    return relief, replace(done, stress=relief, overindulged=over), outcome


def _tiles(play: Play, character: str) -> Iterator[Tile]:
    if bonus_to(play, character, TO_NO_VICE):
        return
    if stress := craving(play, character):
        yield Tile(hint=msg("or take {stress} stress", stress=stress), urgent=True)
    else:
        yield Tile(hint=msg("{stress} stress marked", stress=STRESS_SHEET(play, character).stress))


# A vice clears no more on a critical than on a 6.
VICE_ROLL = ActivityRollKind(
    "vice",
    msg("Indulging a vice"),
    settle=_settle,
    best=Band.FULL,
    targets=(TO_DICE.id, "result_level", TO_NO_OVERINDULGENCE.id),
    to_gain=lambda play, id: STRESS_SHEET(play, id).stress,
)
INDULGING = Activity("indulge_vice", msg("Indulge vice"), 10, _tiles, _facts)
