"""The crew takes one of the ways out that the packs give an entanglement."""

from highdie.engine.errors import Refused, unknown
from highdie.engine.harm import describe_harm
from highdie.engine.levels import Band
from highdie.engine.mechanics.names import SheetKind
from highdie.engine.mechanics.paying import bill_for, pay
from highdie.engine.mechanics.scope import Scope
from highdie.engine.mechanics.triggers import apply_all
from highdie.engine.modifiers import line
from highdie.engine.moves import ANYONE, Occasion, Params, move, step
from highdie.engine.schema import Count, Name, Number, Record
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.modules.crew.politics import faction_tier
from highdie.games.blades.modules.crew.sheet import CREW, ClaimId
from highdie.games.blades.modules.crew.standing import lose_hold
from highdie.games.blades.modules.heat.content import (
    FACTION,
    FACTION_TIER,
    HEAT_KINDS,
    EntanglementId,
    Fallout,
    Holding,
    WayOut,
)
from highdie.games.blades.modules.heat.entanglements import Entangled, close_pick, entangle
from highdie.games.blades.modules.heat.heat import add_heat, clear_heat
from highdie.games.blades.moves.consequences import Consequence, ConsequenceKind, ConsequenceRule
from highdie.games.blades.moves.past_scores import record_fallout
from highdie.games.blades.moves.rolling import FORTUNE_ROLL, roll_dice
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.vocabulary import FactionId


class WayOutParams(Params, frozen=True, kw_only=True):
    entanglement: EntanglementId
    choice: Name
    faction: FactionId | None = None
    faction_tier: Count | None = None
    """The tier of a faction that is not on the table."""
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


@move(by=ANYONE, aloud=True, occasion=Occasion(per=("entanglement",)))
def resolve_entanglement(play: Play, answer: WayOutParams) -> Resolved:
    """Takes one of an entanglement's ways out. The GM may do so for one that was never brought."""
    ways, term = ways_out(play, answer.entanglement), Term("entanglements", answer.entanglement)
    if answer.choice not in ways:
        raise unknown(msg("way out"), answer.choice, ways)
    way, faced = ways[answer.choice], _faced(play, answer.entanglement)
    faction = answer.faction or (None if faction_tier(play, faced.faction) is None else faced.faction)
    caught = answer.character or (faced.character if faced.character in play.state.characters else None)
    if caught and caught != faced.character and way.suffers:
        play.need_agreement(caught)

    tier = faction_tier(play, faction) if answer.faction_tier is None else answer.faction_tier
    if tier is None and way.by_tier:
        raise Refused("no_faction", msg("The price follows the faction's tier. Name the faction, or give its tier."))
    scope, crew = Scope.of(play, caught, **{FACTION_TIER: tier or 0}), CREW(play)
    scope.source = term
    if faction and (kind := play.rules.each(SheetKind).get(FACTION)):
        scope = scope.having(FACTION, kind.holder(faction))
    elif way.moves_status:
        play.forbid("no_faction", msg("Name the faction whose status changes."))
    pay(play, bill_for(scope, way.pay))
    apply_all(scope, way.do)
    coin, rep = max(0, crew.coin + crew.loot - CREW(play).coin - CREW(play).loot), max(0, crew.rep - CREW(play).rep)
    give_up(play, way, answer.claim)
    if way.hands_over:
        hand_over(play, caught)
    if way.brings:
        entangle(play, way.brings, faction)

    band, fallout = None, way.suffers or Fallout()
    if way.fortune is not None:
        band = roll_dice(play, FORTUNE_ROLL, [line(msg("Fortune"), answer.dice)], answer.adjust)[1].band
        fallout = way.fortune.get(band, fallout)
    _suffer(play, fallout, caught if way.suffers else None, play.text("entanglements", answer.entanglement))
    headline = msg(
        "{entanglement}: {way}", entanglement=term, way=play.words(term.kind, term.id, answer.choice) or answer.choice
    )
    play.tell(headline, _outcome(way, band) if band else "")
    record_fallout(play, headline)
    return Resolved(coin=coin, rep=rep, heat=fallout.heat, harm=fallout.harm, band=band)


def ways_out(play: Play, entanglement: str) -> dict[str, WayOut]:
    return {id: way for id, way in HEAT_KINDS(play).entanglements[entanglement].ways.items() if can_take(play, way)}


@step
def can_take(play: Play, way: WayOut) -> bool:
    """Says whether the table has the rules that a way out needs."""
    return not way.moves_status and way.gives_up is not Holding.CLAIM


@step
def give_up(play: Play, way: WayOut, claim: str | None) -> None:
    """Takes from the crew what a way out of an entanglement gives up."""
    if way.gives_up is Holding.HOLD:
        lose_hold(play)


@step
def hand_over(play: Play, character: str | None) -> None:
    """Gives someone up to the law."""
    clear_heat(play)


def _outcome(way: WayOut, band: Band) -> Word:
    """Describes what the fortune roll of a way out comes to."""
    if not way.fortune:
        return Term("fortunes", band)
    fallout = way.fortune.get(band, Fallout())
    if fallout.heat:
        return msg("+{heat} heat", heat=fallout.heat)
    return describe_harm(fallout.harm) if fallout.harm else msg("No trouble")


def _faced(play: Play, entanglement: str) -> Entangled:
    for id, each in play.prompts(Entangled, "aftermath").items():
        if each.entanglement == entanglement:
            play.close("aftermath", prompts=[id])
            return each
    play.need_gm(msg("Only the GM can bring an entanglement into play."))
    close_pick(play, entanglement)
    return Entangled(entanglement=entanglement)


def _suffer(play: Play, fallout: Fallout, character: str | None, text: str) -> None:
    if character:
        play.need_agreement(character)
        for kind, level in ((ConsequenceKind.HARM, fallout.harm), (ConsequenceKind.HEAT, fallout.heat)):
            if level and kind in play.rules.each(ConsequenceRule):
                play.ask("characters", character, prompt=Consequence(kind=kind, level=level, text=text))
        return
    add_heat(play, fallout.heat)
    if fallout.harm and ConsequenceKind.HARM in play.rules.each(ConsequenceRule):
        play.remark(msg("Whoever was taken suffers level {level} harm", level=fallout.harm))
