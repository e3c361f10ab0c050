"""Someone goes to prison to lower the wanted level, and is later released."""

from collections.abc import Callable
from typing import ClassVar

from highdie.engine.errors import Refused
from highdie.engine.game import derived
from highdie.engine.handles import AddedFields, AddedNumbers
from highdie.engine.hooks import after, wraps
from highdie.engine.levels import Band
from highdie.engine.modifiers import Bonuses, Line, line, total
from highdie.engine.moves import ANYONE, ONCE, OWNER, move, step
from highdie.engine.schema import Count, Name, Number, Record, Sheet, Shown
from highdie.engine.state import CharacterId, Prompt
from highdie.engine.words import Message, Term, Word, msg
from highdie.games.blades.bonuses import bonuses_for, crew_sheet_bonuses
from highdie.games.blades.modules.crew.payoff import AT_PAYOFF
from highdie.games.blades.modules.crew.rep import gain_rep
from highdie.games.blades.modules.crew.standing import own_tier_lines, tier_line, tier_lines
from highdie.games.blades.modules.heat.heat import HEAT_SHEET, WANTED, clear_heat
from highdie.games.blades.modules.heat.ways_out import hand_over
from highdie.games.blades.moves.aftermath import Stage
from highdie.games.blades.moves.past_scores import record_fallout
from highdie.games.blades.moves.presence import away, check_in_play
from highdie.games.blades.moves.rolling import TO_DICE, RollInHand, roll_dice
from highdie.games.blades.play import Play
from highdie.games.blades.recap import TurningPoints
from highdie.games.blades.targets import RollKind, Target


class PrisonFields(Sheet, frozen=True, kw_only=True):
    in_prison: Shown[bool] = False
    sentence: Shown[Count] = 0
    """The wanted level that set the length of the sentence."""


PRISON_SHEET = AddedFields("characters.*", PrisonFields)


class PrisonNumbers(Record, frozen=True, kw_only=True):
    prison_rep: Count


PRISON_NUMBERS = AddedNumbers(PrisonNumbers)
INCARCERATION_ROLL = RollKind(
    "incarceration", msg("Incarceration"), facts=(), targets=(TO_DICE.id, "prison_tier", "sentence", "no_prison_trauma")
)
INCARCERATION_STAGE = Stage(
    "incarceration", 40, due=lambda play: HEAT_SHEET(play).wanted or play.prompts(Arrested, "aftermath")
)
PRISON_TURNS = TurningPoints("prison", fields=("characters.*.in_prison",))
TO_PRISON_TIER = Target(
    "prison_tier", msg("Tier in prison"), msg("Adds to the crew's tier in prison."), AT_PAYOFF, amount=1
)
TO_SENTENCE = Target(
    "sentence",
    msg("Change to a sentence"),
    msg("Adds wanted levels to the length of a sentence."),
    AT_PAYOFF,
    amount=-1,
)


class Arrested(Prompt, frozen=True, kw_only=True, tag="arrested"):
    can_wait: ClassVar[bool] = True
    prisoner: Shown[CharacterId | None] = None

    def question(self) -> Message:
        return msg("Who goes to prison?")


class Jailed(Record, frozen=True, kw_only=True):
    sentence: int
    """The wanted level that sets the length of the sentence."""
    dice: int | None = None
    highest: int | None = None
    band: Band | None = None


