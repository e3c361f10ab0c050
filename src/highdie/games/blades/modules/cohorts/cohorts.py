"""Works out the quality and the scale of gangs and experts, and rolls for them."""

from typing import Annotated

from msgspec import Struct
from msgspec.structs import asdict

from highdie.engine.common.clocks import SEGMENTS
from highdie.engine.effect import ticks_for
from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.hooks import Condition
from highdie.engine.levels import Band, Effect
from highdie.engine.mechanics.options import judge
from highdie.engine.modifiers import Bonuses, Facts, Line, line
from highdie.engine.moves import Occasion, move, owner_of, step
from highdie.engine.schema import Name, Number, Record, ref
from highdie.engine.state import CharacterId, ClockId
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.bonuses import bonuses_for, check_use, crew_sheet_bonuses, crew_sources, with_standing
from highdie.games.blades.modules.cohorts.sheet import COHORT, COHORTS_SHEET, CohortHarm, CohortKind
from highdie.games.blades.modules.crew.content import GangTypeId
from highdie.games.blades.modules.crew.standing import current_tier
from highdie.games.blades.moves.presence import check_in_play
from highdie.games.blades.moves.rolling import TO_DICE, TO_EFFECT, RollInHand, read_effect, roll_dice, with_goal
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import CohortId
from highdie.games.blades.targets import FOR_THE_CREW, RollKind, Target

COHORT_ROLL = RollKind(
    "cohort",
    msg("A cohort's"),
    has_payer=False,
    facts=("gang_type", "combat", "flaw"),
    targets=(TO_DICE.id, TO_EFFECT.id, "cohort_fights_on", "cohort_armor", "cohort_scale"),
)
GANG_TYPE_CONDITION = Condition("gang_type", GangTypeId, msg("Gang types"))
FLAW_CONDITION = Condition("flaw", Annotated[str, ref("flaws", "flaw")], msg("Flaws"))
COMBAT_CONDITION = Condition("combat", bool, msg("A cohort in combat"))
_IN_HAND = RollInHand({"roll": COHORT_ROLL.id})
TO_COHORT_FIGHTS_ON = Target(
    "cohort_fights_on",
    msg("Broken cohorts fight on"),
    msg("Lets a broken cohort act."),
    FOR_THE_CREW,
    gives=msg("they fight on when broken"),
)
TO_COHORT_SCALE = Target(
    "cohort_scale",
    msg("Scale for gangs"),
    msg("Adds to the scale of gangs."),
    FOR_THE_CREW,
    amount=1,
    reads=("gang_type",),
)


class CohortRolled(Record, frozen=True, kw_only=True):
    dice: int
    highest: int
    band: Band
    effect: Effect
    ticks: int


class Command(Struct, frozen=True):
    """Says who commands a cohort, and which abilities they turn on for it."""

    commander: str | None = None
    combat: bool = True
    use: tuple[str, ...] = ()


UNLED = Command()


def cohort_name(play: Play, cohort: str) -> Word:
    sheet = COHORT(play, cohort)
    return sheet.name or (Term("gang_types", sheet.types[0]) if sheet.types else Term("cohort_kinds", sheet.kind))


def cohort_quality(play: Play, cohort: str) -> int:
    """Gives a cohort's quality before any harm."""
    return current_tier(play) + (COHORT(play, cohort).kind is CohortKind.EXPERT)


def cohort_scale(play: Play, cohort: str) -> int:
    sheet = COHORT(play, cohort)
    if sheet.kind is CohortKind.EXPERT:
        return 0
    trained = (crew_sheet_bonuses(play, {"gang_type": each}).total(TO_COHORT_SCALE.id) for each in set(sheet.types))
    return current_tier(play) + sum(trained)


@derived("crew.cohorts")
def every_cohort(play: Play) -> dict[str, dict[str, object]]:
    return {
        id: asdict(sheet)
        | {"title": cohort_name(play, id), "quality": cohort_quality(play, id), "scale": cohort_scale(play, id)}
        for id, sheet in COHORTS_SHEET(play).cohorts.items()
    }


def harm_term(level: int) -> Term:
    return Term("cohort_harm", str(level))


