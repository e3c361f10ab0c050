"""What Blades in the Dark declares to the engine."""

from collections.abc import Callable
from pathlib import Path

from highdie.engine.game import Game
from highdie.games.blades import choices, moves, offers, sheets
from highdie.games.blades.content import Content
from highdie.games.blades.facts import FACTS
from highdie.games.blades.journal import journal
from highdie.games.blades.moves import abilities, consequences, extra_tracks, harm, homebrew, load
from highdie.games.blades.moves.crew.questions import CREW_QUESTIONS
from highdie.games.blades.moves.downtime.questions import DOWNTIME_QUESTIONS
from highdie.games.blades.moves.world.goals import goals
from highdie.games.blades.play import Play
from highdie.games.blades.questions import comparisons, forecasts
from highdie.games.blades.recap import recap
from highdie.games.blades.sheets.table import BladesTable

_HELPERS: tuple[Callable[..., object], ...] = (
    abilities.abilities_for,
    abilities.needs_choice,
    choices.contacts_for,
    choices.dots_to_assign,
    choices.heritages,
    choices.steps_left,
    consequences.level_at_stake,
    consequences.level_once_resisted,
    extra_tracks.extra_tracks,
    harm.harm_relief,
    homebrew.brew_form,
    load.has_set_out,
    load.items_for,
    load.playbook_items,
    offers.action_offers,
    offers.activity_offers,
    offers.command_offers,
    offers.common_questions,
    offers.engagement_offers,
    offers.feat_offers,
    offers.gathering_offers,
    offers.protection_offers,
    offers.resistance_dice,
    offers.resistance_offers,
    offers.special_armor_offers,
    offers.usual_position,
    Play.scoundrels,
    *CREW_QUESTIONS,
    *DOWNTIME_QUESTIONS,
    goals,
    journal,
    recap,
)

BLADES = Game(
    id="blades",
    name="Blades in the Dark",
    folder=Path(__file__).parent,
    rules=(sheets, moves, "highdie.games.blades.questions.pools"),
    state=BladesTable,
    content=Content,
    play=Play,
    campaign="highdie.games.blades.simulation.campaign:CAMPAIGN",
    questions=(*comparisons.QUESTIONS, *forecasts.QUESTIONS),
    facts=FACTS,
    shared=("crew",),
    helpers={helper.__name__: helper for helper in _HELPERS},
)
