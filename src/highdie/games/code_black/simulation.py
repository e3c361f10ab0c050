"""The simulator plays Blades' campaign with stealth plans, and a GM who answers the alert's prompts."""

from collections.abc import Mapping
from dataclasses import replace
from typing import ClassVar

from highdie.engine.campaigns import Gauge, Milestone, Percent
from highdie.engine.words import Word, msg
from highdie.games.blades.content.scoundrel import PlanId
from highdie.games.blades.simulation import campaign, gm
from highdie.games.blades.simulation.players import BladesRun
from highdie.games.code_black.moves.engagement import AssignConditions
from highdie.games.code_black.moves.reminders import HostilesAttack, WorsenAlert
from highdie.games.code_black.operatives import operatives
from highdie.games.code_black.sheets import STEALTH, Alert


class GM(gm.GM, frozen=True, kw_only=True):
    plans: tuple[PlanId, ...] = ("stealth",)
    noticed_percent: Percent = 25
    worsen_percent: Percent = 25
    attack_percent: Percent = 25
    labels: ClassVar[Mapping[str, Word]] = {
        **gm.GM.labels,
        "noticed_percent": msg("Operatives who start Noticed, in percent"),
        "worsen_percent": msg("Chances to worsen the alert that are taken, in percent"),
        "attack_percent": msg("Chances to attack that are taken, in percent"),
    }

    def on_assign_conditions(self, run: BladesRun, _owner: str, _prompt: AssignConditions) -> None:
        everyone = list(operatives(run.play))
        noticed = [id for id in everyone if run.chance(self.noticed_percent)]
        run.do("assign_conditions", noticed=noticed, exposed=[id for id in everyone if id not in noticed])

    def on_worsen_alert(self, run: BladesRun, _owner: str, prompt: WorsenAlert) -> None:
        if run.chance(self.worsen_percent):
            run.tries("worsen_alert", area=prompt.area)

    def on_hostiles_attack(self, run: BladesRun, _owner: str, _prompt: HostilesAttack) -> None:
        if run.chance(self.attack_percent) and (seen := STEALTH(run.play).noticed):
            run.tries("hostiles_attack", character=run.random.choice(seen))


def milestones(run: BladesRun) -> dict[str, Milestone]:
    hunted = Milestone(msg("First time Hunted"), lambda run: STEALTH(run.play).alert is Alert.HUNTED)
    return campaign.milestones(run) | {"hunted": hunted}


CAMPAIGN = replace(
    campaign.CAMPAIGN,
    gm=GM,
    milestones=milestones,
    gauges={
        **campaign.CAMPAIGN.gauges,
        "attacks": Gauge(msg("Attacks by hostiles in a score"), lambda run: run.made["hostiles_attack"]),
    },
)
