"""What a roll's dialog may offer, worked out from the same modifiers as the move. Nothing here refuses."""

from collections.abc import Sequence

from highdie.engine.levels import Position
from highdie.engine.mechanics.options import on_offer, option_price
from highdie.engine.mechanics.paying import Bill, can_pay, price_of, price_words
from highdie.engine.mechanics.scope import Scope
from highdie.engine.modifiers import Bonuses, Modifier
from highdie.engine.moves import step
from highdie.engine.schema import Record, replace
from highdie.engine.words import Message, Term, Word, msg
from highdie.games.blades.moves.action import final_position, rollers_of
from highdie.games.blades.moves.attempt import Effort, Stakes
from highdie.games.blades.moves.engagement import engagement_bonuses
from highdie.games.blades.moves.gathering import inquirer
from highdie.games.blades.moves.prices import LEAD_PRICE, TO_USES, can_push, push_price
from highdie.games.blades.moves.roller import Roller
from highdie.games.blades.moves.setups import setups_for
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import Opening
from highdie.games.blades.targets import Target


class BonusOffer(Record, frozen=True, kw_only=True):
    id: str
    """Goes in `use`, or in `ability` for special armor and feats."""
    source: Term
    when: Word
    gives: tuple[Message, ...] = ()
    stress: int = 0
    needs_push: bool = False
    uses_left: int | None = None
    price: tuple[Word, ...] = ()
    """The source's own `pay`, in words."""
    affordable: bool = True


class RollOffers(Record, frozen=True, kw_only=True):
    toggles: tuple[BonusOffer, ...]
    """The roller's abilities and fine items, then those of whoever assists."""
    special_armor: tuple[BonusOffer, ...]
    """The abilities by which special armor could pay for a push. Empty once it is spent."""
    harm: dict[int, Word]
    """The penalties in force, by the level at which they are felt."""
    setups: dict[str, Opening] = {}
    """By the teammate to name in `follow`."""


def action_offers(play: Play, attempt: Stakes) -> dict[str, RollOffers]:
    """Gives the offers for each who rolls in an action or a group action."""
    setups = setups_for(play, attempt)
    rollers = rollers_of(play, attempt, final_position(play, attempt))
    return {roller.character: roll_offers(play, roller, setups) for roller in rollers}


def usual_position(play: Play, character: str) -> Position:
    """Gives where a scoundrel's next roll starts: as a worse position or the engagement left them, or else risky."""
    roll, score = play.sheet(character).last_roll, play.state.score
    return (roll.next_position if roll else None if score.ended else score.position) or Position.RISKY


@step
def position_is_fixed(play: Play) -> bool:
    """Says whether a rule gives each roll its position, in place of the GM."""
    return False


def common_questions(play: Play) -> list[str]:
    """Gives what any scoundrel might ask, beside their playbook's questions."""
    reserved = {id for playbook in play.content.playbooks.values() for id in playbook.questions}
    return [id for id in play.content.questions if id not in reserved]


def gathering_offers(play: Play, character: str, action: str) -> RollOffers:
    return roll_offers(play, inquirer(play, character, action, Effort()), {})


def engagement_offers(play: Play, plan: str | None, operation: str = "") -> list[BonusOffer]:
    return toggles_for(play, engagement_bonuses(play, plan, operation))


def roll_offers(play: Play, roller: Roller, setups: dict[str, Opening]) -> RollOffers:
    toggles = toggles_for(play, roller.bonuses, roller.character)
    if roller.helper:
        toggles += toggles_for(play, roller.helper.bonuses, roller.helper.character)
    special = armor_for_push(play, roller)
    return RollOffers(toggles=tuple(toggles), special_armor=special, harm=roller.harm, setups=setups)


def toggles_for(play: Play, bonuses: Bonuses, holder: str | None = None) -> list[BonusOffer]:
    used = play.sheet(holder).uses if holder else {}
    offers = (offer_for(play, source, each, used.get(source.id, 0)) for source, each in on_offer(play, bonuses).items())
    priced = ((offer, option_price(play, offer.source, holder)) for offer in offers)
    return [replace(offer, price=price_words(play, bill), affordable=can_pay(play, bill)) for offer, bill in priced]


@step
def offer_for(play: Play, source: Term, modifiers: Sequence[Modifier], used: int = 0) -> BonusOffer:
    """Words what one source would give if it were turned on."""
    amounts, targets = {each.to: each.amount for each in modifiers}, play.rules.each(Target)
    return BonusOffer(
        id=source.id,
        source=source,
        when=play.words(source.kind, source.id, modifiers[0].words) or msg("it bears on this roll"),
        gives=tuple(Message(says.text, {"n": f"{n:+}"}) for to, n in amounts.items() if (says := targets[to].gives)),
        uses_left=max(0, amounts[TO_USES.id] - used) if TO_USES.id in amounts else None,
    )


@step
def armor_for_push(play: Play, roller: Roller) -> tuple[BonusOffer, ...]:
    """Gives the ways in which a roller could have a push for nothing."""
    return ()


def worded(play: Play, bill: Bill) -> Word:
    return msg("{price}", price=price_words(play, bill)) if bill else ""


@step
def cost_of_push(play: Play, character: str) -> Word:
    """Words the price of a push. It gives nothing at a table where nobody can push."""
    return (worded(play, push_price(play, character)) or msg("free")) if can_push(play) else ""


@step
def cost_of_leading(play: Play, character: str) -> Word:
    """Words the price of leading a group."""
    price = worded(play, price_of(Scope.of(play, character, failures=1), LEAD_PRICE.id))
    return msg("{price} for each who fails", price=price) if price else msg("free")
