"""Incarceration, what can be won inside, and release."""

from typing import ClassVar

from highdie.engine.errors import Refused
from highdie.engine.levels import Band
from highdie.engine.modifiers import line
from highdie.engine.moves import ANYONE, ONCE, OWNER, move
from highdie.engine.schema import Count, Name, Number, Record, Shown
from highdie.engine.state import CharacterId, Prompt
from highdie.engine.words import Message, Term, Word, msg
from highdie.games.blades.bonuses import crew_sheet_bonuses
from highdie.games.blades.content import To
from highdie.games.blades.content.crew import ClaimKindId, GangTypeId
from highdie.games.blades.moves.crew.claims import seize_claim
from highdie.games.blades.moves.crew.heat import WANTED, clear_heat
from highdie.games.blades.moves.crew.rep import gain_rep
from highdie.games.blades.moves.crew.standing import tier_line
from highdie.games.blades.moves.downtime.past_scores import record_fallout
from highdie.games.blades.moves.harm import suffer_harm
from highdie.games.blades.moves.stress import check_in_play, suffer_trauma
from highdie.games.blades.moves.world.status import shift_status
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.faction import FactionId


class Arrested(Prompt, frozen=True, kw_only=True, tag="arrested"):
    can_wait: ClassVar[bool] = True
    prisoner: Shown[CharacterId | None] = None

    def question(self) -> Message:
        return msg("Who goes to prison?")


class PrisonClaim(Prompt, frozen=True, kw_only=True, tag="prison_claim"):
    can_wait: ClassVar[bool] = True

    def question(self) -> Message:
        return msg("Take a prison claim")


class PrisonFriends(Prompt, frozen=True, kw_only=True, tag="prison_friends"):
    can_wait: ClassVar[bool] = True

    def question(self) -> Message:
        return msg("Which faction was helped inside?")


class Jailed(Record, frozen=True, kw_only=True):
    sentence: int
    """The wanted level that sets its length."""
    dice: int | None = None
    highest: int | None = None
    band: Band | None = None


@move(by=ANYONE, aloud=True, occasion=ONCE)
def incarceration(
    play: Play, prisoner: CharacterId | None = None, text: Name = "", beating: bool = False, adjust: Number = 0
) -> Jailed:
    """A scoundrel, or someone named in `text`, takes the fall. The lightest sentence may be a `beating` instead."""
    bonuses = crew_sheet_bonuses(play, {"roll": "incarceration"})
    name: Word = play.who(prisoner) if prisoner else text.strip() or msg("Someone")
    if prisoner:
        check_in_play(play, prisoner)
        play.need_agreement(prisoner)
    wanted = line(msg("Wanted level"), play.crew.wanted)
    sentence = max(0, play.tally("sentence", [wanted, *bonuses.lines(To.SENTENCE)]))
    play.mark(WANTED, by=-1)
    clear_heat(play)
    play.close("aftermath", prompts=list(play.prompts(Arrested, "aftermath"))[:1])
    if beating:
        _beat(play, prisoner, name, sentence)
        return Jailed(sentence=sentence)

    lines = [tier_line(play), *bonuses.lines(To.PRISON_TIER), *bonuses.lines(To.DICE)]
    dice, reading = play.roll_pool(lines, adjust)
    play.remark(msg("The sentence: {length}", length=Term("sentences", str(sentence))))
    if prisoner:
        play.write(prisoner, in_prison=True, sentence=max(sentence, play.sheet(prisoner).sentence), items=())
        if reading.band is Band.BAD and not bonuses.applying(To.NO_PRISON_TRAUMA):
            suffer_trauma(play, prisoner)
    if reading.critical:
        gain_rep(play, play.numbers.prison_rep)
    if reading.band.rank >= Band.FULL.rank:
        play.ask("aftermath", prompt=PrisonClaim())
        play.ask("aftermath", prompt=PrisonFriends())
    play.tell(headline := msg("{name} goes to prison", name=name), Term("prison_results", reading.band))
    record_fallout(play, headline)
    return Jailed(sentence=sentence, dice=dice, highest=reading.highest, band=reading.band)


def allied_claims(play: Play) -> list[str]:
    """What an ally can grant: never turf, and nothing on the crew's own map."""
    mapped = {square.claim for row in play.crew_type.map for square in row}
    return [
        id
        for id, kind in play.content.claims.items()
        if not (kind.prison or id in mapped or any(each.to is To.TURF for each in kind.modifiers))
    ]


@move(by=ANYONE, occasion=ONCE)
def take_prison_claim(
    play: Play, kind: ClaimKindId, gang_type: GangTypeId | None = None, square: Count | None = None
) -> None:
    """Takes the claim that was won inside, on a `square` of the prison's map. Any but the prison's own is allied."""
    _answer(play, PrisonClaim)
    allied, term = not play.content.claims[kind].prison, Term("claims", kind)
    if allied and kind not in allied_claims(play):
        play.forbid("not_allied", msg("An allied claim is never turf, nor one from the crew's own map."))
    play.change("crew", "claims", seize_claim(play, kind, gang_type=gang_type, square=square).id, allied=allied)
    play.tell(msg("The crew wins a claim from inside"), term)


@move(by=ANYONE, aloud=True, occasion=ONCE)
def befriend_inside(play: Play, faction: FactionId | None = None) -> None:
    """Gains a status with the faction that the prisoner helped, if there was one."""
    _answer(play, PrisonFriends)
    if faction:
        shift_status(play, faction, 1)
    play.tell(msg("A favor done in prison is remembered") if faction else msg("No faction was helped inside"))


@move(by=OWNER)
def release(play: Play, character: CharacterId) -> None:
    """Ends a scoundrel's sentence."""
    name = play.who(character)
    if not play.sheet(character).in_prison:
        raise Refused("not_in_prison", msg("{name} is not in prison.", name=name))
    play.write(character, in_prison=False, sentence=0)
    play.tell(msg("{name} is released", name=name))


def _beat(play: Play, prisoner: str | None, name: Word, sentence: int) -> None:
    if sentence:
        play.forbid("sentence_too_long", msg("Only the lightest sentence can be a beating instead."))
    if prisoner:
        suffer_harm(play, prisoner, play.numbers.beating_harm, play.text("prison_results", "beating"))
    play.tell(headline := msg("{name} is beaten by the constables", name=name))
    record_fallout(play, headline)


def _answer(play: Play, kind: type[Prompt]) -> None:
    owed = list(play.prompts(kind, "aftermath"))
    if not owed:
        play.forbid("not_won", msg("Nobody has won that in prison."))
    play.close("aftermath", prompts=owed[:1])
