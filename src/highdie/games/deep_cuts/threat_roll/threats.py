"""Each threat is given a die, and what is left of it becomes a consequence."""

from collections.abc import Sequence

from highdie.engine.common.seating import prompt_gone
from highdie.engine.errors import Refused
from highdie.engine.levels import Band, Position
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Count, Name, Record, Shown, replace
from highdie.engine.state import CharacterId
from highdie.engine.words import Message, Term, msg
from highdie.games.blades.moves.consequences import Consequence, ConsequenceKind, ConsequenceRule
from highdie.games.blades.moves.last_roll import THREAT, Threat
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import ActionRoll
from highdie.games.deep_cuts.threat_roll.sheets import NUMBERS, NamedThreat, ThreatOutcome


class AssignDice(Threat, frozen=True, kw_only=True, tag="assign_dice"):
    """The dice differ, so the player says which threat has which."""

    threats: Shown[tuple[NamedThreat, ...]] = ()
    outcomes: Shown[tuple[ThreatOutcome, ...]] = ()
    """What the dice give, the best first."""

    def question(self) -> Message:
        if self.outcomes[:1] == (ThreatOutcome.AVOIDED,):
            return msg("Which threat do you avoid?")
        return msg("Which threat do you reduce?")


class Assigned(Record, frozen=True, kw_only=True):
    waiting: int
    """So many threats are still without a die."""


def outcome_of(band: Band, position: Position) -> ThreatOutcome:
    if band is Band.FULL:
        return ThreatOutcome.AVOIDED
    reduced = band is Band.PARTIAL and position is not Position.DESPERATE
    return ThreatOutcome.REDUCED if reduced else ThreatOutcome.SUFFERED


def as_consequence(threat: NamedThreat) -> Consequence:
    return Consequence(kind=threat.kind, level=threat.level, text=threat.text, clock=threat.clock)


def check_threat(play: Play, threat: NamedThreat) -> None:
    play.item(ConsequenceRule, threat.kind, msg("kind of consequence")).check_level(threat.level)
    # A player who changes the kind cannot know of a secret clock, which then is simply not ticked.
    clock = play.state.clocks.get(threat.clock or "")
    if clock and not clock.secret and threat.kind is not ConsequenceKind.COMPLICATION:
        raise Refused("no_ticks", msg("Only a complication ticks a clock."))


def deal(
    play: Play,
    character: str,
    threats: Sequence[NamedThreat],
    outcomes: Sequence[ThreatOutcome],
    roll: ActionRoll | None,
) -> int:
    """Applies the outcomes, unless it matters which threat has which. Gives the number that wait for the player."""
    if len(set(outcomes)) > 1 and len(set(threats)) > 1:
        play.ask(
            "characters", character, prompt=AssignDice(threats=tuple(threats), outcomes=tuple(outcomes), roll=roll)
        )
        return len(threats)
    for threat, outcome in zip(threats, outcomes, strict=False):
        apply_outcome(play, character, threat, outcome, roll)
    return 0


def apply_outcome(
    play: Play, character: str, threat: NamedThreat, outcome: ThreatOutcome, roll: ActionRoll | None
) -> None:
    """Applies one die to one threat, and asks about what is left. A push avoids a threat that its die has reduced."""
    faced = replace(as_consequence(threat), roll=roll)
    level = threat.level - (NUMBERS(play).threat_reduction if outcome is ThreatOutcome.REDUCED else 0)
    if outcome is ThreatOutcome.AVOIDED:
        play.remark(msg("Avoided: {consequence}", consequence=faced.question()))
    elif level < 1:
        play.remark(msg("Reduced to nothing: {consequence}", consequence=faced.question()))
    elif outcome is ThreatOutcome.REDUCED:
        faced = replace(faced, level=level, avoid=True)
        play.remark(msg("Reduced to: {consequence}", consequence=faced.question()))
        play.ask("characters", character, prompt=faced)
    else:
        play.remark(msg("Suffered: {consequence}", consequence=faced.question()))
        play.ask("characters", character, prompt=faced)


@move(by=OWNER)
def assign_die(play: Play, character: CharacterId, threat: Count = 0, prompt: Name | None = None) -> Assigned:
    """Gives the best die that is left to one of the threats that wait, counted from 0."""
    name, waiting = play.who(character), play.waiting(character, AssignDice)
    if prompt is not None and prompt not in waiting:
        raise prompt_gone()
    if not waiting:
        raise Refused("no_dice", msg("{name} has no dice to assign.", name=name))
    id = prompt or next(iter(waiting))
    asked = waiting[id]
    if threat >= min(len(asked.threats), len(asked.outcomes)):
        raise Refused("no_such_threat", msg("No such threat waits for a die."))
    # What is left to choose is asked afresh, so that a second tap on this slip cannot answer the next.
    THREAT.at(play, character, id).drop()
    apply_outcome(play, character, asked.threats[threat], asked.outcomes[0], asked.roll)
    others = asked.threats[:threat] + asked.threats[threat + 1 :]
    play.tell(msg("{name} assigns the dice", name=name))
    return Assigned(waiting=deal(play, character, others, asked.outcomes[1:], asked.roll))


def outcome_words(outcomes: Sequence[ThreatOutcome]) -> Message:
    return msg("{outcomes}", outcomes=tuple(Term("threat_outcomes", each) for each in outcomes))
