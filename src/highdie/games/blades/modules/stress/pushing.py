"""Charges stress for pushing yourself, for feats and for the abilities that cost it."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from highdie.engine.hooks import wraps
from highdie.engine.mechanics.names import CHARACTERS, NamedValue
from highdie.engine.mechanics.paying import Bill
from highdie.engine.mechanics.scope import Spot
from highdie.engine.modifiers import Bonuses, Modifier
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Name, replace
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.content.scoundrel import AbilityId
from highdie.games.blades.modules.stress.stress import STRESS, own_word, take_stress
from highdie.games.blades.moves.presence import check_in_play
from highdie.games.blades.moves.prices import Stressed, pay_for, take_bill
from highdie.games.blades.offers import BonusOffer, offer_for, toggles_for
from highdie.games.blades.play import Play
from highdie.games.blades.targets import COSTS, ON_A_ROLL, RollKind, Target

FEAT_ROLL = RollKind("feat", msg("A feat with no roll"), facts=(), targets=("feat",), thrown=False)
TO_FEAT = Target(
    "feat",
    msg("A feat when you push yourself"),
    msg("Works only with a push."),
    ON_A_ROLL,
    when={"roll": ["action", "feat"]},
    always_offered=True,
)
TO_STRESS = Target(
    "stress",
    msg("A cost in stress"),
    msg("Costs so much stress when it is turned on."),
    COSTS,
    amount=1,
    always_offered=True,
)


STRESS_VALUE = NamedValue(
    "character.stress", msg("stress"), STRESS, add=take_stress, marked=True, called=partial(own_word, track="stress")
)


@lru_cache(maxsize=1024)
def own_stress(character: str) -> Spot:
    return Spot(STRESS_VALUE, CHARACTERS.holder(character))


@wraps(take_bill)
def _mark_at_once(inner: Callable[..., bool], play: Play, character: str, bill: Bill | None, stress: int) -> bool:
    """Marks all of a bill's stress together, since what goes past the last box is lost."""
    rest = dict(bill or {})
    stress += rest.pop(own_stress(character), 0)
    if rest:
        inner(play, character, rest, 0)
    return take_stress(play, character, max(0, stress))


@wraps(pay_for)
def _pay_stress(
    inner: Callable[..., bool],
    play: Play,
    character: str,
    bonuses: Bonuses,
    *,
    pushes: int = 0,
    special_armor: bool = False,
    stress: int = 0,
    bill: Bill | None = None,
) -> bool:
    for source, _ in bonuses.applying(TO_FEAT.id):
        if not pushes:
            play.forbid("needs_push", msg("{source} works only when you push yourself.", source=source))
        play.remark(msg("{name} performs a feat: {source}", name=play.who(character), source=source))
    stress += bonuses.total(TO_STRESS.id)
    return inner(play, character, bonuses, pushes=pushes, special_armor=special_armor, stress=stress, bill=bill)


@wraps(offer_for)
def _say_price(
    inner: Callable[..., BonusOffer], play: Play, source: Term, modifiers: Sequence[Modifier], used: int = 0
) -> BonusOffer:
    amounts, offer = {each.to: each.amount for each in modifiers}, inner(play, source, modifiers, used)
    return replace(offer, stress=amounts.get(TO_STRESS.id, 0), needs_push=TO_FEAT.id in amounts)


def feat_bonuses(play: Play, character: str, *use: str) -> Bonuses:
    return bonuses_for(play, character, {"roll": FEAT_ROLL.id}, use)


@move(by=OWNER, aloud=True)
def push_feat(
    play: Play, character: CharacterId, ability: AbilityId, special_armor: bool = False, text: Name = ""
) -> Stressed:
    """Pushes for an ability's feat where no roll is called for. On a roll, name the ability in `use`."""
    check_in_play(play, character)
    name, bonuses = play.who(character), feat_bonuses(play, character, ability)
    if not bonuses.applying(TO_FEAT.id):
        play.forbid("no_feat", msg("{name} has no feat from {ability}.", name=name, ability=Term("abilities", ability)))
    play.tell(msg("{name} pushes themself", name=name), text)
    return Stressed(trauma=pay_for(play, character, bonuses, pushes=1, special_armor=special_armor))


def feat_offers(play: Play, character: str) -> list[BonusOffer]:
    """Gives what `push_feat` can do without a roll."""
    return [each for each in toggles_for(play, feat_bonuses(play, character), character) if each.needs_push]
