"""Pushing yourself, and the price of the abilities that are turned on."""

from highdie.engine.modifiers import Bonuses
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Name
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, counted, msg
from highdie.games.blades.bonuses import bonuses_for
from highdie.games.blades.content import AbilityId, To
from highdie.games.blades.moves.special_armor import spend_special_armor
from highdie.games.blades.moves.stress import Stressed, check_in_play, take_stress
from highdie.games.blades.play import Play


def pay_for(
    play: Play, character: str, bonuses: Bonuses, *, pushes: int = 0, special_armor: bool = False, stress: int = 0
) -> bool:
    """Pays for pushes and for what was turned on, on top of `stress`. Gives whether it brought a trauma."""
    for source, _ in bonuses.applying(To.FEAT):
        if not pushes:
            play.forbid("needs_push", msg("{source} works only when you push yourself.", source=source))
        play.remark(msg("{name} performs a feat: {source}", name=play.who(character), source=source))
    for source, limit in bonuses.applying(To.USES):
        _count_use(play, character, source, limit.amount)
    if special_armor:
        if not pushes:
            play.forbid("nothing_pushed", msg("Special armor pays for a push, so choose one."))
        spend_special_armor(play, character, bonuses.applying(To.SPECIAL_PUSH))
    paid = max(0, pushes - special_armor) * play.numbers.push_stress
    return take_stress(play, character, max(0, stress + paid + bonuses.total(To.STRESS)))


def feat_bonuses(play: Play, character: str, *use: str) -> Bonuses:
    return bonuses_for(play, character, {"roll": "feat"}, use)


@move(by=OWNER, aloud=True)
def push_feat(
    play: Play, character: CharacterId, ability: AbilityId, special_armor: bool = False, text: Name = ""
) -> Stressed:
    """Pushes for an ability's feat where no roll is called for. On a roll, name the ability in `use`."""
    check_in_play(play, character)
    name, bonuses = play.who(character), feat_bonuses(play, character, ability)
    if not bonuses.applying(To.FEAT):
        play.forbid("no_feat", msg("{name} has no feat from {ability}.", name=name, ability=Term("abilities", ability)))
    play.tell(msg("{name} pushes themself", name=name), text)
    return Stressed(trauma=pay_for(play, character, bonuses, pushes=1, special_armor=special_armor))


def _count_use(play: Play, character: str, source: Term, limit: int) -> None:
    used = play.sheet(character).uses.get(source.id, 0)
    if used >= limit:
        rule = counted("{source} works once in a score.", "{source} works {n} times in a score.", limit, source=source)
        play.forbid("no_uses_left", rule)
    play.put("characters", character, "uses", source.id, value=used + 1)
