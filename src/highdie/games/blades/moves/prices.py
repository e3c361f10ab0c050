"""What a scoundrel pays for pushes, for helping, and for the abilities that they turn on."""

from highdie.engine.errors import Refused
from highdie.engine.mechanics.names import NamedOption, NamedPrice
from highdie.engine.mechanics.paying import Bill, pay, price_of, summed
from highdie.engine.mechanics.scope import ME, Scope, character_holder
from highdie.engine.mechanics.vocabulary import MECHANICS
from highdie.engine.modifiers import Bonuses
from highdie.engine.moves import step
from highdie.engine.schema import Record
from highdie.engine.words import Term, counted, msg
from highdie.games.blades.moves.attempt import Push
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.scoundrel import SCOUNDREL
from highdie.games.blades.targets import COSTS, Target

TO_USES = Target(
    "uses",
    msg("Uses per score"),
    msg("Limits its source to so many uses in a score."),
    COSTS,
    amount=1,
    always_offered=True,
)


PUSH_PRICE = NamedPrice("push", msg("Pushing yourself"))
ASSIST_PRICE = NamedPrice("assist", msg("Assisting"), sheets=("me", "helper"))
LEAD_PRICE = NamedPrice("lead", msg("Leading a group"), numbers=("failures",))
PUSHED, ASSISTED = NamedOption("push", msg("A push")), NamedOption("assist", msg("An assist"))
BARGAINED = NamedOption("bargain", msg("A devil's bargain"))


class Stressed(Record, frozen=True, kw_only=True):
    trauma: bool


@step
def pay_for(
    play: Play,
    character: str,
    bonuses: Bonuses,
    *,
    pushes: int = 0,
    special_armor: bool = False,
    stress: int = 0,
    bill: Bill | None = None,
) -> bool:
    """Pays for pushes and for what was turned on, on top of `stress` and `bill`. Gives whether it brought a trauma."""
    if pushes and not can_push(play):
        raise Refused("no_push", msg("At this table nobody can push themself."))
    for source, limit in bonuses.applying(TO_USES.id):
        _count_use(play, character, source, limit.amount)
    if special_armor:
        push_with_armor(play, character, bonuses, pushes)
    if pushes > special_armor:
        pushing = charge_pushes(play, character, pushes - special_armor)
        bill = summed(pushing, bill) if bill else pushing
    return take_bill(play, character, bill, stress) if bill or stress else False


@step
def take_bill(play: Play, character: str, bill: Bill | None, stress: int) -> bool:
    """Takes all that a scoundrel pays at one time. Only the module that has stress can take that."""
    if bill:
        pay(play, bill)
    return False


def can_push(play: Play) -> bool:
    return PUSH_PRICE.id in MECHANICS(play).prices


def push_price(play: Play, character: str, pushes: int = 1) -> Bill:
    return price_of(Scope.of(play, character), PUSH_PRICE.id, pushes)


@step
def charge_pushes(play: Play, character: str, pushes: int) -> Bill:
    """Gives what a scoundrel must pay now for the pushes that they are making."""
    return push_price(play, character, pushes)


@step
def push_benefits(play: Play) -> list[Push]:
    """Gives what the pages offer a push for, with the usual one first."""
    return list(Push)


def assist_price(play: Play, helper: str, roller: str | None) -> Bill:
    return price_of(
        Scope(play, sheets={name: character_holder(id) for name, id in ((ME, roller), ("helper", helper)) if id}),
        ASSIST_PRICE.id,
    )


@step
def push_with_armor(play: Play, character: str, bonuses: Bonuses, pushes: int) -> None:
    """Spends what pays for one of the pushes."""
    raise no_special_armor()


@step
def pay_for_assist(play: Play, helper: str, bonuses: Bonuses, roller: str | None = None) -> None:
    """Takes the price of an assist, which is free unless the packs give it one."""
    pay_for(play, helper, bonuses, bill=assist_price(play, helper, roller))


def no_special_armor() -> Refused:
    return Refused("no_special_armor", msg("At this table nobody has special armor."))


def _count_use(play: Play, character: str, source: Term, limit: int) -> None:
    used = play.sheet(character).uses.get(source.id, 0)
    if used >= limit:
        rule = counted("{source} works once in a score.", "{source} works {n} times in a score.", limit, source=source)
        play.forbid("no_uses_left", rule)
    SCOUNDREL.at(play, character).set(uses=play.sheet(character).uses | {source.id: used + 1})
