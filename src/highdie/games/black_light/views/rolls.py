"""Builds the view models for the forms of rolls and of spending, and for their results."""

from fractions import Fraction
from itertools import pairwise

from highdie.engine.hooks import view_model
from highdie.engine.levels import Band
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import EntryView, Look
from highdie.engine.words import Term, Word, counted
from highdie.games.black_light.content import RandomTable
from highdie.games.black_light.moves.creation import TABLES
from highdie.games.black_light.moves.harm import HEALERS_SKILL
from highdie.games.black_light.offers import ActionOffers, PushOffers, action_offers, in_the_field, push_offers
from highdie.games.black_light.play import Play

OUTCOME_KINDS = {
    "action": "bands",
    "push": "bands",
    "hunt": "findings",
    "panic": "panics",
    "rummage": RandomTable.ADDITIONAL_EQUIPMENT,
    "roll_skill": "skills",
    "roll_talent": "talents",
    "roll_equipment": RandomTable.FIELD_EQUIPMENT,
} | {f"choose_{step}": table for step, table in TABLES.items()}


class Help(Record, frozen=True, kw_only=True):
    helpers: list[str]


def who_can_help(play: Play, character: str, against: str = "") -> Help:
    return Help(helpers=[id for id in in_the_field(play, character) if id != against])


HELP = view_model("agents/help.html")(who_can_help)


class ActionForm(Help, frozen=True, kw_only=True):
    offers: ActionOffers
    targets: list[tuple[str, Word]]
    has_means: bool
    """Something already gives the roll a light die."""


@view_model("forms/action.html")
def action_form(
    play: Play,
    look: Look,
    character: CharacterId,
    skill: str | None = None,
    combat: bool = False,
    ritual: bool = False,
    against: str = "",
    assist: str = "",
) -> ActionForm:
    """Fills an action's form. A target who is also named to assist stays a helper, so that they can be unticked."""
    offers = action_offers(play, character, skill, combat=combat, ritual=ritual)
    helpers = who_can_help(play, character, "" if assist == against else against).helpers
    return ActionForm(
        offers=offers,
        helpers=helpers,
        targets=[(id, play.who(id)) for id in offers.teammates],
        has_means=any(line["amount"] > 0 for line in look.breakdown("light")),
    )


@view_model("forms/push.html")
def push_form(play: Play, character: CharacterId) -> PushOffers:
    return push_offers(play, character)


class Healers(Record, frozen=True, kw_only=True):
    skill: Term
    healers: dict[str, int]
    bands: list[tuple[Band, Word, Fraction]]
    """Each result has the segments that it heals, and its chance."""


@view_model("forms/heal.html")
def heal_form(play: Play, look: Look, character: CharacterId, healer: str = "") -> Healers:
    points = {id: play.agent(id).skills.get(HEALERS_SKILL, 0) for id in in_the_field(play, character)}
    ticks = {band: end.read("result.ticks") for band in Band if (end := look.given("result.band", band))}
    return Healers(
        skill=Term("skills", HEALERS_SKILL),
        healers={id: n for id, n in points.items() if n or id == healer},
        bands=[
            (band, counted("{n} segment", "{n} segments", n), look.chance("result.band", band))
            for band, n in ticks.items()
        ],
    )


class Purse(Record, frozen=True, kw_only=True):
    worth: int
    """The Agent's Hunt Tokens are worth this much Gold."""
    spare: int
    """This much Gold is left after the Burdens are paid."""


@view_model("forms/return_home.html")
def purse(play: Play, character: CharacterId) -> Purse:
    agent = play.agent(character)
    return Purse(worth=agent.tokens * play.numbers.gold_per_token, spare=max(0, agent.gold - agent.burdens))


class Pledges(Record, frozen=True, kw_only=True):
    pledges: list[tuple[str, int, int]]
    """Each has an Agent, the tokens that they hold, and the most that they could give."""


@view_model("agents/pledges.html")
def pledges(play: Play) -> Pledges:
    held = {id: play.agent(id).tokens for id in in_the_field(play)}
    return Pledges(pledges=[(id, n, min(n, play.numbers.goal_tokens)) for id, n in held.items()])


class PanicTable(Record, frozen=True, kw_only=True):
    totals: dict[str, str]


@view_model("agents/panics.html")
def panic_table(play: Play) -> PanicTable:
    rows = sorted(((id, row.least) for id, row in play.content.panics.items()), key=lambda each: each[1])
    totals = {id: f"{low}–{over - 1}" if over > low + 1 else str(low) for (id, low), (_, over) in pairwise(rows)}
    return PanicTable(totals=totals | {rows[-1][0]: f"{rows[-1][1]}+"})


class Gloss(Record, frozen=True, kw_only=True):
    kind: str
    outcome: str


@view_model("gloss.html")
def gloss(_play: Play, entry: EntryView) -> Gloss | None:
    kind = entry["params"].get("table") or OUTCOME_KINDS.get(entry["steps"][0]["move"])
    outcomes = map((entry["result"] if kind and entry["result"] else {}).get, ("band", "outcome", "entry"))
    outcome = next(filter(None, outcomes), None)
    return Gloss(kind=kind, outcome=outcome) if kind and outcome else None
