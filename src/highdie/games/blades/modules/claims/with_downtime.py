"""Some claims bring the crew coin in each downtime."""

from highdie.engine.game import derived
from highdie.engine.handles import AddedFields
from highdie.engine.hooks import after
from highdie.engine.levels import Band
from highdie.engine.modifiers import Line, line, total
from highdie.engine.moves import ANYONE, Occasion, move, step
from highdie.engine.schema import Kept, Name, Number, Record, Sheet
from highdie.engine.words import msg
from highdie.games.blades.modules.claims.holdings import CLAIMS_SHEET, claim_modifiers
from highdie.games.blades.modules.claims.seizing import claim_name
from highdie.games.blades.modules.crew.politics import at_war
from highdie.games.blades.modules.crew.sheet import ClaimId
from highdie.games.blades.modules.crew.standing import tier_line
from highdie.games.blades.modules.crew.treasury import gain_crew_coin
from highdie.games.blades.modules.downtime.activities import IN_DOWNTIME
from highdie.games.blades.modules.downtime.phase import begin_downtime
from highdie.games.blades.moves.rolling import FORTUNE_ROLL, roll_dice
from highdie.games.blades.play import Play
from highdie.games.blades.targets import Target


class IncomeFields(Sheet, frozen=True, kw_only=True):
    incomes: Kept[tuple[Name, ...]] = ()
    """The claims that have paid in this downtime."""


INCOMES = AddedFields("aftermath", IncomeFields)
TO_INCOME = Target("income", msg("An income roll"), msg("Gives an income roll in each downtime."), IN_DOWNTIME)


class IncomeRolled(Record, frozen=True, kw_only=True):
    dice: int
    highest: int
    band: Band
    coin: int


def earning_claims(play: Play) -> list[str]:
    return [
        id for id in CLAIMS_SHEET(play).claims if any(each.to == TO_INCOME.id for each in claim_modifiers(play, id))
    ]


EARNING_CLAIMS = derived("aftermath.earning_claims")(earning_claims)


@move(by=ANYONE, occasion=Occasion(per=("claim",)))
def claim_income(play: Play, claim: ClaimId, adjust: Number = 0) -> IncomeRolled:
    """Rolls the tier, once a downtime. Heat comes off the best die, and a war halves what is left."""
    name, paid = claim_name(play, claim), INCOMES(play).incomes
    if claim not in earning_claims(play):
        play.forbid("no_income", msg("{claim} brings in no coin.", claim=name))
    if not play.in_downtime:
        play.forbid("not_downtime", msg("Claims pay only in downtime."))
    elif claim in paid:
        play.forbid("already_paid", msg("{claim} has already paid in this downtime.", claim=name))
    dice, reading = roll_dice(play, FORTUNE_ROLL, [tier_line(play)], adjust)
    lines = income_lines(play, reading.highest)
    if at_war(play):
        lines.append(line(msg("At war"), total(lines) // 2 - total(lines)))
    coin = play.tally("coin", lines)
    gain_crew_coin(play, coin)
    INCOMES.at(play).set(incomes=(*paid, claim))
    play.tell(msg("{claim} pays out", claim=name), msg("{n} coin", n=coin))
    return IncomeRolled(dice=dice, highest=reading.highest, band=reading.band, coin=coin)


@step
def income_lines(play: Play, highest: int) -> list[Line]:
    """Gives the lines that add up to a claim's income, from its roll's highest die."""
    return [line(msg("Highest die"), highest)]


@after(begin_downtime)
def _due_again(play: Play) -> None:
    INCOMES.at(play).set(incomes=())
