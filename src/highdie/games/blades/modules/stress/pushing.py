"""Pushing yourself, feats, and the stress that an ability costs."""

from collections.abc import Callable, Sequence

from highdie.engine.hooks import Helpers, wraps
from highdie.engine.modifiers import Bonuses, Modifier
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Name, replace
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.content.scoundrel import AbilityId
from highdie.games.blades.modules.stress.stress import STRESS_NUMBERS, Stressed, take_stress
from highdie.games.blades.moves.presence import check_in_play
from highdie.games.blades.moves.prices import check_push, pay_for
from highdie.games.blades.offers import BonusOffer, offer_for, toggles_for
from highdie.games.blades.play import Play
from highdie.games.blades.targets import COSTS, ON_A_ROLL, RollKind, Target

FEAT_ROLL = RollKind("feat", msg("A feat with no roll"))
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


@wraps(check_push)
def _allow_push(_inner: Callable[..., None], play: Play, character: str) -> None:
    """Anyone can push, for stress."""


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
) -> bool:
    for source, _ in bonuses.applying(TO_FEAT.id):
        if not pushes:
            play.forbid("needs_push", msg("{source} works only when you push yourself.", source=source))
        play.remark(msg("{name} performs a feat: {source}", name=play.who(character), source=source))
    inner(play, character, bonuses, pushes=pushes, special_armor=special_armor)
    paid = (pushes - special_armor) * STRESS_NUMBERS(play).push_stress if pushes else 0
    due = stress + paid + bonuses.total(TO_STRESS.id)
    return due > 0 and take_stress(play, character, due)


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


HELPERS = Helpers(feat_offers)
