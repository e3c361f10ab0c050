"""What a roll's dialog may offer, worked out from the same modifiers as the move. Nothing here refuses."""

from collections.abc import Iterable, Sequence

from highdie.engine.levels import Position
from highdie.engine.modifiers import Bonuses, Facts, Modifier, total
from highdie.engine.schema import Record
from highdie.engine.words import Message, Term, Word, msg
from highdie.games.blades.content import To
from highdie.games.blades.moves.action import final_position, rollers_of
from highdie.games.blades.moves.attempt import Effort, GroupAttempt, Stakes
from highdie.games.blades.moves.consequences import Consequence, pick
from highdie.games.blades.moves.crew.cohorts import command_bonuses
from highdie.games.blades.moves.downtime.rolling import activity_bonuses, activity_helper
from highdie.games.blades.moves.engagement import engagement_bonuses
from highdie.games.blades.moves.gathering import inquirer
from highdie.games.blades.moves.group_action import command_of
from highdie.games.blades.moves.harm import penalties
from highdie.games.blades.moves.pushing import feat_bonuses
from highdie.games.blades.moves.resistance import resistance_bonuses, resistance_lines, to_resist
from highdie.games.blades.moves.roller import Roller
from highdie.games.blades.moves.setups import setups_for
from highdie.games.blades.moves.special_armor import Able, guards, shields
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import Setup


class Offer(Record, frozen=True, kw_only=True):
    id: str
    """Goes in `use`, or in `ability` for special armor and feats."""
    source: Term
    when: Word
    gives: tuple[Message, ...] = ()
    stress: int = 0
    needs_push: bool = False
    uses_left: int | None = None


class RollOffers(Record, frozen=True, kw_only=True):
    toggles: tuple[Offer, ...]
    """The roller's abilities and fine items, then those of whoever assists."""
    special_armor: tuple[Offer, ...]
    """The abilities by which special armor could pay for a push. Empty once it is spent."""
    harm: dict[int, Word]
    """The penalties in force, by the level at which they are felt."""
    setups: dict[str, Setup] = {}
    """By the teammate to name in `follow`."""


def action_offers(play: Play, attempt: Stakes) -> dict[str, RollOffers]:
    """For each who rolls in an action or a group action."""
    setups = setups_for(play, attempt)
    rollers = rollers_of(play, attempt, final_position(play, attempt))
    return {roller.character: _roll_offers(play, roller, setups) for roller in rollers}


def command_offers(play: Play, attempt: GroupAttempt) -> list[Offer]:
    """What a group's leader could turn on for the cohorts that roll along."""
    return _toggles(play, command_bonuses(play, command_of(play, attempt)), attempt.leader) if attempt.cohorts else []


def usual_position(play: Play, character: str) -> Position:
    """Where a scoundrel's next roll starts: as a worse position or the engagement left them, or else risky."""
    roll, score = play.sheet(character).last_roll, play.state.score
    return (roll.next_position if roll else None if score.ended else score.position) or Position.RISKY


def common_questions(play: Play) -> list[str]:
    """What any scoundrel might ask, beside their playbook's questions."""
    reserved = {id for playbook in play.content.playbooks.values() for id in playbook.questions}
    return [id for id in play.content.questions if id not in reserved]


def gathering_offers(play: Play, character: str, action: str) -> RollOffers:
    return _roll_offers(play, inquirer(play, character, action, Effort()), {})


def activity_offers(play: Play, character: str, facts: Facts, assist: str | None = None) -> RollOffers:
    bonuses, helper = activity_bonuses(play, character, facts), activity_helper(play, assist, facts)
    return _roll_offers(play, Roller(character, "", Effort(), bonuses, penalties(play, character), helper), {})


def resistance_dice(play: Play, character: str) -> dict[str, int]:
    """By attribute, the dice that a scoundrel has against any consequence."""
    bonuses = {id: resistance_bonuses(play, character, id, Consequence(), False) for id in play.content.attributes}
    return {id: max(0, total(resistance_lines(play, character, id, each))) for id, each in bonuses.items()}