def command_bonuses(play: Play, command: Command, work: str | None = None, flaws: tuple[str, ...] = ()) -> Bonuses:
    """Gives the crew's modifiers on a cohort's roll, with those that a commander adds."""
    facts: Facts = {"roll": COHORT_ROLL.id, "gang_type": work, "flaw": flaws}
    if command.commander is None:
        return Bonuses(crew_sources(play), with_standing(play, facts), command.use, judge(play, None, rolling=True))
    return bonuses_for(play, command.commander, {**facts, "combat": command.combat}, command.use)


def cohort_lines(play: Play, cohort: str, work: str = "", command: Command = UNLED) -> list[Line]:
    """Gives a cohort's pool for a kind of work, by default its best. One that is in no state to act is refused."""
    sheet, name = COHORT(play, cohort), cohort_name(play, cohort)
    wanted = play.listed("gang_types", work).casefold()
    suited = [each for each in sheet.types if wanted in ("", each.casefold())]
    by_type = [command_bonuses(play, command, each, sheet.flaws) for each in suited] or [command_bonuses(play, command)]
    bonuses = max(by_type, key=lambda each: each.total(TO_DICE.id))
    if sheet.harm >= CohortHarm.DEAD:
        play.forbid("cohort_dead", msg("The crew has lost {name}, and a dead cohort must be replaced.", name=name))
    elif sheet.harm >= CohortHarm.BROKEN and not bonuses.applying(TO_COHORT_FIGHTS_ON.id):
        play.forbid("cohort_broken", msg("A broken cohort cannot act, so {name} must recover first.", name=name))
    quality = line(msg("Quality"), cohort_quality(play, cohort))
    lines = [quality if suited or not wanted else line(msg("Not their kind of work"), 0), *bonuses.lines(TO_DICE.id)]
    return lines + ([line(harm_term(CohortHarm.IMPAIRED), -1)] if sheet.harm >= CohortHarm.IMPAIRED else [])


def cohort_effect_lines(play: Play, cohort: str, command: Command) -> list[Line]:
    hurt = [line(harm_term(CohortHarm.WEAKENED), -1)] if COHORT(play, cohort).harm else []
    return command_bonuses(play, command).lines(TO_EFFECT.id) + hurt


def check_distinct_id(play: Play, cohort: str) -> None:
    """Refuses a cohort that shares a scoundrel's id, since a group's dice are kept by id."""
    if cohort in play.state.characters:
        text = msg("A cohort and a scoundrel share the id “{id}”, so their dice cannot be told apart.", id=cohort)
        raise Refused("id_taken", text)


@move(by=owner_of("commander"), occasion=Occasion(per=("cohort",)))
def cohort_roll(
    play: Play,
    cohort: CohortId,
    type: Name = "",
    commander: CharacterId | None = None,
    effect: Effect = Effect.STANDARD,
    goal: Name = "",
    clock: ClockId | None = None,
    adjust: Number = 0,
    use: tuple[Name, ...] = (),
) -> CohortRolled:
    """Sends a cohort to do something. It rolls its quality if the `type` of work is its own, and else zero dice."""
    if commander:
        check_in_play(play, commander)
    command = Command(commander, use=use)
    check_use(play, use, command_bonuses(play, command))
    dice, reading = roll_dice(play, _IN_HAND, cohort_lines(play, cohort, type, command), adjust)
    lines = [line(Term("effects", effect), effect.rank), *cohort_effect_lines(play, cohort, command)]
    effect = cohort_effect(play, cohort, lines, reading.band)
    ticks = ticks_for(play, effect)
    if clock:
        play.mark(SEGMENTS, clock, by=ticks)
    headline = msg("The crew rolls for {name}", name=cohort_name(play, cohort))
    play.tell(with_goal(headline, goal), Term("bands", reading.band))
    play.remark(msg("{effect} effect", effect=Term("effects", effect)))
    return CohortRolled(dice=dice, highest=reading.highest, band=reading.band, effect=effect, ticks=ticks)


@step
def cohort_effect(play: Play, cohort: str, lines: list[Line], band: Band) -> Effect:
    """Gives the effect of a cohort's roll."""
    return read_effect(play, _IN_HAND, lines, band)
