"""The entanglement roll, and the ways out that the packs give each entanglement."""

from typing import ClassVar

from highdie.engine.errors import Refused, unknown
from highdie.engine.harm import describe_harm
from highdie.engine.levels import Band
from highdie.engine.modifiers import line
from highdie.engine.moves import ANYONE, GM, Occasion, Params, move
from highdie.engine.schema import Count, Name, Number, Record, Shown
from highdie.engine.state import CharacterId, Prompt
from highdie.engine.words import Message, Term, Word, msg
from highdie.games.blades.content.downtime import Amount, EntanglementId, Fallout, Holding, Measure, WayOut
from highdie.games.blades.moves.consequences import Consequence, Kind
from highdie.games.blades.moves.crew.claims import claim_name
from highdie.games.blades.moves.crew.heat import add_heat, clear_heat
from highdie.games.blades.moves.crew.rep import forfeit_rep, pay_rep
from highdie.games.blades.moves.crew.standing import current_tier, lose_hold
from highdie.games.blades.moves.crew.treasury import pay_crew_coin
from highdie.games.blades.moves.downtime.past_scores import record_fallout
from highdie.games.blades.moves.downtime.prison import Arrested
from highdie.games.blades.moves.world.status import shift_status
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.crew import ClaimId
from highdie.games.blades.sheets.faction import FactionId


class TroubleComes(Prompt, frozen=True, kw_only=True, tag="pick_entanglement"):
    for_gm: ClassVar[bool] = True
    can_wait: ClassVar[bool] = True
    options: Shown[tuple[EntanglementId, ...]] = ()
    """With none, one is still to be rolled or chosen."""

    def question(self) -> Message:
        return msg("Which entanglement comes?")


class Entangled(Prompt, frozen=True, kw_only=True, tag="entanglement"):
    can_wait: ClassVar[bool] = True
    entanglement: Shown[EntanglementId]
    faction: Shown[FactionId | None] = None
    character: Shown[CharacterId | None] = None

    def question(self) -> Message:
        return msg("{entanglement}: what does the crew do?", entanglement=Term("entanglements", self.entanglement))


class Rolled(Record, frozen=True, kw_only=True):
    dice: int
    highest: int
    band: Band
    options: tuple[str, ...]


class Answer(Params, frozen=True, kw_only=True):
    entanglement: EntanglementId
    choice: Name
    faction: FactionId | None = None
    faction_tier: Count | None = None
    """For a faction that is not on the table."""
    character: CharacterId | None = None
    claim: ClaimId | None = None
    dice: Number = 2
    adjust: Number = 0


class Resolved(Record, frozen=True, kw_only=True):
    coin: int
    rep: int
    heat: int
    harm: int
    band: Band | None


def likely_factions(play: Play, entanglement: str) -> list[str]:
    statuses = play.content.entanglements[entanglement].statuses
    return [id for id, faction in play.state.factions.items() if faction.status in statuses]


def _none_owed(play: Play, _: None) -> bool:
    """The score has had its entanglement, and nothing has called for another."""
    owed = any(not each.options for each in play.prompts(TroubleComes, "aftermath").values())
    return play.state.aftermath.troubled and not owed


@move(by=ANYONE, name="entanglement", occasion=Occasion(over=_none_owed, shared_with=("bring_entanglement",)))
def roll_entanglement(play: Play, adjust: Number = 0) -> Rolled:
    """Rolls the wanted level, and reads it in the column of the crew's heat. The GM picks if it gives two."""
    reached = [each for each in play.content.entanglement_columns.values() if each.heat <= play.crew.heat]
    if not reached:
        raise Refused("no_entanglements", msg("This table's packs list no entanglements at that heat."))
    column = max(reached, key=lambda each: each.heat)
    dice, reading = play.roll_pool([line(msg("Wanted level"), play.crew.wanted)], adjust)
    listed = {Band.BAD: column.bad, Band.PARTIAL: column.partial}.get(reading.band, column.full)
    options = tuple(
        id for id in listed if not play.content.entanglements[id].needs_faction or likely_factions(play, id)
    )
    _close_pick(play, None)
    names = [Term("entanglements", id) for id in options]
    if len(options) > 1:
        play.ask("aftermath", prompt=TroubleComes(options=options))
        play.tell(
            msg("The crew rolls for an entanglement"), msg("{some} or {last}", some=tuple(names[:-1]), last=names[-1])
        )
    elif options:
        _bring(play, options[0])
        play.tell(msg("The crew rolls for an entanglement"), names[0])
    else:
        play.tell(msg("The crew rolls for an entanglement"), msg("None, this time"))
        record_fallout(play, msg("No entanglement"))
    return Rolled(dice=dice, highest=reading.highest, band=reading.band, options=options)


@move(by=GM, aloud=True, occasion=Occasion(shared_with=("entanglement",)))
def bring_entanglement(
    play: Play, entanglement: EntanglementId, faction: FactionId | None = None, character: CharacterId | None = None
) -> None:
    """Puts an entanglement before the crew, rolled or not, with whoever is behind it or caught in it."""
    _close_pick(play, entanglement)
    _bring(play, entanglement, faction, character)
    play.tell(msg("Trouble finds the crew"), Term("entanglements", entanglement))