def resistance_offers(play: Play, character: str, attribute: str | None, prompt: str | None = None) -> list[Offer]:
    _, faced = to_resist(play, character, prompt)
    return _toggles(play, resistance_bonuses(play, character, attribute or faced.attribute, faced, False), character)


def engagement_offers(play: Play, plan: str | None, operation: str = "") -> list[Offer]:
    return _toggles(play, engagement_bonuses(play, plan, operation))


def feat_offers(play: Play, character: str) -> list[Offer]:
    """What `push_feat` can do without a roll."""
    return [each for each in _toggles(play, feat_bonuses(play, character), character) if each.needs_push]


def special_armor_offers(play: Play, character: str, prompt: str | None = None) -> tuple[Offer, ...]:
    """How special armor could meet one of the scoundrel's own consequences."""
    id = pick(play, character, prompt)
    return _special(play, character, shields(play, character, play.waiting(character, Consequence).get(id or "")))


def protection_offers(play: Play, character: str) -> tuple[Offer, ...]:
    """How special armor could meet a teammate's."""
    return _special(play, character, guards(play, character))


def _roll_offers(play: Play, roller: Roller, setups: dict[str, Setup]) -> RollOffers:
    toggles = _toggles(play, roller.bonuses, roller.character)
    if roller.helper:
        toggles += _toggles(play, roller.helper.bonuses, roller.helper.character)
    special = _special(play, roller.character, roller.bonuses.applying(To.SPECIAL_PUSH))
    return RollOffers(toggles=tuple(toggles), special_armor=special, harm=roller.harm, setups=setups)


def _toggles(play: Play, bonuses: Bonuses, holder: str | None = None) -> list[Offer]:
    used = play.sheet(holder).uses if holder else {}
    return [_offer(play, source, each, used.get(source.id, 0)) for source, each in bonuses.offers().items()]


def _special(play: Play, character: str, able: Iterable[Able]) -> tuple[Offer, ...]:
    return () if play.sheet(character).armor.special else tuple(_offer(play, term, [each]) for term, each in able)


def _offer(play: Play, source: Term, modifiers: Sequence[Modifier], used: int = 0) -> Offer:
    amounts = {each.to: each.amount for each in modifiers}
    return Offer(
        id=source.id,
        source=source,
        when=play.words(source.kind, source.id, modifiers[0].words) or msg("it bears on this roll"),
        gives=tuple(Message(_GIVES[to].text, {"n": f"{amount:+}"}) for to, amount in amounts.items() if to in _GIVES),
        stress=amounts.get(To.STRESS, 0),
        needs_push=To.FEAT in amounts,
        uses_left=max(0, amounts[To.USES] - used) if To.USES in amounts else None,
    )


_GIVES: dict[str, Message] = {
    To.DICE: msg("{n}d"),
    To.EFFECT: msg("{n} effect"),
    To.RESULT_LEVEL: msg("{n} result level"),
    To.POTENCY: msg("{n} potency"),
    To.QUALITY: msg("{n} quality"),
    To.ITEM_QUALITY: msg("{n} quality"),
    To.IGNORE_QUALITY: msg("no effect lost to quality or tier"),
    To.IGNORE_SCALE: msg("no effect lost to scale"),
    To.BEST_RATING: msg("roll your best rating"),
    To.LATER_RESISTANCE: msg("{n}d to resist what follows"),
    To.FREE_ASSIST: msg("the assist costs no stress"),
    To.COHORT_FIGHTS_ON: msg("they fight on when broken"),
    To.SPECIAL_PUSH: msg("one push costs no stress"),
    To.SPECIAL_REDUCE: msg("one level less"),
    To.SPECIAL_RESIST: msg("resisted for no stress"),
    To.SPECIAL_AVOID: msg("avoided altogether"),
    To.SPECIAL_PROTECT: msg("resisted for no stress"),
}
