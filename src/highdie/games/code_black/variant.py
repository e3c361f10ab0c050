"""What Code Black declares to the engine."""

from pathlib import Path

from highdie.engine.game import Variant
from highdie.engine.words import msg
from highdie.games.blades.moves import action, consequences, last_roll, phases, protection, resistance
from highdie.games.blades.moves import engagement as standard_engagement
from highdie.games.blades.moves.crew import cohorts
from highdie.games.blades.moves.downtime import payoff
from highdie.games.code_black import moves, sheets, tracking, view_models
from highdie.games.code_black.moves import answers, engagement, rolls
from highdie.games.code_black.questions import hunted
from highdie.games.code_black.sheets import VARIANT

CODE_BLACK = Variant(
    id=VARIANT,
    name="Code Black",
    game="blades",
    about=msg("For stealth plans. The crew shares one alert level, and whoever slips is Noticed."),
    campaign="highdie.games.code_black.simulation:CAMPAIGN",
    folder=Path(__file__).parent,
    rules=(sheets, tracking, moves, view_models),
    questions=(hunted,),
    wraps={
        standard_engagement.engagement: engagement.engagement,
        standard_engagement.engagement_outcome: engagement.engagement_outcome,
        phases.set_phase: engagement.set_phase,
        phases.go_to_step: engagement.go_to_step,
        phases.end_score: engagement.end_score,
        payoff.payoff: engagement.payoff,
        action.check_attempt: rolls.check_attempt,
        action.set_position: rolls.set_position,
        action.footing: rolls.footing,
        action.total_effect: rolls.total_effect,
        action.after_roll: rolls.after_roll,
        cohorts.cohort_roll: rolls.cohort_roll,
        cohorts.cohort_effect: rolls.cohort_effect,
        consequences.suffer: answers.suffer,
        resistance.check_resistible: answers.check_resistible,
        resistance.armor: answers.armor,
        protection.protect: answers.protect,
        protection.take_over: answers.take_over,
        last_roll.withdraw: answers.withdraw,
    },
)
