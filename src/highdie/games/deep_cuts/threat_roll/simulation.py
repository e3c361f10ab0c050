"""The simulator plays Blades' campaign with a threat roll against one threat in place of each action roll."""

from dataclasses import replace

from msgspec import to_builtins

from highdie.engine.levels import Position
from highdie.games.blades.moves.attempt import Push
from highdie.games.blades.moves.consequences import ConsequenceRule, usual_level
from highdie.games.blades.simulation import campaign
from highdie.games.blades.simulation.players import Approach, BladesRun
from highdie.games.blades.simulation.thorough import ThoroughPlayers
from highdie.games.deep_cuts.threat_roll.groups import FollowTheLeader
from highdie.games.deep_cuts.threat_roll.pushing import PushOwed
from highdie.games.deep_cuts.threat_roll.sheets import THREAT_SHEET


class ThreatPlayers(ThoroughPlayers, frozen=True, kw_only=True):
    def stakes(self, run: BladesRun, character: str, position: Position, action: str) -> tuple[str, dict[str, object]]:
        """The threat is the consequence that an action roll would have risked."""
        price = run.gm.price(run)
        level = usual_level(position) if run.play.rules.each(ConsequenceRule)[price["kind"]].graded else 1
        _, params = super().stakes(run, character, position, action)
        return "threat_roll", params | {"threats": [{**price, "level": level}]}

    def approach(self, run: BladesRun, character: str) -> Approach:
        """A push buys no die, so they push for effect."""
        usual = super().approach(run, character)
        return usual._replace(push=tuple(Push.EFFECT if each is Push.DIE else each for each in usual.push))

    def options(self, run: BladesRun, character: str, position: Position, approach: Approach) -> dict[str, object]:
        """An edge is spent for a die on the next roll that throws any."""
        spent = THREAT_SHEET(run.play, character).edge and position is not Position.CONTROLLED
        return {"edge": spent and {character: 1}} | super().options(run, character, position, approach)

    def roll_together(self, run: BladesRun, leader: str, members: list[str], position: Position, action: str) -> bool:
        move, params = self.stakes(run, leader, position, action)
        return run.tries(move, group=members, **params)

    def on_follow_leader(self, run: BladesRun, character: str, call: FollowTheLeader) -> None:
        same = {"action": call.action, "position": call.position, "threats": to_builtins(call.threats)}
        run.tries("threat_roll", character=character, leader=call.leader, **same)

    def on_push_owed(self, run: BladesRun, character: str, _prompt: PushOwed) -> None:
        run.do("push", character=character, attribute=run.random.choice([*run.play.content.attributes] or [None]))


CAMPAIGN = replace(campaign.CAMPAIGN, players=ThreatPlayers, other_policies=())
