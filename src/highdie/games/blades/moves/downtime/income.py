"""The coin that a claim brings in downtime."""

from highdie.engine.game import derived
from highdie.engine.levels import Band
from highdie.engine.modifiers import line, total
from highdie.engine.moves import ANYONE, Occasion, move
from highdie.engine.schema import Number, Record
from highdie.engine.words import msg
from highdie.games.blades.bonuses import claim_modifiers
from highdie.games.blades.content import To
from highdie.games.blades.moves.crew.claims import claim_name
from highdie.games.blades.moves.crew.standing import at_war, tier_line
from highdie.games.blades.moves.crew.treasury import gain_crew_coin
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.crew import ClaimId


class Income(Record, frozen=True, kw_only=True):
    dice: int
    highest: int
    band: Band
    coin: int


def earning_claims(play: Play) -> list[str]:
    return [id for id in play.crew.claims if any(each.to is To.INCOME for each in claim_modifiers(play, id))]


EARNING_CLAIMS = derived("aftermath.earning_claims")(earning_claims)


@move(by=ANYONE, occasion=Occasion(per=("claim",)))
def claim_income(play: Play, claim: ClaimId, adjust: Number = 0) -> Income:
    """Rolls the tier, once a downtime. Heat comes off the best die, and a war halves what is left."""
    name, paid = claim_name(play, claim), play.state.aftermath.incomes
    if claim not in earning_claims(play):
        play.forbid("no_income", msg("{claim} brings in no coin.", claim=name))
    if not play.in_downtime:
        play.forbid("not_downtime", msg("Claims pay only in downtime."))
    elif claim in paid:
        play.forbid("already_paid", msg("{claim} has already paid in this downtime.", claim=name))
    dice, reading = play.roll_pool([tier_line(play)], adjust)
    lines = [line(msg("Highest die"), reading.highest), line(msg("Heat"), -min(play.crew.heat, reading.highest))]
    if at_war(play):
        lines.append(line(msg("At war"), total(lines) // 2 - total(lines)))
    coin = play.tally("coin", lines)
    gain_crew_coin(play, coin)
    play.change("aftermath", incomes=(*paid, claim))
    play.tell(msg("{claim} pays out", claim=name), msg("{coin} coin", coin=coin))
    return Income(dice=dice, highest=reading.highest, band=reading.band, coin=coin)
