"""What a scoundrel pays for pushes, for helping, and for the abilities that they turn on."""

from highdie.engine.errors import Refused
from highdie.engine.modifiers import Bonuses
from highdie.engine.moves import step
from highdie.engine.words import Term, counted, msg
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


@step
def pay_for(
    play: Play, character: str, bonuses: Bonuses, *, pushes: int = 0, special_armor: bool = False, stress: int = 0
) -> bool:
    """Pays for pushes and for what was turned on, on top of `stress`. Gives whether it brought a trauma.

    The core only counts uses. The module that prices a push wraps this, and takes the price.
    """
    if pushes:
        check_push(play, character)
    for source, limit in bonuses.applying(TO_USES.id):
        _count_use(play, character, source, limit.amount)
    if special_armor:
        push_with_armor(play, character, bonuses, pushes)
    return False


@step
def check_push(play: Play, character: str) -> None:
    """Refuses a push, unless a module has given it a price."""
    raise Refused("no_push", msg("At this table nobody can push themself."))


@step
def push_with_armor(play: Play, character: str, bonuses: Bonuses, pushes: int) -> None:
    """Spends what pays for one of the pushes."""
    raise no_special_armor()


@step
def pay_for_assist(play: Play, helper: str, bonuses: Bonuses) -> None:
    """Takes the price of an assist, which is free unless a module gives it one."""
    pay_for(play, helper, bonuses)


def no_special_armor() -> Refused:
    return Refused("no_special_armor", msg("At this table nobody has special armor."))


def _count_use(play: Play, character: str, source: Term, limit: int) -> None:
    used = play.sheet(character).uses.get(source.id, 0)
    if used >= limit:
        rule = counted("{source} works once in a score.", "{source} works {n} times in a score.", limit, source=source)
        play.forbid("no_uses_left", rule)
    SCOUNDREL.at(play, character).set(uses=play.sheet(character).uses | {source.id: used + 1})
