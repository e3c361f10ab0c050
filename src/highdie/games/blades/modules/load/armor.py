"""A scoundrel marks armor against a consequence. Special armor is one box, which does what their abilities say."""

from collections.abc import Callable, Iterable, Sequence
from typing import Annotated

from highdie.engine.errors import unknown
from highdie.engine.game import derived
from highdie.engine.hooks import Condition, after, wraps
from highdie.engine.modifiers import Bonuses, Modifier
from highdie.engine.moves import OWNER, move
from highdie.engine.schema import Name, Record, ref
from highdie.engine.state import CharacterId
from highdie.engine.words import Term, msg
from highdie.games.blades.bonuses import bonuses_for, own_sources
from highdie.games.blades.modules.load.items import ARMOR, ArmorBox
from highdie.games.blades.modules.load.load import wear_armor
from highdie.games.blades.moves.consequences import Consequence, ConsequenceKind, avoids, lessen, pick
from highdie.games.blades.moves.last_roll import lapse_reminder
from highdie.games.blades.moves.phases import PhaseRule, end_score
from highdie.games.blades.moves.prices import push_with_armor
from highdie.games.blades.moves.protection import guard
from highdie.games.blades.moves.roller import Roller
from highdie.games.blades.offers import BonusOffer, armor_for_push, offer_for
from highdie.games.blades.play import Play
from highdie.games.blades.sheets.table import Phase
from highdie.games.blades.targets import Target

SPECIAL_ARMOR = msg("Special armor")
CONSEQUENCE_CONDITION = Condition(
    "consequence", Annotated[str, ref("consequences", "consequence")], msg("Consequences")
)
TO_SPECIAL_PUSH = Target(
    "special_push",
    msg("Special armor pays for a push"),
    msg("Lets special armor pay for a push."),
    SPECIAL_ARMOR,
    reads=("action",),
    gives=msg("one push costs no stress"),
    chosen_in_play=True,
)
TO_SPECIAL_REDUCE = Target(
    "special_reduce",
    msg("Special armor takes off a level"),
    msg("Lets special armor take a level off a consequence."),
    SPECIAL_ARMOR,
    reads=("consequence",),
    when={"consequence": ["harm"]},
    gives=msg("one level less"),
    chosen_in_play=True,
)
TO_SPECIAL_RESIST = Target(
    "special_resist",
    msg("Special armor resists for no stress"),
    msg("Lets special armor do what resisting would."),
    SPECIAL_ARMOR,
    reads=("consequence",),
    gives=msg("resisted for no stress"),
    needs=("stress",),
    chosen_in_play=True,
)
TO_SPECIAL_AVOID = Target(
    "special_avoid",
    msg("Special armor avoids a consequence"),
    msg("Lets special armor avoid a consequence altogether."),
    SPECIAL_ARMOR,
    reads=("consequence",),
    gives=msg("avoided altogether"),
    chosen_in_play=True,
)
TO_SPECIAL_PROTECT = Target(
    "special_protect",
    msg("Special armor protects a teammate"),
    msg("Lets special armor resist for a teammate."),
    SPECIAL_ARMOR,
    gives=msg("resisted for no stress"),
    chosen_in_play=True,
)
ArmorUse = tuple[Term, Modifier]
"""This pairs an ability with one thing that it lets special armor do."""
_SELF_DEFENCE = (TO_SPECIAL_REDUCE.id, TO_SPECIAL_RESIST.id, TO_SPECIAL_AVOID.id)


class Armored(Record, frozen=True, kw_only=True):
    level: int | None