@move(by=ANYONE, aloud=True, occasion=ONCE)
def incarceration(
    play: Play, prisoner: CharacterId | None = None, text: Name = "", beating: bool = False, adjust: Number = 0
) -> Jailed:
    """Sends a scoundrel, or someone named in `text`, to prison. The lightest sentence may be a `beating` instead."""
    roll = RollInHand({"roll": INCARCERATION_ROLL.id}, (prisoner,) if prisoner else ())
    bonuses = bonuses_for(play, prisoner, roll.facts) if prisoner else crew_sheet_bonuses(play, roll.facts)
    name: Word = play.who(prisoner) if prisoner else text.strip() or msg("Someone")
    if prisoner:
        check_in_play(play, prisoner)
        play.need_agreement(prisoner)
    wanted = line(msg("Wanted level"), HEAT_SHEET(play).wanted)
    sentence = max(0, play.tally("sentence", [wanted, *bonuses.lines(TO_SENTENCE.id)]))
    play.mark(WANTED, by=-1)
    clear_heat(play)
    play.close("aftermath", prompts=list(play.prompts(Arrested, "aftermath"))[:1])
    if beating:
        _beat(play, prisoner, name, sentence)
        return Jailed(sentence=sentence)

    lines = [tier_line(play), *bonuses.lines(TO_PRISON_TIER.id), *bonuses.lines(TO_DICE.id)]
    dice, reading = roll_dice(play, roll, lines, adjust)
    play.remark(msg("The sentence: {length}", length=Term("sentences", str(sentence))))
    if prisoner:
        imprison(play, prisoner, sentence)
        if reading.band is Band.BAD:
            do_hard_time(play, prisoner, bonuses)
    if reading.critical:
        gain_rep(play, PRISON_NUMBERS(play).prison_rep)
    if reading.band.rank >= Band.FULL.rank:
        thrive_inside(play)
    play.tell(headline := msg("{name} goes to prison", name=name), Term("prison_results", reading.band))
    record_fallout(play, headline)
    return Jailed(sentence=sentence, dice=dice, highest=reading.highest, band=reading.band)


@move(by=OWNER)
def release(play: Play, character: CharacterId) -> None:
    """Ends a scoundrel's sentence."""
    name = play.who(character)
    if not PRISON_SHEET(play, character).in_prison:
        raise Refused("not_in_prison", msg("{name} is not in prison.", name=name))
    PRISON_SHEET.at(play, character).set(in_prison=False, sentence=0)
    play.tell(msg("{name} is released", name=name))


@step
def imprison(play: Play, prisoner: str, sentence: int) -> None:
    """Puts a scoundrel in prison, for the longer sentence if they already have one."""
    PRISON_SHEET.at(play, prisoner).set(in_prison=True, sentence=max(sentence, PRISON_SHEET(play, prisoner).sentence))


@step
def do_hard_time(play: Play, prisoner: str, bonuses: Bonuses) -> None:
    """Gives a scoundrel what a bad roll in prison brings."""


@step
def thrive_inside(play: Play) -> None:
    """Asks the crew about whatever a 6 in prison wins."""


@step
def take_beating(play: Play, prisoner: str) -> None:
    """Gives a scoundrel what a beating in place of a sentence brings."""


def claim_winnings(play: Play, kind: type[Prompt]) -> None:
    owed = list(play.prompts(kind, "aftermath"))
    if not owed:
        play.forbid("not_won", msg("Nobody has won that in prison."))
    play.close("aftermath", prompts=owed[:1])


def _beat(play: Play, prisoner: str | None, name: Word, sentence: int) -> None:
    if sentence:
        play.forbid("sentence_too_long", msg("Only the lightest sentence can be a beating instead."))
    if prisoner:
        take_beating(play, prisoner)
    play.tell(headline := msg("{name} is beaten by the constables", name=name))
    record_fallout(play, headline)


def prison_tier(play: Play) -> int:
    return total(tier_lines(play, in_prison=True))


PRISON_TIER = derived("crew.prison_tier")(prison_tier)


@after(hand_over)
def _arrest(play: Play, character: str | None) -> None:
    play.ask("aftermath", prompt=Arrested(prisoner=character))


@wraps(away)
def _inside(inner: Callable[..., str | None], play: Play, character: str) -> str | None:
    return "prison" if PRISON_SHEET(play, character).in_prison else inner(play, character)


@wraps(tier_lines)
def _tier_inside(inner: Callable[..., list[Line]], play: Play, in_prison: bool) -> list[Line]:
    return inner(play, in_prison) + (crew_sheet_bonuses(play).lines(TO_PRISON_TIER.id) if in_prison else [])


@wraps(own_tier_lines)
def _prisoners_tier(inner: Callable[..., list[Line]], play: Play, character: str) -> list[Line]:
    return tier_lines(play, True) if PRISON_SHEET(play, character).in_prison else inner(play, character)
