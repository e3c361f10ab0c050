"""A wound hinders nothing until the GM invokes it."""

from collections import Counter

from highdie.engine.errors import Refused
from highdie.engine.handles import AddedFields
from highdie.engine.harm import FATAL, NEEDS_HELP, Wound, describe_harm
from highdie.engine.hooks import after
from highdie.engine.moves import GM, Occasion, move, step
from highdie.engine.schema import Count, Kept, Name, Sheet, Shown, replace
from highdie.engine.state import CharacterId
from highdie.engine.words import msg
from highdie.games.blades.bonuses import bonus_to
from highdie.games.blades.modules.harm.wounds import HARM_RULES, HARM_SHEET
from highdie.games.blades.moves.phases import end_score
from highdie.games.blades.moves.presence import check_in_play
from highdie.games.blades.play import Play
from highdie.games.blades.targets import ON_THE_SHEET, Target


class ScarFields(Sheet, frozen=True, kw_only=True):
    scar: Shown[Name] = ""
    toughed: Kept[tuple[Wound, ...]] = ()
    """The wounds that are being toughed out."""


SCAR_SHEET = AddedFields("characters.*", ScarFields)
TO_SEVERE_SLOTS = Target(
    "severe_slots",
    msg("More room for level 3 harm"),
    msg("Adds slots to the row for level 3 harm."),
    ON_THE_SHEET,
    amount=1,
)
WITHOUT_PENALTIES = replace(
    HARM_RULES,
    relief=lambda _play, _character: FATAL - 1,
    more_slots=lambda play, id, level: bonus_to(play, id, TO_SEVERE_SLOTS) if level == NEEDS_HELP else 0,
)


def wound_at(play: Play, character: str, place: int) -> Wound:
    wounds = HARM_SHEET(play, character).harm
    if place >= len(wounds):
        raise Refused("no_wound", msg("{name} has no such wound.", name=play.who(character)))
    return wounds[place]


def is_toughed(play: Play, character: str, place: int) -> bool:
    """Says whether a wound is being toughed out. Of several that are alike, the first ones are."""
    wound = wound_at(play, character, place)
    return Counter(HARM_SHEET(play, character).harm[:place])[wound] < SCAR_SHEET(play, character).toughed.count(wound)


@move(by=GM, aloud=True, occasion=Occasion(per=("character", "wound")))
def invoke_harm(play: Play, character: CharacterId, wound: Count = 0, text: Name = "") -> None:
    """Makes a wound get in the way, as `text` tells, for which its bearer marks xp. `wound` is its place in `harm`."""
    check_in_play(play, character)
    hurt, name = wound_at(play, character, wound), play.who(character)
    if is_toughed(play, character, wound):
        play.forbid("toughed_out", msg("{name} is toughing that wound out.", name=name))
    play.tell(msg("A wound gets in {name}'s way", name=name), describe_harm(hurt.level, hurt.text))
    got_in_the_way(play, character, text)


@step
def got_in_the_way(play: Play, character: str, text: str) -> None:
    """Runs after a wound or a trauma is invoked, and notes the trouble in the log."""
    if text.strip():
        play.remark(msg("The trouble: {text}", text=text.strip()))


@after(end_score)
def _wounds_tell(play: Play) -> None:
    for character, sheet in SCAR_SHEET.all(play).items():
        if sheet.toughed:
            SCAR_SHEET.at(play, character).set(toughed=())
