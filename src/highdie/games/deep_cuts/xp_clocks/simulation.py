"""The simulator plays Blades' campaign with players who spend their xp clocks as each downtime ends."""

from dataclasses import replace

from highdie.games.blades.moves.abilities import abilities_for
from highdie.games.blades.moves.presence import present
from highdie.games.blades.simulation import campaign
from highdie.games.blades.simulation.players import BladesRun, best_actions
from highdie.games.blades.simulation.thorough import ThoroughPlayers


class ClockPlayers(ThoroughPlayers, frozen=True, kw_only=True):
    def wind_up(self, run: BladesRun) -> None:
        """Each scoundrel tries for their next ability or for any dot, at even odds. The crew tries too."""
        super().wind_up(run)
        for character in present(run.play):
            best, own = best_actions(run.play, character), abilities_for(run.play, character).own
            if own and run.chance(50):
                run.tries("spend_xp", character=character, ability=own[0], choice=best[0])
            else:
                drawn = run.random.sample(best, len(best))
                any(run.tries("spend_xp", character=character, action=id) for id in drawn)
        if run.has("crew"):
            self.advance_crew(run, "spend_crew_xp")


CAMPAIGN = replace(campaign.CAMPAIGN, players=ClockPlayers, other_policies=())