@move(by=ANYONE, aloud=True, occasion=Occasion(per=("entanglement",)))
def resolve_entanglement(play: Play, answer: Answer) -> Resolved:
    """Takes one of an entanglement's ways out. The GM may do so for one that was never brought."""
    ways, term = play.content.entanglements[answer.entanglement].ways, Term("entanglements", answer.entanglement)
    if answer.choice not in ways:
        raise unknown(msg("way out"), answer.choice, ways)
    way, faced = ways[answer.choice], _faced(play, answer.entanglement)
    faction = answer.faction or (faced.faction if faced.faction in play.state.factions else None)
    caught = answer.character or (faced.character if faced.character in play.state.characters else None)
    if caught and caught != faced.character and way.suffers:
        play.need_agreement(caught)

    coin, rep, forfeit = (
        _amount(play, each, faction, answer.faction_tier) for each in (way.coin, way.rep, way.forfeit)
    )
    pay_crew_coin(play, coin)
    pay_rep(play, rep)
    rep += forfeit_rep(play, forfeit)
    if way.status:
        if faction:
            shift_status(play, faction, way.status)
        else:
            play.forbid("no_faction", msg("Name the faction whose status changes."))
    _give_up(play, way, answer.claim)
    if way.hands_over:
        clear_heat(play)
        play.ask("aftermath", prompt=Arrested(prisoner=caught))
    if way.brings:
        _bring(play, way.brings, faction)

    band, fallout = None, way.suffers or Fallout()
    if way.fortune is not None:
        band = play.roll_pool([line(msg("Fortune"), answer.dice)], answer.adjust)[1].band
        fallout = way.fortune.get(band, fallout)
    _suffer(play, fallout, caught if way.suffers else None, play.text("entanglements", answer.entanglement))
    headline = msg(
        "{entanglement}: {way}", entanglement=term, way=play.words(term.kind, term.id, answer.choice) or answer.choice
    )
    play.tell(headline, _outcome(way, band) if band else "")
    record_fallout(play, headline)
    return Resolved(coin=coin, rep=rep, heat=fallout.heat, harm=fallout.harm, band=band)


def _outcome(way: WayOut, band: Band) -> Word:
    """What a way's fortune roll comes to."""
    if not way.fortune:
        return Term("fortunes", band)
    fallout = way.fortune.get(band, Fallout())
    if fallout.heat:
        return msg("+{heat} heat", heat=fallout.heat)
    return describe_harm(fallout.harm) if fallout.harm else msg("No trouble")


def _bring(play: Play, entanglement: str, faction: str | None = None, character: str | None = None) -> None:
    likely = likely_factions(play, entanglement)
    faction = faction or (likely[0] if len(likely) == 1 else None)
    play.ask("aftermath", prompt=Entangled(entanglement=entanglement, faction=faction, character=character))


def _close_pick(play: Play, entanglement: str | None) -> None:
    """The pick that offered it, or else one that was open to any."""
    play.change("aftermath", troubled=True)
    picks = play.prompts(TroubleComes, "aftermath").items()
    fitting = [id for id, each in picks if entanglement in each.options]
    play.close("aftermath", prompts=(fitting or [id for id, each in picks if not each.options])[:1])


def _faced(play: Play, entanglement: str) -> Entangled:
    for id, each in play.prompts(Entangled, "aftermath").items():
        if each.entanglement == entanglement:
            play.close("aftermath", prompts=[id])
            return each
    play.need_gm(msg("Only the GM can bring an entanglement into play."))
    _close_pick(play, entanglement)
    return Entangled(entanglement=entanglement)


def _amount(play: Play, amount: Amount | None, faction: str | None, tier: int | None) -> int:
    if amount is None:
        return 0
    if amount.plus is not Measure.FACTION_TIER:
        return amount.flat + {Measure.TIER: current_tier(play), Measure.WANTED: play.crew.wanted, None: 0}[amount.plus]
    if tier is not None:
        return amount.flat + tier
    if faction is None:
        raise Refused("no_faction", msg("The price follows the faction's tier. Name the faction, or give its tier."))
    return amount.flat + play.state.factions[faction].tier


def claims_at_stake(play: Play) -> list[str]:
    """What the crew holds in prison cannot be taken from outside."""
    inside = {id for id, kind in play.content.claims.items() if kind.prison}
    return [id for id in play.crew.claims if play.claim_kind(id) not in inside]


def _give_up(play: Play, way: WayOut, claim: str | None) -> None:
    if way.gives_up is Holding.HOLD:
        if claims_at_stake(play):
            play.forbid("has_claims", msg("Only a crew with no claim to give can lose hold instead."))
        lose_hold(play)
    elif way.gives_up is Holding.CLAIM:
        if claim is None:
            raise Refused("no_claim", msg("Name the claim that the crew gives up."))
        play.remark(msg("The crew loses a claim: {claim}", claim=claim_name(play, claim)))
        play.drop("crew", "claims", claim)


def _suffer(play: Play, fallout: Fallout, character: str | None, text: str) -> None:
    if character:
        play.need_agreement(character)
        for kind, level in ((Kind.HARM, fallout.harm), (Kind.HEAT, fallout.heat)):
            if level:
                play.ask("characters", character, prompt=Consequence(kind=kind, level=level, text=text))
        return
    add_heat(play, fallout.heat)
    if fallout.harm:
        play.remark(msg("Whoever was taken suffers level {level} harm", level=fallout.harm))
