"""Builds the view models for a threat roll's form and result, its slips, pushing and edge."""

from collections.abc import Iterator, Sequence
from fractions import Fraction

from msgspec import to_builtins

from highdie.engine.hooks import view_model
from highdie.engine.levels import Effect
from highdie.engine.schema import Record
from highdie.engine.state import CharacterId
from highdie.engine.viewer import DraftView, EntryView, Look, PromptView, Viewer
from highdie.engine.what_now import RIGHT_NOW, Option, by
from highdie.engine.words import Term, Word, msg
from highdie.games.blades.modules.stress.resistance import resistance_bonuses, resistance_dice
from highdie.games.blades.modules.stress.stress import stress_to_trauma
from highdie.games.blades.modules.stress.views.rolls import best_attribute
from highdie.games.blades.moves.consequences import Consequence, ConsequenceRule
from highdie.games.blades.moves.ratings import action_rating
from highdie.games.blades.offers import BonusOffer, RollOffers, action_offers, toggles_for
from highdie.games.blades.play import Play
from highdie.games.blades.views.frame import own_scoundrels
from highdie.games.blades.views.options import options
from highdie.games.blades.views.rolls import NO_OFFERS
from highdie.games.deep_cuts.threat_roll.groups import FollowTheLeader, led_into, threats_of
from highdie.games.deep_cuts.threat_roll.rolling import ThreatRolled, other_ratings, threat_roll
from highdie.games.deep_cuts.threat_roll.sheets import (
    MOST_THREATS,
    THREAT_SHEET,
    NamedThreat,
    Rating,
    ThreatAttempt,
    ThreatOutcome,
)
from highdie.games.deep_cuts.threat_roll.threats import AssignDice, as_consequence

_SIZES = 4


def _worded(threats: Sequence[NamedThreat]) -> list[Word]:
    return [as_consequence(each).question() for each in threats]


def _paired(look: Look) -> bool:
    """Says whether the first threat has zero dice, and there are others."""
    return look.first is not None and 0 < look.first.result(ThreatRolled).dice < sum(look.hands.values())


class ThreatForm(Record, frozen=True):
    offers: RollOffers
    able: list[str]
    ratings: list[tuple[Rating, Word, Word]]
    edge: dict[str, int]
    """This seat can spend the edge of these scoundrels, up to this much."""
    lower_of_two: bool


@view_model("forms/threat_roll.html")
def threat_form(play: Play, attempt: ThreatAttempt | None, look: Look, character: CharacterId) -> ThreatForm:
    able = [id for id in play.scoundrels() if id != character]
    if attempt is None:
        return ThreatForm(NO_OFFERS, able, [], {}, False)
    own = action_rating(play, character, attempt.action)
    others = other_ratings(play, character, attempt.action).items()
    ratings: list[tuple[Rating, Word, Word]] = [(Rating.ACTION, Term("actions", attempt.action), msg("{n}d", n=own))]
    ratings += [(id, each.source, msg("{n}d", n=each.amount)) for id, each in others]
    held = {id: THREAT_SHEET(play, id).edge for id in (character, attempt.assist) if id and play.holds(id)}
    return ThreatForm(
        offers=action_offers(play, attempt)[character],
        able=able,
        ratings=ratings,
        edge={id: max(n, attempt.edge.get(id, 0)) for id, n in held.items() if n or attempt.edge.get(id)},
        lower_of_two=_paired(look),
    )


class Naming(Record, frozen=True):
    threats: tuple[NamedThreat, ...]
    keys: list[int]
    """Each threat's row has its key, and the last is for a new one."""
    kinds: list[str]
    sizes: list[tuple[int, int]]
    clocks: list[tuple[str, Word]]
    room: bool


@view_model("threat_roll/naming.html")
def naming(play: Play, attempt: ThreatAttempt | None, draft: DraftView | None = None) -> Naming:
    threats = attempt.threats if attempt else ()
    named = {each.clock for each in threats}
    running = [id for id, each in play.state.clocks.items() if id in named or not (each.archived or each.aside)]
    return Naming(
        threats=threats,
        keys=(draft["rows"].get("threats") if draft else None) or list(range(len(threats) + 1)),
        kinds=list(dict.fromkeys([*play.rules.each(ConsequenceRule), *(each.kind.value for each in threats)])),
        sizes=[(n, n) for n in sorted({*range(1, _SIZES + 1), *(each.level for each in threats)})],
        clocks=[(id, play.name("clocks", id)) for id in running if play.seat.is_gm or not play.state.clocks[id].secret],
        room=len(threats) < MOST_THREATS,
    )


class Risk(Record, frozen=True):
    threat: Word
    parts: list[tuple[str, Word, Fraction]]
    """These make up the odds bar, the worst first. There are none while the odds are hidden."""


class Risks(Record, frozen=True):
    risks: list[Risk]
    edge: Fraction
    chooses: bool
    """The player may deal the dice otherwise."""


@view_model("threat_roll/odds.html")
def risks(_play: Play, attempt: ThreatAttempt | None, look: Look) -> Risks | None:
    if attempt is None:
        return None
    odds = look.odds("result.outcomes") if look.hands else {}

    def parts(place: int) -> list[tuple[str, Word, Fraction]]:
        chances = [sum((p for dealt, p in odds.items() if dealt[place] == each), Fraction()) for each in ThreatOutcome]
        names = [Term("threat_outcomes", each) for each in ThreatOutcome]
        return list(zip(("bad", "partial", "full"), names, chances, strict=True)) if odds else []

    found = [Risk(words, parts(place)) for place, words in enumerate(_worded(attempt.threats))]
    return Risks(found, 1 - look.chance("result.edge", 0) if odds else Fraction(), len(found) > 1 and not _paired(look))


