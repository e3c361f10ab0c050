"""The simulator plays Blades' campaign with a payoff that is worked out, and players who buy what is for sale."""

from dataclasses import replace

from highdie.engine import limits
from highdie.games.blades.modules.crew.standing import current_tier
from highdie.games.blades.modules.crew.upgrades import open_upgrades
from highdie.games.blades.modules.heat.heat import HEAT_SHEET
from highdie.games.blades.simulation import campaign, gm
from highdie.games.blades.simulation.players import BladesRun
from highdie.games.blades.simulation.thorough import ThoroughPlayers
from highdie.games.deep_cuts.diceless_downtime.fallout import Witnesses


class FalloutGM(gm.GM, frozen=True, kw_only=True):
    def pay_off(self, run: gm.GmRun, *, won: bool) -> None:
        """The rules work the coin out, and a lost score forfeits it. Half of the scores have witnesses."""
        heat, tier = run.random.choice(self.heat), current_tier(run.play) + run.chance(self.higher_tier_percent)
        witnesses = Witnesses.SEEN if run.chance(50) else Witnesses.NONE
        forfeit = 0 if won else -limits.NUMBER
        run.do("payoff", heat=heat, target_tier=tier, witnesses=witnesses, tithe=True, extra_coin=forfeit)


class BuyingPlayers(ThoroughPlayers, frozen=True, kw_only=True):
    def take_stock(self, run: BladesRun, *, won: bool) -> None:
        """Perhaps tries for an upgrade, and then from `reduce_heat_at` buys off as much heat as the crew can."""
        super().take_stock(run, won=won)
        if run.chance(self.upgrade_percent) and (upgrades := run.look(open_upgrades)):
            run.tries("buy_upgrade", upgrade=run.random.choice(upgrades))
        heat = HEAT_SHEET(run.play).heat
        spent = range(heat if heat >= self.reduce_heat_at else 0, -1, -1)
        any(run.tries("settle_standing", coin=coin) for coin in spent)

    def attempt(self, run: BladesRun, move: str, /, **params: object) -> bool:
        """The crew pays for an activity that a scoundrel cannot afford."""
        rules = run.play.rules
        shared = move in rules.moves and "from_crew" in rules.params_of(rules.moves[move]).__struct_fields__
        return super().attempt(run, move, **params) or (shared and super().attempt(run, move, from_crew=True, **params))


CAMPAIGN = replace(campaign.CAMPAIGN, players=BuyingPlayers, gm=FalloutGM, other_policies=())
