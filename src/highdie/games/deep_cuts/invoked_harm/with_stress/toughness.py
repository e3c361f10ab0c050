"""Stress buys a way past a wound, and for some a way past death."""

from highdie.engine.common.seating import prompt_gone
from highdie.engine.errors import Refused
from highdie.engine.handles import AddedNumbers
from highdie.engine.harm import FatalHarm, describe_harm
from highdie.engine.moves import OWNER, Occasion, move
from highdie.engine.schema import Count, Record
from highdie.engine.state import CharacterId
from highdie.engine.words import msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.modules.stress.stress import take_stress
from highdie.games.blades.moves.presence import check_in_play
from highdie.games.blades.moves.prices import Stressed
from highdie.games.blades.play import Play
from highdie.games.blades.targets import ON_THE_SHEET, Target
from highdie.games.deep_cuts.invoked_harm.wounds import SCAR_SHEET, is_toughed, wound_at


class ToughNumbers(Record, frozen=True, kw_only=True):
    tough_stress: Count = 1
    toughness_lasts: bool = True


TOUGH_NUMBERS = AddedNumbers(ToughNumbers)
TO_SURVIVE = Target(
    "survive_for_stress",
    msg("Survive fatal harm for this much stress"),
    msg("Lets its holder survive fatal harm by marking so much stress."),
    ON_THE_SHEET,
    amount=3,
)


def tough_price(play: Play, character: str, wound: int) -> int:
    return wound_at(play, character, wound).level * TOUGH_NUMBERS(play).tough_stress


@move(by=OWNER, aloud=True, occasion=Occasion(per=("character", "wound")))
def tough_out(play: Play, character: CharacterId, wound: Count = 0) -> Stressed:
    """Marks stress to keep a wound from getting in the way. `wound` is its place in `harm`."""
    check_in_play(play, character)
    hurt, name = wound_at(play, character, wound), play.who(character)
    if is_toughed(play, character, wound):
        raise Refused("toughed_out", msg("{name} is toughing that wound out.", name=name))
    if TOUGH_NUMBERS(play).toughness_lasts:
        SCAR_SHEET.at(play, character).set(toughed=(*SCAR_SHEET(play, character).toughed, hurt))
    play.tell(msg("{name} toughs it out", name=name), describe_harm(hurt.level, hurt.text))
    return Stressed(trauma=take_stress(play, character, tough_price(play, character, wound)))


def survival_price(play: Play, character: str) -> int | None:
    """Gives the stress that it takes to survive fatal harm, or None for someone who has no way to."""
    return min((each.amount for each in bonuses_for(play, character).lines(TO_SURVIVE.id)), default=None)


@move(by=OWNER, aloud=True)
def survive(play: Play, character: CharacterId) -> Stressed:
    """Marks the stress for which an ability lets a scoundrel live through fatal harm."""
    asked, price, name = list(play.waiting(character, FatalHarm)), survival_price(play, character), play.who(character)
    if not asked:
        raise prompt_gone()
    if price is None:
        raise Refused("not_tough", msg("{name} has no ability that survives fatal harm.", name=name))
    play.answer(character, asked[0])
    play.tell(msg("{name} lives", name=name), msg("{n} stress", n=price))
    return Stressed(trauma=take_stress(play, character, price))
