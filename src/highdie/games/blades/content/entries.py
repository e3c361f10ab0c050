"""What the kinds of content share: modifiers, and the entries that carry them."""

from enum import StrEnum

from highdie.engine import modifiers
from highdie.engine.schema import Record


class To(StrEnum):
    """What a modifier can change. docs/scoundrels.md and docs/crews.md say what each does."""

    # A roll
    DICE = "dice"
    EFFECT = "effect"
    POTENCY = "potency"
    QUALITY = "quality"
    IGNORE_QUALITY = "ignore_quality"
    IGNORE_SCALE = "ignore_scale"
    BEST_RATING = "best_rating"
    LATER_RESISTANCE = "later_resistance"

    # What turning it on takes
    STRESS = "stress"
    FEAT = "feat"
    USES = "uses"

    # Teamwork
    FREE_ASSIST = "free_assist"
    LEADER_STRESS_CAP = "leader_stress_cap"
    SHARED_SIXES = "shared_sixes"

    # Special armor
    SPECIAL_PUSH = "special_push"
    SPECIAL_REDUCE = "special_reduce"
    SPECIAL_RESIST = "special_resist"
    SPECIAL_AVOID = "special_avoid"
    SPECIAL_PROTECT = "special_protect"

    # The sheet
    STRESS_BOXES = "stress_boxes"
    TRAUMA_BOXES = "trauma_boxes"
    HEALING_SEGMENTS = "healing_segments"
    HARM_RELIEF = "harm_relief"
    LOAD_LIMIT = "load_limit"
    ACTION_CAP = "action_cap"
    XP_TRIGGER = "xp_trigger"
    TRACK = "track"
    OTHER_ABILITIES = "other_abilities"

    # Downtime and cohorts
    RESULT_LEVEL = "result_level"
    ACTIVITIES = "activities"
    PROJECT_TICKS = "project_ticks"
    DOWNTIME_STASH = "downtime_stash"
    TREAT_HARM = "treat_harm"
    RITUALS = "rituals"
    DESIGNS = "designs"
    COHORT_ARMOR = "cohort_armor"
    COHORT_FIGHTS_ON = "cohort_fights_on"
    COHORT_SCALE = "cohort_scale"
    COHORT_ACTIVITIES = "cohort_activities"
    GROUNDS_ACTIVITIES = "grounds_activities"
    TRAINING_XP = "training_xp"
    DOWNTIME_HEAT = "downtime_heat"
    NO_HEAT_REP = "no_heat_rep"
    INCOME = "income"

    # The crew's sheet
    TURF = "turf"
    WANTED_TURF = "wanted_turf"
    ALLY_TURF = "ally_turf"
    COIN_LIMIT = "coin_limit"
    HALF_TIER_PRICE = "half_tier_price"
    TIER_PRICE = "tier_price"
    KEEP_HOLD_AT_WAR = "keep_hold_at_war"
    KEEP_ACTIVITIES_AT_WAR = "keep_activities_at_war"
    MOVABLE_LAIR = "movable_lair"
    CREW_XP = "crew_xp"

    # What the crew gives its members
    BONUS_DOT = "bonus_dot"
    FREE_LOAD = "free_load"
    ITEM_QUALITY = "item_quality"

    # Payoff
    PAYOFF_COIN = "payoff_coin"
    PAYOFF_HEAT = "payoff_heat"
    PAYOFF_REP = "payoff_rep"
    QUIET_REP = "quiet_rep"
    IGNORE_KILLING = "ignore_killing"

    # Prison
    PRISON_TIER = "prison_tier"
    PRISON_LOAD = "prison_load"
    SENTENCE = "sentence"
    NO_PRISON_TRAUMA = "no_prison_trauma"


class Modifier(modifiers.Modifier, frozen=True, kw_only=True):
    to: To


class Entry(Record, frozen=True, kw_only=True):
    """An entry that is only its words."""


class Mode(StrEnum):
    AUTOMATIC = "automatic"
    OFFERED = "offered"
    TEXT = "text"


class Ability(Record, frozen=True, kw_only=True):
    mode: Mode = Mode.TEXT
    modifiers: tuple[Modifier, ...] = ()
