"""What the pages of the aftermath and of downtime may ask the rules."""

from collections.abc import Callable

from highdie.games.blades.moves.downtime import (
    away,
    crafting,
    entanglements,
    payoff,
    prison,
    projects,
    recovery,
    rituals,
    rolling,
)

DOWNTIME_QUESTIONS: tuple[Callable[..., object], ...] = (
    away.present,
    crafting.free_designs,
    entanglements.claims_at_stake,
    entanglements.likely_factions,
    payoff.paying_operations,
    payoff.pays_by_kind,
    payoff.tithe,
    prison.allied_claims,
    projects.open_projects,
    projects.possible_projects,
    projects.project_facts,
    recovery.healing_action,
    rituals.free_rituals,
    rituals.is_ritualist,
    rolling.raise_price,
)
