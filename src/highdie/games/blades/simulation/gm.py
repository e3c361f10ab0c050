"""The simulated GM: what a score asks, what a roll costs, and what the score pays."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from msgspec import Meta

from highdie.engine.campaigns import Percent, Policy, Run
from highdie.engine.harm import FatalHarm
from highdie.engine.levels import Position
from highdie.engine.schema import Count
from highdie.games.blades.content.entries import Segments
from highdie.games.blades.content.scoundrel import PlanId
from highdie.games.blades.moves.consequences import ConsequenceKind
from highdie.games.blades.moves.last_roll import NameThePrice
from highdie.games.blades.play import Play
from highdie.games.blades.simulation import INSTALLED

if "crew" in INSTALLED:
    from highdie.games.blades.modules.crew.standing import current_tier
if "heat" in INSTALLED:
    from highdie.games.blades.modules.heat.entanglements import TroubleComes

GOAL, DANGER = "simulated-goal", "simulated-danger"

Amounts = Annotated[tuple[Count, ...], Meta(min_length=1)]
Xp = Annotated[int, Meta(ge=0, le=100)]


class GM(Policy, frozen=True, kw_only=True):
    plans: tuple[PlanId, ...] = ()
    goal_segments: Segments = 12
    danger_segments: Segments = 10
    most_rolls: Annotated[int, Meta(ge=1, le=100)] = 20
    controlled_percent: Percent = 20
    desperate_percent: Percent = 15
    harm_percent: Percent = 25
    heat_percent: Percent = 10
    fatal_harm_kills: bool = True
    coin: Amounts = (4, 6, 6, 8)
    heat: Amounts = (0, 2, 2, 4)
    higher_tier_percent: Percent = 50
    healer_quality: Count = 2
    xp: Xp = 3
    crew_xp: Xp = 2
    needs: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("harm_percent", "fatal_harm_kills", "healer_quality"), "harm"),
        **dict.fromkeys(("xp", "crew_xp"), "advancement"),
        "heat_percent": "heat",
        "higher_tier_percent": "crew",
    }

    def plan(self, run: GmRun) -> str | None:
        plans = self.plans or tuple(run.play.content.plans)
        return run.random.choice(plans) if plans else None

    def position(self, run: GmRun) -> Position:
        """Draws the position of each roll but the first, which takes the engagement's."""
        drawn = run.random.random() * 100
        if drawn < self.desperate_percent:
            return Position.DESPERATE
        return Position.CONTROLLED if drawn < self.desperate_percent + self.controlled_percent else Position.RISKY

    def pay_off(self, run: GmRun, *, won: bool) -> None:
        coin, heat = run.random.choice(self.coin), run.random.choice(self.heat)
        tier = current_tier(run.play) + run.chance(self.higher_tier_percent)
        run.do("payoff", coin=coin if won else 0, heat=heat, target_tier=tier)

    def on_price(self, run: GmRun, character: str, _prompt: NameThePrice) -> None:
        """A price whose module is off becomes a complication."""
        drawn = run.random.random() * 100
        if drawn < self.harm_percent and run.has("harm"):
            run.do("consequence", character=character, kind=ConsequenceKind.HARM)
        elif 0 <= drawn - self.harm_percent < self.heat_percent and run.has("heat"):
            run.do("consequence", character=character, kind=ConsequenceKind.HEAT)
        else:
            run.do("consequence", character=character, kind=ConsequenceKind.COMPLICATION, clock=DANGER)

    def on_fatal_harm(self, run: GmRun, character: str, _prompt: FatalHarm) -> None:
        run.do("rule_on_harm", character=character, dies=self.fatal_harm_kills)

    def on_pick_entanglement(self, run: GmRun, _owner: str, prompt: TroubleComes) -> None:
        if prompt.options:
            run.do("bring_entanglement", entanglement=run.random.choice(prompt.options))
        else:
            run.tries("entanglement")


GmRun = Run[Play, Any, GM]
"""The GM decides without knowing how the players do."""