class Prospect(Record, frozen=True):
    unscathed: Fraction
    """This is the chance that no threat is suffered in full."""
    clear: Fraction


@view_model("threat_roll/prospect.html", slot="prospect")
def prospect(_play: Play, look: Look, move: str) -> Prospect | None:
    if move != threat_roll.name or not look.has_odds:
        return None
    odds = look.odds("result.outcomes").items()
    return Prospect(
        sum((p for dealt, p in odds if ThreatOutcome.SUFFERED not in dealt), Fraction()),
        sum((p for dealt, p in odds if set(dealt) == {ThreatOutcome.AVOIDED}), Fraction()),
    )


class Choosing(Record, frozen=True):
    answers: list[tuple[Word, list[str]]]
    """Each threat has what would follow for the others."""


@view_model("prompts/assign_dice.html")
def choosing(_play: Play, viewer: Viewer, id: CharacterId, prompt: PromptView, asked: AssignDice) -> Choosing:
    step = {"move": "assign_die", "character": id, "prompt": prompt["id"]}
    tried = [viewer.preview(step | {"threat": place}).first for place in range(len(asked.threats))]
    skipped = int(
        asked.outcomes[0] is ThreatOutcome.AVOIDED
    )  # The first remark then only says that the threat is avoided.
    return Choosing(
        [(words, each.remarks[skipped:]) for words, each in zip(_worded(asked.threats), tried, strict=True) if each]
    )


class Called(Record, frozen=True):
    threats: list[Word]
    same: object
    may_follow: bool


@view_model("prompts/follow_leader.html")
def called(play: Play, call: FollowTheLeader) -> Called:
    return Called(_worded(call.threats), to_builtins(threats_of(play, call)), call.leader in play.state.characters)


class Owed(Record, frozen=True):
    looks: dict[str, Look]


@view_model("prompts/push_owed.html")
def owed(play: Play, viewer: Viewer, id: CharacterId, prompt: PromptView) -> Owed:
    step = {"move": "push", "character": id, "prompt": prompt["id"]}
    looks = {each: viewer.preview(step | {"attribute": each}) for each in play.content.attributes}
    return Owed({each: look for each, look in looks.items() if look.first})


class PushForm(Record, frozen=True):
    dice: dict[str, Word]
    offers: list[BonusOffer]
    brink: int


@view_model("forms/push.html")
def push_form(play: Play, character: CharacterId, attribute: str = "") -> PushForm:
    bonuses = resistance_bonuses(play, character, attribute or None, Consequence(), False)
    return PushForm(
        {id: msg("{n}d", n=n) for id, n in resistance_dice(play, character).items()},
        toggles_for(play, bonuses, character),
        stress_to_trauma(play, character),
    )


class Duty(Record, frozen=True):
    leader: str
    teammate: str
    prompt: str
    attribute: str
    threat: Word


class Duties(Record, frozen=True):
    duties: list[Duty]


def _duties(play: Play, leader: str) -> list[Duty]:
    return [
        Duty(leader, teammate, id, each.attribute or best_attribute(play, leader), each.question())
        for teammate in play.scoundrels()
        for id, each in led_into(play, leader, teammate).items()
        if not each.resisted
    ]


@view_model("threat_roll/duties.html", slot="nudges", order=5)
def duties(play: Play, viewer: Viewer) -> Duties:
    return Duties([each for id in own_scoundrels(play, viewer) for each in _duties(play, id)])


def _may_spend(play: Play, character: str) -> bool:
    roll = play.sheet(character).last_roll
    return bool(
        THREAT_SHEET(play, character).edge and roll and roll.effect is not Effect.EXTREME and not roll.withdrawn
    )


class Spending(Record, frozen=True):
    id: str
    better: Look


@view_model("results/threat_roll.html")
def spending(play: Play, viewer: Viewer, entry: EntryView) -> Spending | None:
    id = entry["params"].get("character", "")  # The log keeps the parameters only of a move that rolled.
    if id not in play.state.characters or not play.holds(id) or not _may_spend(play, id):
        return None
    return Spending(id, viewer.preview(by(id, "spend_edge")))


class Edge(Record, frozen=True):
    id: str
    edge: int
    may_spend: bool


@view_model("dialogs/edge.html")
def edge(play: Play, id: CharacterId) -> Edge:
    return Edge(id, THREAT_SHEET(play, id).edge, _may_spend(play, id))


class Held(Record, frozen=True):
    edge: int


def _held(play: Play, id: str = "") -> Held:
    return Held(THREAT_SHEET(play, id).edge if id in play.state.characters else 0)


ON_THE_SHEET = view_model("threat_roll/edge.html", slot="conditions")(_held)
ON_PAPER = view_model("threat_roll/paper.html", slot="print", order=60)(_held)


@options("threat_roll", 12)
def threat_options(play: Play, _viewer: Viewer, id: str) -> Iterator[Option]:
    for each in _duties(play, id):
        step = by(id, "push", teammate=each.teammate, prompt=each.prompt, attribute=each.attribute)
        yield Option(RIGHT_NOW, msg("Push for {name}", name=play.who(each.teammate)), "push", step, each.threat)
    if _may_spend(play, id):
        yield Option(RIGHT_NOW, msg("Spend an edge for effect"), "edge", by(id, "spend_edge"), msg("1 edge"), "once")
