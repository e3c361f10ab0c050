"""The simulated GM: what a score asks, what a roll costs, and what the score pays."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Annotated, Any, ClassVar

from msgspec import Meta

from highdie.engine.campaigns import Percent, Policy, Run
from highdie.engine.harm import FatalHarm
from highdie.engine.levels import Band, Position
from highdie.engine.mechanics.offering import MoveOffered
from highdie.engine.schema import Count
from highdie.engine.words import Word, msg
from highdie.games.blades.content.entries import Segments
from highdie.games.blades.content.scoundrel import PlanId
from highdie.games.blades.moves.consequences import ConsequenceKind, ConsequenceRule
from highdie.games.blades.moves.last_roll import NameThePrice, may_withdraw
from highdie.games.blades.play import Play
from highdie.games.blades.simulation import INSTALLED, pack_moves

if "crew" in INSTALLED:
    from highdie.games.blades.modules.crew.standing import current_tier
if "heat" in INSTALLED:
    from highdie.games.blades.modules.heat.entanglements import TroubleComes

GOAL, DANGER = "simulated-goal", "simulated-danger"

Amounts = Annotated[tuple[Count, ...], Meta(min_length=1)]
Xp = Annotated[int, Meta(ge=0, le=100)]


class GM(Policy, frozen=True, kw_only=True):
    plans: tuple[PlanId, ...] = ()
    """The plans to draw from. With none, any is drawn."""
    goal_segments: Segments = 12
    danger_segments: Segments = 10
    most_rolls: Annotated[int, Meta(ge=1, le=100)] = 20
    controlled_percent: Percent = 20
    desperate_percent: Percent = 15
    harm_percent: Percent = 25
    heat_percent: Percent = 10
    fatal_harm_kills: bool = True
    coin: Amounts = (4, 6, 6, 8)
    """A payoff draws one of these for its coin. A lost score pays none."""
    heat: Amounts = (0, 2, 2, 4)
    """A payoff draws one of these for its exposure."""
    higher_tier_percent: Percent = 50
    healer_quality: Count = 2
    xp: Xp = 3
    crew_xp: Xp = 2
    move_percent: Percent = 10
    needs: ClassVar[Mapping[str, str]] = {
        **dict.fromkeys(("fatal_harm_kills", "healer_quality"), "harm"),
        **dict.fromkeys(("xp", "crew_xp"), "advancement"),
        "heat_percent": "heat",
        "higher_tier_percent": "crew",
    }
    labels: ClassVar[Mapping[str, Word]] = {
        "goal_segments": msg("Segments on a score's goal"),
        "danger_segments": msg("Segments on a score's danger"),
        "most_rolls": msg("Most rolls in a score"),
        "controlled_percent": msg("Controlled rolls, in percent"),
        "desperate_percent": msg("Desperate rolls, in percent"),
        "harm_percent": msg("Consequences that are harm, in percent"),
        "heat_percent": msg("Consequences that are heat, in percent"),
        "fatal_harm_kills": msg("Fatal harm kills"),
        "higher_tier_percent": msg("Targets of a higher tier, in percent"),
        "healer_quality": msg("A healer's quality"),
        "xp": msg("Playbook xp for a score"),
        "crew_xp": msg("Crew xp for a score"),
        "move_percent": msg("Rolls followed by a pack's move, in percent"),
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

    def make_own_move(self, run: GmRun) -> None:
        """Now and then makes one of the moves that the packs give to the GM."""
        if (moves := pack_moves.of_table(run.play.rules).gms) and run.chance(self.move_percent):
            pack_moves.make(run, run.random.choice(moves))
            run.settle()

    def on_move_offered(self, run: GmRun, owner: str, prompt: MoveOffered) -> None:
        pack_moves.take_up(run, owner, prompt)

    def price(self, run: GmRun) -> dict[str, str]:
        """Draws a kind of consequence, with its clock. One that the table lacks becomes a complication."""
        drawn, kinds = run.random.random() * 100, run.play.rules.each(ConsequenceRule)
        if drawn < self.harm_percent and ConsequenceKind.HARM in kinds:
            return {"kind": ConsequenceKind.HARM}
        if 0 <= drawn - self.harm_percent < self.heat_percent and ConsequenceKind.HEAT in kinds:
            return {"kind": ConsequenceKind.HEAT}
        return {"kind": ConsequenceKind.COMPLICATION, "clock": DANGER}

    def on_price(self, run: GmRun, character: str, _prompt: NameThePrice) -> None:
        """A bad outcome in a controlled position has no consequence, at a table where one can withdraw from it."""
        roll = run.play.sheet(character).last_roll
        faltered = roll and roll.band is Band.BAD and may_withdraw(roll)
        if not (faltered and run.tries("withdraw", character=character)):
            run.do("consequence", character=character, **self.price(run))

    def on_fatal_harm(self, run: GmRun, character: str, _prompt: FatalHarm) -> None:
        run.do("rule_on_harm", character=character, dies=self.fatal_harm_kills)

    def on_pick_entanglement(self, run: GmRun, _owner: str, prompt: TroubleComes) -> None:
        if prompt.options:
            run.do("bring_entanglement", entanglement=run.random.choice(prompt.options))
        else:
            run.tries("entanglement")


GmRun = Run[Play, Any, GM]
"""The GM decides without knowing how the players do."""
