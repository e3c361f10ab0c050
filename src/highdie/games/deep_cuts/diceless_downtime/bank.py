"""The crew keeps in a bank what its lair cannot hold."""

from highdie.engine.errors import Refused
from highdie.engine.handles import AddedFields
from highdie.engine.moves import ANYONE, ONCE, move
from highdie.engine.schema import Sheet, Shown
from highdie.engine.tracks import Track
from highdie.engine.words import msg
from highdie.games.blades.modules.crew.treasury import gain_crew_coin, pay_crew_coin
from highdie.games.blades.modules.heat.heat import HEAT_SHEET
from highdie.games.blades.moves.coin import Coins
from highdie.games.blades.play import Play


class BankFields(Sheet, frozen=True, kw_only=True):
    bank: Shown[int] = 0


BANK_SHEET = AddedFields("crew", BankFields)
BANK = Track("crew.bank", msg("Bank"))


@move(by=ANYONE, occasion=ONCE)
def use_bank(play: Play, coin: Coins = 1, withdraw: bool = False) -> None:
    """Pays the crew's loot and coin into its bank, or draws coin out. A wanted crew can do neither."""
    if HEAT_SHEET(play).wanted:
        play.forbid("wanted", msg("The bank is out of reach while the crew is wanted."))
    held = BANK_SHEET(play).bank
    if not withdraw:
        pay_crew_coin(play, coin)
    elif coin > held:
        raise Refused("cannot_pay", msg("The bank holds only {held} coin.", held=held))
    else:
        gain_crew_coin(play, coin)
    BANK_SHEET.at(play).set(bank=held - coin if withdraw else held + coin)
    play.tell(msg("The crew draws on its bank") if withdraw else msg("The crew banks its coin"))
