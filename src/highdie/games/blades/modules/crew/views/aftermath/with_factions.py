"""Starts a payoff from the plan's target and from the boss who was paid last."""

from highdie.engine.hooks import view_model
from highdie.games.blades.modules.crew.views.aftermath import USUAL_HAUL, Opening
from highdie.games.blades.modules.crew.with_factions.tithes import PATIENCE
from highdie.games.blades.modules.factions.sheet import FACTION
from highdie.games.blades.play import Play


@view_model("aftermath/payoff.html")
def opening(play: Play) -> Opening:
    every, planned = FACTION.all(play), play.state.score.target.casefold()
    target = next((id for id, each in every.items() if each.name and each.name.casefold() == planned), None)
    boss = PATIENCE(play).boss if PATIENCE(play).boss in every else None
    return Opening(USUAL_HAUL | {"target": target, "boss": boss, "tithe": bool(boss)}, {"boss": boss})
