"""What Blades in the Dark declares to the engine."""

from collections.abc import Callable
from pathlib import Path

from highdie.engine.game import Game
from highdie.games.blades import bonuses, choices, moves, offers, targets
from highdie.games.blades import recap as recaps
from highdie.games.blades.choices import contacts_for, dots_to_assign, heritages, steps_left
from highdie.games.blades.content.scoundrel import Content
from highdie.games.blades.journal import journal
from highdie.games.blades.moves.abilities import abilities_for, needs_choice
from highdie.games.blades.moves.consequences import level_at_stake
from highdie.games.blades.moves.extra_tracks import extra_tracks
from highdie.games.blades.moves.homebrew import brew_form
from highdie.games.blades.moves.presence import present
from highdie.games.blades.offers import (
    action_offers,
    common_questions,
    engagement_offers,
    gathering_offers,
    usual_position,
)
from highdie.games.blades.play import Play
from highdie.games.blades.questions import comparisons, forecasts
from highdie.games.blades.recap import recap
from highdie.games.blades.released import ReleasedPlay
from highdie.games.blades.sheets.table import BladesTable

_HELPERS: tuple[Callable[..., object], ...] = (
    abilities_for,
    action_offers,
    brew_form,
    common_questions,
    contacts_for,
    dots_to_assign,
    engagement_offers,
    extra_tracks,
    gathering_offers,
    heritages,
    journal,
    level_at_stake,
    needs_choice,
    present,
    recap,
    steps_left,
    usual_position,
    Play.scoundrels,
)

BLADES = Game(
    id="blades",
    name="Blades in the Dark",
    folder=Path(__file__).parent,
    rules=(
        "highdie.engine.mechanics",
        targets,
        bonuses,
        choices,
        moves,
        offers,
        recaps,
        "highdie.games.blades.questions.pools",
        "highdie.games.blades.views",
    ),
    state=BladesTable,
    content=Content,
    play=ReleasedPlay,
    campaign="highdie.games.blades.simulation.campaign:CAMPAIGN",
    questions=(*comparisons.QUESTIONS, *forecasts.QUESTIONS),
    modules="highdie.games.blades.modules",
    helpers={helper.__name__: helper for helper in _HELPERS},
)