@move(by=OWNER)
def armor(
    play: Play,
    character: CharacterId,
    kind: ArmorBox = ArmorBox.ARMOR,
    prompt: Name | None = None,
    ability: Name | None = None,
    avoid: bool | None = None,
) -> Armored:
    """Marks an armor box against a consequence, declaring the armor if the load has room.

    Special armor does what its `ability` says: by default, the first on the sheet that fits.
    """
    if ability is not None and ability not in (*play.content.abilities, *play.sheet(character).own_abilities):
        raise unknown(msg("ability"), ability, play.content.abilities)
    id = pick(play, character, prompt)
    faced = play.waiting(character, Consequence)[id] if id else None
    whole = False
    if kind is ArmorBox.SPECIAL:
        able = [each for each in uses_for_self(play, character, faced) if ability in (None, each[0].id)]
        does = spend_special_armor(play, character, able)
        whole = does == TO_SPECIAL_AVOID.id or bool(
            faced and does == TO_SPECIAL_RESIST.id and avoids(play, faced, avoid)
        )
    else:
        _check_unspent(play, character, kind)
        wear_armor(play, character, kind)
        boxes = ARMOR.at(play, character)
        if kind is ArmorBox.HEAVY:
            boxes.set(heavy=True)
        else:
            boxes.set(armor=True)
    lapse_reminder(play, character)
    play.tell(msg("{name} uses their {armor}", name=play.who(character), armor=Term("armor", kind)))
    return Armored(level=lessen(play, character, id, avoid=whole) if id else None)


@derived("characters.*.has_special_armor")
def has_special_armor(play: Play, character: str) -> bool:
    targets = (TO_SPECIAL_PUSH.id, TO_SPECIAL_PROTECT.id, *_SELF_DEFENCE)
    return any(each.to in targets for source in own_sources(play, character) for each in source.modifiers)


def uses_for_self(play: Play, character: str, faced: Consequence | None) -> list[ArmorUse]:
    """Gives the ways to spend special armor on a consequence. One that the GM only said aloud counts as harm."""
    kind = faced.kind if faced else ConsequenceKind.HARM
    return bonuses_for(play, character, {"consequence": kind}).applying(*_SELF_DEFENCE)


def uses_for_teammate(play: Play, character: str) -> list[ArmorUse]:
    return bonuses_for(play, character).applying(TO_SPECIAL_PROTECT.id)


def spend_special_armor(play: Play, character: str, able: Sequence[ArmorUse]) -> str | None:
    """Marks the box, and gives what the first of the abilities does with it."""
    name = play.who(character)
    if not able:
        play.forbid("no_special_armor", msg("{name} has no ability that spends special armor on this.", name=name))
    _check_unspent(play, character, ArmorBox.SPECIAL)
    ARMOR.at(play, character).set(special=True)
    return able[0][1].to if able else None


def _check_unspent(play: Play, character: str, box: ArmorBox) -> None:
    if ARMOR(play, character).is_marked(box):
        name, term = play.who(character), Term("armor", box)
        play.forbid("armor_spent", msg("{name} has already used their {armor}.", name=name, armor=term))


def restore_special_armor(play: Play) -> None:
    for character in play.state.characters:
        ARMOR.at(play, character).set(special=False)


@after(end_score)
def _restore_without_downtime(play: Play) -> None:
    if Phase.DOWNTIME not in play.rules.each(PhaseRule):
        restore_special_armor(play)


@wraps(guard)
def _guard(_inner: Callable[..., None], play: Play, character: str) -> None:
    spend_special_armor(play, character, uses_for_teammate(play, character))


@wraps(push_with_armor)
def _push(_inner: Callable[..., None], play: Play, character: str, bonuses: Bonuses, pushes: int) -> None:
    if not pushes:
        play.forbid("nothing_pushed", msg("Special armor pays for a push, so choose one."))
    spend_special_armor(play, character, bonuses.applying(TO_SPECIAL_PUSH.id))


@wraps(armor_for_push)
def _offer_push(_inner: Callable[..., object], play: Play, roller: Roller) -> tuple[BonusOffer, ...]:
    return _as_offers(play, roller.character, roller.bonuses.applying(TO_SPECIAL_PUSH.id))


def special_armor_offers(play: Play, character: str, prompt: str | None = None) -> tuple[BonusOffer, ...]:
    """Gives the offers of special armor against one of the scoundrel's own consequences."""
    id = pick(play, character, prompt)
    return _as_offers(
        play, character, uses_for_self(play, character, play.waiting(character, Consequence).get(id or ""))
    )


def protection_offers(play: Play, character: str) -> tuple[BonusOffer, ...]:
    """Gives the offers of special armor against a teammate's consequence."""
    return _as_offers(play, character, uses_for_teammate(play, character))


def _as_offers(play: Play, character: str, able: Iterable[ArmorUse]) -> tuple[BonusOffer, ...]:
    return () if ARMOR(play, character).special else tuple(offer_for(play, term, [each]) for term, each in able)
